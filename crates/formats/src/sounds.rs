//! Captions name sounds in square brackets. Editors put words in them too, as in `would [not] sign`.

use std::borrow::Cow;

use earmark_transcript::ends_sentence;

use crate::notice::{NoticeKind, Notices};
use crate::words::is_speech;

/// What whisper.cpp writes for a silent segment.
pub(crate) const SILENCE: &str = "[BLANK_AUDIO]";
/// Stands after a bracket that our own writer marked as speech. No decoded text holds it.
pub(crate) const GUARD: char = '\0';
/// Automatic captions put these in the middle of a sentence.
#[rustfmt::skip]
const SOUNDS: &[&str] = &[
    "applause", "cheering", "chuckles", "clears throat", "coughs", "crosstalk", "inaudible",
    "indistinct", "laughing", "laughs", "laughter", "music", "sighs", "silence", "snorts",
    "unintelligible",
];

/// What stands round some text, in its cue.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    pub(crate) line: Option<usize>,
    pub(crate) before: &'a str,
    pub(crate) after: &'a str,
}

/// `text` without `[sounds]` and music notes. Brackets inside a sentence stay, unless they are
/// known to hold a sound.
pub(crate) fn remove<'a>(text: &'a str, context: Context, notices: &mut Notices) -> Cow<'a, str> {
    if memchr::memchr2(b']', 0xE2, text.as_bytes()).is_none() {
        return text.into();
    }
    let mut report =
        |what, text: &str| notices.count(NoticeKind::Skipped, context.line, what, text);
    let (mut speech, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((part, after)) = rest.split_once(']') {
        let (before, inside) = part.rsplit_once('[').unwrap_or((part, ""));
        speech += before;
        let bracket = &rest[before.len()..=part.len()];
        let above =
            Some(speech.trim_end()).filter(|text| !text.is_empty()).unwrap_or(context.before);
        if bracket != "]" && is_sound(inside, above, [after, context.after]) {
            report("skipped as a sound", bracket);
            // A sound between two words keeps them apart.
            let is_letter = |c: char| c.is_ascii_alphanumeric();
            speech +=
                if speech.ends_with(is_letter) && after.starts_with(is_letter) { " " } else { "" };
        } else {
            speech += bracket;
        }
        rest = after;
    }
    speech += rest;
    if speech.contains(['♪', '♫']) {
        report("skipped the music notes", text.trim());
        speech.retain(|c| !matches!(c, '♪' | '♫'));
    }
    speech.into()
}

fn is_sound(inside: &str, before: &str, after: [&str; 2]) -> bool {
    let is_capitals =
        !inside.contains(char::is_lowercase) && inside.matches(char::is_uppercase).count() > 2;
    let is_between_sentences = || {
        let ends =
            ends_sentence(before) || !before.chars().rev().take(8).any(char::is_alphanumeric);
        // Another bracket may follow, as in `[door slams] [dog barks]`.
        let mut next = after.into_iter().flat_map(str::chars).take(16);
        ends && !next.find(|&c| c.is_alphanumeric() || c == '[').is_some_and(char::is_lowercase)
    };
    !inside.starts_with(GUARD)
        && (!is_speech(inside)
            || is_capitals
            || SOUNDS.iter().any(|sound| sound.eq_ignore_ascii_case(inside.trim()))
            || is_between_sentences())
}
