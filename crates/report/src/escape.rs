//! Keeps words, speakers and file names from being read as syntax.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

/// Whether `c` overrides the direction of the text after it, and so could disguise that text.
fn is_bidi_control(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether a terminal or an editor would act on `c`, not show it.
pub(crate) fn is_active(c: char) -> bool {
    c.is_control() || is_bidi_control(c) || matches!(c, '\u{2028}' | '\u{2029}')
}

/// One line that is safe to print: line breaks and tabs become spaces, direction overrides are
/// dropped, and other control characters are spelled out, as in `\x1b`.
pub fn terminal(text: &str) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_bidi_control(c)) {
        match c {
            _ if !is_active(c) => safe.push(c),
            _ if c.is_whitespace() => safe.push(' '),
            _ => safe.push_str(&format!("\\x{:02x}", u32::from(c))),
        }
    }
    Cow::Owned(safe)
}

/// Markdown that shows `text` as it is, at the start of a line, inside one or in a table's cell.
/// What cannot be syntax is left alone, so that the source stays readable.
pub fn markdown(text: &str) -> String {
    let text = terminal(text);
    let text = text.trim();
    let mut safe = String::with_capacity(text.len());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let ends_marker = after.is_empty() || after.starts_with(' ');
        let is_syntax = match c {
            '\\' | '`' | '*' | '[' | ']' | '|' | '~' | '$' | '#' => true,
            '_' => {
                !(before.ends_with(char::is_alphanumeric)
                    && after.starts_with(char::is_alphanumeric))
            }
            '-' | '+' | '=' => at == 0 && !after.starts_with(char::is_alphanumeric),
            '>' => at == 0,
            '.' | ')' => at > 0 && at == digits && ends_marker,
            _ => false,
        };
        let name = || after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
        match c {
            // Not every dialect of Markdown honours a backslash before these two.
            '<' => safe.push_str("&lt;"),
            '&' if name().starts_with(';') => safe.push_str("&amp;"),
            _ if is_syntax => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
    }
    safe
}

/// A CSV cell that a spreadsheet will not run as a formula. Quoting is the CSV writer's job.
pub fn csv(text: &str) -> Cow<'_, str> {
    let text = terminal(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        Cow::Owned(format!("'{text}"))
    } else {
        text
    }
}

/// A relative `path` as a relative URL, in which `#`, `?`, `%` or `:` are only parts of names.
pub fn url(path: &Path) -> String {
    const SYNTAX: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    let encode = |name: &OsStr| percent_encode(name.as_encoded_bytes(), SYNTAX).to_string();
    path.iter().map(encode).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_is_given_nothing_to_act_on() {
        assert_eq!(terminal("a\x1b[2Jb\u{9b}c\r\nd\u{202E}e"), "a\\x1b[2Jb\\x9bc  de");
        assert_eq!(terminal("naïve 会议 עברית"), "naïve 会议 עברית");
    }

    #[test]
    fn markdown_syntax_is_escaped() {
        assert_eq!(markdown("![a](b) <i> *c* _d_"), r"!\[a\](b) &lt;i> \*c\* \_d\_");
        assert_eq!(markdown("    1. a | b &lt; `c`"), r"1\. a \| b &amp;lt; \`c\`");
        assert_eq!(markdown("> a\n# b"), r"\> a \# b");
        assert_eq!(markdown("---"), r"\---");
    }

    #[test]
    fn ordinary_prose_stays_readable_in_markdown() {
        for text in ["SPEAKER_00", "R&D is up 1.5% (a well-known fact)!", "3.5 > 2", "-0.25"] {
            assert_eq!(markdown(text), text);
        }
    }

    #[test]
    fn a_csv_cell_is_no_formula() {
        assert_eq!(csv("=1+1"), "'=1+1");
        assert_eq!(csv("\t@SUM(A1)"), "' @SUM(A1)");
        assert_eq!(csv("a=b"), "a=b");
    }
}
