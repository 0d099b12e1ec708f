//! The tokens of a transcript, with their origins, alternations and optional words.

use earmark_align::Symbol;
use earmark_transcript::{Piece, Word};

use super::{Origin, Tokenizer, Tokens};
use crate::pairing::Slice;
use crate::{Pairing, Unit};

pub(super) fn read(tokenizer: &mut Tokenizer, slices: &[Slice], tokens: &mut Tokens) {
    let mut reader =
        Reader { tokenizer, tokens, origins: Vec::new(), last: String::new(), optional: false };
    slices.iter().for_each(|slice| reader.slice(slice));
    reader.flush();
    if tokens.graph.iter().all(|symbol| matches!(symbol, Symbol::Word(_))) {
        tokens.graph.clear();
    }
}

/// Gathers words to be normalized together, since "per cent" is more than its parts.
struct Reader<'a> {
    tokenizer: &'a mut Tokenizer,
    tokens: &'a mut Tokens,
    /// Of the gathered words.
    origins: Vec<Origin>,
    /// The last of them, which an attached word may still lengthen.
    last: String,
    /// Whether they are optional.
    optional: bool,
}

impl Reader<'_> {
    /// cpWER is defined on plain words: an alternation is its first branch, and none is optional.
    fn is_plain(&self) -> bool {
        self.tokenizer.settings.pairing == Pairing::Speaker
    }

    fn slice(&mut self, slice: &Slice) {
        let speaker = slice.turn.speaker.as_ref().map(|name| self.tokenizer.vocabulary.id(name));
        let alternations = if self.is_plain() { &[] } else { slice.alternations };
        for item in (Slice { alternations, ..slice.clone() }).items() {
            let position = |index| (item.offset + index) as u32;
            let words = (position(item.words.start), position(item.words.end));
            let (start, confidence) = (item.start(), slice.turn.confidence);
            let origin = Origin { words, start, end: None, confidence, speaker };
            item.word().into_iter().for_each(|word| self.word(word, origin));
            item.alternations.iter().for_each(|it| self.branches(&it.branches, origin));
        }
    }

    fn word(&mut self, word: &Word, around: Origin) {
        let (start, confidence) =
            (word.start.or(around.start), word.confidence.or(around.confidence));
        let origin = Origin { start, end: word.end, confidence, ..around };
        if word.optional != self.optional && !self.is_plain() {
            self.flush();
            self.optional = word.optional;
        }
        match self.origins.last_mut() {
            Some(last) if word.attached && self.tokenizer.settings.unit == Unit::Word => {
                (last.words.1, last.end) = (origin.words.1, origin.end);
            }
            _ => {
                self.end_word();
                self.origins.push(origin);
            }
        }
        self.last.push_str(&word.text);
    }

    fn end_word(&mut self) {
        if self.tokenizer.words.len() < self.origins.len() {
            let id = self.tokenizer.vocabulary.id(&self.last);
            self.tokenizer.words.push(id);
            self.last.clear();
        }
    }

    fn branches(&mut self, branches: &[Vec<Piece>], around: Origin) {
        self.mark(Symbol::Open);
        let at_open = self.tokenizer.cutter;
        for (index, branch) in branches.iter().enumerate() {
            if index > 0 {
                self.mark(Symbol::Or);
                if !branch.is_empty() {
                    self.tokenizer.cutter = at_open;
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
        self.tokens.graph.push(symbol);
    }

    fn flush(&mut self) {
        self.end_word();
        let symbol = if self.optional { Symbol::Optional } else { Symbol::Word };
        self.tokenizer.flush(|id, token| {
            let sources = &self.origins[token.words.start as usize..token.words.end as usize];
            self.tokens.ids.push(id);
            self.tokens.from_digits.push(token.from_digits);
            self.tokens.origins.push(Origin::joint(sources).unwrap_or_default());
            self.tokens.graph.push(symbol(id));
        });
        self.origins.clear();
    }
}
