//! `words… (utterance_id)`

use std::collections::HashSet;

use earmark_transcript::Turn;

use super::tokens;
use crate::Error;
use crate::lines::{SAMPLE_LINES, mostly, records};
use crate::text::clock::clock;

fn split(line: &str) -> Option<(&str, &str)> {
    let (words, id) = line.strip_suffix(')')?.rsplit_once('(')?;
    Some((words, id.trim())).filter(|(_, id)| !id.is_empty())
}

fn fits(line: &str) -> bool {
    split(line).is_some_and(|(_, id)| !id.contains(char::is_whitespace))
}

/// Prose may end its lines in parentheses too, as with `(laughs)` or `(0:42)`. So ids must look
/// like codes, or else be short, differ, and end each of several lines.
pub(crate) fn is_trn(text: &str) -> bool {
    let sample: Vec<_> = records(text, fits).take(SAMPLE_LINES).collect();
    let ids: HashSet<_> = sample.iter().filter_map(|line| Some(split(line.text)?.1)).collect();
    let is_code = |id: &&str| id.contains(|c: char| c.is_ascii_digit() || c == '_' || c == '-');
    let convincing = if ids.iter().all(is_code) {
        ids.len() > 1 || sample.iter().all(|line| fits(line.text))
    } else {
        ids.len() > 1
            && ids.len() == sample.len()
            && ids.iter().all(|id| id.len() < 4 || is_code(id))
    };
    convincing && !ids.iter().any(|id| clock(id).is_some()) && mostly(text, fits)
}

pub(crate) fn read(text: &str) -> Result<Vec<Turn>, Error> {
    let utterances = records(text, fits).map(|line| {
        let (words, id) =
            split(line.text).ok_or_else(|| line.expected("`words… (id)`", line.text))?;
        Ok(Turn { id: Some(id.into()), ..tokens::turn(line, words.split_ascii_whitespace())? })
    });
    utterances.collect()
}
