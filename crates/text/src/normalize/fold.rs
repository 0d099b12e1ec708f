//! Case and Unicode forms, folded one word at a time.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::{Language, without_accents};

/// What a language adds to the folding of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Folding {
    /// Nothing.
    Plain,
    /// Accents are optional.
    English,
    /// The lower case of I is ı.
    Turkish,
    /// The vowel marks of Arabic and Hebrew letters are optional.
    Abjad,
}

impl Folding {
    /// Most text in Arabic or Hebrew letters leaves its vowels out, so that is the default.
    pub fn of(language: Option<Language>) -> Self {
        match language.map(Language::code) {
            Some("tr" | "az") => Self::Turkish,
            Some("ar" | "fa" | "ur" | "ps" | "he") | None => Self::Abjad,
            Some(_) => Self::Plain,
        }
    }
}

/// Replaces `folded` with the lower-case compatibility form of `word`.
pub(super) fn fold(word: &str, folding: Folding, folded: &mut String) {
    folded.clear();
    let word = dotless(word, folding);
    if word.bytes().all(|b| b.is_ascii() && b != b'`') {
        folded.push_str(&word);
        return folded.make_ascii_lowercase();
    }
    for c in word.chars().flat_map(prepare).flatten().nfkc().flat_map(char::to_lowercase) {
        match c {
            'ß' => folded.push_str("ss"),
            'ς' => folded.push('σ'),
            // The lower case of Turkish İ keeps its dot as a mark.
            '\u{307}' if folded.ends_with('i') => {}
            '‐' | '−' | '–' => folded.push('-'),
            '⁄' => folded.push('/'),
            '٫' => folded.push('.'),
            '٬' => folded.push(','),
            '٪' => folded.push('%'),
            _ if folding == Folding::Abjad && is_vowel_mark(c) => {}
            _ if folding == Folding::English => push_unaccented(c, folded),
            _ => folded.push(c),
        }
    }
}

fn is_vowel_mark(c: char) -> bool {
    matches!(c, '\u{64B}'..='\u{652}' | '\u{670}')
        || matches!(c, '\u{591}'..='\u{5BD}' | '\u{5BF}' | '\u{5C1}' | '\u{5C2}' | '\u{5C7}')
}

fn push_unaccented(c: char, folded: &mut String) {
    match c {
        'æ' => folded.push_str("ae"),
        'œ' => folded.push_str("oe"),
        'ø' => folded.push('o'),
        'ł' => folded.push('l'),
        'đ' => folded.push('d'),
        'ı' => folded.push('i'),
        'à'..='ɏ' | 'Ḁ'..='ỿ' | '\u{300}'..='\u{36F}' => {
            folded.push_str(&without_accents(c.encode_utf8(&mut [0; 4])));
        }
        _ => folded.push(c),
    }
}

/// Turns I into ı in Turkish, and in any word that has a Turkish letter. There ı never comes before
/// a vowel, which tells it from the I of Romanian "Iaşi".
fn dotless(word: &str, folding: Folding) -> Cow<'_, str> {
    if folding == Folding::Turkish && word.contains('I') {
        // Composed first, so that I with a combining dot stays İ.
        return word.nfc().map(|c| if c == 'I' { 'ı' } else { c }).collect();
    }
    let is_dotless =
        |(at, _): (usize, &str)| !word[at + 1..].starts_with(|c| "aeiouAEIOU\u{307}".contains(c));
    if !word.is_ascii()
        && word.contains(['ı', 'İ', 'ğ', 'Ğ', 'ş', 'Ş'])
        && word.match_indices('I').any(is_dotless)
    {
        word.replace('I', "ı").into()
    } else {
        word.into()
    }
}

/// Deals with the characters that NFKC would keep, or would run into their neighbours.
fn prepare(c: char) -> [Option<char>; 2] {
    match c {
        '’' | '‘' | 'ʼ' | '´' | '`' => [Some('\''), None],
        // Otherwise 2½ would become 21/2, and 10² would become 102.
        '¼'..='¾' | '⅐'..='⅞' | '²' | '³' => [Some(' '), Some(c)],
        // Unspoken signs, the soft hyphen, Arabic stretching, joiners and direction marks.
        '™' | '℠' | '\u{AD}' | '\u{640}' | '\u{200C}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {
            [None, None]
        }
        // Armenian writes these marks inside the word that they stress.
        '՛' | '՜' | '՞' | '՟' => [None, None],
        // Variation selectors are marks, but choose only a glyph.
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => [None, None],
        _ => [Some(c), None],
    }
}
