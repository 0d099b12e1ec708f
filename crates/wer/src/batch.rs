//! Aligns a run of utterances on one thread, and keeps the result in a few flat arrays.

use std::range::Range;

use earmark_align::{Counts, Op};

use crate::aligner::{Aligner, Column};
use crate::pairing::Pair;
use crate::tokens::{Origin, Rules};
use crate::vocabulary::Vocabulary;
use crate::{Error, Label};

/// The partner of a deleted or inserted token.
pub(crate) const NIL: u32 = u32::MAX;
/// After this many utterances, the size of the arrays can be told.
const SAMPLE: usize = 1000;

/// Where an utterance lies in its batch's arrays. There may be millions, so it is kept small.
#[derive(Clone, Debug)]
pub(crate) struct Extent {
    pub label: Label,
    pub recording: u32,
    /// Correct, substituted, deleted and inserted.
    counts: [u32; 4],
    pub first_column: u32,
    pub first_correct: u32,
    pub first_error: u32,
}

impl Extent {
    pub fn counts(&self) -> Counts {
        let [correct, substitutions, deletions, insertions] = self.counts.map(|it| it as usize);
        Counts { correct, substitutions, deletions, insertions }
    }
}

/// What the transcripts add to an utterance.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sources {
    /// The first speaker that the reference names, as an id in the vocabulary.
    pub speaker: Option<u32>,
    /// Those of the reference's tokens, and those of the hypothesis's.
    pub origins: [Range<usize>; 2],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub vocabulary: Vocabulary,
    pub columns: Vec<Column>,
    /// The token of each correct column.
    pub correct: Vec<u32>,
    /// The reference's and the hypothesis's token of each other column.
    pub errors: Vec<[u32; 2]>,
    pub origins: Vec<Origin>,
    pub utterances: Vec<Extent>,
    /// May be shorter than `utterances`, since plain text has none.
    sources: Vec<Sources>,
    pub total: Counts,
}

impl Batch {
    pub fn new<'a>(
        pairs: impl ExactSizeIterator<Item = Pair<'a>>,
        rules: Rules,
    ) -> Result<Self, Error> {
        let count = pairs.len();
        let mut batch = Self { utterances: Vec::with_capacity(count), ..Self::default() };
        let mut aligner = Aligner::new(rules);
        for pair in pairs {
            aligner.align(&pair.reference, &pair.hypothesis)?;
            batch.add_sources(&pair, &mut aligner);
            batch.add(pair, &aligner);
            if batch.utterances.len() == SAMPLE {
                // Arrays that grew by doubling would be copied often, and hold twice the memory.
                let more = |len: usize| len * 9 / 8 * (count - SAMPLE) / SAMPLE;
                batch.columns.reserve_exact(more(batch.columns.len()));
                batch.correct.reserve_exact(more(batch.correct.len()));
                batch.errors.reserve_exact(more(batch.errors.len()));
            }
        }
        Ok(Self { vocabulary: aligner.tokenizer.vocabulary, ..batch })
    }

    pub fn sources(&self, utterance: usize) -> Sources {
        self.sources.get(utterance).copied().unwrap_or_default()
    }

    /// The reference's tokens, in no order.
    pub fn reference_ids(&self) -> impl Iterator<Item = u32> {
        let wrong = self.errors.iter().map(|&[said, _]| said).filter(|&id| id != NIL);
        self.correct.iter().copied().chain(wrong)
    }

    fn add_sources(&mut self, pair: &Pair, aligner: &mut Aligner) {
        let speaker = pair.reference.slices().iter().find_map(|it| it.turn.speaker.as_ref());
        let speaker = speaker.map(|name| aligner.tokenizer.vocabulary.id(name));
        let sides = [&aligner.said.origins, &aligner.heard.origins];
        if speaker.is_some() || sides.iter().any(|side| !side.is_empty()) {
            let origins = sides.map(|side| {
                self.origins.extend(side);
                Range::from(self.origins.len() - side.len()..self.origins.len())
            });
            self.sources.resize(self.utterances.len(), Sources::default());
            self.sources.push(Sources { speaker, origins });
        }
    }

    fn add(&mut self, Pair { label, recording, .. }: Pair, aligner: &Aligner) {
        let [first_column, first_correct, first_error] =
            [self.columns.len(), self.correct.len(), self.errors.len()].map(|len| len as u32);
        let (mut said, mut heard) = (aligner.said.ids.iter(), aligner.heard.ids.iter());
        let next = |side: &mut std::slice::Iter<u32>| side.next().copied().unwrap_or(NIL);
        let mut counts = [0; 4];
        for &column in &aligner.columns {
            match column {
                Column::Correct => self.correct.push(next(&mut said).min(next(&mut heard))),
                Column::Substitution => self.errors.push([next(&mut said), next(&mut heard)]),
                Column::Deletion => self.errors.push([next(&mut said), NIL]),
                Column::Insertion => self.errors.push([NIL, next(&mut heard)]),
                Column::OptionalInReference => self.correct.push(next(&mut said)),
                Column::OptionalInHypothesis => self.correct.push(next(&mut heard)),
            }
            if column.op() != Op::Correct {
                counts[column.op() as usize] += 1;
            }
        }
        counts[0] = self.correct.len() as u32 - first_correct;
        self.columns.extend_from_slice(&aligner.columns);
        let recording = recording as u32;
        let extent = Extent { label, recording, counts, first_column, first_correct, first_error };
        self.total += extent.counts();
        self.utterances.push(extent);
    }
}
