//! English in one spoken form.
//!
//! Digits become words, not the other way round. A number then weighs as many words as were said,
//! a half-heard one gets half the credit, and it never matters where one number ends and the next
//! begins, which speech does not show. That rules out text2num, which goes from words to digits;
//! num2words goes our way, but neither reads signs, ranges and times nor keeps a token's source.

mod compounds;
mod contractions;
mod number_words;
mod spelling;
mod spoken_numbers;
mod units;
mod written_numbers;

use super::basic::{self, Token};
use crate::{Language, is_filled_pause};

pub(super) fn tokens(words: &[&str]) -> Vec<Token> {
    let mut tokens = basic::tokens(words.iter().copied());
    rewrite(&mut tokens, |at, out| {
        interjection(at, out)
            .or_else(|| is_filler(at, words).then_some(1))
            .or_else(|| written_numbers::spell(at, out))
            .or_else(|| spelling::respell(at, out))
    });
    rewrite(&mut tokens, |at, out| {
        contractions::expand(at, out).or_else(|| spoken_numbers::restate(at, out))
    });
    rewrite(&mut tokens, compounds::join);
    tokens
}

/// A place in the tokens.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    /// The word before it, as rewritten.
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

    /// Lengthens the last word.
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
        let previous = written.checked_sub(1).map_or("", |last| &tokens[last].text);
        let Some(count) = rule(Cursor { previous, rest }, &mut phrase) else {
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
    let new: Vec<&str> = phrase.0.split(' ').filter(|word| !word.is_empty()).collect();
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

/// Answers that are spelled like fillers, however they are hyphenated.
fn interjection(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let hyphenated = at.joint(1) == '-';
    let (word, count) = match (at.word(0), at.word(1)) {
        ("uh", "huh") => ("uh-huh", 2),
        ("uhhuh", _) => ("uh-huh", 1),
        ("uh", "uh") | ("huh" | "nuh", "uh") if hyphenated => ("uh-uh", 2),
        ("uh", "oh") if hyphenated => ("uh oh", 2),
        ("mm" | "mmm", "hmm" | "hm") | ("um", "hum") => ("mm-hmm", 2),
        ("mhm" | "mhmm" | "mmhm" | "mmhmm", _) => ("mm-hmm", 1),
        ("mm", "mm") if hyphenated => ("mm-mm", 2),
        ("%", "hesitation") => ("", 2),
        _ => return None,
    };
    out.say(word);
    Some(count)
}

fn is_filler(at: Cursor, words: &[&str]) -> bool {
    let Token { text, source: (position, _), .. } = &at.rest[0];
    if !Language::ENGLISH.is_filler(text) {
        return false;
    }
    let letters = words[*position].chars().filter(|c| c.is_alphanumeric()).count();
    if letters == text.len() {
        is_filled_pause(words, *position, Some(Language::ENGLISH))
    } else {
        // It shares its word with more, as in "uh...well" and "5-mm".
        text != "mm" || !number_words::is_number(at.previous)
    }
}
