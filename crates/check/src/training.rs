//! The network's inputs, from the code that computes them, for fitting new weights.

use std::ops::Range;

use crate::draft::Draft;
pub use crate::features::Features;
use crate::witness::Panel;
use crate::{Error, Second, Transcript, vote};

/// A check before its confidences.
pub struct Example {
    /// The words after the vote.
    pub transcript: Transcript,
    /// A row for each of `rows`.
    pub features: Features,
    /// The words of each row, or `None` if they are unchecked.
    pub rows: Vec<Option<Range<usize>>>,
}

/// As [`check`](crate::check). Without seconds, all words count as checked, as by an edited copy.
pub fn example(first: &Transcript, seconds: &[Second<'_>]) -> Result<Example, Error> {
    let (panel, _) = Panel::new(first, seconds, None)?;
    let ballots = vote::ballots(&panel);
    let draft = Draft::new(&panel, &ballots);
    let features = Features::new(&panel, &ballots, &draft);
    let is_checked = |ballot: usize| ballots[ballot].is_checked || seconds.is_empty();
    let rows = draft.rows.iter().map(|row| is_checked(row.ballot).then(|| row.words.clone()));
    Ok(Example { features, rows: rows.collect(), transcript: draft.finish(&ballots, &[]) })
}
