//! Carries the reference's marks across the alignment to the transcript's words.

use earmark_transcript::Transcript;
use earmark_wer::{Comparison, Op, Token};
use serde::Serialize;

/// What the reference says of one word of a transcript.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct TrueWord {
    /// How many normalized tokens it gives. A token made of several words counts for the first.
    pub tokens: u32,
    /// Its substitutions and insertions, and the deletions charged to it. A deletion belongs to the
    /// neighbouring word of the same reference turn, the earlier one first.
    pub errors: u32,
    /// The summed relevance of its correct tokens.
    pub gain: f64,
    /// The mean relevance of the reference tokens that it stands for, heard correctly or not.
    /// `None` for an insertion or a filler.
    pub relevance: Option<f64>,
    /// Its place in [`Truth::topics`](crate::Truth::topics).
    pub topic: usize,
}

/// The annotators' consensus, by reference word.
pub(super) struct Reference {
    pub relevance: Vec<f64>,
    pub boundaries: Vec<usize>,
    pub turn_ends: Vec<usize>,
}

impl Reference {
    /// Each word's errors and relevance, and the word and relevance of each correct token in order.
    pub fn judge(
        &self,
        transcript: &Transcript,
        comparison: &Comparison,
    ) -> (Vec<TrueWord>, Vec<(usize, f64)>) {
        let mut words = vec![TrueWord::default(); transcript.word_count()];
        let mut partners = vec![0.0; words.len()];
        let mut gains = Vec::new();
        for step in comparison.steps() {
            let Some(heard) = step.hypothesis else { continue };
            let said = step.reference.map(|said| (self.relevance_of(said), self.topic(said)));
            let first = heard.words().start;
            let Some(word) = words.get_mut(first) else { continue };
            word.tokens += 1;
            word.errors += u32::from(step.op != Op::Correct);
            let Some((relevance, topic)) = said else { continue };
            if step.op == Op::Correct {
                word.gain += relevance;
                gains.push((first, relevance));
            }
            for at in heard.words() {
                let mean = words[at].relevance.get_or_insert(0.0);
                partners[at] += 1.0;
                *mean += (relevance - *mean) / partners[at];
                words[at].topic = topic;
            }
        }
        self.charge_deletions(comparison, &mut words);
        spread_topics(transcript, &mut words);
        gains.sort_by_key(|&(word, _)| word);
        (words, gains)
    }

    /// For each topic, whether most annotators find something relevant in it.
    pub fn relevant_topics(&self) -> Vec<bool> {
        let edges = [&[0][..], &self.boundaries, &[self.relevance.len()]].concat();
        let words = edges.array_windows().map(|&[start, end]| &self.relevance[start..end]);
        words.map(|words| words.iter().any(|&relevance| relevance >= 0.5)).collect()
    }

    fn charge_deletions(&self, comparison: &Comparison, words: &mut [TrueWord]) {
        let mut charge = |word: usize, deletions: usize| {
            words.get_mut(word).into_iter().for_each(|word| word.errors += deletions as u32);
        };
        // `earlier` is the last paired word, with its reference turn. `waiting` has the turn of each
        // deletion since then that is in another turn, and so may belong to the next paired word.
        let mut earlier = None;
        let mut waiting = Vec::new();
        for step in comparison.steps() {
            let Some(turn) = step.reference.map(|said| self.turn(said)) else { continue };
            match (step.hypothesis, earlier) {
                (Some(heard), _) => {
                    let word = heard.words().start;
                    charge(word, waiting.drain(..).filter(|&lost| lost == turn).count());
                    earlier = Some((word, turn));
                }
                _ if step.op == Op::Correct => {}
                (None, Some((word, its_turn))) if its_turn == turn => charge(word, 1),
                (None, _) => waiting.push(turn),
            }
        }
    }

    fn relevance_of(&self, said: Token) -> f64 {
        let words = self.relevance.get(said.words()).unwrap_or_default();
        words.iter().sum::<f64>() / words.len().max(1) as f64
    }

    fn topic(&self, said: Token) -> usize {
        self.boundaries.partition_point(|&first| first <= said.words().start)
    }

    fn turn(&self, said: Token) -> usize {
        self.turn_ends.partition_point(|&end| end <= said.words().start)
    }
}

/// Gives an unpaired word the topic of the word before or, at the start of a turn, of the turn's
/// first paired word, so that an opening "Um" stays in one topic with the rest of its turn.
fn spread_topics(transcript: &Transcript, words: &mut [TrueWord]) {
    let mut topic = 0;
    for (_, turn) in transcript.turn_ranges() {
        let turn = &mut words[turn];
        let opening = turn.iter().find(|word| word.relevance.is_some());
        topic = opening.map_or(topic, |word| word.topic.max(topic));
        for word in turn {
            topic = topic.max(word.topic);
            word.topic = topic;
        }
    }
}
