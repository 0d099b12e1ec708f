//! SRT and WebVTT.

use std::io::Write;

use earmark_transcript::{Time, Transcript, Turn, Word, join_words};

use super::times::{self, Span};
use super::{WriteError, one_line};
use crate::turns::ends_sentence;

/// Two lines of the usual 42 characters.
const CUE_CHARS: usize = 84;
/// The longest, in seconds, that a cue of timed words stays up.
const CUE_SECONDS: f64 = 7.0;

struct Cue<'a> {
    speaker: Option<&'a str>,
    span: Span,
    words: &'a [Word],
}

pub(super) fn write_srt(transcript: &Transcript, out: &mut dyn Write) -> Result<(), WriteError> {
    for (cue, number) in cues(transcript)?.iter().zip(1..) {
        writeln!(out, "{number}\n{}", timing(cue.span, ','))?;
        if let Some(speaker) = cue.speaker {
            write!(out, "[{}]: ", escape(speaker))?;
        }
        writeln!(out, "{}\n", escape(&join_words(cue.words)))?;
    }
    Ok(())
}

pub(super) fn write_vtt(transcript: &Transcript, out: &mut dyn Write) -> Result<(), WriteError> {
    let cues = cues(transcript)?;
    writeln!(out, "WEBVTT\n")?;
    for cue in cues {
        writeln!(out, "{}", timing(cue.span, '.'))?;
        if let Some(speaker) = cue.speaker {
            write!(out, "<v {}>", escape(speaker))?;
        }
        writeln!(out, "{}\n", escape(&join_words(cue.words)))?;
    }
    Ok(())
}

fn cues(transcript: &Transcript) -> Result<Vec<Cue<'_>>, WriteError> {
    let spans = times::spans(transcript)?;
    let mut cues = Vec::new();
    for (turn, range) in transcript.turn_ranges() {
        let spans = &spans[range];
        let mut from = 0;
        while from < spans.len() {
            let to = from + cue_len(turn, &turn.words[from..], &spans[from..]);
            let start = turn.start.filter(|_| from == 0).map_or(spans[from][0], Time::seconds);
            let end =
                turn.end.filter(|_| to == spans.len()).map_or(spans[to - 1][1], Time::seconds);
            let words = &turn.words[from..to];
            cues.push(Cue {
                speaker: turn.speaker.as_deref(),
                span: [start, end.max(start)],
                words,
            });
            from = to;
        }
    }
    Ok(cues)
}

/// How many of `words` the next cue takes: all that fit, or those up to a sentence's end.
fn cue_len(turn: &Turn, words: &[Word], spans: &[Span]) -> usize {
    // Cutting a cue or segment of untimed words invents times, so only a long one is cut.
    let keep_whole = words[0].start.is_none() && turn.end.is_some();
    let (most_chars, most_seconds) =
        if keep_whole { (5 * CUE_CHARS, f64::INFINITY) } else { (CUE_CHARS, CUE_SECONDS) };
    let mut chars = 0;
    let fitting = words.iter().zip(spans).take_while(|(word, [_, end])| {
        chars += word.text.chars().count() + 1;
        chars <= most_chars + 1 && end - spans[0][0] <= most_seconds
    });
    match fitting.count() {
        all if all == words.len() => all,
        some => words[..some].iter().rposition(ends_sentence).map_or(some.max(1), |last| last + 1),
    }
}

fn timing(span: Span, point: char) -> String {
    let [start, end] = span.map(|seconds| {
        let ms = (seconds * 1e3).round() as u64;
        format!(
            "{:02}:{:02}:{:02}{point}{:03}",
            ms / 3_600_000,
            ms / 60_000 % 60,
            ms / 1000 % 60,
            ms % 1000
        )
    });
    format!("{start} --> {end}")
}

fn escape(text: &str) -> String {
    one_line(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
