//! Number words against digits, in the languages that text2num has.
//!
//! Turning all words into digits would hide errors: French "un" and "une" would both be 1.

use std::borrow::Cow;
use std::sync::OnceLock;

use text2num::{Token, find_numbers, get_interpreter_for, text2digits};

use super::Spoken;
use crate::Language;

const CODES: [&str; 7] = ["da", "de", "es", "fr", "it", "nl", "pt"];
/// Enough words for any one number.
const MOST_WORDS: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct NumberWords(&'static text2num::Language);

impl Token for &Spoken<'_> {
    fn text(&self) -> Cow<'_, str> {
        self.text.into()
    }

    fn text_lowercase(&self) -> Cow<'_, str> {
        self.text.into()
    }
}

impl NumberWords {
    pub fn of(language: Language) -> Option<Self> {
        static ALL: [OnceLock<Option<text2num::Language>>; CODES.len()] =
            [const { OnceLock::new() }; _];
        let at = CODES.iter().position(|&code| code == language.code())?;
        ALL[at].get_or_init(|| get_interpreter_for(CODES[at])).as_ref().map(Self)
    }

    /// The word for 1 is left out, since it is also the article.
    pub fn is_number(self, word: &str) -> bool {
        text2digits(word, self.0).is_ok_and(|digits| digits != "1")
    }

    /// How many tokens at the start of each side are one number, in digits here and words there.
    pub fn lens(self, a: &[Spoken], b: &[Spoken]) -> Option<(usize, usize)> {
        self.read(a, b).or_else(|| self.read(b, a).map(|(b, a)| (a, b)))
    }

    fn read(self, digits: &[Spoken], words: &[Spoken]) -> Option<(usize, usize)> {
        let is_numeral = |token: &Spoken| token.text.starts_with(|c: char| c.is_ascii_digit());
        if !is_numeral(&digits[0]) || is_numeral(&words[0]) {
            return None;
        }
        // French parts thousands by spaces.
        let is_group = |token: &&Spoken| token.text.split(',').next().is_some_and(is_thousands);
        let most = 1 + digits[1..].iter().take_while(is_group).count();
        let written =
            |len: usize| plain(&digits[..len].iter().map(|it| it.text).collect::<String>());
        (1..=words.len().min(MOST_WORDS)).rev().find_map(|len| {
            let [number] = &find_numbers(words[..len].iter(), self.0, 0.0)[..] else { return None };
            let number = (number.start == 0 && number.end == len).then(|| plain(&number.text))?;
            Some(((1..=most).find(|&count| written(count) == number)?, len))
        })
    }
}

fn is_thousands(group: &str) -> bool {
    group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit())
}

/// A numeral without the points between its thousands or an ordinal's ending, and with a decimal
/// comma.
fn plain(numeral: &str) -> String {
    let numeral = numeral.trim_end_matches(|c: char| !c.is_ascii_digit());
    let whole = numeral.split(',').next().unwrap_or_default();
    let is_grouped = whole.split('.').skip(1).all(is_thousands) && !whole.starts_with('0');
    numeral.replace('.', if is_grouped { "" } else { "," })
}
