//! What may be a speaker's name at the start of a line. The [whole file](super::speakers) decides.

/// In brackets, the name of a speaker who is not known.
pub(crate) const UNKNOWN: &str = "unknown speaker";
/// whisper.cpp's name for a speaker whom it cannot place.
pub(crate) const UNSURE: &str = "?";
const MOST_BYTES: usize = 64;
const MOST_WORDS: usize = 6;
/// Words that head a remark, and name nobody. They stay in the text.
#[rustfmt::skip]
const HEADINGS: &[&str] = &[
    "action items", "agenda", "attendees", "date", "duration", "example", "exported", "finally",
    "first", "important", "keywords", "location", "meeting", "nb", "note", "notes", "participants",
    "ps", "recorded", "recording", "remember", "reminder", "second", "source", "speakers",
    "subject", "summary", "third", "time", "title", "topic", "transcript", "warning",
];
/// Parts of surnames that are written in lower case.
#[rustfmt::skip]
const PARTICLES: &[&str] = &[
    "af", "al", "ap", "av", "ben", "bin", "bint", "binti", "da", "dal", "das", "de", "degli", "dei",
    "del", "dela", "della", "dem", "den", "der", "des", "di", "do", "dos", "du", "e", "el", "het",
    "i", "ibn", "la", "las", "le", "los", "op", "te", "ten", "ter", "und", "van", "vom", "von", "y",
    "zu", "zur", "'t",
];

/// What may be a speaker's name at a line's start.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a> {
    /// Empty if the label says that the speaker is [`UNKNOWN`].
    pub(crate) name: &'a str,
    /// The rest of the line.
    pub(crate) text: &'a str,
    /// `[Name]: ` is never prose.
    pub(crate) certain: bool,
}

/// Splits `Name: text`, `A:text`, `**Name:** text`, `[Name]: text`, `[SPEAKER_00] text` or
/// whisper.cpp's `(speaker 0) text`.
pub(crate) fn split(line: &str) -> Option<Label<'_>> {
    if let Some(inside) = line.strip_prefix("(speaker ") {
        let (name, text) = inside.split_once(')').filter(|(name, _)| name.len() == 1)?;
        let name = if name == UNSURE { "" } else { name };
        return Some(Label { name, text: text.trim_start(), certain: true });
    }
    if let Some(inside) = line.strip_prefix('[') {
        let unmarked = || inside.split_once(']').filter(|(name, _)| is_numbered_speaker(name));
        let (name, text) =
            inside.split_once("]:").filter(|(name, _)| is_balanced(name)).or_else(unmarked)?;
        let name = if name == UNKNOWN { "" } else { name.trim() };
        return Some(Label { name, text: text.trim_start(), certain: true });
    }
    let head = &line[..line.floor_char_boundary(MOST_BYTES)];
    let (name, _) =
        if head.is_ascii() { head.split_once(':') } else { head.split_once([':', '：']) }?;
    let text = line[name.len()..].trim_start_matches([':', '：']);
    let is_code = name.starts_with(char::is_alphabetic) && !name.contains(' ');
    let in_number = !is_code
        && name.ends_with(|c: char| c.is_ascii_digit())
        && text.starts_with(|c: char| c.is_ascii_digit());
    let (name, text) = match name.strip_prefix("**") {
        Some(name) => (name.trim_end_matches('*').trim(), text.trim_start_matches('*')),
        None => (name.trim(), text),
    };
    let is_label = could_be_name(name) && !in_number && !text.starts_with(['/', '\\']);
    is_label.then(|| Label { name, text: text.trim_start(), certain: is_numbered_speaker(name) })
}

/// The label that is read as `name` wherever it stands.
pub(crate) fn bracketed(name: &str) -> String {
    let name = if is_balanced(name) { name.to_owned() } else { name.replace(']', ")") };
    format!("[{}]: ", name.replace("]:", "] :"))
}

fn is_balanced(name: &str) -> bool {
    name.find(']').is_none_or(|close| name[..close].contains('['))
}

/// `Speaker 1` or `SPEAKER_00`.
pub(super) fn is_numbered_speaker(name: &str) -> bool {
    let split = name.split_at_checked("speaker".len());
    split.is_some_and(|(word, id)| {
        word.eq_ignore_ascii_case("speaker")
            && (2..=4).contains(&id.len())
            && id.starts_with([' ', '_'])
    })
}

pub(super) fn could_be_name(name: &str) -> bool {
    // A caller may be shown by their telephone number.
    name.strip_prefix('+').unwrap_or(name).starts_with(char::is_alphanumeric)
        && name.len() <= MOST_BYTES
        && name.split_whitespace().count() <= MOST_WORDS
        && !name.contains(['?', '!', '"', ';', '。', '，'])
        && !HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(name))
}

/// How a label is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// `Ada`, `S1`, `Pieter van der Berg`, or anything in a script without capitals.
    Name,
    /// `agent`, `maria lopez`. A sentence would begin with a capital.
    LowerCase,
    /// `The plan`, `I asked Ben`: most likely the start of a sentence.
    Phrase,
}

/// A remark in parentheses may follow a name, and does not count.
pub(super) fn shape(name: &str) -> Shape {
    let is_lower =
        |word: &&str| word.contains(char::is_lowercase) && !word.contains(char::is_uppercase);
    let words = || name.split('(').next().unwrap_or(name).split_whitespace();
    let ends_in_capital = words().next_back().is_some_and(|word| !is_lower(&word));
    if ends_in_capital && words().filter(is_lower).all(|word| PARTICLES.contains(&word)) {
        Shape::Name
    } else if words().count() <= 3 && !words().any(|word| word.contains(char::is_uppercase)) {
        Shape::LowerCase
    } else {
        Shape::Phrase
    }
}
