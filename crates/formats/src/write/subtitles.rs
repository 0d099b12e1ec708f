//! SRT and WebVTT.

use std::io::Write;

use earmark_transcript::{Time, Transcript, Turn, Word, join_words};
use html_escape::{decode_html_entities, encode_text};

use super::labelled::{self, Line};
use super::times::{self, Span};
use super::{WriteError, one_line};
use crate::text::markup::{GUARD_TAG, tag};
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
    let lines = cues(transcript)?.into_iter().zip(1..).map(|(cue, number)| Line {
        above: format!("{number}\n{}\n", timing(cue.span, ',')),
        speaker: cue.speaker.map(escape_srt),
        text: guard(&escape_srt(&join_words(cue.words))) + "\n\n",
    });
    Ok(out.write_all(labelled::render(&lines.collect::<Vec<_>>(), transcript).as_bytes())?)
}

pub(super) fn write_vtt(transcript: &Transcript, out: &mut dyn Write) -> Result<(), WriteError> {
    let cues = cues(transcript)?;
    writeln!(out, "WEBVTT\n")?;
    for cue in cues {
        writeln!(out, "{}", timing(cue.span, '.'))?;
        if let Some(speaker) = cue.speaker {
            write!(out, "<v {}>", escape_vtt(speaker))?;
        }
        let mut text = guard(&escape_vtt(&join_words(cue.words)));
        if cue.speaker.is_none() && text.contains([':', '：']) {
            // What stands before a colon would be taken for a speaker.
            text.insert_str(0, if text.starts_with(GUARD_TAG) { "" } else { GUARD_TAG });
        }
        writeln!(out, "{text}\n")?;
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

fn escape_vtt(text: &str) -> String {
    encode_text(&one_line(text)).replace('{', "&#123;").replace('}', "&#125;")
}

/// Not every player knows entities in SRT, so only what would be misread is escaped.
fn escape_srt(text: &str) -> String {
    let text = one_line(text);
    let has_entities = decode_html_entities(&text) != text;
    let has_tags = text.contains('>') || text.contains('[');
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            '&' if has_entities => escaped.push_str("&amp;"),
            '<' if has_tags => escaped.push_str("&lt;"),
            '>' if text[..at].trim_end().ends_with(['-', '–', '—']) => escaped.push_str("&gt;"),
            '{' if tag(&text[at..]).is_some() => escaped.push_str("&#123;"),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Keeps escaped text from being read as a sound, a change of speaker or a timing.
fn guard(text: &str) -> String {
    let first = text.split_whitespace().next().unwrap_or_default();
    let misread = first.starts_with(['-', '–', '>'])
        || first.starts_with("&gt;")
        || first.starts_with("WEBVTT")
        || first.starts_with(|c: char| c.is_ascii_digit())
            && first.contains(':')
            && text.len() >= "00:00:00,000".len();
    let text = text.replace('[', &format!("[{GUARD_TAG}"));
    if misread { format!("{GUARD_TAG}{text}") } else { text }
}
