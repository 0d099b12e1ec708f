//! How well found topic boundaries match the true ones.

use std::collections::BTreeSet;

/// Beeferman's Pk over `words` words: the chance that two words half a mean true topic apart are
/// wrongly put in one topic, or wrongly in two. 0 is perfect. Boundaries are the first words of
/// the later topics. `None` of fewer than two words.
pub fn pk(truth: &[usize], found: &[usize], words: usize) -> Option<f64> {
    if words < 2 {
        return None;
    }
    let inner = |boundaries: &[usize]| -> BTreeSet<usize> {
        boundaries.iter().copied().filter(|boundary| (1..words).contains(boundary)).collect()
    };
    let (truth, found) = (inner(truth), inner(found));
    let mean_topic = words as f64 / (truth.len() + 1) as f64;
    let span = ((mean_topic / 2.0).round() as usize).clamp(1, words - 1);
    let windows = words - span;
    // Counts the windows that contain a boundary: those that start up to `span` words before one.
    let crossing = |boundaries: &BTreeSet<usize>| {
        let (mut count, mut reached) = (0, 0);
        for &boundary in boundaries {
            let start = boundary.saturating_sub(span).max(reached);
            reached = boundary.min(windows);
            count += reached - start;
        }
        count
    };
    let either = crossing(&(&truth | &found));
    let wrong = (either - crossing(&truth)) + (either - crossing(&found));
    Some(wrong as f64 / windows as f64)
}

/// `count` boundaries that cut `words` words into equal parts.
pub(crate) fn evenly_spaced(count: usize, words: usize) -> Vec<usize> {
    (1..=count).map(|boundary| boundary * words / (count + 1)).collect()
}
