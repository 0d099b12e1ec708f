//! What can be quoted: a sentence, with whatever must come with it.

mod bonds;
pub(crate) mod punctuation;
mod qualifiers;
pub(crate) mod run_ons;
mod sentences;

use std::ops::Range;

use earmark_scoring::TermCounts;

use self::bonds::{Bond, bond};
pub(crate) use self::punctuation::Mark;
use self::sentences::{Sentence, find_sentences};
use crate::evidence::Evidence;
use crate::speech::Speech;

/// How many units back a sentence may find the one that it belongs to.
const LOOK_BACK: usize = 4;

/// Sentences that are quoted together or not at all.
pub(crate) struct Unit {
    /// At least one, in order.
    pub sentences: Vec<Sentence>,
    /// How many words a quote would show.
    pub size: usize,
    pub terms: TermCounts,
    pub has_answer: bool,
}

impl Unit {
    pub(crate) fn start(&self) -> usize {
        self.sentences[0].span.start
    }

    pub(crate) fn last(&self) -> &Sentence {
        &self.sentences[self.sentences.len() - 1]
    }

    /// From its first word to its last, interruptions included.
    pub(crate) fn extent(&self) -> Range<usize> {
        self.start()..self.last().span.end
    }

    /// Its words, hesitations included.
    pub(crate) fn words(&self) -> impl Iterator<Item = usize> + Clone {
        self.sentences.iter().flat_map(|sentence| sentence.span.clone())
    }

    pub(crate) fn shown<'a>(&'a self, speech: &'a Speech) -> impl Iterator<Item = usize> + Clone {
        self.sentences.iter().flat_map(|sentence| speech.shown(sentence.span.clone()))
    }

    fn new(sentence: Sentence) -> Self {
        let size = sentence.size;
        Self { sentences: vec![sentence], size, terms: TermCounts::default(), has_answer: false }
    }

    fn join(&mut self, mut sentence: Sentence, bond: Bond) {
        if let (Bond::Resumes, Some(interrupted)) = (bond, self.sentences.last_mut()) {
            (interrupted.cut_after, sentence.cut_before) = (true, true);
        }
        self.has_answer |= bond == Bond::Answers;
        self.size += sentence.size;
        self.sentences.push(sentence);
    }
}

/// Every unit that shows a word, in order of their first words.
pub(crate) fn find_units(evidence: &Evidence) -> Vec<Unit> {
    let mut units: Vec<Unit> = Vec::new();
    for sentence in find_sentences(evidence) {
        let mut recent = units.iter_mut().rev().take(LOOK_BACK).enumerate();
        match recent
            .find_map(|(back, unit)| Some((bond(evidence, unit, &sentence, back == 0)?, unit)))
        {
            Some((bond, unit)) => unit.join(sentence, bond),
            None => units.push(Unit::new(sentence)),
        }
    }
    for unit in units.iter_mut().filter(|unit| !evidence.looped[unit.start()]) {
        let terms = unit
            .sentences
            .iter()
            .map(|sentence| evidence.speech.tokens.terms(sentence.span.clone()));
        unit.terms = TermCounts::new(terms.flatten().copied());
    }
    units
}
