//! What the ridge regression on words and pairs says of each sentence and of those around it.

use crate::network::{Features, Ngrams};
use crate::sentences::Sentence;
use crate::series::Sums;
use crate::words::Evidence;

pub(super) fn add(
    features: &mut Features,
    evidence: &Evidence,
    sentences: &[Sentence],
    ngrams: &Ngrams,
) {
    let score = |sentence: &Sentence| {
        ngrams.score(sentence.shown(evidence.speech).map(|word| evidence.entry(word).row))
    };
    let scores: Vec<[f32; 3]> = sentences.iter().map(score).collect();
    let of = |at: usize, column: usize| scores.get(at).map_or(0.0, |scores| scores[column]);
    let each = || 0..sentences.len();
    let own = Sums::new(each().map(|at| of(at, 0)));
    let context = Sums::new(each().map(|at| of(at.wrapping_sub(1), 1) + of(at + 1, 2)));
    for (name, sums, reach) in [
        ("phrasing", &own, 0),
        ("phrasing nearby", &own, 2),
        ("phrasing around", &own, 10),
        ("phrasing of the context", &context, 0),
    ] {
        features.add(name, each().map(|at| sums.around(at, reach) - sums.overall()));
    }
    features.add("phrasing of the previous", each().map(|at| own.before(at, 1) - own.overall()));
    features.add("phrasing of the next", each().map(|at| own.after(at + 1, 1) - own.overall()));
}
