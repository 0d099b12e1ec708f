//! Every sentence, with what speaks for and against quoting it.

use foldhash::HashMap;

use super::readability::readability;
use crate::context::{Context, substance};
use crate::network::{Features, Output, sigmoid};
use crate::sentences::Sentence;
use crate::series::mean;
use crate::words::Evidence;
use crate::{Reason, Why};

/// The network gives log-odds against a recording's own; these are those of one with an eighth relevant.
const TYPICAL_LOG_ODDS: f32 = -2.0;
/// The relevance of a sentence that is too slight to be judged.
const UNJUDGED: f32 = 0.03;
/// Its relevance is multiplied by its chance of not being chatter, to this power. Above the second
/// chance it is taken for chatter.
const CHATTER_POWER: f32 = 1.5;
const CHATTER: f32 = 0.5;
/// The share that a recording's first sentence loses, where its last loses none.
const EARLY: f32 = 0.14;
/// A sentence of this many words that comes three times within so many is a loop that varies.
const ECHO_WORDS: usize = 4;
const ECHO_WITHIN: usize = 6;
/// Above this reliability a sentence was heard clearly.
const CLEAR: f32 = 1.25;
/// The features that a reader would recognize as reasons, and how many standard deviations above the mean make one.
const REASONS: [(Reason, &str); 4] = [
    (Reason::CentralTerms, "central"),
    (Reason::NewSubject, "brings up"),
    (Reason::Figures, "figures"),
    (Reason::Wording, "phrasing"),
];
const NOTABLE: f32 = 0.5;

/// How a sentence may be used, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// A recognizer's loop, or words that were to be checked and were not.
    Barred,
    /// A greeting or thanks.
    Formality,
    /// Too little to stand alone. This and the next are quoted only when nothing better is left.
    Slight,
    /// Likely housekeeping or an advertisement.
    Chatter,
    Quotable,
}

pub(crate) struct Candidate {
    pub sentence: Sentence,
    pub context: Context,
    pub topic: usize,
    pub standing: Standing,
    /// The share of it that annotators would mark, less for what reads badly.
    pub relevance: f32,
    /// What its confidences multiply that by, if it has any.
    pub reliability: Option<f32>,
    /// From 0 to 1: how much it bears on the query.
    pub query: f32,
    /// Its cosine to the recording, less the mean sentence's.
    pub centrality: f32,
    /// For each of the [`REASONS`], by how many standard deviations it is above the recording's mean.
    merits: [f32; REASONS.len()],
}

impl Candidate {
    pub(crate) fn matches_query(&self) -> bool {
        self.query > 0.0 && self.standing > Standing::Barred
    }

    pub(crate) fn bar(&mut self) {
        self.standing = Standing::Barred;
    }

    /// Why it was picked at `rank`, by `rule` if any.
    pub(crate) fn why(&self, rank: usize, rule: Option<Reason>) -> Why {
        let reliability = self.reliability.filter(|_| !self.matches_query());
        let asks = self.context.is_question.then_some(Reason::Question);
        let clear = reliability.filter(|&factor| factor > CLEAR).map(|_| Reason::Clear);
        let mut merits: Vec<_> =
            self.merits.into_iter().zip(REASONS).filter(|&(merit, _)| merit > NOTABLE).collect();
        merits.sort_by(|a, b| b.0.total_cmp(&a.0));
        let merits = merits.into_iter().map(|(_, (reason, _))| reason);
        let reasons = rule.into_iter().chain(asks).chain(merits).chain(clear).collect();
        Why { rank, relevance: Some(self.relevance), reliability, reasons }
    }
}

/// The candidates, as yet without topic, reliability or query. `judged` lists the sentences that
/// `outputs` and `features` have a row for.
pub(crate) fn candidates(
    evidence: &Evidence,
    sentences: &[Sentence],
    contexts: Vec<Context>,
    (judged, outputs, features): (&[usize], &[Output], &Features),
) -> Vec<Candidate> {
    let candidate = |(&sentence, context): (&Sentence, Context)| Candidate {
        standing: match substance(evidence, &sentence) {
            _ if evidence.looped[sentence.opening] => Standing::Barred,
            None => Standing::Formality,
            Some(..2) => Standing::Slight,
            Some(_) => Standing::Quotable,
        },
        sentence,
        context,
        topic: 0,
        relevance: UNJUDGED,
        reliability: None,
        query: 0.0,
        centrality: 0.0,
        merits: Default::default(),
    };
    let mut candidates: Vec<Candidate> = sentences.iter().zip(contexts).map(candidate).collect();
    let merits = REASONS.map(|(_, feature)| standardized(features.column(feature)));
    let centralities = features.column("cosine to the recording");
    for (row, (&at, output)) in judged.iter().zip(outputs).enumerate() {
        let (candidate, chatter) = (&mut candidates[at], sigmoid(output.chatter));
        candidate.relevance = sigmoid(TYPICAL_LOG_ODDS + output.relevance)
            * (1.0 - chatter).powf(CHATTER_POWER)
            * readability(evidence, &candidate.sentence)
            * lateness(evidence, &candidate.sentence);
        (candidate.centrality, candidate.merits) =
            (centralities[row], merits.each_ref().map(|merits| merits[row]));
        if chatter > CHATTER {
            candidate.standing = candidate.standing.min(Standing::Chatter);
        }
    }
    bar_echoes(evidence, &mut candidates);
    candidates
}

/// Openings are easier to recognize than conclusions, so the best scores crowd at the start.
fn lateness(evidence: &Evidence, sentence: &Sentence) -> f32 {
    let position = sentence.start() as f32 / evidence.speech.len() as f32;
    1.0 - EARLY * (1.0 - position * position)
}

fn bar_echoes(evidence: &Evidence, candidates: &mut [Candidate]) {
    let mut last_two: HashMap<&[u32], [Option<usize>; 2]> = HashMap::default();
    for at in 0..candidates.len() {
        let sentence = candidates[at].sentence;
        if sentence.size < ECHO_WORDS {
            continue;
        }
        let seen =
            last_two.entry(&evidence.speech.tokens.form_ids()[sentence.words()]).or_default();
        if let [Some(first), Some(second)] = *seen
            && at - first <= ECHO_WITHIN
        {
            [first, second, at].into_iter().for_each(|echo| candidates[echo].bar());
        }
        *seen = [seen[1], Some(at)];
    }
}

fn standardized(values: &[f32]) -> Vec<f32> {
    let centre = mean(values.iter().copied());
    let spread = mean(values.iter().map(|value| (value - centre).powi(2))).sqrt().max(f32::EPSILON);
    values.iter().map(|value| (value - centre) / spread).collect()
}

/// `first` and what it needs, but for those that the summary `has`. `None` if that is more than `most`.
pub(super) fn with_context(
    candidates: &[Candidate],
    first: usize,
    most: usize,
    has: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let (mut group, mut visited) = (vec![first], 0);
    while let Some(&at) = group.get(visited) {
        for needed in candidates[at].context.needs.iter().map(|&needed| needed as usize) {
            if !has(needed) && !group.contains(&needed) {
                group.push(needed);
            }
        }
        visited += 1;
        if group.len() > most {
            return None;
        }
    }
    Some(group)
}
