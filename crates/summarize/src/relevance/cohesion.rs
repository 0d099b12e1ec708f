//! Whether the terms or the voices change where a sentence begins.

use crate::network::Features;
use crate::sentences::Sentence;
use crate::series::{Sums, Track, counts};
use crate::words::Evidence;

/// In sentences: a dip in cohesion is measured against the mean within this reach.
const DIP_REACH: usize = 20;

pub(super) fn add(features: &mut Features, evidence: &Evidence, sentences: &[Sentence]) {
    let starts: Vec<usize> = sentences.iter().map(Sentence::start).collect();
    let terms = evidence.term_track();
    let idf = |count: &f32| (terms.ids.len() as f32 / count.max(1.0)).ln_1p();
    let idfs: Vec<f32> = counts(&terms.ids).iter().map(idf).collect();
    for (name, dip, reach) in [("cohesion 60", "dip 60", 60), ("cohesion 250", "dip 250", 250)] {
        let cohesion = terms.cohesion(&starts, reach, &idfs);
        let sums = Sums::new(cohesion.iter().copied());
        features.add(
            dip,
            cohesion.iter().enumerate().map(|(at, own)| own - sums.around(at, DIP_REACH)),
        );
        features.add(name, cohesion);
    }
    let speakers = Track::new(evidence.speakers.iter().copied().enumerate());
    features.add("same voices 100", speakers.cohesion(&starts, 100, &vec![1.0; speakers.kinds]));
    features
        .add("pause before", starts.iter().map(|start| evidence.log_pause(start.wrapping_sub(1))));
}
