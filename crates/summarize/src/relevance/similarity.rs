//! How near a sentence's meaning is to that of the rest, by the cosines of mean word vectors.

use rayon::prelude::*;

use crate::network::{DIMENSIONS, Features, Vector, cosine, unit_vector};
use crate::sentences::Sentence;
use crate::words::Evidence;

/// In sentences: the near and the wider context, and the reach of the search for like sentences.
const NEAR: usize = 3;
const WIDER: usize = 20;
const REACH: usize = 100;
/// How many like sentences are averaged.
const NEAREST: usize = 5;
/// How many of a sentence's principal components are features. The first ones tell of style, not subject.
const COMPONENTS: usize = 16;
/// What a word that every recording uses weighs, where the rarest weighs 1 more.
const COMMON_WEIGHT: f32 = 0.05;

const NAMES: [&str; 14] = [
    "cosine to the recording",
    "cosine to the opening",
    "cosine to the close",
    "cosine to the previous",
    "cosine just before",
    "cosine just after",
    "cosine before",
    "cosine after",
    "cosine across, near",
    "cosine across, wider",
    "cosine to the nearest",
    "highest cosine before",
    "highest cosine after",
    "mean cosine",
];

/// The direction of the vectors of `words`, rare ones counting most.
pub(crate) fn sentence_vector(evidence: &Evidence, words: impl Iterator<Item = usize>) -> Vector {
    let mut sum = [0.0; DIMENSIONS];
    for entry in words.map(|word| evidence.entry(word)) {
        let weight = COMMON_WEIGHT + entry.rarity;
        sum.iter_mut().zip(&entry.vector).for_each(|(sum, &own)| *sum += weight * f32::from(own));
    }
    unit_vector(&sum)
}

/// A row for each sentence, and the recording's own vector.
pub(super) fn features(evidence: &Evidence, sentences: &[Sentence]) -> (Features, Vector) {
    let vector = |sentence: &Sentence| sentence_vector(evidence, sentence.shown(evidence.speech));
    let vectors: Vec<Vector> = sentences.par_iter().map(vector).collect();
    let ends = WIDER.min(vectors.len());
    let landmarks =
        [&vectors[..], &vectors[..ends], &vectors[vectors.len() - ends..]].map(mean_vector);
    let mut rows: Vec<_> =
        (0..vectors.len()).into_par_iter().map(|at| row(&vectors, at, &landmarks)).collect();
    // A recording on one subject has higher cosines throughout, which says nothing of any sentence.
    for column in 0..NAMES.len() {
        let usual = crate::series::mean(rows.iter().map(|row| row[column]));
        rows.iter_mut().for_each(|row| row[column] -= usual);
    }
    let mut features = Features::default();
    features.add_rows(NAMES, &rows);
    for component in 0..COMPONENTS {
        features.add(
            format!("component {component}"),
            vectors.iter().map(|vector| f32::from(vector[component])),
        );
    }
    (features, landmarks[0])
}

#[inline(always)]
fn mean_vector(vectors: &[Vector]) -> Vector {
    let mut sum = [0i32; DIMENSIONS];
    for vector in vectors {
        sum.iter_mut().zip(vector).for_each(|(sum, &own)| *sum += i32::from(own));
    }
    unit_vector(&sum.map(|sum| sum as f32))
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn row(vectors: &[Vector], at: usize, landmarks: &[Vector; 3]) -> [f32; NAMES.len()] {
    let own = &vectors[at];
    let before = |reach: usize| &vectors[at.saturating_sub(reach)..at];
    let after = |reach: usize| &vectors[at + 1..vectors.len().min(at + 1 + reach)];
    let (near_before, near_after) = (mean_vector(before(NEAR)), mean_vector(after(NEAR)));
    let (wider_before, wider_after) = (mean_vector(before(WIDER)), mean_vector(after(WIDER)));

    let (mut nearest, mut highest, mut sum) = ([0.0f32; NEAREST], [0.0f32; 2], 0.0);
    for (side, others) in [before(REACH), after(REACH)].into_iter().enumerate() {
        for other in others {
            let cosine = cosine(own, other);
            (highest[side], sum) = (highest[side].max(cosine), sum + cosine);
            if cosine > nearest[0] {
                nearest[0] = cosine;
                nearest.sort_unstable_by(f32::total_cmp);
            }
        }
    }
    [
        cosine(own, &landmarks[0]),
        cosine(own, &landmarks[1]),
        cosine(own, &landmarks[2]),
        before(1).first().map_or(0.0, |previous| cosine(own, previous)),
        cosine(own, &near_before),
        cosine(own, &near_after),
        cosine(own, &wider_before),
        cosine(own, &wider_after),
        cosine(&near_before, &near_after),
        cosine(&wider_before, &wider_after),
        nearest.iter().sum::<f32>() / NEAREST as f32,
        highest[0],
        highest[1],
        sum / (before(REACH).len() + after(REACH).len()).max(1) as f32,
    ]
}
