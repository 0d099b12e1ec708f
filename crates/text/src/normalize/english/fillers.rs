//! Filled pauses, and the answers that sound like them.

use super::{Cursor, Phrase, Token};
use crate::numeral::is_numeral;
use crate::{Language, is_filled_pause};

pub(super) fn may_start(word: &str) -> bool {
    Language::ENGLISH.is_filler(word)
        || matches!(word, "uhhuh" | "huh" | "nuh" | "mhm" | "mhmm" | "mmhm" | "mmhmm")
}

/// Answers that are spelled like fillers, however they are hyphenated.
pub(super) fn interjection(at: Cursor, out: &mut Phrase) -> Option<usize> {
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

pub(super) fn is_filler(at: Cursor, words: &[&str]) -> bool {
    let Token { text, source: (position, _), .. } = &at.rest[0];
    if !Language::ENGLISH.is_filler(text) {
        return false;
    }
    let letters = words[*position].chars().filter(|c| c.is_alphanumeric()).count();
    if letters == text.len() {
        is_filled_pause(words, *position, Some(Language::ENGLISH))
    } else {
        // It shares its word with more, as in "uh...well" and "5-mm".
        text != "mm" || !is_numeral(at.previous)
    }
}
