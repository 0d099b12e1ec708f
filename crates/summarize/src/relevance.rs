//! What speaks for a passage. No feature names a subject.

mod place;
mod salience;
mod wording;

use crate::evidence::Evidence;
use crate::model::Features;
use crate::passages::Unit;

/// One row for each unit, and the topics that `find_topics` found while the rest was worked out.
pub(crate) fn relevance_features(
    evidence: &Evidence,
    units: &[Unit],
    find_topics: impl FnOnce() -> Vec<usize> + Send,
) -> (Features, Vec<usize>) {
    let mut features = Features::default();
    let (topic_starts, ()) = rayon::join(find_topics, || {
        wording::add(&mut features, evidence, units);
        salience::add(&mut features, evidence, units);
    });
    place::add(&mut features, evidence, units, &topic_starts);
    (features, topic_starts)
}
