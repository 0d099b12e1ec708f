//! A stretch of words to numbered tokens that remember where they came from.

use std::borrow::Cow;
use std::ops::Range;

use earmark_align::Symbol;
use earmark_transcript::{Confidence, Piece, Time, Word};

use crate::pairing::{Slice, Stretch};
use crate::units::Cutter;
use crate::vocabulary::Vocabulary;
use crate::{Normalizer, Settings, Unit};

/// What the transcript says of a token's source words.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub words: (u32, u32),
    pub start: Option<Time>,
    pub confidence: Option<Confidence>,
    /// An id in the vocabulary.
    pub speaker: Option<u32>,
}

/// A word of a transcript with what is known of it.
struct Source<'a> {
    text: Cow<'a, str>,
    optional: bool,
    origin: Origin,
}

/// Turns a transcript's words into symbols for the aligner, each with its origin.
pub(crate) struct Tokenizer<'a, 'v> {
    settings: Settings,
    vocabulary: &'v mut Vocabulary,
    cutter: Cutter,
    /// Words to be normalized together, since "per cent" is more than its parts.
    pending: Vec<Source<'a>>,
    symbols: Vec<Symbol<u32>>,
    origins: Vec<Origin>,
}

/// Appends the ids of plain text's tokens to `ids`.
pub(crate) fn text_ids(
    text: &str,
    settings: Settings,
    vocabulary: &mut Vocabulary,
    ids: &mut Vec<u32>,
) {
    if (settings.normalizer, settings.unit) == (Normalizer::None, Unit::Word) {
        return vocabulary.split(text, ids);
    }
    let mut cutter = Cutter::new(settings.unit);
    settings.normalizer.tokenize(text.split_whitespace(), |word, _| {
        cutter.cut(word, |unit| ids.push(vocabulary.id(unit)));
    });
}

impl<'a, 'v> Tokenizer<'a, 'v> {
    pub fn symbols(
        stretch: &Stretch<'a>,
        settings: Settings,
        vocabulary: &'v mut Vocabulary,
    ) -> (Vec<Symbol<u32>>, Vec<Origin>) {
        let (mut symbols, mut origins) = (Vec::new(), Vec::new());
        if let Stretch::Text(text) = stretch {
            let mut ids = Vec::new();
            text_ids(text, settings, vocabulary, &mut ids);
            origins.resize(ids.len(), Origin::default());
            symbols.extend(ids.into_iter().map(Symbol::Word));
        }
        let cutter = Cutter::new(settings.unit);
        let mut this = Self { settings, vocabulary, cutter, pending: Vec::new(), symbols, origins };
        stretch.slices().iter().for_each(|slice| this.slice(slice));
        this.flush();
        (this.symbols, this.origins)
    }

    fn slice(&mut self, slice: &Slice<'a>) {
        let speaker = slice.turn.speaker.as_ref().map(|name| self.vocabulary.id(name));
        for item in slice.items() {
            let position = |index| (item.offset + index) as u32;
            let words = (position(item.words.start), position(item.words.end));
            let origin =
                Origin { words, start: item.start(), confidence: slice.turn.confidence, speaker };
            item.word().into_iter().for_each(|word| self.word(word, origin));
            item.alternations.iter().for_each(|it| self.branches(&it.branches, origin));
        }
    }

    fn word(&mut self, word: &'a Word, around: Origin) {
        let start = word.start.or(around.start);
        let origin = Origin { start, confidence: word.confidence.or(around.confidence), ..around };
        if self.pending.last().is_some_and(|last| last.optional != word.optional) {
            self.flush();
        }
        match self.pending.last_mut() {
            Some(last) if word.attached && self.settings.unit == Unit::Word => {
                last.text.to_mut().push_str(&word.text);
                last.origin.words.1 = origin.words.1;
            }
            _ => {
                let text = Cow::Borrowed(word.text.as_str());
                self.pending.push(Source { text, optional: word.optional, origin });
            }
        }
    }

    fn branches(&mut self, branches: &'a [Vec<Piece>], around: Origin) {
        self.mark(Symbol::Open);
        let at_open = self.cutter;
        for (index, branch) in branches.iter().enumerate() {
            if index > 0 {
                self.mark(Symbol::Or);
                if !branch.is_empty() {
                    self.cutter = at_open;
                }
            }
            for piece in branch {
                match piece {
                    Piece::Word(word) => self.word(word, around),
                    Piece::Branches(nested) => self.branches(nested, around),
                }
            }
        }
        self.mark(Symbol::Close);
    }

    fn mark(&mut self, symbol: Symbol<u32>) {
        self.flush();
        self.symbols.push(symbol);
        self.origins.push(Origin::default());
    }

    fn flush(&mut self) {
        let pending = &self.pending;
        let emit = |word: &str, sources: Range<usize>| {
            let sources = &pending[sources];
            let origin = joint_origin(sources);
            let symbol = if sources[0].optional { Symbol::Optional } else { Symbol::Word };
            self.cutter.cut(word, |unit| {
                self.symbols.push(symbol(self.vocabulary.id(unit)));
                self.origins.push(origin);
            });
        };
        self.settings.normalizer.tokenize(pending.iter().map(|source| &*source.text), emit);
        self.pending.clear();
    }
}

fn joint_origin(sources: &[Source]) -> Origin {
    let mut origin = sources[0].origin;
    if let [_, .., last] = sources {
        origin.words.1 = last.origin.words.1;
        origin.confidence = Confidence::mean(sources.iter().filter_map(|it| it.origin.confidence));
    }
    origin
}
