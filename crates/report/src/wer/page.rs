//! The page of `earmark wer`: the report, where the errors fall, and the aligned text.

use std::io::{self, Write};

use askama::Template;
use earmark_transcript::Time;
use earmark_wer::{Comparison, Contender, Op, Step, Token, Unit};

use super::histogram::Histogram;
use super::{View, document, visible};
use crate::document::Part;
use crate::file_names::file_names;
use crate::{escape, script, summary};

const MODULES: [&str; 3] = [
    include_str!("../../scripts/dom.js"),
    include_str!("../../scripts/history.js"),
    include_str!("../../scripts/wer.js"),
];

/// A row of aligned text ends after this many words.
const ROW_WORDS: usize = 80;
/// How many correct words stay on each side of an error when only errors are shown.
const CONTEXT_WORDS: usize = 3;
const CHARACTERS_PER_WORD: usize = 4;

/// Writes a self-contained page. Its alignment opens in `view`, and the reader can switch. Files
/// are named without their folders.
pub fn write_page(
    mut out: impl Write,
    reference: &str,
    contenders: &[Contender],
    view: View,
) -> io::Result<()> {
    let paths = contenders.iter().map(|contender| contender.name.as_str());
    let names = file_names(&std::iter::once(reference).chain(paths).collect::<Vec<_>>());
    let mut contenders = contenders.to_vec();
    for (contender, name) in contenders.iter_mut().zip(&names[1..]) {
        contender.name.clone_from(name);
        contender.hide_folders();
    }
    let report = document(&names[0], &contenders);
    let (opening, sections) = report.split_at_first_heading();
    let aligned = contenders.iter().map(|it| Aligned::new(&it.name, &it.comparison)).collect();
    Page { title: report.title(), opening, sections, aligned, view }.write_into(&mut out)
}

#[derive(Template)]
#[template(path = "wer.html")]
struct Page<'a> {
    title: &'a str,
    opening: Part<'a>,
    sections: Part<'a>,
    aligned: Vec<Aligned>,
    view: View,
}

/// One hypothesis.
struct Aligned {
    name: String,
    histogram: Histogram,
    /// What stands between two tokens.
    gap: &'static str,
    rows: Vec<Row>,
}

struct Row {
    /// The utterance and the speaker. Every row has it, since the page can hide the rows before.
    label: String,
    /// The names by which the tables' links find it; empty if it has none.
    recording: String,
    utterance: String,
    speaker: String,
    time: Option<Time>,
    has_errors: bool,
    runs: Vec<Run>,
}

enum Run {
    /// Correct text in three parts: the context of the error before it, the rest, and the context of
    /// the error after it.
    Correct([String; 3]),
    /// Errors of one kind. If they are the first in a column of the histogram, `anchor` is that
    /// column, which links to them.
    Wrong { op: Op, said: Vec<String>, heard: Vec<String>, anchor: Option<usize> },
}

impl Aligned {
    fn new(name: &str, comparison: &Comparison) -> Self {
        let (histogram, columns) = Histogram::new(comparison);
        let by_character = comparison.settings().unit == Unit::Char;
        let (gap, scale) = if by_character { ("", CHARACTERS_PER_WORD) } else { (" ", 1) };
        let mut cutter = Cutter {
            gap,
            context: CONTEXT_WORDS * scale,
            columns: columns.into_iter(),
            anchored: vec![false; histogram.columns.len()],
        };
        let mut rows = Vec::new();
        let is_one_recording = comparison.by_recording().len() == 1;
        for utterance in comparison.utterances() {
            let steps: Vec<Step> = utterance.steps().collect();
            let name = escape::terminal(&utterance.name()).into_owned();
            let recording = if is_one_recording { "" } else { utterance.recording() };
            for turn in steps.chunk_by(|a, b| a.speaker == b.speaker) {
                let speaker = turn[0].speaker.map(summary::speaker).unwrap_or_default();
                let label = format!("{name} {speaker}").trim().to_owned();
                for steps in turn.chunks(ROW_WORDS * scale) {
                    rows.push(Row {
                        label: label.clone(),
                        recording: escape::terminal(recording).into_owned(),
                        utterance: name.clone(),
                        speaker: escape::terminal(turn[0].speaker.unwrap_or_default()).into_owned(),
                        time: steps.iter().find_map(Step::time),
                        has_errors: steps.iter().any(|step| step.op != Op::Correct),
                        runs: cutter.runs(steps),
                    });
                }
            }
        }
        Self { name: escape::terminal(name).into_owned(), histogram, gap, rows }
    }
}

/// Cuts a comparison's steps, given in order, into runs.
struct Cutter {
    gap: &'static str,
    context: usize,
    /// Each step's column in the histogram.
    columns: std::vec::IntoIter<usize>,
    anchored: Vec<bool>,
}

impl Cutter {
    fn runs(&mut self, steps: &[Step]) -> Vec<Run> {
        let placed: Vec<(&Step, usize)> = steps.iter().zip(&mut self.columns).collect();
        let same_run = |(a, from): &(&Step, usize), (b, to): &(&Step, usize)| {
            a.op == b.op && (a.op == Op::Correct || from == to)
        };
        placed.chunk_by(same_run).map(|run| self.run(run)).collect()
    }

    fn run(&mut self, run: &[(&Step, usize)]) -> Run {
        let (op, column) = (run[0].0.op, run[0].1);
        let (gap, context) = (self.gap, self.context);
        let steps = run.iter().map(|(step, _)| step);
        if op == Op::Correct {
            let text =
                |step: &&Step| Some(format!("{}{gap}", step.reference.or(step.hypothesis)?.text));
            let tokens: Vec<String> = steps.filter_map(text).collect();
            let far = tokens.len().saturating_sub(2 * context);
            let (before, rest) = tokens.split_at(context.min(tokens.len()));
            let parts = [before, &rest[..far], &rest[far..]];
            return Run::Correct(parts.map(|part| escape::terminal(&part.concat()).into_owned()));
        }
        let shown = |token: Token| visible(&escape::terminal(token.text));
        let said = steps.clone().filter_map(|step| step.reference).map(shown);
        let heard = steps.filter_map(|step| step.hypothesis).map(shown);
        Run::Wrong {
            op,
            said: said.collect(),
            heard: heard.collect(),
            anchor: (!std::mem::replace(&mut self.anchored[column], true)).then_some(column),
        }
    }
}
