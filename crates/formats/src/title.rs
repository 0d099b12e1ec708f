//! Titles. Above prose or speakers, only a line that declares itself one is a title. Above records,
//! a short line that is no record may be one.

use earmark_transcript::ends_sentence;

use crate::lines::Line;
use crate::notice::{NoticeKind, Notices};

/// The most lines that a title has.
pub(crate) const TITLE_LINES: usize = 6;
const MOST_WORDS: usize = 12;
/// The bound for scripts without spaces.
const MOST_BYTES: usize = 120;

pub(crate) fn report<'a>(title: impl IntoIterator<Item = Line<'a>>, notices: &mut Notices) {
    for line in title {
        notices.count(NoticeKind::Skipped, Some(line.number), "skipped as a title", line.text);
    }
}

pub(crate) fn is_short(line: &str) -> bool {
    line.len() <= MOST_BYTES && line.split_whitespace().nth(MOST_WORDS).is_none()
}

/// How many of the first lines are a `# Heading`, an underlined line, `Title: …` or Markdown's front
/// matter. Something must be left below them.
pub(crate) fn declared(lines: &[Line]) -> usize {
    let mut len = front_matter(lines);
    while len < lines.len() {
        len += match &lines[len..] {
            [line, rule, _, ..]
                if is_underlined(line, rule) && !lines[len + 2..].iter().take(2).any(is_rule) =>
            {
                2
            }
            [line, _, ..] if is_heading(line.text) => 1,
            _ => break,
        };
    }
    // A text that is all headings is a list.
    if len > 4 * TITLE_LINES { 0 } else { len }
}

fn is_rule(line: &Line) -> bool {
    line.text.len() > 2 && line.text.trim_matches(['=', '-']).is_empty()
}

fn is_underlined(line: &Line, rule: &Line) -> bool {
    is_rule(rule) && is_short(line.text) && !ends_sentence(line.text) && !line.text.contains(": ")
}

/// `# of people` and `# 1 is best.` are speech.
fn is_heading(line: &str) -> bool {
    let heading = line.trim_start_matches('#').strip_prefix(' ').or(line.strip_prefix("Title:"));
    heading.is_some_and(|text| {
        !text.starts_with(char::is_lowercase) && !text.ends_with('.') && is_short(text)
    })
}

/// The length of a block of `key: value` lines between two of `---`.
fn front_matter(lines: &[Line]) -> usize {
    let [first, rest @ ..] = lines else { return 0 };
    let is_entry = |line: &&Line| {
        let key = line.text.split_once(':').map(|(key, _)| key);
        line.text.starts_with("- ")
            || key.is_some_and(|key| key.bytes().all(|b| b.is_ascii_lowercase() || b == b'_'))
    };
    let entries = if first.text == "---" { rest.iter().take_while(is_entry).count() } else { 0 };
    match &rest[entries..] {
        [last, _, ..] if entries > 0 && last.text == "---" => entries + 2,
        _ => 0,
    }
}

/// Whether a blank line stands below the first `len` lines, and none below the line after them.
fn is_set_apart(lines: &[Line], len: usize) -> bool {
    let mut gaps = lines[len - 1..].array_windows().map(|&[line, next]| line.is_apart(next));
    gaps.next() == Some(true) && gaps.next() != Some(true)
}

/// Whether `title` has capitals above `speech` in lower case, or the other way round.
fn differs_in_case<'a>(title: &str, speech: impl Iterator<Item = &'a str>) -> bool {
    let cases = |text: &str| [text.contains(char::is_lowercase), text.contains(char::is_uppercase)];
    let below = speech.map(cases).fold([false; 2], |[a, b], [c, d]| [a || c, b || d]);
    match (cases(title), below) {
        ([_, upper], [true, false]) => upper,
        ([lower, _], [false, true]) => lower,
        _ => false,
    }
}

/// The first `len` lines are not utterances. Gives `len` if they are a title, and 0 if they may be
/// broken utterances, which the reader reports. `speech` finds an utterance's words.
pub(crate) fn above_utterances(lines: &[Line], len: usize, speech: fn(&str) -> &str) -> usize {
    let (title, body) = lines.split_at(len);
    let differs = |line: &Line| differs_in_case(line.text, body.iter().map(|it| speech(it.text)));
    let is_title = (1..=TITLE_LINES).contains(&len)
        && title.iter().all(|line| is_short(line.text))
        && (is_set_apart(lines, len) || declared(lines) == len || title.iter().all(differs));
    if is_title { len } else { 0 }
}
