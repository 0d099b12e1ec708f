use crate::{Turn, Word};

impl Turn {
    /// Splits the turn before each position for which `cut(words, position)` holds, except inside an
    /// alternation. The parts span their words' times, and the outer ones keep the turn's own.
    pub fn split_where(mut self, mut cut: impl FnMut(&[Word], usize) -> bool) -> Vec<Self> {
        let mut parts = Vec::new();
        for at in (1..self.words.len()).rev() {
            if !cut(&self.words, at) {
                continue;
            }
            let kept = self.alternations.partition_point(|other| other.words.start < at);
            if self.alternations[..kept].last().is_some_and(|other| other.words.end > at) {
                continue;
            }
            let mut part = Self {
                id: self.id.clone(),
                speaker: self.speaker.clone(),
                channel: self.channel.clone(),
                confidence: self.confidence,
                alternations: self.alternations.split_off(kept),
                ..Self::new(self.words.split_off(at))
            };
            for alternation in &mut part.alternations {
                let words = &alternation.words;
                alternation.words = words.start.saturating_sub(at)..words.end.saturating_sub(at);
            }
            part.end = self.end.take().or(part.end);
            parts.push(part);
        }
        if !parts.is_empty() {
            self.words.shrink_to_fit();
            self.end = self.words.iter().filter_map(|word| word.end).max();
        }
        parts.push(self);
        parts.reverse();
        parts
    }
}
