//! What a speech engineer wants to know of a comparison.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use earmark_align::Counts;
use foldhash::HashMap;
use serde::{Serialize, Serializer};

use crate::{
    Attribution, Comparison, Confusions, Error, Keywords, Label, Settings, Uncertainty, Unit,
    Unmatched, Utterance,
};

/// Up to this many tokens, the costly parts of an analysis take no noticeable time.
const SMALL: usize = 20_000;

/// How far an [`Analysis`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// How many to list of the commonest errors of each kind, and of the worst parts.
    pub top: usize,
    /// Gives the CER and each utterance's counts even past 20,000 reference words, where they take
    /// longer than the comparison did.
    pub full: bool,
}

impl Default for Detail {
    fn default() -> Self {
        Self { top: 10, full: false }
    }
}

/// A comparison's total, with its parts and its commonest errors.
///
/// ```
/// use earmark_wer::{Analysis, Detail, Options, compare_lines};
///
/// let comparison = compare_lines("a cat\nthe cat", "a hat\nthe hat", &Options::default())?;
/// let analysis = Analysis::new(&comparison, Detail::default())?;
/// assert_eq!((analysis.total.wer(), analysis.cer), (Some(0.5), Some(2.0 / 12.0)));
/// assert_eq!(analysis.confusions.substitutions[0].count, 2);
/// # Ok::<(), earmark_wer::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The pooled counts.
    #[serde(flatten, serialize_with = "with_rate")]
    pub total: Counts,
    /// How they were counted.
    #[serde(flatten)]
    pub settings: Settings,
    /// How far the rate might move on another sample of such speech.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<Uncertainty>,
    /// The character error rate of the same normalized text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cer: Option<f64>,
    /// The counts on numbers alone: see [`Comparison::number_counts`].
    #[serde(serialize_with = "with_rate")]
    pub numbers: Counts,
    /// The recall and precision of the keywords, if any were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keywords: Option<Keywords>,
    /// How speakers were matched, if the pairing was by speaker.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attribution: Option<Attribution>,
    /// How many parts were aligned on their own.
    pub utterance_count: usize,
    /// How many of those have an error.
    pub utterances_with_errors: usize,
    /// Each recording, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recordings: Vec<Part>,
    /// Each speaker of the reference, in order of appearance.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub speakers: Vec<Part>,
    /// Each utterance, where recordings were not aligned whole.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub utterances: Vec<Part>,
    /// The recordings with the highest rates, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub worst_recordings: Vec<Part>,
    /// The utterances with the most errors, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub worst_utterances: Vec<WorstUtterance>,
    /// The commonest errors.
    pub confusions: Confusions,
    /// What only one side has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unmatched: Vec<Unmatched>,
}

/// The counts of one recording, speaker or utterance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Part {
    /// Which one.
    pub name: String,
    /// Its counts.
    #[serde(flatten, serialize_with = "with_rate")]
    pub counts: Counts,
}

/// One of the utterances with the most errors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WorstUtterance {
    /// Its place in [`Comparison::utterances`], from 0.
    #[serde(skip)]
    pub position: usize,
    /// Its name and counts.
    #[serde(flatten)]
    pub part: Part,
}

pub(crate) fn with_rate<S: Serializer>(counts: &Counts, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Score<'a> {
        wer: Option<f64>,
        reference_words: usize,
        hypothesis_words: usize,
        #[serde(flatten)]
        counts: &'a Counts,
    }
    let (reference_words, hypothesis_words) = (counts.reference_words(), counts.hypothesis_words());
    Score { wer: counts.wer(), reference_words, hypothesis_words, counts }.serialize(serializer)
}

