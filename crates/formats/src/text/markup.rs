//! The tags in a subtitle's line.

use std::borrow::Cow;

use earmark_transcript::Time;

use super::clock::clock;
use super::labels::UNSURE;
use crate::notice::{NoticeKind, Notices};
use crate::sounds::GUARD;

/// Shows as nothing. Our writers put it where speech would be taken for a tag, a sound or a label.
/// The reader keeps a [`GUARD`] in its place until the words are found.
pub(crate) const GUARD_TAG: &str = "<i></i>";
/// Shows as nothing too. It follows a backslash, where a tag would not do.
pub(crate) const WORD_JOINER: char = '\u{2060}';
/// Tags that may single out the word being spoken.
const HIGHLIGHTS: [&str; 3] = ["u", "b", "font"];
const PLAIN_TAGS: [&str; 9] = ["b", "br", "em", "i", "rt", "ruby", "s", "strong", "u"];
const TAGS_WITH_VALUES: [&str; 7] = ["c", "div", "font", "lang", "p", "span", "v"];

/// A stretch of a line between tags that mean something.
#[derive(Default)]
pub(super) struct Run<'a> {
    /// Who begins to speak here.
    pub(super) voice: Option<&'a str>,
    /// When it is said.
    pub(super) start: Option<Time>,
    /// Without tags, but with its entities.
    pub(super) text: Cow<'a, str>,
    /// The bytes of `text` inside its last underline, bold or colour tag.
    pub(super) highlight: Option<(usize, usize)>,
}

/// A cue's text: the runs of each line.
pub(super) type Lines<'a> = Vec<Vec<Run<'a>>>;

/// Splits a line at voice and time tags, and drops the other tags. There is always one run.
pub(super) fn runs<'a>(line: &'a str, number: usize, notices: &mut Notices) -> Vec<Run<'a>> {
    let (mut runs, mut run) = (Vec::with_capacity(1), Run::default());
    let mut rest = line;
    while let Some(at) = memchr::memchr2(b'<', b'{', rest.as_bytes()) {
        run.text += &rest[..at];
        rest = &rest[at..];
        if let Some(after) = rest.strip_prefix(GUARD_TAG) {
            run.text.to_mut().push(GUARD);
            rest = after;
        } else if let Some(tag) = tag(rest) {
            let whole;
            (whole, rest) = rest.split_at(tag.len() + 2);
            let (voice, start) = (voice(tag), clock(tag));
            if (voice.is_some() || start.is_some()) && !run.text.is_empty() {
                runs.push(std::mem::take(&mut run));
            }
            run.voice = voice.or(run.voice);
            run.start = start.or(run.start);
            let name =
                tag.trim_start_matches('/').split([' ', '\t', '.', '/']).next().unwrap_or_default();
            let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
            if start.is_some() || whole.starts_with('{') {
                continue;
            } else if is_among(&HIGHLIGHTS) {
                let at = run.text.len();
                match &mut run.highlight {
                    Some((from, to)) if tag.starts_with('/') && from == to => *to = at,
                    _ if tag.starts_with('/') => {}
                    highlight => *highlight = Some((at, at)),
                }
            } else if !is_among(&PLAIN_TAGS) && !is_among(&TAGS_WITH_VALUES) {
                notices.count(NoticeKind::Skipped, Some(number), "skipped as a tag", whole);
            } else if name == "br" {
                run.text += " ";
            } else if tag == "rt" {
                // The reading above a character says it a second time.
                rest = &rest[rest.find('<').unwrap_or(rest.len())..];
            }
        } else {
            run.text += &rest[..1];
            rest = &rest[1..];
        }
    }
    run.text += rest;
    runs.push(run);
    runs
}

/// The inside of the `<tag>` or `{\an8}` with which `text` starts. `a < b`, `<3`,
/// `x<y or y>z` and `<ada@example.org>` have none.
pub(crate) fn tag(text: &str) -> Option<&str> {
    let (inside, _) = text[1..].split_at(text[1..].find(['<', '>', '{', '}'])?);
    let is_tag = match (&text[..1], &text[1 + inside.len()..][..1]) {
        ("<", ">") => {
            let name = inside.split([' ', '\t', '.']).next().unwrap_or_default();
            let touches_word = text[inside.len() + 2..].starts_with(char::is_alphanumeric);
            let is_speech = !TAGS_WITH_VALUES.iter().any(|tag| tag.eq_ignore_ascii_case(name))
                && (inside.contains('@')
                    || inside.trim_end_matches([' ', '/']).contains(' ') && touches_word);
            inside.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/') && !is_speech
                || clock(inside).is_some()
        }
        ("{", "}") => inside.starts_with('\\'),
        _ => false,
    };
    is_tag.then_some(inside)
}

/// The name in `v Name` or `v.loud Name`.
fn voice(tag: &str) -> Option<&str> {
    let (kind, name) = tag.split_once([' ', '\t'])?;
    let is_unsure = name.strip_prefix("Speaker") == Some(UNSURE);
    (kind == "v" || kind.starts_with("v.")).then_some(if is_unsure { "" } else { name.trim() })
}

/// Closes a `[sound` at its line's end and opens it again on the next line, where it ends.
pub(super) fn mend_wrapped_sounds(lines: &mut [Vec<Run>]) {
    for at in 1..lines.len() {
        let (above, below) = lines.split_at_mut(at);
        if let (Some(above), Some(below)) = (above[at - 1].last_mut(), below[0].first_mut())
            && let Some((_, opened)) = above.text.rsplit_once('[')
            && let Some((closed, _)) = below.text.split_once(']')
            && !opened.contains([']', GUARD])
            && !closed.contains('[')
        {
            above.text += "]";
            below.text.to_mut().insert(0, '[');
        }
    }
}
