//! Aligns a run of utterances on one thread, and keeps the result in a few flat arrays.

use earmark_align::{Counts, Op, Symbol, Weights, align, align_graphs};

use crate::pairing::{Pair, Stretch};
use crate::tokens::{Origin, Tokenizer, text_ids};
use crate::vocabulary::Vocabulary;
use crate::{Error, Label, Settings};

/// Neighbouring columns of an alignment with one outcome. An optional word that was left out is
/// correct, yet one-sided.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub op: Op,
    pub has_reference: bool,
    pub has_hypothesis: bool,
    pub len: u32,
}

impl From<earmark_align::Run> for Run {
    fn from(run: earmark_align::Run) -> Self {
        let (said, heard) = (run.reference.len(), run.hypothesis.len());
        let len = said.max(heard) as u32;
        Self { op: run.op, has_reference: said > 0, has_hypothesis: heard > 0, len }
    }
}

impl From<earmark_align::Pair> for Run {
    fn from(pair: earmark_align::Pair) -> Self {
        let (has_reference, has_hypothesis) = (pair.reference.is_some(), pair.hypothesis.is_some());
        Self { op: pair.op, has_reference, has_hypothesis, len: 1 }
    }
}

/// Each run once for each of its columns.
pub(crate) fn columns(runs: &[Run]) -> impl Iterator<Item = &Run> + Clone {
    runs.iter().flat_map(|run| std::iter::repeat_n(run, run.len as usize))
}

/// The tokens of one side, without the branches that were not taken.
#[derive(Clone, Debug, Default)]
pub(crate) struct Side {
    pub ids: Vec<u32>,
    /// May be shorter than `ids`, since plain text has no origins.
    pub origins: Vec<Origin>,
}

/// Where an utterance lies in its batch's arrays.
#[derive(Clone, Debug)]
pub(crate) struct Extent {
    pub recording: usize,
    pub label: Label,
    /// The first speaker that the reference names, as an id in the vocabulary.
    pub speaker: Option<u32>,
    pub counts: Counts,
    pub first_run: usize,
    pub first_reference: usize,
    pub first_hypothesis: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub vocabulary: Vocabulary,
    pub reference: Side,
    pub hypothesis: Side,
    pub runs: Vec<Run>,
    pub utterances: Vec<Extent>,
    pub total: Counts,
}

impl Batch {
    pub fn new(pairs: &[Pair], settings: Settings) -> Result<Self, Error> {
        let mut batch = Self { utterances: Vec::with_capacity(pairs.len()), ..Self::default() };
        pairs.iter().try_for_each(|pair| batch.add(pair, settings))?;
        Ok(batch)
    }

    fn add(&mut self, pair: &Pair, settings: Settings) -> Result<(), Error> {
        let (first_reference, first_hypothesis) =
            (self.reference.ids.len(), self.hypothesis.ids.len());
        let first_run = self.runs.len();
        let vocabulary = &mut self.vocabulary;
        let speaker = pair.reference.slices().iter().find_map(|it| it.turn.speaker.as_ref());
        let speaker = speaker.map(|name| vocabulary.id(name));
        match (&pair.reference, &pair.hypothesis) {
            (Stretch::Text(said), Stretch::Text(heard)) => {
                text_ids(said, settings, vocabulary, &mut self.reference.ids);
                text_ids(heard, settings, vocabulary, &mut self.hypothesis.ids);
                self.align_from(first_reference, first_hypothesis, settings.weights)?;
            }
            (said, heard) => {
                let said = Tokenizer::symbols(said, settings, vocabulary);
                let heard = Tokenizer::symbols(heard, settings, vocabulary);
                if said.0.iter().chain(&heard.0).all(|it| matches!(it, Symbol::Word(_))) {
                    self.reference.keep(&said, 0..said.0.len());
                    self.hypothesis.keep(&heard, 0..heard.0.len());
                    self.align_from(first_reference, first_hypothesis, settings.weights)?;
                } else {
                    let path = align_graphs(&said.0, &heard.0, settings.weights)?;
                    self.reference.keep(&said, path.iter().filter_map(|it| it.reference));
                    self.hypothesis.keep(&heard, path.iter().filter_map(|it| it.hypothesis));
                    self.runs.extend(path.into_iter().map(Run::from));
                }
            }
        }
        let mut counts = Counts::default();
        self.runs[first_run..].iter().for_each(|run| counts.record(run.op, run.len as usize));
        self.total += counts;
        self.utterances.push(Extent {
            recording: pair.recording,
            label: pair.label.clone(),
            speaker,
            counts,
            first_run,
            first_reference,
            first_hypothesis,
        });
        Ok(())
    }

    /// Aligns the tokens from these indices on.
    fn align_from(&mut self, said: usize, heard: usize, weights: Weights) -> Result<(), Error> {
        let (said, heard) = (&self.reference.ids[said..], &self.hypothesis.ids[heard..]);
        self.runs.extend(align(said, heard, weights)?.runs().map(Run::from));
        Ok(())
    }
}

impl Side {
    fn keep(
        &mut self,
        (symbols, origins): &(Vec<Symbol<u32>>, Vec<Origin>),
        chosen: impl Iterator<Item = usize>,
    ) {
        self.origins.resize(self.ids.len(), Origin::default());
        for index in chosen {
            if let Symbol::Word(id) | Symbol::Optional(id) = symbols[index] {
                self.ids.push(id);
                self.origins.push(origins[index]);
            }
        }
    }
}
