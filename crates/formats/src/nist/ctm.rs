//! `recording channel start duration word [confidence]`

use earmark_transcript::{Alternation, Confidence, Transcript, Turn, Word};

use super::tokens::{self, Tokens};
use crate::Error;
use crate::lines::{Groups, fields, is_number, number};
use crate::notice::{NoticeKind, Notices};
use crate::records::records;
use crate::scores::OVERSHOOT;
use crate::turns::{cut_at_pauses, merge_channels};

const LAYOUT: &str = "`recording channel start duration word [confidence]`";

fn fits(line: &str) -> bool {
    let [_, channel, start, duration, word, score, _, _, extra] = fields(line);
    let is_time = |field| field == "*" || is_number(field);
    // STM with numbered speakers has numbers in the same fields.
    let is_scored = read_score(score).is_ok() || duration.contains('.') && !is_number(word);

    is_time(start)
        && is_time(duration)
        && !word.is_empty()
        && extra.is_empty()
        && is_scored
        && super::is_convincing(line, channel, duration)
}

pub(crate) fn is_ctm(text: &str) -> bool {
    super::has_records(text, fits, 2)
}

pub(crate) fn read(text: &str, notices: &mut Notices) -> Result<Vec<Transcript>, Error> {
    let (mut lowest, mut highest) = (f64::INFINITY, f64::NEG_INFINITY);
    let transcripts = read_scaled(text, notices, |score| {
        (lowest, highest) = (lowest.min(score), highest.max(score));
        score
    })?;
    if lowest >= 0.0 && highest <= 1.0 + OVERSHOOT {
        return Ok(transcripts);
    }
    // The format does not bound its scores, and only the whole file shows their scale.
    drop(transcripts);
    if highest <= 0.0 {
        notices.say(NoticeKind::Guessed, None, "read the scores as logarithms: none is above 0");
        return read_scaled(text, &mut Notices::default(), f64::exp);
    }
    let (lowest, highest) = (lowest.min(0.0), highest.max(1.0));
    let message = format!("scaled the scores from {lowest} to {highest} into 0 to 1");
    notices.say(NoticeKind::Guessed, None, message);
    read_scaled(text, &mut Notices::default(), |score| (score - lowest) / (highest - lowest))
}

fn read_scaled(
    text: &str,
    notices: &mut Notices,
    mut scale: impl FnMut(f64) -> f64,
) -> Result<Vec<Transcript>, Error> {
    let mut channels = Groups::<(&str, &str), Tokens>::default();
    let mut current = 0;
    for line in records(text, fits, notices) {
        let [recording, channel, start, duration, token, score] = fields(line.text);
        if token.is_empty() {
            return Err(line.expected(LAYOUT, line.text));
        }
        if channels.get_index(current).is_none_or(|(key, _)| *key != (recording, channel)) {
            let entry = channels.entry((recording, channel));
            current = entry.index();
            entry.or_default();
        }
        let tokens = &mut channels[current];
        let is_marker = start == "*";
        match token {
            "<ALT_BEGIN>" if is_marker => tokens.begin(line)?,
            "<ALT>" if is_marker => tokens.next_branch(line)?,
            "<ALT_END>" if is_marker => tokens.end(line)?,
            "@" if tokens.in_alternation() => {}
            _ => {
                let span = (start != "*").then(|| line.span(start, duration)).transpose()?;
                let (start, end) = span.unzip();
                let score = read_score(score).map_err(|what| line.expected(what, score))?;
                let confidence =
                    score.and_then(|score| Confidence::new(scale(score).min(1.0)).ok());
                tokens.push(Word { start, end, confidence, ..tokens::word(token) });
            }
        }
    }

    let mut recordings = Groups::<&str, Vec<Turn>>::default();
    for ((recording, channel), tokens) in channels {
        let turn = Turn { channel: Some(channel.into()), ..in_time_order(tokens.finish()?) };
        recordings.entry(recording).or_default().push(turn);
    }
    let merge = |(name, turns)| super::recording(name, merge_channels(cut_at_pauses(turns)));
    Ok(recordings.into_iter().map(merge).collect())
}

/// Sorts a channel's words by their starts, since lines may come in any order. An alternation moves
/// as a whole, and a word without a time stays behind the word above it.
fn in_time_order(turn: Turn) -> Turn {
    if turn.words.iter().filter_map(|word| word.start).is_sorted() {
        return turn;
    }
    let mut units = Vec::new();
    let (mut alternations, mut at) = (turn.alternations.into_iter().peekable(), 0);
    let mut start = None;
    while at < turn.words.len() || alternations.peek().is_some() {
        let alternation = alternations.next_if(|next| next.words.start == at);
        let words = &turn.words[at..alternation.as_ref().map_or(at + 1, |it| it.words.end)];
        start = words.iter().find_map(|word| word.start).or(start);
        at += words.len();
        units.push((start, words, alternation.map(Box::new)));
    }
    units.sort_by_key(|(start, ..)| *start);
    let (mut sorted, mut alternations) = (Vec::with_capacity(at), Vec::new());
    for (_, words, alternation) in units {
        let range = sorted.len()..sorted.len() + words.len();
        alternations.extend(alternation.map(|it| Alternation { words: range, ..*it }));
        sorted.extend_from_slice(words);
    }
    Turn { alternations, ..Turn::new(sorted) }
}

fn read_score(field: &str) -> Result<Option<f64>, &'static str> {
    if matches!(field, "" | "NA" | "<NA>" | "-" | "*") || field.starts_with(";;") {
        return Ok(None);
    }
    number(field).filter(|score| score.is_finite()).map(Some).ok_or("a number as the confidence")
}
