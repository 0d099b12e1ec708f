//! The reference above the hypothesis, wrapped to the terminal.

use std::io::{self, Write};

use earmark_wer::{Comparison, Op, Step, Token, Unit};
use textwrap::core::display_width;

use super::visible;
use crate::{Terminal, escape, style, summary};

const LABELS: [&str; 3] = ["ref  ", "hyp  ", "     "];

/// How much of an alignment to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Every token.
    All,
    /// The errors, with a little context.
    Errors,
}

/// Writes the aligned tokens under their utterances' names, speakers and times. Errors are marked
/// `S`, `D` and `I`, and asterisks stand for a token that one side lacks.
pub fn write_alignment(
    out: &mut dyn Write,
    comparison: &Comparison,
    view: View,
    terminal: Terminal,
) -> io::Result<()> {
    let by_character = comparison.settings().unit == Unit::Char;
    let (gap, context) = if by_character { ("", 8) } else { (" ", 2) };
    let mut rows = Rows { out, terminal, gap, rows: Default::default(), width: 0 };
    for utterance in comparison.utterances() {
        let steps: Vec<Step> = utterance.steps().collect();
        for turn in steps.chunk_by(|a, b| a.speaker == b.speaker) {
            let is_shown = |&at: &usize| {
                let near = &turn[at.saturating_sub(context)..turn.len().min(at + context + 1)];
                view == View::All || near.iter().any(|step| step.op != Op::Correct)
            };
            let shown: Vec<usize> = (0..turn.len()).filter(is_shown).collect();
            let Some(&first) = shown.first() else { continue };
            rows.title(&utterance.name(), &turn[first])?;
            let mut next = 0;
            for at in shown {
                if at > next {
                    rows.column(["…", "…"], Op::Correct)?;
                }
                rows.step(&turn[at])?;
                next = at + 1;
            }
            if next < turn.len() {
                rows.column(["…", "…"], Op::Correct)?;
            }
            rows.flush()?;
        }
    }
    Ok(())
}

/// The reference, the hypothesis and the marks, filled until they reach the terminal's edge.
struct Rows<'a> {
    out: &'a mut dyn Write,
    terminal: Terminal,
    gap: &'static str,
    rows: [String; 3],
    width: usize,
}

impl Rows<'_> {
    fn title(&mut self, name: &str, first: &Step) -> io::Result<()> {
        // A segment's name has its time already.
        let time = first.time().filter(|_| !name.contains(" at ")).map(|time| time.to_string());
        let speaker = first.speaker.map(summary::speaker);
        let parts = [
            (style::HEADING, Some(name)),
            (style::SPEAKER, speaker.as_deref()),
            (style::MUTED, time.as_deref()),
        ];
        let painted = parts.into_iter().filter_map(|(style, text)| {
            text.filter(|text| !text.is_empty()).map(|text| self.terminal.paint(style, text))
        });
        match painted.collect::<Vec<_>>().join("  ") {
            title if title.is_empty() => Ok(()),
            title => self.out.write_all(self.terminal.wrap("", &title).as_bytes()),
        }
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        let text = |token: Option<Token>| match token {
            Some(Token { text: " ", .. }) if step.op == Op::Correct => " ".to_owned(),
            Some(token) => visible(&escape::terminal(token.text)),
            None => String::new(),
        };
        self.column([&text(step.reference), &text(step.hypothesis)], step.op)
    }

    fn column(&mut self, [said, heard]: [&str; 2], op: Op) -> io::Result<()> {
        let width = display_width(said).max(display_width(heard));
        if LABELS[0].len() + self.width + width > self.terminal.width {
            self.flush()?;
        }
        let (mark, style) = match op {
            Op::Correct => ("", None),
            Op::Substitution => ("S", Some(style::SUBSTITUTION)),
            Op::Deletion => ("D", Some(style::DELETION)),
            Op::Insertion => ("I", Some(style::INSERTION)),
        };
        let nil = "*".repeat(if style.is_some() { width } else { 0 });
        let [said, heard] = [said, heard].map(|text| if text.is_empty() { &nil } else { text });
        for (row, text) in self.rows.iter_mut().zip([said, heard, mark]) {
            match style {
                Some(style) => row.push_str(&self.terminal.paint(style, text)),
                None => row.push_str(text),
            }
            row.extend(std::iter::repeat_n(' ', width.saturating_sub(display_width(text))));
            row.push_str(self.gap);
        }
        self.width += width + self.gap.len();
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.width) == 0 {
            return Ok(());
        }
        let has_marks = !self.rows[2].trim_end().is_empty();
        for (label, row) in LABELS.iter().zip(&self.rows).take(2 + usize::from(has_marks)) {
            writeln!(self.out, "{}", format!("{label}{row}").trim_end())?;
        }
        self.rows.iter_mut().for_each(String::clear);
        writeln!(self.out)
    }
}
