//! What a speech engineer wants to know of a comparison.

use earmark_align::{Counts, Op, Weights, align};
use foldhash::HashMap;
use rayon::prelude::*;
use serde::{Serialize, Serializer};

use crate::units::Cutter;
use crate::{
    Comparison, Confusions, Error, Label, Settings, Uncertainty, Unit, Unmatched, Utterance,
};

/// Up to this many tokens, the costly parts of an analysis take no noticeable time.
const SMALL: usize = 20_000;

/// How far an [`Analysis`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// How many of the commonest errors of each kind to list.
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

fn with_rate<S: Serializer>(counts: &Counts, serializer: S) -> Result<S::Ok, S::Error> {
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
        let (interval, confusions) =
            rayon::join(|| comparison.interval(), || comparison.confusions(detail.top));
        Ok(Self {
            total,
            settings: comparison.settings(),
            interval,
            cer,
            utterance_count: comparison.utterance_count(),
            utterances_with_errors: utterances
                .clone()
                .filter(|it| it.counts().errors() > 0)
                .count(),
            recordings: Some(comparison.by_recording())
                .filter(|it| it.len() > 1)
                .unwrap_or_default(),
            speakers: comparison.by_speaker(),
            utterances: if has_parts { utterances.map(part).collect() } else { Vec::new() },
            confusions,
            unmatched: comparison.unmatched().to_vec(),
        })
    }
}

impl Comparison {
    /// The counts of each recording.
    pub fn by_recording(&self) -> Vec<Part> {
        let empty = |name: &String| Part { name: name.clone(), counts: Counts::default() };
        let mut parts: Vec<Part> = self.recordings.iter().map(empty).collect();
        for utterance in self.batches.iter().flat_map(|batch| &batch.utterances) {
            parts[utterance.recording].counts += utterance.counts;
        }
        parts
    }

    /// The counts of each speaker of the reference. NIST's formats name a speaker alike in every
    /// recording; in others, "Speaker 1" of two recordings are taken for two people.
    pub fn by_speaker(&self) -> Vec<Part> {
        let mut places = HashMap::default();
        let mut parts: Vec<Part> = Vec::new();
        for utterance in self.utterances().filter(|it| it.has_speakers()) {
            let is_local = *utterance.label() == Label::Whole && self.recordings.len() > 1;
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

    /// Aligns the characters of the tokens that were scored, for the character error rate.
    pub fn character_counts(&self) -> Result<Counts, Error> {
        if self.settings().unit == Unit::Char {
            return Ok(self.counts());
        }
        let utterances: Vec<_> = self.utterances().collect();
        utterances.into_par_iter().map(character_counts).sum()
    }
}

fn character_counts(utterance: Utterance) -> Result<Counts, Error> {
    let mut sides = [(); 2].map(|()| (Cutter::new(Unit::Char), Vec::new()));
    for step in utterance.steps() {
        let mut tokens = [step.reference, step.hypothesis];
        if step.op == Op::Correct {
            // An optional word that was left out is right in every character.
            tokens = [step.reference.or(step.hypothesis); 2];
        }
        for ((cutter, characters), token) in sides.iter_mut().zip(tokens) {
            if let Some(token) = token {
                cutter.cut(token.text, |unit| characters.extend(unit.chars().map(u32::from)));
            }
        }
    }
    let [(_, said), (_, heard)] = sides;
    Ok(align(&said, &heard, Weights::Unit)?.counts())
}
