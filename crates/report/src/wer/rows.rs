//! A row of CSV for each part that was aligned on its own.

use std::io::{self, Write};

use earmark_transcript::is_unspaced;
use earmark_wer::{Contender, Counts, Step, Token, Unit, Utterance};

use crate::escape;

const HEADER: [&str; 12] = [
    "hypothesis",
    "recording",
    "utterance",
    "wer",
    "reference_words",
    "hypothesis_words",
    "correct",
    "substitutions",
    "deletions",
    "insertions",
    "reference_text",
    "hypothesis_text",
];

/// Writes a row for each utterance, or for each recording, channel or speaker that was aligned whole.
/// Only utterances have their normalized text, since an hour of it would not fit a spreadsheet's cell.
pub fn write_csv(out: impl Write, contenders: &[Contender]) -> io::Result<()> {
    let rows = contenders.iter().flat_map(|Contender { name, comparison, .. }| {
        comparison.utterances().map(|utterance| row(name, utterance, comparison.settings().unit))
    });
    let mut writer = csv::Writer::from_writer(out);
    for row in [HEADER.map(str::to_owned)].into_iter().chain(rows) {
        // The kind is kept, so that a closed pipe is still known as one.
        writer.write_record(row).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })?;
    }
    writer.flush()
}

fn row(hypothesis: &str, utterance: Utterance, unit: Unit) -> [String; HEADER.len()] {
    let cell = |text: &str| escape::csv(text).into_owned();
    let counts @ Counts { correct, substitutions, deletions, insertions } = utterance.counts();
    let text = |side: for<'a> fn(Step<'a>) -> Option<Token<'a>>| {
        let tokens =
            utterance.steps().take_while(|_| utterance.label().is_utterance()).filter_map(side);
        cell(&tokens.fold(String::new(), |text, token| joined(text, token.text, unit)))
    };
    [
        cell(hypothesis),
        cell(utterance.recording()),
        cell(&utterance.label().to_string()),
        counts.wer().map(|rate| ((rate * 1e6).round() / 1e6).to_string()).unwrap_or_default(),
        counts.reference_words().to_string(),
        counts.hypothesis_words().to_string(),
        correct.to_string(),
        substitutions.to_string(),
        deletions.to_string(),
        insertions.to_string(),
        text(|step| step.reference),
        text(|step| step.hypothesis),
    ]
}

fn joined(mut text: String, token: &str, unit: Unit) -> String {
    let is_unbroken =
        unit == Unit::Mixed && text.ends_with(is_unspaced) && token.starts_with(is_unspaced);
    if !text.is_empty() && unit != Unit::Char && !is_unbroken {
        text.push(' ');
    }
    text + token
}
