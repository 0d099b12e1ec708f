//! NIST's way of writing words: `(optional)`, `word;tag`, and `{ one / other / @ }`.

use std::iter::once;

use earmark_transcript::{Alternation, Piece, Turn, Word};

use crate::lines::Line;
use crate::words::is_tag;
use crate::{Error, MAX_DEPTH};

/// Reads one token, without its tags, escapes and parentheses.
pub(super) fn word(token: &str) -> Word {
    if !token.bytes().any(|byte| byte == b';' || byte == b'(') {
        return Word::new(token);
    }
    let mut semicolons = token.match_indices(';').map(|(at, _)| at);
    let tags = semicolons.find(|&at| at > 0 && !token[..at].ends_with('\\'));
    let text = &token[..tags.unwrap_or(token.len())];
    let inner = text.strip_circumfix('(', ')').filter(|inner| !inner.is_empty());
    Word { optional: inner.is_some(), ..Word::new(inner.unwrap_or(text).replace("\\;", ";")) }
}

/// Reads the words of an STM or TRN line.
pub(super) fn turn<'a>(
    line: Line,
    mut fields: impl Iterator<Item = &'a str> + Clone,
) -> Result<Turn, Error> {
    let mut tokens = Tokens::default();
    while let Some(mut field) = fields.next() {
        // Braces and slashes need no spaces round them, but `and/or` outside braces is a word.
        while tokens.in_alternation() || opens_alternation(field, fields.clone()) {
            let Some(at) = field.find(['{', '/', '}']) else { break };
            tokens.push_token(&field[..at], line)?;
            match field.as_bytes()[at] {
                b'{' => tokens.begin(line)?,
                b'/' => tokens.next_branch(line)?,
                _ => tokens.end(line)?,
            }
            field = &field[at + 1..];
        }
        tokens.push_token(field, line)?;
    }
    tokens.finish()
}

/// A brace that touches a word opens an alternation only if a slash comes before it closes. In
/// Buckwalter's spelling of Arabic, braces are letters.
fn opens_alternation<'a>(field: &'a str, following: impl Iterator<Item = &'a str>) -> bool {
    /// No branch is longer, and the bound keeps a line full of braces quick.
    const MOST_FIELDS: usize = 100;
    if !field.starts_with('{') {
        return false;
    }
    let mut marks =
        once(field).chain(following.take(MOST_FIELDS)).flat_map(|it| it.matches(['/', '}']));
    field == "{" || marks.next() == Some("/")
}

/// Collects words and alternations into a turn.
#[derive(Default)]
pub(super) struct Tokens {
    words: Vec<Word>,
    alternations: Vec<Alternation>,
    /// The branches of each alternation that is still open, the outermost first.
    open: Vec<Vec<Vec<Piece>>>,
    /// The line on which the outermost began.
    opened_on: usize,
}

impl Tokens {
    pub(super) fn in_alternation(&self) -> bool {
        !self.open.is_empty()
    }

    pub(super) fn push(&mut self, word: Word) {
        match self.branch() {
            Some(branch) => branch.push(Piece::Word(word)),
            None => self.words.push(word),
        }
    }

    fn push_token(&mut self, token: &str, line: Line) -> Result<(), Error> {
        match token {
            "" | "@" => {}
            "}" => return Err(not_open(line)),
            _ => match word(token) {
                // An optional tag such as `(<hes>)` is not a word, but it counts in scoring.
                tag if tag.optional && is_tag(&tag.text) && !self.in_alternation() => {
                    let words = self.words.len()..self.words.len();
                    self.alternations
                        .push(Alternation { words, branches: vec![vec![Piece::Word(tag)]] });
                }
                word => self.push(word),
            },
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, line: Line) -> Result<(), Error> {
        match self.open.len() {
            0 => self.opened_on = line.number,
            MAX_DEPTH => return Err(Error::TooDeep { line: line.number }),
            _ => {}
        }
        self.open.push(vec![Vec::new()]);
        Ok(())
    }

    pub(super) fn next_branch(&mut self, line: Line) -> Result<(), Error> {
        self.open.last_mut().ok_or_else(|| not_open(line))?.push(Vec::new());
        Ok(())
    }

    pub(super) fn end(&mut self, line: Line) -> Result<(), Error> {
        let branches = self.open.pop().ok_or_else(|| not_open(line))?;
        if let Some(outer) = self.branch() {
            outer.push(Piece::Branches(branches));
        } else {
            let start = self.words.len();
            push_first_branch(&branches, &mut self.words);
            self.alternations.push(Alternation { words: start..self.words.len(), branches });
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Turn, Error> {
        if self.in_alternation() {
            let message = "expected an end to the alternation that begins here".to_owned();
            return Err(Error::Line { line: self.opened_on, message });
        }
        Ok(Turn { alternations: self.alternations, ..Turn::new(self.words) })
    }

    fn branch(&mut self) -> Option<&mut Vec<Piece>> {
        self.open.last_mut()?.last_mut()
    }
}

fn not_open(line: Line) -> Error {
    line.error("expected an alternation to begin before it branches or ends")
}

fn push_first_branch(branches: &[Vec<Piece>], words: &mut Vec<Word>) {
    for piece in branches.iter().take(1).flatten() {
        match piece {
            Piece::Word(word) => words.push(word.clone()),
            Piece::Branches(nested) => push_first_branch(nested, words),
        }
    }
}
