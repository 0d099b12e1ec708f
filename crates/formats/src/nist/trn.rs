//! `words… (utterance_id)`

use std::collections::HashSet;

use earmark_transcript::{Turn, ends_sentence};

use super::tokens;
use crate::Error;
use crate::lines::{Line, SAMPLE_LINES};
use crate::notice::Notices;
use crate::records::{mostly, uncommented};
use crate::text::clock::clock;
use crate::title;

fn split(line: &str) -> Option<(&str, &str)> {
    let (words, id) = line.strip_suffix(')')?.rsplit_once('(')?;
    Some((words, id.trim())).filter(|(_, id)| !id.is_empty())
}

fn fits(line: &str) -> bool {
    split(line).is_some_and(|(_, id)| !id.contains(char::is_whitespace))
}

/// A title must stand out, or an utterance that has lost its id would pass for one.
fn utterances<'a>(
    text: &'a str,
    notices: &mut Notices,
) -> impl Iterator<Item = Line<'a>> + use<'a> {
    let mut lines = uncommented(text, fits);
    let sample: Vec<_> = lines.clone().take(SAMPLE_LINES).collect();
    let first = sample.iter().position(|line| fits(line.text)).unwrap_or(0);
    let len = title::above_utterances(&sample, first, |line| split(line).map_or(line, |it| it.0));
    title::report(lines.by_ref().take(len), notices);
    lines
}

/// Prose may end its lines in parentheses too, as with `(laughs)`, `(0:42)` or `(COVID-19)`. So ids
/// must look like codes, or else be short, differ, and end each of several lines.
pub(crate) fn is_trn(text: &str) -> bool {
    let sample: Vec<_> = utterances(text, &mut Notices::default()).take(SAMPLE_LINES).collect();
    let records: Vec<_> = sample.iter().filter_map(|line| split(line.text)).collect();
    let ids: HashSet<_> = records.iter().map(|(_, id)| *id).collect();
    let is_code = |id: &&str| id.contains(|c: char| c.is_ascii_digit() || c == '_' || c == '-');
    let convincing = if ids.iter().all(is_code) {
        ids.len() > 1 || sample.iter().all(|line| fits(line.text))
    } else {
        ids.len() > 1
            && ids.len() == sample.len()
            && ids.iter().all(|id| id.len() < 4 || is_code(id))
    };
    convincing
        && !ids.iter().any(|id| clock(id).is_some())
        && !could_be_prose(&records, sample.len())
        && mostly(text, fits)
}

/// Whether `records`, found among so many `lines`, may be sentences with a remark in parentheses.
fn could_be_prose(records: &[(&str, &str)], lines: usize) -> bool {
    let has = |kind: fn(char) -> bool| records.iter().any(|(words, _)| words.contains(kind));
    let is_written = has(char::is_uppercase) && has(char::is_lowercase);
    let stem = |at: usize| records[at].1.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_series = records.len() > 1
        && (0..records.len()).all(|at| !stem(at).is_empty() && stem(at) == stem(0));
    let is_throughout = records.len() > 3 && 10 * records.len() >= 9 * lines;
    // A remark stands before the full stop, and an id after it.
    let is_id = |(words, id): &(&str, &str)| {
        id.contains('_')
            || id.matches('-').count() > 1
            || id.starts_with(char::is_lowercase)
                && id.split('-').filter(|it| it.contains(char::is_numeric)).count() > 1
            || ends_sentence(words.trim_end())
                && id.starts_with(char::is_lowercase)
                && id.contains(char::is_numeric)
    };
    match records {
        // Nothing but its id tells one utterance from one sentence that ends in `(2019)` or `(covid-19)`.
        [(_, id)] if !is_id(&records[0]) => {
            let (name, number) = id.split_once('-').unwrap_or(("", id));
            is_written
                || !name.contains(char::is_numeric)
                    && !number.starts_with('0')
                    && number.parse::<u16>().is_ok()
        }
        _ => is_written && !is_series && !is_throughout && !records.iter().all(is_id),
    }
}

pub(crate) fn read(text: &str, notices: &mut Notices) -> Result<Vec<Turn>, Error> {
    let turns = utterances(text, notices).map(|line| {
        let (words, id) =
            split(line.text).ok_or_else(|| line.expected("`words… (id)`", line.text))?;
        Ok(Turn { id: Some(id.into()), ..tokens::turn(line, words.split_ascii_whitespace())? })
    });
    turns.collect()
}
