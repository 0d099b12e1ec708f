//! Every passage that could be quoted, with what speaks for and against it.

use crate::Reason;
use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::{Features, Forests, chance};
use crate::passages::{Mark, Unit};
use crate::series::mean;
use crate::speech::span_of;
use crate::standing::{Standing, standings};

/// The model gives log-odds against a recording's own; these are those of one with a fifth relevant.
const TYPICAL_LOG_ODDS: f32 = -1.4;
/// The share of its relevance that a passage loses for each cut, for ending on a question, and for a greeting.
const CUT: f32 = 0.05;
const UNANSWERED: f32 = 0.1;
const GREETS: f32 = 0.5;
/// The share that it loses for each word that it is short of a full sentence.
const MISSING_WORD: f32 = 0.06;
const FULL_SENTENCE: usize = 10;
/// The features that a reader would recognize as reasons.
const REASONS: [(Reason, &str); 4] = [
    (Reason::CentralTerms, "central"),
    (Reason::NewSubject, "brings up"),
    (Reason::Figures, "figures"),
    (Reason::Wording, "phrasing"),
];

pub(crate) struct Candidate {
    pub unit: Unit,
    pub topic: usize,
    pub standing: Standing,
    /// The share of it that annotators would mark, less for what reads badly.
    pub relevance: f32,
    /// What its confidences multiply that by, if it has any.
    pub reliability: Option<f32>,
    /// Whether it points back to the sentence before it.
    pub leans_back: bool,
    /// The share of the query that it mentions.
    pub query: f32,
    /// For each of the [`REASONS`], by how many standard deviations it is above the recording's mean.
    merits: [f32; REASONS.len()],
}

impl Candidate {
    pub(crate) fn matches_query(&self) -> bool {
        self.query > 0.0 && self.standing > Standing::Invented
    }

    /// Where it is well above the rest, strongest first.
    pub(crate) fn reasons(&self) -> impl Iterator<Item = Reason> {
        let mut merits: Vec<_> =
            self.merits.into_iter().zip(REASONS).filter(|&(merit, _)| merit > 0.5).collect();
        merits.sort_by(|a, b| b.0.total_cmp(&a.0));
        merits.into_iter().map(|(_, (reason, _))| reason)
    }
}

/// The candidates, as yet without reliability or query.
pub(crate) fn assess(
    evidence: &Evidence,
    units: Vec<Unit>,
    features: &Features,
    topic_starts: &[usize],
) -> Vec<Candidate> {
    let Forests { relevance: forest, relevance_network: network, .. } = &evidence.model.forests;
    let (first, second) = rayon::join(|| forest.predict(features), || network.predict(features));
    let merits = REASONS.map(|(_, name)| standardized(features, name));
    let standings = standings(evidence, &units);
    let candidate = |(at, unit): (usize, Unit)| {
        let opening = evidence.first_proper_word(unit.shown(evidence.speech));
        Candidate {
            topic: span_of(topic_starts, unit.start()),
            standing: standings[at],
            relevance: chance(TYPICAL_LOG_ODDS + first[at].midpoint(second[at]))
                * readability(evidence, &unit),
            reliability: None,
            leans_back: unit.sentences[0].cut_before
                || opening.is_some_and(|word| evidence.cue(word) == Cue::Pronoun),
            query: 0.0,
            merits: merits.each_ref().map(|merits| merits[at]),
            unit,
        }
    };
    units.into_iter().enumerate().map(candidate).collect()
}

/// From 0 to 1: how well a passage reads alone, which annotators of whole transcripts never judged.
fn readability(evidence: &Evidence, unit: &Unit) -> f32 {
    let cuts = f32::from(unit.sentences[0].cut_before) + f32::from(unit.last().cut_after);
    let asks = f32::from(unit.last().mark == Mark::Question);
    let greets = f32::from(unit.words().any(|word| evidence.cue(word) == Cue::Greeting));
    let fullness = 1.0 - MISSING_WORD * FULL_SENTENCE.saturating_sub(unit.size) as f32;
    (1.0 - CUT * cuts) * (1.0 - UNANSWERED * asks) * (1.0 - GREETS * greets) * fullness
}

fn standardized(features: &Features, name: &str) -> Vec<f32> {
    let column = features.column(name);
    let centre = mean(column.iter().copied());
    let spread = mean(column.iter().map(|value| (value - centre).powi(2))).sqrt().max(f32::EPSILON);
    column.iter().map(|value| (value - centre) / spread).collect()
}