impl Analysis {
    /// Analyses `comparison`. Fails only if its characters are too many to align.
    pub fn new(comparison: &Comparison, detail: Detail) -> Result<Self, Error> {
        let total = comparison.counts();
        let utterances = comparison.utterances();
        let full = detail.full || total.reference_words().max(total.hypothesis_words()) <= SMALL;
        let has_parts = full && utterances.clone().any(|it| *it.label() != Label::Whole);
        let part = |it: Utterance| Part { name: it.name(), counts: it.counts() };
        let cer = match comparison.settings().unit {
            Unit::Char => total.wer(),
            _ if full => comparison.character_counts()?.wer(),
            _ => None,
        };
        let ((interval, numbers, worst_utterances), confusions) = rayon::join(
            || {
                (
                    comparison.interval(),
                    comparison.number_counts(),
                    comparison.worst_utterances(detail.top),
                )
            },
            || comparison.confusions(detail.top),
        );
        let recordings =
            Some(comparison.by_recording()).filter(|it| it.len() > 1).unwrap_or_default();
        Ok(Self {
            total,
            settings: comparison.settings(),
            interval,
            cer,
            numbers,
            keywords: comparison.keywords(),
            attribution: comparison.attribution().cloned(),
            utterance_count: comparison.utterance_count(),
            utterances_with_errors: utterances
                .clone()
                .filter(|it| it.counts().errors() > 0)
                .count(),
            worst_recordings: highest_rates(&recordings, detail.top),
            worst_utterances,
            recordings,
            speakers: comparison.by_speaker(),
            utterances: if has_parts { utterances.map(part).collect() } else { Vec::new() },
            confusions,
            unmatched: comparison.unmatched().to_vec(),
        })
    }
}

/// Errors against an empty reference have no rate, and come first.
fn highest_rates(parts: &[Part], top: usize) -> Vec<Part> {
    let mut wrong: Vec<&Part> = parts.iter().filter(|part| part.counts.errors() > 0).collect();
    let rate = |part: &Part| part.counts.wer().unwrap_or(f64::INFINITY);
    wrong.sort_by(|a, b| rate(b).total_cmp(&rate(a)));
    wrong.into_iter().take(top).cloned().collect()
}

impl Comparison {
    /// The `top` utterances with the most errors; of two with as many, the shorter first. A ranking by
    /// rate would list only utterances of a word or two.
    pub fn worst_utterances(&self, top: usize) -> Vec<WorstUtterance> {
        let mut worst = BinaryHeap::new();
        for (position, utterance) in self.utterances().enumerate() {
            let counts = utterance.counts();
            let rank = (Reverse(counts.errors()), counts.reference_words(), position);
            let is_worse = worst.len() < top || worst.peek().is_some_and(|least| rank < *least);
            if is_worse && counts.errors() > 0 && utterance.label().is_utterance() {
                worst.push(rank);
                if worst.len() > top {
                    worst.pop();
                }
            }
        }
        let ranked = worst.into_sorted_vec().into_iter().filter(|_| self.utterance_count() > 1);
        let found = ranked.filter_map(|(.., position)| {
            let utterance = self.utterance(position)?;
            let part = Part { name: utterance.name(), counts: utterance.counts() };
            Some(WorstUtterance { position, part })
        });
        found.collect()
    }

    /// The counts of each recording.
    pub fn by_recording(&self) -> Vec<Part> {
        let empty = |name: &String| Part { name: name.clone(), counts: Counts::default() };
        let mut parts: Vec<Part> = self.recordings.iter().map(empty).collect();
        for utterance in self.batches.iter().flat_map(|batch| &batch.utterances) {
            parts[utterance.recording as usize].counts += utterance.counts();
        }
        parts
    }

    /// The counts of each speaker of the reference. NIST's formats name a speaker alike in every
    /// recording; in others, "Speaker 1" of two recordings are taken for two people.
    pub fn by_speaker(&self) -> Vec<Part> {
        let mut places = HashMap::default();
        let mut parts: Vec<Part> = Vec::new();
        for utterance in self.utterances().filter(|it| it.has_speakers()) {
            let is_local = matches!(utterance.label(), Label::Whole | Label::Speaker(_))
                && self.recordings.len() > 1;
            let scope = is_local.then(|| utterance.recording());
            for step in utterance.steps() {
                let speaker = step.speaker.unwrap_or("(unknown)");
                let place = *places.entry((scope, speaker)).or_insert_with(|| {
                    let name = scope.map_or(speaker.to_owned(), |it| format!("{it}: {speaker}"));
                    parts.push(Part { name, counts: Counts::default() });
                    parts.len() - 1
                });
                parts[place].counts.record(step.op, 1);
            }
        }
        parts
    }
}
