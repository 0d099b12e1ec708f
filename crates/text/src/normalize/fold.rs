//! Case and Unicode forms, folded one word at a time.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Replaces `folded` with the lower-case compatibility form of `word`.
pub(super) fn fold(word: &str, folded: &mut String) {
    folded.clear();
    if word.bytes().all(|b| b.is_ascii() && b != b'`') {
        folded.push_str(word);
        return folded.make_ascii_lowercase();
    }
    let word = dotless(word);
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
            _ => folded.push(c),
        }
    }
}

/// In a word with Turkish letters, the lower case of I is ı. It never comes before a vowel, as the I
/// of Romanian "Iaşi" does.
fn dotless(word: &str) -> Cow<'_, str> {
    let is_dotless =
        |(at, _): (usize, &str)| !word[at + 1..].starts_with(|c| "aeiouAEIOU\u{307}".contains(c));
    if word.contains(['ı', 'İ', 'ğ', 'Ğ', 'ş', 'Ş']) && word.match_indices('I').any(is_dotless)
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
        // Variation selectors are marks, but choose only a glyph.
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => [None, None],
        _ => [Some(c), None],
    }
}
