//! Drops the frames in which nobody can be speaking, since Whisper invents text for them.
//!
//! Speech rises and falls with its syllables, even under noise. Silence, hiss and hum stay level.

use std::collections::VecDeque;

use crate::Frame;

/// A frame is dropped if the level is steady for this many frames on both sides of it.
const REACH: usize = 7;
/// A steady level stays within this many decibels.
const STEADY: f32 = 2.5;

#[derive(Default)]
pub(crate) struct Gate {
    /// The levels of the waiting frames, and of those in reach before them.
    levels: VecDeque<f32>,
    waiting: VecDeque<Frame>,
}

impl Gate {
    /// Takes a frame, and gives an earlier one unless that is dropped.
    pub fn push(&mut self, frame: Frame) -> Option<Frame> {
        self.levels.push_back(frame.level);
        self.waiting.push_back(frame);
        (self.waiting.len() > REACH).then(|| self.decide()).flatten()
    }

    /// Gives the next of the waiting frames that is not dropped, once no more will come.
    pub fn flush(&mut self) -> Option<Frame> {
        (0..self.waiting.len()).find_map(|_| self.decide())
    }

    fn decide(&mut self) -> Option<Frame> {
        self.levels.drain(..self.levels.len().saturating_sub(self.waiting.len() + REACH));
        let loudest = self.levels.iter().copied().fold(f32::MIN, f32::max);
        let varies = self.levels.iter().any(|level| loudest - level > STEADY);
        self.waiting.pop_front().filter(|_| varies)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(levels: impl IntoIterator<Item = f32>) -> Vec<usize> {
        let mut gate = Gate::default();
        let frames =
            (0..).zip(levels).map(|(index, level)| Frame { index, samples: Vec::new(), level });
        let mut kept: Vec<_> = frames.filter_map(|frame| gate.push(frame)).collect();
        kept.extend(std::iter::from_fn(|| gate.flush()));
        kept.iter().map(|frame| frame.index).collect()
    }

    #[test]
    fn keeps_a_margin_round_each_sound() {
        let level = |at| if at == 20 || at == 59 { -30.0 } else { -60.0 + (at % 3) as f32 };
        assert_eq!(kept((0..60).map(level)), (13..=27).chain(52..60).collect::<Vec<_>>());
    }

    #[test]
    fn drops_a_steady_sound_however_loud() {
        assert_eq!(kept([-10.0; 50]), []);
    }
}
