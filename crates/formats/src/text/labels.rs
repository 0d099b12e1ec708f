//! Speakers' names before a colon. A colon alone proves nothing, so the whole file decides.

use crate::lines::Groups;

/// In brackets, the name of a speaker who is not known.
pub(crate) const UNKNOWN: &str = "unknown speaker";
const MOST_BYTES: usize = 64;
const MOST_WORDS: usize = 6;
/// Words that head a remark or a title, and name nobody.
#[rustfmt::skip]
const HEADINGS: &[&str] = &[
    "action items", "agenda", "attendees", "date", "duration", "example", "exported", "finally",
    "first", "important", "keywords", "location", "meeting", "nb", "note", "notes", "participants",
    "ps", "recorded", "recording", "remember", "reminder", "second", "source", "speakers",
    "subject", "summary", "third", "time", "title", "topic", "transcript", "warning",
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

/// Splits `Name: text`, `A:text`, `**Name:** text`, `[Name]: text` or `[SPEAKER_00] text`.
pub(crate) fn split(line: &str) -> Option<Label<'_>> {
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
fn is_numbered_speaker(name: &str) -> bool {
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

/// Where a file's labels may stand.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// Subtitles, whose cues are speech throughout.
    Cues,
    /// Plain text, which may be prose.
    Paragraphs,
}

#[derive(Default)]
struct Uses {
    count: usize,
    opens_block: bool,
}

/// The labels of one file that name speakers.
pub(crate) struct Speakers<'a>(Groups<&'a str, Uses>);

impl<'a> Speakers<'a> {
    /// Decides from each line's label, if any, and whether the line opens a cue or paragraph.
    pub(crate) fn new(
        lines: impl Iterator<Item = (Option<Label<'a>>, bool)>,
        layout: Layout,
    ) -> Self {
        let mut labels = Groups::<_, Uses>::default();
        let (mut blocks, mut labelled, mut certain, mut opens_file) = (0, 0, false, false);
        // As in `Step One: open the lid`.
        let mut in_sentence = false;
        for (at, (label, opens_block)) in lines.enumerate() {
            blocks += usize::from(opens_block || label.is_some());
            let Some(label) = label else { continue };
            let uses = labels.entry(label.name).or_default();
            uses.count += 1;
            uses.opens_block |= opens_block;
            labelled += 1;
            certain |= label.certain;
            opens_file |= at == 0 && is_capitalized(label.name);
            in_sentence |= at == 0 && label.text.starts_with(char::is_lowercase);
        }
        let names = || labels.iter().filter(|(name, _)| is_capitalized(name));
        let recurring = names().filter(|(_, uses)| uses.count > 1).count();
        let several = recurring > 0 || names().count() > 1;
        let throughout = labelled > 1 && 10 * labelled >= 9 * blocks;
        let is_word = |name: &str| !name.contains(' ');

        // Names given only on a change of speaker are few, but one opens the file.
        let by_names = recurring > 1
            || opens_file && (several || layout == Layout::Cues && !in_sentence)
            || several && 2 * labelled >= blocks;
        let by_habit =
            throughout && (2 * labels.len() <= labelled || labels.keys().copied().all(is_word));
        if !(certain || by_names || by_habit) {
            labels.clear();
        }
        labels.retain(|name, uses| match (uses.count, layout) {
            (2.., _) => is_capitalized(name) || throughout || is_word(name),
            // A wrapped line may start with any word.
            (_, Layout::Cues) => {
                is_capitalized(name) && (uses.opens_block || recurring == 0)
                    || throughout && uses.opens_block
            }
            (_, Layout::Paragraphs) => is_capitalized(name) || throughout && is_word(name),
        });
        Self(labels)
    }

    pub(crate) fn accepts(&self, label: &Label) -> bool {
        label.certain || self.0.contains_key(label.name)
    }
}
