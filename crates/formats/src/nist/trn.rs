//! `words… (utterance_id)`

use std::collections::HashSet;

use earmark_transcript::Turn;

use super::tokens;
use crate::Error;
use crate::lines::{Line, SAMPLE_LINES, mostly, uncommented};
use crate::text::clock::clock;
use crate::title;

fn split(line: &str) -> Option<(&str, &str)> {
    let (words, id) = line.strip_suffix(')')?.rsplit_once('(')?;
    Some((words, id.trim())).filter(|(_, id)| !id.is_empty())
}

fn fits(line: &str) -> bool {
    split(line).is_some_and(|(_, id)| !id.contains(char::is_whitespace))
}

/// A line without an id has no other sign of being broken, so a title must stand out.
fn utterances(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = uncommented(text, fits);
    let sample: Vec<_> = lines.clone().take(SAMPLE_LINES).collect();
    let first = sample.iter().position(|line| fits(line.text)).unwrap_or(0);
    lines.skip(title::above_utterances(&sample, first, |line| split(line).map_or(line, |it| it.0)))
}

/// Prose may end its lines in parentheses too, as with `(laughs)` or `(0:42)`. So ids must look
/// like codes, or else be short, differ, and end each of several lines.
pub(crate) fn is_trn(text: &str) -> bool {
    let sample: Vec<_> = utterances(text).take(SAMPLE_LINES).collect();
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
    let turns = utterances(text).map(|line| {
        let (words, id) =
            split(line.text).ok_or_else(|| line.expected("`words… (id)`", line.text))?;
        Ok(Turn { id: Some(id.into()), ..tokens::turn(line, words.split_ascii_whitespace())? })
    });
    turns.collect()
}
