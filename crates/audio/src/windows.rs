//! Packs frames into Whisper's windows. It takes as long over a window of one second as over a
//! full one, so frames from far apart share a window.

use std::ops::Range;

use crate::{FRAME_SECONDS, Frame};

/// The frames of a full window: 30 seconds.
const FULL: usize = 300;
/// A window is cut at the best pause among its last so many frames.
const SLACK: usize = 60;
/// A sentence takes this many frames, and is not this many decibels quieter than its window.
const SENTENCE: usize = 40;
const QUIETER: f32 = 6.0;

/// Frames to be heard together. There is at least one.
#[derive(Clone)]
pub(crate) struct Window(Vec<Frame>);

#[derive(Default)]
pub(crate) struct Packer(Vec<Frame>);

impl Packer {
    /// Takes a frame, and gives a window if that fills one.
    pub fn push(&mut self, frame: Frame) -> Option<Window> {
        self.0.push(frame);
        (self.0.len() > FULL).then(|| {
            let rest = self.0.split_off(best_pause(&self.0, FULL - SLACK..FULL + 1));
            Window(std::mem::replace(&mut self.0, rest))
        })
    }

    pub fn flush(&mut self) -> Option<Window> {
        (!self.0.is_empty()).then(|| Window(std::mem::take(&mut self.0)))
    }
}

/// The last of `places` where frames were left out, else the quietest.
fn best_pause(frames: &[Frame], places: Range<usize>) -> usize {
    let loudness = |at: usize| {
        let near = &frames[at.saturating_sub(2)..(at + 2).min(frames.len())];
        // The two frames at the cut count twice, so that it falls inside a short pause too.
        let levels = near.iter().chain(&frames[at - 1..=at]).map(|frame| frame.level);
        levels.sum::<f32>() / (near.len() + 2) as f32
    };
    let seam = places.clone().rfind(|&at| frames[at - 1].index + 1 != frames[at].index);
    let quietest = || places.clone().rev().min_by(|&a, &b| loudness(a).total_cmp(&loudness(b)));
    seam.or_else(quietest).unwrap_or(places.start)
}

impl Window {
    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 * FRAME_SECONDS
    }

    pub fn samples(&self) -> Vec<f32> {
        self.0.iter().flat_map(|frame| &frame.samples).copied().collect()
    }

    /// The times in the recording of a span of the window, in seconds. A span across a seam is cut
    /// to its longer side.
    pub fn place(&self, span: Range<f64>) -> Range<f64> {
        let (mut start, mut best) = (0.0, (f64::MIN, 0.0..0.0));
        for run in self.0.chunk_by(|a, b| a.index + 1 == b.index) {
            let end = start + run.len() as f64 * FRAME_SECONDS;
            let overlap = span.end.min(end) - span.start.max(start);
            if overlap > best.0 {
                let place = |at: f64| run[0].start() + at.clamp(start, end) - start;
                best = (overlap, place(span.start)..place(span.end));
            }
            start = end;
        }
        best.1
    }

    /// Cuts it at the best pause in its middle third. It must have three frames or more.
    pub fn halves(&self) -> [Self; 2] {
        let (first, second) =
            self.0.split_at(best_pause(&self.0, self.0.len() / 3..self.0.len() * 2 / 3));
        [first, second].map(|frames| Self(frames.to_vec()))
    }

    /// Whether a span of it is long enough for a sentence, and about as loud as the rest. If Whisper
    /// has no words for such a span, it has probably skipped some.
    pub fn may_hold_speech(&self, span: Range<f64>) -> bool {
        let level =
            |frames: &[Frame]| frames.iter().map(|it| it.level).sum::<f32>() / frames.len() as f32;
        let [start, end] =
            [span.start, span.end].map(|it| ((it / FRAME_SECONDS) as usize).min(self.0.len()));
        end >= start + SENTENCE && level(&self.0[start..end]) > level(&self.0) - QUIETER
    }

    /// What comes after its first `seconds`, if anything does.
    pub fn after(&self, seconds: f64) -> Option<Self> {
        let rest = self.0.get((seconds / FRAME_SECONDS).ceil() as usize..)?;
        (!rest.is_empty()).then(|| Self(rest.to_vec()))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub fn pack(indices: impl IntoIterator<Item = usize>, level: fn(usize) -> f32) -> Vec<Window> {
        let mut packer = Packer::default();
        let frame = |index| Frame { index, samples: Vec::new(), level: level(index) };
        let mut windows: Vec<_> =
            indices.into_iter().filter_map(|it| packer.push(frame(it))).collect();
        windows.extend(packer.flush());
        windows
    }

    fn lengths(windows: &[Window]) -> Vec<usize> {
        windows.iter().map(|window| window.0.len()).collect()
    }

    #[test]
    fn cuts_at_a_pause_and_loses_nothing() {
        let level = |at| if at == 269 || at == 270 { -60.0 } else { -20.0 };
        assert_eq!(lengths(&pack(0..700, level)), [270, 300, 130]);
    }

    #[test]
    fn only_a_long_and_loud_span_may_hold_speech() {
        let window = &pack(0..300, |at| if at < 100 { -50.0 } else { -20.0 })[0];
        let spans = [0.0..9.0, 12.0..18.0, 12.0..14.0, 29.0..40.0];
        assert_eq!(spans.map(|span| window.may_hold_speech(span)), [false, true, false, false]);
    }

    #[test]
    fn clips_share_a_window_and_keep_their_times() {
        let windows = pack((100..200).chain(1000..1150).chain(5000..5100), |_| -20.0);
        assert_eq!(lengths(&windows), [250, 100]);
        assert_eq!(windows[0].place(1.0..2.0), 11.0..12.0);
        assert_eq!(windows[0].place(9.75..11.0), 100.0..101.0);
        assert_eq!(windows[0].place(40.0..41.0), 115.0..115.0);
    }
}
