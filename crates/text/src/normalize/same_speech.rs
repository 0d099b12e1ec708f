//! Different tokens that stand for the same speech.
//!
//! A normalizer sees one text, so all that it makes equal to one form is equal to the others too.
//! Speech is not like that: "twenty five" reads both `25` and `20 5`, which are different numbers.
//! These rules therefore look at both texts, where their tokens differ.

mod digits;
mod foreign_numbers;
mod spacing;

use std::ops::Range;

use self::foreign_numbers::NumberWords;
use super::Normalizer;
use super::english::APART;
use crate::Language;
use crate::form::bare;
use crate::numeral::is_numeral;

/// A normalized token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoken<'a> {
    /// Its text.
    pub text: &'a str,
    /// Whether the transcript wrote it in digits.
    pub from_digits: bool,
}

/// Finds numbers that are read in two ways, spelled abbreviations, and optionally compounds.
///
/// ```
/// use earmark_text::{Normalizer, SameSpeech, Spoken};
///
/// let spoken = |text| Spoken { text, from_digits: false };
/// let (said, heard) = (["the", "ibm", "deal"].map(spoken), ["i", "b", "m"].map(spoken));
/// let rules = SameSpeech::new(Normalizer::English, None, false);
/// assert_eq!(rules.find(&said, &heard), [(1..2, 0..3)]);
/// ```
#[derive(Clone, Copy)]
pub struct SameSpeech {
    is_english: bool,
    number_words: Option<NumberWords>,
    compounds: bool,
}

impl SameSpeech {
    /// The rules that go with `normalizer`. With `compounds`, spacing alone is never an error.
    pub fn new(normalizer: Normalizer, language: Option<Language>, compounds: bool) -> Self {
        let number_words =
            language.filter(|_| normalizer == Normalizer::Basic).and_then(NumberWords::of);
        Self { is_english: normalizer == Normalizer::English, number_words, compounds }
    }

    /// Whether there is any rule.
    pub fn has_rules(self) -> bool {
        self.is_english || self.number_words.is_some() || self.compounds
    }

    /// Whether a rule other than that of compounds may begin or go on at `token`.
    pub fn concerns(self, token: &str) -> bool {
        match self.is_english {
            true => digits::is_part(token) || spacing::is_letter(token),
            false => self.number_words.is_some() && token.starts_with(|c: char| c.is_ascii_digit()),
        }
    }

    /// Whether `token` is a number or a word of one.
    pub fn is_number(self, token: &str) -> bool {
        match self.number_words {
            Some(words) => token.contains(char::is_numeric) || words.is_number(token),
            None if token.bytes().all(|byte| byte.is_ascii_lowercase()) => is_numeral(token),
            None => Some(bare(token)).is_some_and(|word| !word.is_empty() && is_numeral(&word)),
        }
    }

    /// Whether two runs of tokens differ only in spacing that is forgiven.
    pub fn differ_in_spacing(self, a: &[Spoken], b: &[Spoken]) -> bool {
        self.spacing(a, b) == Some((a.len(), b.len()))
    }

    /// The stretches of `said` and of `heard` that differ but are the same speech, in order. It
    /// tries every pair of positions, so both should be short.
    pub fn find(self, said: &[Spoken], heard: &[Spoken]) -> Vec<(Range<usize>, Range<usize>)> {
        let (mut found, mut at, mut from) = (Vec::new(), 0, 0);
        while at < said.len() {
            let lens = |other| Some((other, self.lens(said, at, heard, other)?));
            let Some((other, (len, other_len))) = (from..heard.len()).find_map(lens) else {
                at += 1;
                continue;
            };
            found.push((at..at + len, other..other + other_len));
            (at, from) = (at + len, other + other_len);
        }
        found
    }

    fn lens(self, said: &[Spoken], i: usize, heard: &[Spoken], j: usize) -> Option<(usize, usize)> {
        let (a, b) = (&said[i..], &heard[j..]);
        self.spacing(a, b).or_else(|| match self.number_words {
            Some(words) => words.lens(a, b),
            None if self.is_english => digits::lens(digits::run(said, i)?, digits::run(heard, j)?),
            None => None,
        })
    }

    fn spacing(self, a: &[Spoken], b: &[Spoken]) -> Option<(usize, usize)> {
        let (len, other_len) = spacing::same_letters(a, b)?;
        let (a, b) = (&a[..len], &b[..other_len]);
        let is_spelled = || spacing::spells(a, b) || spacing::spells(b, a);
        (self.compounds && spacing::is_compound(a, b) || self.is_english && is_spelled())
            .then_some((len, other_len))
    }
}

impl<'a> Spoken<'a> {
    /// Its text without the mark that keeps two written numbers apart.
    fn word(&self) -> &'a str {
        self.text.strip_suffix(APART).unwrap_or(self.text)
    }
}
