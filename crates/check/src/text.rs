//! A transcript's words as numbered tokens that remember where they came from.

use std::ops::Range;

use earmark_text::Normalizer;
use earmark_transcript::{CompactString, Transcript, Word, is_unspaced};
use foldhash::HashMap;
use rayon::prelude::*;

/// The tokens of all the transcripts, by number.
pub(crate) struct Vocabulary(Vec<CompactString>);

impl Vocabulary {
    pub fn spelling(&self, id: u32) -> &str {
        &self.0[id as usize]
    }

    /// The letters of `ids` without spaces, so that "cap ex" equals "capex".
    pub fn letters(&self, ids: &[u32]) -> CompactString {
        ids.iter().map(|&id| self.spelling(id)).collect()
    }
}

/// One transcript, normalized.
pub(crate) struct Text<'a> {
    pub transcript: &'a Transcript,
    pub words: Vec<&'a Word>,
    /// For each word, its turn.
    pub turns: Vec<usize>,
    pub ids: Vec<u32>,
    /// For each token, the words that it came from. Neither end ever falls.
    sources: Vec<Range<usize>>,
}

impl<'a> Text<'a> {
    pub fn all(transcripts: &[&'a Transcript], normalizer: Normalizer) -> (Vec<Self>, Vocabulary) {
        let spelled: Vec<_> = transcripts.par_iter().map(|it| Self::new(it, normalizer)).collect();
        let (mut spellings, mut ids) = (Vec::new(), HashMap::<CompactString, u32>::default());
        let mut number = |token| {
            *ids.entry(token).or_insert_with_key(|token| {
                spellings.push(token.clone());
                spellings.len() as u32 - 1
            })
        };
        let texts = spelled.into_iter().map(|(text, tokens)| Self {
            ids: tokens.into_iter().map(&mut number).collect(),
            ..text
        });
        (texts.collect(), Vocabulary(spellings))
    }

    fn new(transcript: &'a Transcript, normalizer: Normalizer) -> (Self, Vec<CompactString>) {
        let words: Vec<&Word> = transcript.words().collect();
        let (mut tokens, mut sources) = (Vec::new(), Vec::<Range<usize>>::new());
        normalizer.tokenize(words.iter().map(|word| word.text.as_str()), |token, source| {
            let last = sources.last().cloned().unwrap_or_default();
            let source = source.start.max(last.start)..source.end.max(last.end);
            // Recognizers cut scripts without spaces in different places, so characters are compared.
            for piece in token.split_inclusive(is_unspaced) {
                tokens.push(piece.into());
                sources.push(source.clone());
            }
        });
        let turns = transcript.turns.iter().enumerate();
        let turns =
            turns.flat_map(|(at, turn)| std::iter::repeat_n(at, turn.words.len())).collect();
        (Self { transcript, words, turns, ids: Vec::new(), sources }, tokens)
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether no word has tokens on both sides of the place before `token`.
    pub fn is_between_words(&self, token: usize) -> bool {
        token == 0
            || token == self.len()
            || self.sources[token - 1].end <= self.sources[token].start
    }

    /// The words that `tokens` came from; for none, the place after the words of the token before.
    pub fn sources(&self, tokens: &Range<usize>) -> Range<usize> {
        let end = tokens.end.checked_sub(1).map_or(0, |last| self.sources[last].end);
        if tokens.is_empty() { end..end } else { self.sources[tokens.start].start..end }
    }

    /// The tokens that came from `words`.
    pub fn tokens(&self, words: &Range<usize>) -> Range<usize> {
        let from = |word| self.sources.partition_point(|source| source.start < word);
        from(words.start)..from(words.end)
    }

    /// The letters and digits of the words that `tokens` came from, in lower case.
    pub fn spelling(&self, tokens: &Range<usize>) -> impl Iterator<Item = char> {
        let characters = self.words[self.sources(tokens)].iter().flat_map(|word| word.text.chars());
        characters.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
}
