//! What speaks for a passage. No feature names a subject.

mod place;
mod salience;
mod wording;

use crate::evidence::Evidence;
use crate::model::Features;
use crate::passages::Unit;

/// One row for each unit.
pub(crate) fn relevance_features(
    evidence: &Evidence,
    units: &[Unit],
    topic_starts: &[usize],
) -> Features {
    let mut features = Features::default();
    wording::add(&mut features, evidence, units);
    salience::add(&mut features, evidence, units);
    place::add(&mut features, evidence, units, topic_starts);
    features
}
