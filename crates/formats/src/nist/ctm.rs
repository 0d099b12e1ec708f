//! `recording channel start duration word [confidence]`

use earmark_transcript::{Confidence, Transcript, Turn, Word};

use super::tokens::{self, Tokens};
use crate::Error;
use crate::lines::{Groups, fields, is_number, mostly, number, records};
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
    mostly(text, fits)
}

pub(crate) fn read(text: &str) -> Result<Vec<Transcript>, Error> {
    let (mut lowest, mut highest) = (f64::INFINITY, f64::NEG_INFINITY);
    let transcripts = read_scaled(text, |score| {
        (lowest, highest) = (lowest.min(score), highest.max(score));
        score
    })?;
    if lowest >= 0.0 && highest <= 1.0 + OVERSHOOT {
        return Ok(transcripts);
    }
    // The format does not bound its scores, and only the whole file shows their scale.
    drop(transcripts);
    if highest <= 0.0 {
        return read_scaled(text, f64::exp);
    }
    let (lowest, highest) = (lowest.min(0.0), highest.max(1.0));
    read_scaled(text, |score| (score - lowest) / (highest - lowest))
}

fn read_scaled(text: &str, mut scale: impl FnMut(f64) -> f64) -> Result<Vec<Transcript>, Error> {
    let mut channels = Groups::<(&str, &str), Tokens>::default();
    let mut current = 0;
    for line in records(text, fits) {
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
        let turn = Turn { channel: Some(channel.into()), ..tokens.finish()? };
        recordings.entry(recording).or_default().push(turn);
    }
    let merge = |(name, turns)| super::recording(name, merge_channels(cut_at_pauses(turns)));
    Ok(recordings.into_iter().map(merge).collect())
}

fn read_score(field: &str) -> Result<Option<f64>, &'static str> {
    if matches!(field, "" | "NA" | "<NA>" | "-" | "*") || field.starts_with(";;") {
        return Ok(None);
    }
    number(field).filter(|score| score.is_finite()).map(Some).ok_or("a number as the confidence")
}
