//! Words to tokens in any language: tags and punctuation go, signs that are spoken stay.

use std::ops::Range;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::fold::{Folding, fold};

/// A bracket that stays open for more words than this is punctuation, not a tag.
pub(super) const LONGEST_TAG: usize = 8;

/// A token, with what later steps need to know of how it was written.
#[derive(Clone, Debug, Default)]
pub(super) struct Token {
    pub text: CompactString,
    /// The positions of its first and last source word.
    pub source: (usize, usize),
    /// The character right before it in its word, or a space.
    pub joint: char,
}

impl Token {
    pub fn words(&self) -> Range<usize> {
        self.source.0..self.source.1 + 1
    }
}

pub(super) fn tokens<'a>(words: impl Iterator<Item = &'a str>, folding: Folding) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(words.size_hint().0);
    let mut folded = String::new();
    let mut tag: Option<OpenTag> = None;
    for (position, word) in words.enumerate() {
        // Most words need nothing done.
        if !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase()) {
            tokens.push(Token { text: word.into(), source: (position, position), joint: ' ' });
            continue;
        }
        fold(word, folding, &mut folded);
        tag.take_if(|tag| position >= tag.position + LONGEST_TAG);
        let mut at = 0;
        while let Some(first) = folded[at..].chars().next() {
            let (before, rest) = folded.split_at(at);
            let is_at_sign = first == '@' && folding == Folding::English;
            let len = if is_at_sign { 1 } else { token_len(before, rest) };
            if len > 0 {
                let (text, joint) =
                    (undotted(&rest[..len]), before.chars().next_back().unwrap_or(' '));
                tokens.push(Token { text, source: (position, position), joint });
            } else if let Some(closed) = tag.take_if(|tag| tag.closer == first) {
                tokens.truncate(closed.tokens);
            } else if let Some(closer) = closer(rest) {
                tag = Some(OpenTag { closer, position, tokens: tokens.len() });
            }
            at += len.max(first.len_utf8());
        }
    }
    tokens
}

/// Whether `word` may open or close a tag.
pub(super) fn has_bracket(word: &str) -> bool {
    let is_bracket = |c| matches!(c, '[' | ']' | '<' | '>' | '{' | '}');
    if word.is_ascii() { word.contains(is_bracket) } else { word.nfkc().any(is_bracket) }
}

struct OpenTag {
    closer: char,
    position: usize,
    /// How many tokens came before it.
    tokens: usize,
}

/// The bracket that would end a tag opening at the start of `rest`.
fn closer(rest: &str) -> Option<char> {
    match rest.as_bytes() {
        [b'[', ..] => Some(']'),
        // Not the signs in "x < y" and "<5%".
        [b'<', next, ..] if !next.is_ascii_digit() => Some('>'),
        [b'{', _, ..] => Some('}'),
        _ => None,
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && is_combining_mark(c)
}

fn is_spoken_sign(c: char) -> bool {
    matches!(c, '%' | '&' | '+' | '$' | '¢' | '£' | '¥' | '°' | '\u{20A0}'..='\u{20C0}')
}

/// The length of the token at the start of `rest`, or 0 if punctuation comes first.
fn token_len(before: &str, rest: &str) -> usize {
    let digit = |c: Option<char>| c.is_some_and(char::is_numeric);
    let mut chars = rest.char_indices().peekable();
    let mut last = None;
    while let Some((at, c)) = chars.next() {
        if !is_letter(c) {
            let next = chars.peek().map(|&(_, next)| next);
            let opens_word = || at == 0 && !before.ends_with(|c| is_letter(c) || "%.-".contains(c));
            let belongs = match c {
                '\'' => at > 0 && next.is_some_and(char::is_alphabetic),
                '.' | ',' if digit(last) => digit(next),
                '.' if at > 0 => is_initials(rest, at),
                '.' => opens_word() && digit(next),
                '-' if opens_word() && (digit(next) || next.is_some_and(is_spoken_sign)) => {
                    return 1;
                }
                _ if at == 0 && is_spoken_sign(c) => return c.len_utf8(),
                _ => false,
            };
            if !belongs {
                return at;
            }
        }
        last = Some(c);
    }
    rest.len()
}

/// Whether the full stop at `dot` stands between two lone letters, as in "u.s.a".
fn is_initials(text: &str, dot: usize) -> bool {
    fn lone(mut side: impl Iterator<Item = char>) -> bool {
        side.next().is_some_and(char::is_lowercase) && !side.next().is_some_and(is_letter)
    }
    lone(text[..dot].chars().rev()) && lone(text[dot + 1..].chars())
}

/// Initials lose their full stops; numbers keep theirs.
fn undotted(token: &str) -> CompactString {
    if token.bytes().any(|b| b == b'.') && !token.contains(char::is_numeric) {
        token.split('.').collect()
    } else {
        token.into()
    }
}
