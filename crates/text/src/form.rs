//! A word without case or outer punctuation.

use std::borrow::Cow;
use std::ops::Range;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

/// A word without case or outer punctuation, and what is known of it.
#[derive(Clone, Debug)]
pub struct Form {
    /// Its spelling; empty if it was all punctuation.
    pub text: CompactString,
    /// Whether it says nothing of a subject.
    pub is_stop_word: bool,
    /// Whether it has a digit or is an English number word.
    pub is_numeral: bool,
    pub(crate) can_be_filler: bool,
    pub(crate) pieces: Range<usize>,
}

/// `word` in lower case, with straight apostrophes and no punctuation at its ends.
pub(crate) fn bare(word: &str) -> CompactString {
    // "<unk>" and "[noise]" are not words.
    if matches!(word.as_bytes(), [b'<', .., b'>'] | [b'[', .., b']']) {
        return CompactString::default();
    }
    if word.is_ascii() {
        let mut text = CompactString::new(word.trim_matches(|c: char| !c.is_ascii_alphanumeric()));
        text.make_ascii_lowercase();
        return text;
    }
    let is_mark = |c| unicode_normalization::char::is_combining_mark(c);
    let trimmed = word.trim_matches(|c: char| !c.is_alphanumeric() && !is_mark(c));
    trimmed.nfc().flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c }).collect()
}

/// `text` without the accents of Latin, Greek and Cyrillic letters.
///
/// ```
/// assert_eq!(earmark_text::without_accents("Zoë's café"), "Zoe's cafe");
/// ```
pub fn without_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfd().filter(|c| !('\u{300}'..='\u{36F}').contains(c)).nfc().collect()
}
