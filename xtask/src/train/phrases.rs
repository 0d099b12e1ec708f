//! Ridge fits on the phrasebook's sparse slots.

use std::collections::BTreeMap;

use earmark_summarize::training::Phrasebook;
use earmark_transcript::CompactString;
use nalgebra::DVector;

use super::example::Example;

/// A word is an everyday one if every genre has it this often, in this many recordings.
const FEWEST_TIMES: usize = 10;
const FEWEST_SERIES: usize = 3;
const ITERATIONS: usize = 40;

/// Slots whose summed weights, over the root of their number, should predict a target.
pub struct Phrase {
    pub slots: Vec<usize>,
    pub target: f32,
    pub weight: f32,
}

/// The words that belong to no one genre or recording, sorted.
pub fn everyday_words(examples: &[&Example]) -> Vec<CompactString> {
    let mut genres = BTreeMap::<&str, BTreeMap<&CompactString, Vec<&str>>>::new();
    for example in examples.iter().filter(|example| example.truth.has_relevance()) {
        let words = genres.entry(example.set.genre).or_default();
        example.forms.iter().for_each(|form| words.entry(form).or_default().push(example.series()));
    }
    for words in genres.values_mut() {
        words.retain(|_, series| {
            let times = series.len();
            series.sort_unstable();
            series.dedup();
            times >= FEWEST_TIMES && series.len() >= FEWEST_SERIES
        });
    }
    let any = genres.values().next().into_iter().flat_map(BTreeMap::keys);
    any.filter(|&word| genres.values().all(|words| words.contains_key(word)))
        .map(|&word| word.clone())
        .collect()
}

/// Each slot's weight, by conjugate gradients. `ridge` is relative to the phrases' total weight.
pub fn fit(phrases: &[&Phrase], ridge: f32) -> DVector<f32> {
    let penalty = ridge * phrases.iter().map(|phrase| phrase.weight).sum::<f32>();
    let spread = |value: &dyn Fn(&Phrase, f32) -> f32| {
        let mut sums = DVector::zeros(Phrasebook::SLOTS);
        for phrase in phrases {
            let scale = (phrase.slots.len() as f32).sqrt().recip();
            let share = phrase.weight * scale * value(phrase, scale);
            phrase.slots.iter().for_each(|&slot| sums[slot] += share);
        }
        sums
    };
    let mut weights = DVector::zeros(Phrasebook::SLOTS);
    let mut residual = spread(&|phrase, _| phrase.target);
    let mut direction = residual.clone();
    for _ in 0..ITERATIONS {
        let before = residual.norm_squared();
        if before < f32::EPSILON {
            break;
        }
        let image = spread(&|phrase, scale| {
            scale * phrase.slots.iter().map(|&slot| direction[slot]).sum::<f32>()
        }) + penalty * &direction;
        let step = before / direction.dot(&image);
        weights += step * &direction;
        residual -= step * image;
        direction = &residual + residual.norm_squared() / before * direction;
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solves_the_normal_equations() {
        // One slot seen with weight 3 at target 1, under a penalty of 1: 3 / (3 + 1).
        let phrase = |slot, target, weight| Phrase { slots: vec![slot], target, weight };
        let weights = fit(&[&phrase(7, 1.0, 3.0), &phrase(9, -2.0, 1.0)], 0.25);
        assert!((weights[7] - 0.75).abs() < 1e-5 && (weights[9] + 1.0).abs() < 1e-5);
    }
}
