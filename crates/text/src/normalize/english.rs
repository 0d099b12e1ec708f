//! English in one spoken form.
//!
//! Digits become words, not the other way round. A number then counts as many words as were said,
//! and one that is half heard gets half the credit. text2num goes from words to digits; num2words
//! goes our way, but neither reads signs, ranges and times nor keeps a token's source.

mod addresses;
mod amount;
mod compounds;
mod contractions;
mod fillers;
pub(super) mod number_words;
mod spelling;
mod spoken_numbers;
mod units;
mod written_numbers;

use super::basic::{self, Token};
use super::fold::Folding;

/// Follows a written number that would otherwise run into the next: "20 5" is "twenty, five".
pub(super) const APART: &str = ",";
/// How many words a rule may read after the last one that [`may_change`].
pub(super) const LOOKAHEAD: usize = 4;

pub(super) fn tokens(words: &[&str]) -> Vec<Token> {
    let mut tokens = basic::tokens(words.iter().copied(), Folding::English);
    // Fillers go first, since one may stand inside an amount.
    rewrite(&mut tokens, |at, out| {
        fillers::interjection(at, out)
            .or_else(|| fillers::is_filler(at, words).then_some(1))
            .or_else(|| addresses::spell(at, words, out))
            .or_else(|| contractions::reattach(at, out))
    });
    let has_digit = |token: &Token| words[token.source.1].contains(char::is_numeric);
    rewrite(&mut tokens, |at, out| {
        let Some(count) = written_numbers::spell(at, out) else {
            return spelling::respell(at, out);
        };
        if at.before.last().is_some_and(has_digit) && written_numbers::runs_on(at, out) {
            out.0.insert_str(0, APART);
        }
        Some(count)
    });
    rewrite(&mut tokens, |at, out| {
        contractions::expand(at, out).or_else(|| spoken_numbers::restate(at, out))
    });
    rewrite(&mut tokens, compounds::join);
    tokens
}

/// Whether a rule may begin at `token`. Rules that need such a token next to them do not count.
pub(super) fn may_change(token: &Token) -> bool {
    let rules = [
        fillers::may_start,
        written_numbers::may_start,
        spelling::may_start,
        spoken_numbers::may_start,
        compounds::may_start,
    ];
    !matches!(token.joint, ' ' | '"' | '(')
        || !token.text.chars().all(char::is_alphabetic)
        || rules.iter().any(|may_start| may_start(&token.text))
}

/// A place in the tokens.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    /// The tokens before it, as rewritten.
    before: &'a [Token],
    /// The text of the last of those.
    previous: &'a str,
    /// The tokens from here on.
    rest: &'a [Token],
}

impl<'a> Cursor<'a> {
    /// The word `ahead` tokens on; empty past the end.
    fn word(self, ahead: usize) -> &'a str {
        self.rest.get(ahead).map_or("", |token| &token.text)
    }

    /// The punctuation that ties that word to the one before, or a space.
    fn joint(self, ahead: usize) -> char {
        self.rest.get(ahead).map_or(' ', |token| token.joint)
    }

    fn skip(self, count: usize) -> Self {
        Self { rest: self.rest.get(count..).unwrap_or_default(), ..self }
    }
}

/// The words that a rule puts in place of some tokens.
#[derive(Default)]
struct Phrase(String);

impl Phrase {
    fn say(&mut self, words: &str) -> &mut Self {
        self.0.push(' ');
        self.0.push_str(words);
        self
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ').filter(|word| !word.is_empty())
    }

    /// Appends to the last word.
    fn attach(&mut self, ending: &str) {
        self.0.push_str(ending);
    }
}

/// Applies `rule` from left to right. Where it fits, it says the new words and returns how many
/// tokens they replace.
fn rewrite(tokens: &mut Vec<Token>, rule: impl Fn(Cursor, &mut Phrase) -> Option<usize>) {
    // In place, with a gap between what has been written and what is still to be read.
    let (mut written, mut read): (usize, usize) = (0, 0);
    let (mut phrase, mut new) = (Phrase::default(), Vec::new());
    while let rest @ [_, ..] = &tokens[read..] {
        phrase.0.clear();
        let before = &tokens[..written];
        let previous = before.last().map_or("", |last| &last.text);
        let Some(count) = rule(Cursor { before, previous, rest }, &mut phrase) else {
            tokens.swap(written, read);
            (written, read) = (written + 1, read + 1);
            continue;
        };
        replace(&rest[..count], &phrase, &mut new);
        read += count;
        if written + new.len() > read {
            let gap = new.len() + tokens.len() / 16;
            tokens.splice(read..read, std::iter::repeat_n(Token::default(), gap));
            read += gap;
        }
        for token in new.drain(..) {
            tokens[written] = token;
            written += 1;
        }
    }
    tokens.truncate(written);
}

/// Appends the words of `phrase`. Those at either end that stay as they were keep their own source,
/// and so their own time and confidence; the others share the source of what changed.
fn replace(old: &[Token], phrase: &Phrase, done: &mut Vec<Token>) {
    let new: Vec<&str> = phrase.words().collect();
    let same = |(old, new): &(&Token, &&str)| old.text == **new;
    let head = old.iter().zip(&new).take_while(same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
    let changed = Some(&old[head..old.len() - tail]).filter(|it| !it.is_empty()).unwrap_or(old);
    let source = (changed[0].source.0, changed[changed.len() - 1].source.1);
    let fresh = |&text: &&str| Token { text: text.into(), source, joint: ' ' };
    done.extend_from_slice(&old[..head]);
    done.extend(new[head..new.len() - tail].iter().map(fresh));
    done.extend_from_slice(&old[old.len() - tail..]);
}
