//! The aligned tokens of a hypothesis and its reference.

use std::fmt;

use earmark_align::Counts;
use earmark_transcript::is_unspaced;
use rayon::prelude::*;

use crate::batch::{Batch, Side, columns};
use crate::pairing::Pairing;
use crate::{Error, Label, Settings, Step, Token, Unit, Unmatched};

/// Each batch builds its own vocabulary, so a thread gets several only to even out the work.
const BATCHES_PER_THREAD: usize = 3;
/// So many utterances even out by themselves.
const MANY: usize = 10_000;

/// A hypothesis aligned with its reference, over one recording or many.
#[derive(Clone, Debug)]
pub struct Comparison {
    settings: Settings,
    pub(crate) recordings: Vec<String>,
    unmatched: Vec<Unmatched>,
    pub(crate) batches: Vec<Batch>,
}

/// A part that was aligned on its own: a line, an utterance, a segment or a whole recording.
#[derive(Clone, Copy)]
pub struct Utterance<'a> {
    recordings: &'a [String],
    batch: &'a Batch,
    index: usize,
}

impl Comparison {
    pub(crate) fn new(pairing: Pairing, mut settings: Settings) -> Result<Self, Error> {
        let Pairing { recordings, pairs, unmatched } = pairing;
        let batches = match &pairs[..] {
            [] | [_] => vec![Batch::new(&pairs, settings)?],
            _ => {
                let per_thread = if pairs.len() < MANY { BATCHES_PER_THREAD } else { 1 };
                let size = pairs.len().div_ceil(per_thread * rayon::current_num_threads());
                let batches = pairs.par_chunks(size).map(|pairs| Batch::new(pairs, settings));
                batches.collect::<Result<_, _>>()?
            }
        };
        if settings.unit == Unit::Mixed {
            settings.unit = unit_found(&batches);
        }
        Ok(Self { settings, recordings, unmatched, batches })
    }

    /// How it was made. The unit is `Mixed` only if the reference has scripts of both kinds.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What only one side has.
    pub fn unmatched(&self) -> &[Unmatched] {
        &self.unmatched
    }

    /// The pooled counts.
    pub fn counts(&self) -> Counts {
        self.batches.iter().map(|batch| batch.total).sum()
    }

    /// The parts that were aligned on their own, in the reference's order.
    pub fn utterances(&self) -> impl Iterator<Item = Utterance<'_>> + Clone {
        let recordings = &self.recordings;
        self.batches.iter().flat_map(move |batch| {
            (0..batch.utterances.len()).map(move |index| Utterance { recordings, batch, index })
        })
    }

    pub(crate) fn utterance_count(&self) -> usize {
        self.batches.iter().map(|batch| batch.utterances.len()).sum()
    }

    /// Every column of every utterance.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> + Clone {
        self.utterances().flat_map(Utterance::steps)
    }
}

/// What counting by script came to.
fn unit_found(batches: &[Batch]) -> Unit {
    let any = |test: fn(&str) -> bool| {
        batches.iter().any(|batch| {
            let passes: Vec<bool> = batch.vocabulary.texts().map(test).collect();
            passes.contains(&true) && batch.reference.ids.iter().any(|&id| passes[id as usize])
        })
    };
    if !any(|token| token.starts_with(is_unspaced)) {
        Unit::Word
    } else if any(|token| !token.starts_with(is_unspaced)) {
        Unit::Mixed
    } else {
        Unit::Char
    }
}

impl<'a> Utterance<'a> {
    /// The name of its recording; empty if the comparison was of one unnamed pair.
    pub fn recording(self) -> &'a str {
        &self.recordings[self.batch.utterances[self.index].recording]
    }

    /// Which part of the recording it is.
    pub fn label(self) -> &'a Label {
        &self.batch.utterances[self.index].label
    }

    /// Its label, after its recording's name if there are several. Empty for a lone pair.
    pub fn name(self) -> String {
        match (self.recordings, self.label()) {
            ([_], label) => label.to_string(),
            (_, Label::Whole) => self.recording().to_owned(),
            (_, label) => format!("{}: {label}", self.recording()),
        }
    }

    pub(crate) fn has_speakers(self) -> bool {
        self.batch.utterances[self.index].speaker.is_some()
    }

    /// Its counts.
    pub fn counts(self) -> Counts {
        self.batch.utterances[self.index].counts
    }

    /// Its columns, in order.
    pub fn steps(self) -> impl Iterator<Item = Step<'a>> + Clone {
        let Batch { vocabulary, reference, hypothesis, runs, utterances, .. } = self.batch;
        let extent = &utterances[self.index];
        let end = utterances.get(self.index + 1).map_or(runs.len(), |next| next.first_run);
        let text = |id: u32| vocabulary.text(id);
        let take = move |side: &'a Side, at: &mut usize| {
            *at += 1;
            Token { text: text(side.ids[*at - 1]), origin: side.origins.get(*at - 1) }
        };
        let (mut said, mut heard) = (extent.first_reference, extent.first_hypothesis);
        let mut speaker = extent.speaker;
        columns(&runs[extent.first_run..end]).map(move |column| {
            let reference = column.has_reference.then(|| take(reference, &mut said));
            let hypothesis = column.has_hypothesis.then(|| take(hypothesis, &mut heard));
            if let Some(origin) = reference.and_then(|token| token.origin) {
                speaker = origin.speaker;
            }
            Step { op: column.op, reference, hypothesis, speaker: speaker.map(text) }
        })
    }
}

impl fmt::Debug for Utterance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.batch.utterances[self.index].fmt(f)
    }
}
