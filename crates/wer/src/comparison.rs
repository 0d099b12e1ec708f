//! The aligned tokens of a hypothesis and its reference.

use std::fmt;

use earmark_align::Counts;
use earmark_transcript::is_unspaced;
use rayon::prelude::*;

use crate::batch::{Batch, NIL};
use crate::metrics::{Attribution, Keyword};
use crate::pairing::Plan;
use crate::tokens::Rules;
use crate::{Error, Label, Op, Settings, Step, Token, Unit, Unmatched};

/// A few batches to a thread balance the load. More would cost, as each builds its own vocabulary.
const BATCHES_PER_THREAD: usize = 3;
/// With this many utterances, one batch to a thread is balanced already.
const MANY: usize = 10_000;

/// A hypothesis aligned with its reference, over one recording or many.
#[derive(Clone, Debug)]
pub struct Comparison {
    settings: Settings,
    pub(crate) recordings: Vec<String>,
    unmatched: Vec<Unmatched>,
    pub(crate) batches: Vec<Batch>,
    pub(crate) keywords: Vec<Keyword>,
    attribution: Option<Attribution>,
}

/// A part that was aligned on its own: a line, an utterance, a segment or a whole recording.
#[derive(Clone, Copy)]
pub struct Utterance<'a> {
    recordings: &'a [String],
    batch: &'a Batch,
    index: usize,
}

impl Comparison {
    pub(crate) fn new(plan: Plan, rules: Rules) -> Result<Self, Error> {
        let len = plan.len();
        let batch = |pairs| Batch::new(plan.pairs(pairs), rules);
        let batches = if len < 2 {
            vec![batch(0..len)?]
        } else {
            let per_thread = if len < MANY { BATCHES_PER_THREAD } else { 1 };
            let size = len.div_ceil(per_thread * rayon::current_num_threads());
            let firsts = (0..len).into_par_iter().step_by(size);
            firsts.map(|first| batch(first..len.min(first + size))).collect::<Result<_, _>>()?
        };
        let mut settings = rules.settings;
        if settings.unit == Unit::Mixed {
            settings.unit = unit_found(&batches);
        }
        let Plan { recordings, unmatched, speakers, .. } = plan;
        let counts = batches.iter().flat_map(|batch| &batch.utterances).map(|it| it.counts());
        let attribution = speakers.map(|speakers| speakers.attribution(counts));
        let keywords = Keyword::all(rules);
        Ok(Self { settings, recordings, unmatched, batches, keywords, attribution })
    }

    /// How it was made. The unit is `Mixed` only if the reference has scripts of both kinds.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// How speakers were matched, if the pairing was by speaker.
    pub fn attribution(&self) -> Option<&Attribution> {
        self.attribution.as_ref()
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

    /// The one at `position` among them.
    pub fn utterance(&self, mut position: usize) -> Option<Utterance<'_>> {
        self.batches.iter().find_map(|batch| {
            let index = position;
            position = position.saturating_sub(batch.utterances.len());
            (index < batch.utterances.len()).then_some(Utterance {
                recordings: &self.recordings,
                batch,
                index,
            })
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

/// The unit that `Mixed` amounts to, given the scripts in the reference.
fn unit_found(batches: &[Batch]) -> Unit {
    let any = |test: fn(&str) -> bool| {
        batches.iter().any(|batch| {
            let passes: Vec<bool> = batch.vocabulary.texts().map(test).collect();
            passes.contains(&true) && batch.reference_ids().any(|id| passes[id as usize])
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
        &self.recordings[self.batch.utterances[self.index].recording as usize]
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
        self.batch.sources(self.index).speaker.is_some()
    }

    /// Its counts.
    pub fn counts(self) -> Counts {
        self.batch.utterances[self.index].counts()
    }

    /// Its columns, in order.
    pub fn steps(self) -> impl Iterator<Item = Step<'a>> + Clone {
        let batch = self.batch;
        let (extent, sources) = (&batch.utterances[self.index], batch.sources(self.index));
        let next = batch.utterances.get(self.index + 1);
        let end = next.map_or(batch.columns.len(), |next| next.first_column as usize);
        let text = |id: u32| batch.vocabulary.text(id);
        let mut correct = batch.correct[extent.first_correct as usize..].iter();
        let mut errors = batch.errors[extent.first_error as usize..].iter();
        let [mut said, mut heard] = sources.origins.map(|range| batch.origins[range].iter());
        let mut speaker = sources.speaker;
        batch.columns[extent.first_column as usize..end].iter().map(move |column| {
            let ids = match column.op() {
                Op::Correct => correct.next().map(|&id| [id; 2]),
                _ => errors.next().copied(),
            };
            let ids = ids.unwrap_or([NIL; 2]);
            let reference =
                column.has_reference().then(|| Token { text: text(ids[0]), origin: said.next() });
            let hypothesis =
                column.has_hypothesis().then(|| Token { text: text(ids[1]), origin: heard.next() });
            if let Some(origin) = reference.and_then(|token| token.origin) {
                speaker = origin.speaker;
            }
            Step { op: column.op(), reference, hypothesis, speaker: speaker.map(text) }
        })
    }
}

impl fmt::Debug for Utterance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.batch.utterances[self.index].fmt(f)
    }
}
