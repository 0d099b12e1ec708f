//! tcpWER: cpWER in which a word is right only near the time when it was said (von Neumann et al.
//! 2023).
//!
//! The times are those of meeteval's defaults. A segment's time is shared among its words by their
//! numbers of characters. A word of the hypothesis is then the middle of its time, widened on both
//! sides by the collar.
//!
//! ```
//! use earmark_wer::{Options, Pairing, Time, Transcript, Turn, compare};
//!
//! let at = |start: f64| {
//!     let (start, end) = (Time::new(start).ok(), Time::new(start + 1.0).ok());
//!     Transcript::new(vec![Turn { start, end, ..Turn::from_text("yes").by("A") }])
//! };
//! let mut options = Options::default().with_pairing(Pairing::Speaker);
//! options.collar = Time::new(5.0).ok();
//! assert_eq!(compare(&at(0.0), &at(3.0), &options)?.counts().errors(), 0);
//! assert_eq!(compare(&at(0.0), &at(9.0), &options)?.counts().errors(), 2);
//! # Ok::<(), earmark_wer::Error>(())
//! ```

use std::ops::Range;

use earmark_transcript::{Time, Turn};

use crate::pairing::Slice;
use crate::tokens::Origin;

/// Times that only touch do not overlap. This keeps rounding errors from deciding that.
const NANOSECOND: f64 = 1e-9;

pub(super) fn is_timed(turn: &Turn) -> bool {
    turn.start.is_some() && turn.end.is_some() || turn.words.iter().all(|word| word.start.is_some())
}

/// The time of each token, from the start of its first word to the end of its last.
pub(crate) fn reference_times(slices: &[Slice], origins: &[Origin]) -> Vec<Range<f64>> {
    let mut turns: Vec<_> = slices.iter().filter(|it| !it.words.is_empty()).collect();
    turns.sort_unstable_by_key(|slice| slice.offset);
    turns.dedup_by_key(|slice| slice.offset);
    let times: Vec<_> = turns.iter().map(|slice| word_times(slice.turn)).collect();
    let word = |position: u32| {
        let turn = turns.partition_point(|slice| slice.offset <= position as usize) - 1;
        &times[turn][position as usize - turns[turn].offset]
    };
    origins.iter().map(|it| word(it.words.0).start..word(it.words.1 - 1).end).collect()
}

pub(crate) fn hypothesis_times(
    slices: &[Slice],
    origins: &[Origin],
    collar: Time,
) -> Vec<Range<f64>> {
    let reach = collar.seconds() - NANOSECOND;
    let middles = reference_times(slices, origins).into_iter().map(|it| it.start.midpoint(it.end));
    middles.map(|middle| middle - reach..middle + reach).collect()
}

fn word_times(turn: &Turn) -> Vec<Range<f64>> {
    let start = turn.start.map_or(0.0, Time::seconds);
    let length = turn.end.map_or(0.0, |end| end.seconds() - start);
    let characters: usize = turn.words.iter().map(|word| word.text.chars().count()).sum();
    let at = |count: usize| start + length * count as f64 / characters.max(1) as f64;
    let mut count = 0;
    let times = turn.words.iter().map(|word| {
        let before = count;
        count += word.text.chars().count();
        match word.start {
            Some(start) => start.seconds()..word.end.unwrap_or(start).seconds(),
            None => at(before)..at(count),
        }
    });
    times.collect()
}
