//! What writing systems do with spaces and with the ends of sentences.

/// Whether `c` is a Chinese or Japanese character. Each counts as a word.
pub fn is_cjk(c: char) -> bool {
    matches!(c, '\u{3005}'..='\u{3007}' | '\u{3041}'..='\u{3096}' | '\u{309D}'..='\u{30FA}'
        | '\u{30FC}'..='\u{30FF}' | '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}'
        | '\u{F900}'..='\u{FAFF}' | '\u{FF66}'..='\u{FF9D}' | '\u{20000}'..='\u{323AF}')
}

/// Whether `c` is of a script that puts no spaces between words: Chinese, Japanese, Thai, Lao,
/// Tibetan, Burmese or Khmer.
#[inline]
pub fn is_unspaced(c: char) -> bool {
    !c.is_ascii() && (matches!(c, '\u{E00}'..='\u{109F}' | '\u{1780}'..='\u{17FF}') || is_cjk(c))
}

/// Whether `c` is a question mark, in any script.
#[inline]
pub fn is_question_mark(c: char) -> bool {
    matches!(c, '?' | '？' | '؟')
}

/// Whether `c` is a full stop, a question mark or an exclamation mark, in any script.
#[inline]
pub fn is_sentence_final(c: char) -> bool {
    is_question_mark(c) || matches!(c, '.' | '!' | '！' | '。' | '．' | '।' | '۔' | '։' | '።')
}

/// `text` without the quotation marks and brackets that may follow its last punctuation.
pub fn trim_closers(text: &str) -> &str {
    text.trim_end_matches(['"', '\'', ')', ']', '”', '’', '»', '“', '」', '』', '）'])
}

/// Whether `text` ends in sentence-final punctuation. An ellipsis trails off, and ends nothing.
///
/// ```
/// use earmark_transcript::ends_sentence;
///
/// assert!(ends_sentence("\"Go.\"") && ends_sentence("好。"));
/// assert!(!ends_sentence("well...") && !ends_sentence("so,"));
/// ```
pub fn ends_sentence(text: &str) -> bool {
    let text = trim_closers(text);
    text.ends_with(is_sentence_final) && !text.ends_with("..")
}
