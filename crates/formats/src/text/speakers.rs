//! Which labels name speakers. A colon alone proves nothing, so the whole file decides.

use earmark_transcript::{ends_sentence, is_cjk, is_sentence_final};

use super::labels::{Label, Shape, shape};
use crate::lines::Groups;
use crate::notice::{NoticeKind, Notices};
use crate::title::TITLE_LINES;

/// With so many lines that all have a label, a file is a program's export.
const EXPORT_LINES: usize = 10;

/// Where a file's labels may stand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Subtitles, whose cues are speech throughout.
    Cues,
    /// Plain text, which may be prose.
    Paragraphs,
}

/// A line of a cue or a paragraph.
#[derive(Clone, Copy)]
pub(super) struct Speech<'a> {
    pub(super) line: usize,
    pub(super) label: Option<Label<'a>>,
    /// Its text, or at least the end of that.
    pub(super) text: &'a str,
    /// Whether it is the first of its cue or paragraph.
    pub(super) opens_block: bool,
}

/// Whether sentences have ends, so that a line without one was cut in mid-sentence.
pub(super) fn is_punctuated<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let ends: Vec<_> = lines.take(200).map(|line| line.contains(is_sentence_final)).collect();
    10 * ends.iter().filter(|&&ends| ends).count() >= ends.len()
}

/// How a label is used.
struct Uses<'a> {
    shape: Shape,
    count: usize,
    /// How often its speech begins in lower case, as the rest of a sentence would.
    lower_starts: usize,
    first: Speech<'a>,
    /// Whether the line above its first use ends a sentence.
    after_sentence: bool,
    /// Whether nothing but a title could stand above its first use.
    opens_file: bool,
}

/// What a file does as a whole.
struct Habits {
    punctuated: bool,
    /// Speakers begin with a capital, so lower case after a colon continues a sentence.
    capitals: bool,
    /// Nine in ten of its cues or paragraphs have a label.
    mostly_labelled: bool,
    all_labelled: bool,
    is_export: bool,
    recurring_names: usize,
    labels: usize,
}

/// The labels of one file that name speakers.
pub(super) struct Speakers<'a>(Groups<&'a str, Uses<'a>>);

impl<'a> Speakers<'a> {
    pub(super) fn new(
        lines: impl Iterator<Item = Speech<'a>> + Clone,
        layout: Layout,
        notices: &mut Notices,
    ) -> Self {
        let punctuated = is_punctuated(lines.clone().map(|line| line.text));
        let mut labels = Groups::<_, Uses>::default();
        let (mut blocks, mut labelled, mut certain) = (0, 0, false);
        let (mut above, mut in_title) = ("", true);
        for (at, line) in lines.enumerate() {
            if let Some(label) = line.label {
                let uses = labels.entry(label.name).or_insert_with(|| Uses {
                    shape: shape(label.name),
                    count: 0,
                    lower_starts: 0,
                    first: line,
                    after_sentence: at == 0 || !punctuated || ends_sentence(above.trim_end()),
                    opens_file: at == 0 || in_title && layout == Layout::Paragraphs,
                });
                uses.count += 1;
                uses.lower_starts += usize::from(label.text.starts_with(char::is_lowercase));
                labelled += 1;
                certain |= label.certain;
            }
            // Lines that may be a title say nothing of how the rest is labelled.
            in_title = in_title && labelled == 0 && at < TITLE_LINES && !ends_sentence(line.text);
            blocks += usize::from(line.label.is_some() || line.opens_block && !in_title);
            above = line.text;
        }

        let recurring = || labels.values().filter(|it| it.count > 1 && it.shape != Shape::Phrase);
        let habits = Habits {
            punctuated,
            capitals: punctuated
                && 10 * recurring().map(|it| it.lower_starts).sum::<usize>()
                    <= recurring().map(|it| it.count).sum(),
            mostly_labelled: labelled > 1 && 10 * labelled >= 9 * blocks,
            all_labelled: labelled > 1 && labelled == blocks,
            is_export: labelled >= EXPORT_LINES && labelled == blocks,
            recurring_names: recurring().count(),
            labels: labels.len(),
        };
        let is_certain = |uses: &Uses| uses.first.label.is_some_and(|label| label.certain);
        let (mut names, others): (Groups<_, _>, Groups<_, _>) = labels
            .into_iter()
            .partition(|(name, uses)| is_certain(uses) || is_name(name, uses, &habits));

        // Names that are given only on a change of speaker are few, but one opens the file.
        let uses: usize = names.values().map(|uses| uses.count).sum();
        let opener = names.values().find(|uses| uses.opens_file);
        let has_speakers = certain
            || names.values().filter(|it| it.count > 1 && it.shape == Shape::Name).count() > 1
            || uses > 1 && (opener.is_some() || 2 * uses >= blocks)
            || layout == Layout::Cues
                && opener.is_some_and(|it| it.shape == Shape::Name && it.lower_starts == 0);
        if !has_speakers {
            names.clear();
            return Self(names);
        }
        let mut report = |what, name, uses: &Uses| {
            notices.count(NoticeKind::Guessed, Some(uses.first.line), what, name)
        };
        for (name, uses) in &names {
            if uses.count == 1 && habits.recurring_names > 0 && !is_certain(uses) {
                report("read as a speaker, though named only once", name, uses);
            }
        }
        for (name, uses) in
            others.iter().filter(|(name, uses)| uses.first.opens_block && words(name) <= 3)
        {
            report("read as speech, though it may name a speaker", name, uses);
        }
        Self(names)
    }

