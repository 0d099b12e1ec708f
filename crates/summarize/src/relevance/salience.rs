//! How a sentence's terms stand in the rest of the recording.

use super::wording::centrality;
use crate::network::Features;
use crate::sentences::Sentence;
use crate::words::Evidence;

/// Words within which a term counts as being talked about.
const NEARBY: usize = 300;
const JUST_NOW: usize = 60;
/// No more of a term's nearby mentions are counted.
const MOST_MENTIONS: usize = 20;

/// Each is a mean over the sentence's terms.
const NAMES: [&str; 10] = [
    "central",
    "said once",
    "first mention",
    "last mention",
    "new",
    "said before",
    "just said",
    "brings up",
    "taken up by another",
    "local",
];

pub(super) fn add(features: &mut Features, evidence: &Evidence, sentences: &[Sentence]) {
    let speech = evidence.speech;
    let terms: Vec<_> = sentences.iter().map(|sentence| sentence.terms(speech)).collect();
    // For each term, the first word of each sentence that has it.
    let mut mentions = vec![Vec::new(); speech.tokens.term_count()];
    for (sentence, terms) in sentences.iter().zip(&terms) {
        terms.counts().iter().for_each(|&(term, _)| mentions[term as usize].push(sentence.start()));
    }
    let central: Vec<f32> =
        mentions.iter().map(|places| centrality(places.len() as f32, speech.len())).collect();

    let mut passed = vec![0; mentions.len()];
    let mut rows = Vec::with_capacity(sentences.len());
    for (sentence, terms) in sentences.iter().zip(&terms) {
        let (here, mut sums) = (sentence.start(), [0.0; NAMES.len()]);
        for term in terms.counts().iter().map(|&(term, _)| term as usize) {
            let places = &mentions[term];
            let (earlier, later) = (&places[..passed[term]], &places[passed[term] + 1..]);
            passed[term] += 1;
            let before = earlier
                .iter()
                .rev()
                .take(MOST_MENTIONS)
                .take_while(|&&place| here - place <= NEARBY)
                .count();
            let after =
                later.iter().take(MOST_MENTIONS).take_while(|&&place| place - here <= NEARBY);
            let recurs = places.len() > 2;
            let values = [
                central[term],
                f32::from(places.len() == 1),
                f32::from(earlier.is_empty() && recurs),
                f32::from(later.is_empty() && recurs),
                f32::from(earlier.is_empty()),
                f32::from(before > 0),
                f32::from(earlier.last().is_some_and(|&place| here - place <= JUST_NOW)),
                f32::from(before == 0 && after.clone().next().is_some()),
                f32::from(
                    after.clone().any(|&place| evidence.speakers[place] != evidence.speakers[here]),
                ),
                f32::from(recurs) * (before + after.count()) as f32 / places.len() as f32,
            ];
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
        }
        rows.push(sums.map(|sum| sum / terms.counts().len().max(1) as f32));
    }
    features.add_rows(NAMES, &rows);
    features.add("terms", terms.iter().map(|terms| (terms.counts().len() as f32).ln_1p()));
}
