//! The crate as a caller sees it.

mod counting;
mod pairing;
mod same_speech;
mod statistics;

use earmark_wer::{Comparison, Normalizer, Options};

fn verbatim() -> Options {
    Options::default().with_normalizer(Normalizer::None)
}

/// C, S, D and I.
fn counts(comparison: &Comparison) -> [usize; 4] {
    let counts = comparison.counts();
    [counts.correct, counts.substitutions, counts.deletions, counts.insertions]
}
