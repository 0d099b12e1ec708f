//! The tags in a subtitle's line.

use earmark_transcript::Time;

use super::clock::clock;

/// Shows as nothing. Our writers put it where a word would be taken for a sound or a dialogue dash.
pub(crate) const GUARD_TAG: &str = "<i></i>";
/// Stands for [`GUARD_TAG`] until the words are found. No decoded text holds this character.
pub(super) const GUARD: char = '\0';

/// A stretch of a line between tags that mean something.
#[derive(Default)]
pub(super) struct Run<'a> {
    /// Who begins to speak here.
    pub(super) voice: Option<&'a str>,
    /// When it is said.
    pub(super) start: Option<Time>,
    /// Without tags, but with its entities.
    pub(super) text: String,
}

/// Splits a line at voice and time tags, and drops the other tags. There is always one run.
pub(super) fn runs(line: &str) -> Vec<Run<'_>> {
    let (mut runs, mut run) = (Vec::new(), Run::default());
    let mut rest = line;
    while let Some(at) = rest.find(['<', '{']) {
        run.text.push_str(&rest[..at]);
        rest = &rest[at..];
        if let Some(after) = rest.strip_prefix(GUARD_TAG) {
            run.text.push(GUARD);
            rest = after;
        } else if let Some(tag) = tag(rest) {
            rest = &rest[tag.len() + 2..];
            let (voice, start) = (voice(tag), clock(tag));
            if (voice.is_some() || start.is_some()) && !run.text.is_empty() {
                runs.push(std::mem::take(&mut run));
            }
            run.voice = voice.or(run.voice);
            run.start = start.or(run.start);
            if tag.trim_end_matches([' ', '/']) == "br" {
                run.text.push(' ');
            }
        } else {
            run.text.push_str(&rest[..1]);
            rest = &rest[1..];
        }
    }
    run.text.push_str(rest);
    runs.push(run);
    runs
}

/// The inside of the `<tag>` or `{\an8}` with which `text` starts. `a < b` and `<3` have none.
pub(crate) fn tag(text: &str) -> Option<&str> {
    let (inside, _) = text[1..].split_at(text[1..].find(['<', '>', '{', '}'])?);
    let is_tag = match (&text[..1], &text[1 + inside.len()..][..1]) {
        ("<", ">") => {
            inside.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')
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
    (kind == "v" || kind.starts_with("v.")).then_some(name.trim())
}

/// `text` without `[sounds]` and music notes.
pub(super) fn without_sounds(text: &str) -> String {
    let mut speech = String::with_capacity(text.len());
    for part in text.split_inclusive(']') {
        let sound = part.strip_suffix(']').and_then(|part| part.rsplit_once('['));
        speech.push_str(
            sound.filter(|(_, sound)| !sound.starts_with(GUARD)).map_or(part, |(before, _)| before),
        );
    }
    speech.retain(|c| !matches!(c, '♪' | '♫'));
    speech
}
