//! Kaldi's `text`: `utterance_id words…`

use earmark_transcript::{Turn, Word};

use crate::lines::{Line, SAMPLE_LINES, filled_lines};
use crate::notice::Notices;
use crate::title;

fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

pub(crate) fn read(text: &str, notices: &mut Notices) -> Vec<Turn> {
    let utterance = |line: Line| {
        let (id, words) = split(line.text);
        let words = words.split_whitespace().map(Word::new).collect();
        Turn { id: Some(id.into()), words, ..Turn::default() }
    };
    let mut lines = filled_lines(text);
    title::report(lines.by_ref().take(title_len(text)), notices);
    lines.map(utterance).collect()
}

/// Any first word could be an id, so a title is found only if the ids below it all have a digit or `_`.
fn title_len(text: &str) -> usize {
    let sample: Vec<_> = filled_lines(text).take(SAMPLE_LINES).collect();
    let has_code = |line: &Line| split(line.text).0.contains(|c: char| c.is_numeric() || c == '_');
    let first = sample.iter().position(has_code).filter(|&at| sample[at..].iter().all(has_code));
    title::above_utterances(&sample, first.unwrap_or(0), |line| split(line).1)
}
