//! The crate as a caller sees it.

mod counting;
mod pairing;
mod statistics;

use earmark_wer::{Comparison, Normalizer, Options};

fn verbatim() -> Options {
    Options { normalizer: Some(Normalizer::None), ..Options::default() }
}

/// C, S, D and I.
fn counts(comparison: &Comparison) -> [usize; 4] {
    let counts = comparison.counts();
    [counts.correct, counts.substitutions, counts.deletions, counts.insertions]
}
