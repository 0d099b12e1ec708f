//! Speakers' names before a colon. A colon alone proves nothing, so the whole file decides.

use crate::lines::Groups;

const MOST_BYTES: usize = 64;
const MOST_WORDS: usize = 6;
/// Words that head a remark or a title, and name nobody.
const HEADINGS: [&str; 22] = [
    "agenda",
    "attendees",
    "date",
    "duration",
    "example",
    "exported",
    "important",
    "location",
    "nb",
    "note",
    "notes",
    "participants",
    "ps",
    "reminder",
    "source",
    "subject",
    "summary",
    "time",
    "title",
    "topic",
    "transcript",
    "warning",
];

/// What may be a speaker's name at a line's start.
#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    /// Empty in `[]: `, which says that the speaker is unknown.
    pub(super) name: &'a str,
    /// The rest of the line.
    pub(super) text: &'a str,
    /// `[Name]: ` is never prose.
    pub(super) certain: bool,
}

/// Splits `Name: text`, `A:text`, `**Name:** text`, `[Name]: text` or `[SPEAKER_00] text`.
pub(super) fn split(line: &str) -> Option<Label<'_>> {
    if let Some(inside) = line.strip_prefix('[') {
        let unmarked = || inside.split_once(']').filter(|(name, _)| is_numbered_speaker(name));
        let (name, text) =
            inside.split_once("]:").filter(|(name, _)| is_balanced(name)).or_else(unmarked)?;
        return Some(Label { name: name.trim(), text: text.trim_start(), certain: true });
    }
    let (name, _) = line[..line.floor_char_boundary(MOST_BYTES)].split_once([':', '：'])?;
    let text = line[name.len()..].trim_start_matches([':', '：']);
    let in_number = name.ends_with(|c: char| c.is_ascii_digit())
        && text.starts_with(|c: char| c.is_ascii_digit());
    let (name, text) = match name.strip_prefix("**") {
        Some(name) => (name.trim_end_matches('*').trim(), text.trim_start_matches('*')),
        None => (name.trim(), text),
    };
    let is_label = could_be_name(name) && !in_number && !text.starts_with(['/', '\\']);
    is_label.then(|| Label { name, text: text.trim_start(), certain: is_numbered_speaker(name) })
}

fn is_balanced(name: &str) -> bool {
    name.find(']').is_none_or(|close| name[..close].contains('['))
}

/// `Speaker 1` or `SPEAKER_00`.
fn is_numbered_speaker(name: &str) -> bool {
    let split = name.split_at_checked("speaker".len());
    split.is_some_and(|(word, id)| {
        word.eq_ignore_ascii_case("speaker")
            && (2..=4).contains(&id.len())
            && id.starts_with([' ', '_'])
    })
}

pub(super) fn could_be_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.len() <= MOST_BYTES
        && name.split_whitespace().count() <= MOST_WORDS
        && !name.contains(['?', '!', '"', ';', '。', '，'])
        && !HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(name))
}

/// Whether it is written as a name is: a capital first and last, and no more than one word between
/// without, as in `Ana de Armas`. A remark in parentheses may follow.
pub(super) fn is_capitalized(name: &str) -> bool {
    let bare = name.split('(').next().unwrap_or(name);
    let is_lower = |word: &str| word.chars().all(|c| c.is_lowercase() || c.is_ascii_punctuation());
    let words: Vec<_> = bare.split_whitespace().map(is_lower).collect();
    words.first() == Some(&false)
        && words.last() == Some(&false)
        && words.iter().filter(|&&lower| lower).count() <= 1
}

/// The labels of one file that name speakers.
pub(super) struct Speakers<'a>(Groups<&'a str, usize>);

impl<'a> Speakers<'a> {
    /// Decides from the label, if any, of each paragraph's or cue's first line (`true`), and of each
    /// later line (`false`).
    pub(super) fn new(lines: impl Iterator<Item = (Option<Label<'a>>, bool)>) -> Self {
        let mut counts = Groups::<_, usize>::default();
        let (mut blocks, mut labelled, mut certain, mut first_label) = (0, 0, false, None);
        for (at, (label, opens)) in lines.enumerate() {
            blocks += usize::from(opens || label.is_some());
            if let Some(label) = label {
                *counts.entry(label.name).or_default() += 1;
                labelled += 1;
                certain |= label.certain;
                first_label.get_or_insert(at);
            }
        }
        let recurring =
            counts.iter().filter(|&(name, &count)| count > 1 && is_capitalized(name)).count();
        let names = counts.keys().filter(|name| is_capitalized(name)).count();
        let nearly_all = labelled > 1 && 10 * labelled >= 9 * blocks;
        // Names that appear only on a change of speaker are few, but one opens the file.
        let opens_file = first_label == Some(0)
            && is_capitalized(counts.get_index(0).map_or("", |(name, _)| name));
        let is_dialogue = certain
            || recurring > 1
            || opens_file && (names > 1 || recurring > 0)
            || (recurring > 0 || names > 1) && 2 * labelled >= blocks
            || nearly_all && counts.keys().all(|name| !name.contains(' '))
            || nearly_all && 2 * counts.len() <= labelled;
        let is_lower_case_file = names == 0;
        counts.retain(|name, count| {
            let is_short = !name.contains(' ');
            is_dialogue
                && (is_capitalized(name)
                    || *count > 1 && (nearly_all || is_short)
                    || is_short && (is_lower_case_file || nearly_all))
        });
        Self(counts)
    }

    pub(super) fn accepts(&self, label: &Label) -> bool {
        label.certain || self.0.contains_key(label.name)
    }
}
