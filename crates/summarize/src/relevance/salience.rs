//! How a passage's terms stand in the rest of the recording.

use crate::evidence::Evidence;
use crate::model::Features;
use crate::passages::Unit;

/// Words within which a term counts as being talked about.
const NEARBY: usize = 300;
const JUST_NOW: usize = 60;

const NAMES: [&str; 10] = [
    "central",
    "said once",
    "first mention",
    "last mention",
    "new",
    "said before",
    "just said",
    "said after",
    "taken up by another",
    "local",
];

pub(super) fn add(features: &mut Features, evidence: &Evidence, units: &[Unit]) {
    // For each term, the first word of each unit that has it.
    let mut mentions = vec![Vec::new(); evidence.speech.tokens.term_count()];
    for unit in units {
        unit.terms
            .counts()
            .iter()
            .for_each(|&(term, _)| mentions[term as usize].push(unit.start()));
    }
    // Beyond an hour or two, a longer recording has more subjects, not rarer terms.
    let words = evidence.speech.len() as f32;
    let central: Vec<f32> = mentions
        .iter()
        .map(|places| (5000.0 * places.len() as f32 / words.max(1000.0)).ln_1p())
        .collect();

    let mut passed = vec![0; mentions.len()];
    let row = |unit: &Unit| {
        let (here, mut sums) = (unit.start(), [0.0; NAMES.len()]);
        for &(term, _) in unit.terms.counts() {
            let places = &mentions[term as usize];
            let (earlier, later) =
                (&places[..passed[term as usize]], &places[passed[term as usize] + 1..]);
            passed[term as usize] += 1;
            let near_before =
                earlier.iter().rev().take(20).take_while(|&&place| here - place <= NEARBY).count();
            let near_after = later.iter().take(20).take_while(|&&place| place - here <= NEARBY);
            let recurs = places.len() > 2;
            let values = [
                central[term as usize],
                f32::from(places.len() == 1),
                f32::from(earlier.is_empty() && recurs),
                f32::from(later.is_empty() && recurs),
                f32::from(earlier.is_empty()),
                f32::from(near_before > 0),
                f32::from(earlier.last().is_some_and(|&place| here - place <= JUST_NOW)),
                f32::from(near_after.clone().next().is_some()),
                f32::from(
                    near_after
                        .clone()
                        .any(|&place| evidence.speakers[place] != evidence.speakers[here]),
                ),
                f32::from(recurs) * (near_before + near_after.count()) as f32 / places.len() as f32,
            ];
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
        }
        sums.map(|sum| sum / unit.terms.counts().len().max(1) as f32)
    };
    let rows: Vec<_> = units.iter().map(row).collect();
    for (column, name) in NAMES.into_iter().enumerate() {
        features.add(name, rows.iter().map(|row| row[column]));
    }
    let introduces = |(unit, row): (&Unit, &[f32; NAMES.len()])| {
        unit.terms.counts().len() as f32 * (row[7] - row[5])
    };
    features.add("brings up", units.iter().zip(&rows).map(introduces));
}
