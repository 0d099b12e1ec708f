//! Every passage that could be quoted, with what speaks for and against it.

use foldhash::HashMap;

use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::{Features, tune};
use crate::passages::{Mark, Unit};
use crate::reliability::Reliability;
use crate::series::{flag, mean};
use crate::speech::span_of;
use crate::{Reason, relevance::relevance_features};

/// How a passage may be used, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// A recognizer's loop.
    Invented,
    /// A greeting or thanks.
    Formality,
    /// Too little to stand alone: quoted only when nothing better is left.
    Slight,
    Quotable,
}

pub(crate) struct Candidate {
    pub unit: Unit,
    pub topic: usize,
    pub standing: Standing,
    /// The share of it that annotators would mark, less for what reads badly.
    pub relevance: f32,
    /// Above 1 if it was heard more clearly than the recording on average.
    pub reliability: f32,
    /// Whether it points back to the sentence before it.
    pub leans_back: bool,
    /// The share of the query that it mentions.
    pub query: f32,
    pub reasons: Vec<Reason>,
}

pub(crate) fn assess(
    evidence: &Evidence,
    reliability: &Reliability,
    units: Vec<Unit>,
    topic_starts: &[usize],
    query: &[f32],
) -> Vec<Candidate> {
    let features = relevance_features(evidence, &units, topic_starts);
    let relevances = evidence.model.forests.relevance.predict(&features);
    let reasons = Reasons::new(&features);
    let echoes = echoes(evidence, &units);
    let (gamma, cut, ask, greet) = (
        tune("GAMMA", 11.0) * (1.0 - tune("SAT", 0.72) * reliability.saturation),
        tune("CUT", 0.05),
        tune("ASK", 0.1),
        tune("GREET", 0.5),
    );
    let bias = tune("BIAS", 1.4);
    let short = tune("SHORT", 1.0);
    let candidate = |(at, unit): (usize, Unit)| {
        let shown = unit.shown(evidence.speech);
        let risk = mean(shown.clone().map(|word| reliability.risks[word]));
        let reliability = ((1.0 - risk) / (1.0 - reliability.mean_risk)).powf(gamma);
        let cuts = flag(unit.sentences[0].cut_before) + flag(unit.last().cut_after);
        let unanswered = flag(unit.last().mark == Mark::Question);
        let greets = flag(shown.clone().any(|word| evidence.cue(word) == Cue::Greeting));
        let readable = (1.0 - cut * cuts)
            * (1.0 - ask * unanswered)
            * (1.0 - greet * greets)
            * unit.size as f32
            / (unit.size as f32 + short);
        let opening = shown
            .clone()
            .find(|&word| !matches!(evidence.cue(word), Cue::Connective | Cue::Assent));
        let leans_back = unit.sentences[0].cut_before
            || opening.is_some_and(|word| evidence.cue(word) == Cue::Pronoun);
        drop(shown);
        let relevance = readable / (1.0 + (bias - relevances[at]).exp());
        Candidate {
            topic: span_of(topic_starts, unit.start()),
            standing: if echoes[at] { Standing::Invented } else { standing(evidence, &unit) },
            relevance,
            reliability,
            leans_back,
            query: query.get(at).copied().unwrap_or(0.0),
            reasons: reasons.of(at),
            unit,
        }
    };
    units.into_iter().enumerate().map(candidate).collect()
}

fn standing(evidence: &Evidence, unit: &Unit) -> Standing {
    let shown = unit.shown(evidence.speech);
    let count = |cue| shown.clone().filter(|&word| evidence.cue(word) == cue).count();
    let is_polite = |word| matches!(evidence.cue(word), Cue::Greeting | Cue::Courtesy);
    let substance: usize =
        shown.clone().filter(|&word| !is_polite(word)).map(|word| evidence.terms(word).len()).sum();
    if evidence.looped[unit.start()] {
        Standing::Invented
    } else if count(Cue::Greeting) > 0 && substance <= 4 || count(Cue::Courtesy) > substance {
        Standing::Formality
    } else if substance < 2 {
        Standing::Slight
    } else {
        Standing::Quotable
    }
}

/// Marks the sentences of a loop that varies: those that come three times within a few of each other.
fn echoes(evidence: &Evidence, units: &[Unit]) -> Vec<bool> {
    const WITHIN: usize = 6;
    let mut echoes = vec![false; units.len()];
    let mut last_two: HashMap<_, [Option<usize>; 2]> = HashMap::default();
    for (at, unit) in units
        .iter()
        .enumerate()
        .filter(|(_, unit)| unit.size >= 4 && !unit.terms.counts().is_empty())
    {
        let seen = last_two.entry(&evidence.speech.tokens.form_ids()[unit.extent()]).or_default();
        if let [Some(first), Some(second)] = *seen
            && at - first <= WITHIN
        {
            (echoes[first], echoes[second], echoes[at]) = (true, true, true);
        }
        *seen = [seen[1], Some(at)];
    }
    echoes
}

/// The features that a reader would recognize as reasons, each with its mean and spread in the recording.
struct Reasons<'a>([(Reason, &'a [f32], f32, f32); 4]);

impl<'a> Reasons<'a> {
    fn new(features: &'a Features) -> Self {
        let named = [
            (Reason::CentralTerms, "central"),
            (Reason::NewSubject, "brings up"),
            (Reason::Figures, "figures"),
            (Reason::Wording, "prior summed"),
        ];
        Self(named.map(|(reason, name)| {
            let column = features.column(name);
            let centre = mean(column.iter().copied());
            (
                reason,
                column,
                centre,
                mean(column.iter().map(|value| (value - centre).powi(2))).sqrt(),
            )
        }))
    }

    /// Those in which a unit is well above the rest, strongest first.
    fn of(&self, unit: usize) -> Vec<Reason> {
        let mut scored = self.0.map(|(reason, column, centre, spread)| {
            ((column[unit] - centre) / spread.max(1e-6), reason)
        });
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().filter(|&(score, _)| score > 0.5).map(|(_, reason)| reason).collect()
    }
}
