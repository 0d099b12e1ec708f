use serde::{Deserialize, Serialize};

use crate::Judged;

/// sclite keeps confidences this far from 0 and 1, so that one sure mistake costs a finite amount.
const MARGIN: f64 = 1e-7;

/// Normalized cross entropy, as NIST's sclite computes it: 1 is perfect, and below 0 is worse than
/// giving every word the share that is correct. `None` unless some words are right and some wrong.
pub fn nce(words: &[Judged]) -> Option<f64> {
    let right = words.iter().filter(|word| word.correct).count() as f64;
    let all = words.len() as f64;
    let wrong = all - right;
    if right == 0.0 || wrong == 0.0 {
        return None;
    }
    let baseline = right * (right / all).ln() + wrong * (wrong / all).ln();
    let likelihood = |word: &Judged| {
        let confidence = word.confidence.clamp(MARGIN, 1.0 - MARGIN);
        if word.correct { confidence } else { 1.0 - confidence }
    };
    Some(1.0 - words.iter().map(|word| likelihood(word).ln()).sum::<f64>() / baseline)
}

/// The words whose confidence is above `low` and at most `high`. The first bin also holds 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bin {
    /// The lower edge.
    pub low: f64,
    /// The upper edge.
    pub high: f64,
    /// How many words it holds.
    pub words: usize,
    /// Their mean confidence.
    pub confidence: f64,
    /// The share of them that is correct.
    pub accuracy: f64,
}

/// Sorts `words` into `bins` of equal width, as scikit-learn's `calibration_curve` does, and
/// leaves out the empty ones.
pub fn reliability(words: &[Judged], bins: u16) -> Vec<Bin> {
    let edges: Vec<f64> = (0..=bins).map(|edge| f64::from(edge) / f64::from(bins)).collect();
    let mut totals = vec![(0_usize, 0.0, 0_usize); bins.into()];
    for word in words {
        let bin = edges[1..].partition_point(|&high| high < word.confidence);
        if let Some((words, confidence, correct)) = totals.get_mut(bin) {
            *words += 1;
            *confidence += word.confidence;
            *correct += usize::from(word.correct);
        }
    }
    let filled =
        totals.into_iter().zip(edges.array_windows()).filter(|((words, ..), _)| *words > 0);
    filled
        .map(|((words, confidence, correct), &[low, high])| Bin {
            low,
            high,
            words,
            confidence: confidence / words as f64,
            accuracy: correct as f64 / words as f64,
        })
        .collect()
}

/// Expected calibration error: the gap between confidence and accuracy, averaged over the words of
/// a [`reliability`] table. `None` of no words.
pub fn ece(bins: &[Bin]) -> Option<f64> {
    let words: f64 = bins.iter().map(|bin| bin.words as f64).sum();
    let gaps = bins.iter().map(|bin| bin.words as f64 * (bin.confidence - bin.accuracy).abs());
    (words > 0.0).then(|| gaps.sum::<f64>() / words)
}