    pub(super) fn accepts(&self, label: &Label) -> bool {
        label.certain || self.0.contains_key(label.name)
    }

    pub(super) fn recurs(&self, label: &Label) -> bool {
        label.certain || self.0.get(label.name).is_some_and(|uses| uses.count > 1)
    }
}

/// Chinese and Japanese names have about two characters for each word of a Western one.
fn words(name: &str) -> usize {
    let name = name.split('(').next().unwrap_or(name);
    name.split_whitespace().count().max(name.matches(is_cjk).count().div_ceil(2))
}

/// Whether a label names a speaker, if the file has any.
fn is_name(name: &str, uses: &Uses, file: &Habits) -> bool {
    let words = words(name);
    let runs_on = uses.lower_starts == uses.count;
    if uses.count > 1 {
        // As in `He said: go.`
        let is_clause = words > 1 && runs_on && file.punctuated;
        return match uses.shape {
            Shape::Name => true,
            Shape::LowerCase => !is_clause && (words == 1 || !runs_on || file.mostly_labelled),
            Shape::Phrase => {
                !is_clause
                    && file.mostly_labelled
                    && file.labels > 1
                    && (words <= 2 || uses.count > 2)
            }
        };
    }
    // A wrapped line may start with any word.
    let (opens_block, after_sentence) = (uses.first.opens_block, uses.after_sentence);
    let speech = uses.first.label.map_or("", |label| label.text);
    match uses.shape {
        Shape::Name => {
            let is_caseless = !name.contains(char::is_lowercase);
            let is_code = is_caseless && file.recurring_names == 0;
            let in_sentence =
                runs_on && (file.capitals && !is_code || !after_sentence && !file.mostly_labelled);
            // Where there is no lower case at all, any clause looks like a name.
            let is_clause = is_caseless && !speech.contains(char::is_lowercase) && words > 2;
            (opens_block || after_sentence) && !in_sentence && !is_clause
        }
        Shape::LowerCase if runs_on => {
            opens_block
                && !file.capitals
                && (words == 1 && file.mostly_labelled || words == 2 && file.all_labelled)
        }
        Shape::LowerCase => {
            (opens_block || after_sentence)
                && (file.punctuated && after_sentence
                    || file.is_export
                    || words <= 2 && file.all_labelled)
        }
        Shape::Phrase => {
            let ends_in_name = name.rsplit(' ').next().is_some_and(|it| shape(it) == Shape::Name);
            file.is_export && !runs_on && (words <= 2 || ends_in_name)
        }
    }
}
