//! What speaks for a new topic at one point.

use super::cohesion::Track;
use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::{Features, Prior};
use crate::passages::Unit;
use crate::series::{Sums, counts};

/// One row for each unit.
pub(crate) fn topic_start_features(evidence: &Evidence, units: &[Unit], terms: &Track) -> Features {
    let speech = evidence.speech;
    let starts: Vec<usize> = units.iter().map(Unit::start).collect();
    let each = || starts.iter().copied();
    let mut features = Features::default();

    let rarity: Vec<f32> = counts(&terms.ids)
        .iter()
        .map(|count| (1.0 + terms.ids.len() as f32 / count.max(1.0)).ln() / 5.0)
        .collect();
    for (name, relative, reach) in [("cohesion 60", "dip 60", 60), ("cohesion 250", "dip 250", 250)]
    {
        let cohesion = terms.cohesion(&starts, reach, &rarity);
        let sums = Sums::new(cohesion.iter().copied());
        features.add(
            relative,
            cohesion.iter().enumerate().map(|(unit, own)| own - sums.around(unit, 20)),
        );
        features.add(name, cohesion);
    }
    let speakers = Track::new(evidence.speakers.iter().copied().enumerate());
    for (name, reach) in [("same voices 50", 50), ("same voices 200", 200)] {
        features.add(name, speakers.cohesion(&starts, reach, &vec![1.0; speakers.kinds]));
    }

    let words = || 0..speech.len();
    let opens = Sums::new(words().map(|word| evidence.priors.get(word, Prior::Opens)));
    let closes = Sums::new(words().map(|word| evidence.priors.get(word, Prior::Closes)));
    for (name, width) in [("opens 3", 3), ("opens 12", 12), ("opens 40", 40)] {
        features.add(name, each().map(|start| opens.after(start, width)));
    }
    for (name, width) in [("closes 6", 6), ("closes 25", 25)] {
        features.add(name, each().map(|start| closes.before(start, width)));
    }
    features.add("opened before", each().map(|start| opens.before(start, 25)));
    features.add("closes after", each().map(|start| closes.after(start, 25)));

    let changes = &evidence.changes;
    let content = Sums::new(words().map(|word| f32::from(!evidence.terms(word).is_empty())));
    let greets = Sums::new(words().map(|word| f32::from(evidence.cue(word) == Cue::Greeting)));
    let silence = Sums::new(words().map(|word| evidence.pause(word).min(10.0)));
    for (before, after, sums, width) in [
        ("changes before", "changes after", changes, 80),
        ("content before", "content after", &content, 25),
        ("greets before", "greets after", &greets, 20),
        ("silence before", "silence after", &silence, 20),
    ] {
        features.add(before, each().map(|start| sums.before(start, width) - sums.overall()));
        features.add(after, each().map(|start| sums.after(start, width) - sums.overall()));
    }
    features.add("new voice", each().map(|start| changes.after(start, 1)));
    features.add("pause", each().map(|start| evidence.pause(start.wrapping_sub(1))));
    features.add("words before", each().map(|start| start.min(1000) as f32));
    features.add("words after", each().map(|start| (speech.len() - start).min(1000) as f32));
    features
}
