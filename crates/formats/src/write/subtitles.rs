//! SRT and WebVTT.

use std::io::Write;

use earmark_transcript::{Time, Transcript, Turn, Word, join_words};
use html_escape::{decode_html_entities, encode_text};

use super::times::{self, Span};
use super::{WriteError, one_line};
use crate::text::labels::{self, Label, Layout, Speakers};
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
    let cues = cues(transcript)?;
    let labels = cues.iter().map(|cue| {
        (cue.speaker.map(|name| Label { name, text: &cue.words[0].text, certain: false }), true)
    });
    let speakers = Speakers::new(labels.clone(), Layout::Cues);
    let mut after_name = false;
    for ((cue, (label, _)), number) in cues.iter().zip(labels).zip(1..) {
        let text = guard(&escape_srt(&join_words(cue.words)), cue);
        // A name holds until the next one, or a dialogue dash.
        let unnamed = || if after_name { "- ".to_owned() } else { String::new() };
        let label = label.map_or_else(unnamed, |label| srt_label(&label, &speakers));
        writeln!(out, "{number}\n{}\n{label}{text}\n", timing(cue.span, ','))?;
        after_name = cue.speaker.is_some();
    }
    Ok(())
}

/// `Name: `, or `[Name]: ` where the reader would not take that for a speaker.
fn srt_label(label: &Label, speakers: &Speakers) -> String {
    let name = escape_srt(label.name);
    let plain = format!("{name}: ");
    let is_read = labels::split(&plain)
        .is_some_and(|read| read.name == name && (read.certain || speakers.accepts(label)));
    if is_read && !name.starts_with("WEBVTT") { plain } else { labels::bracketed(&name) }
}

pub(super) fn write_vtt(transcript: &Transcript, out: &mut dyn Write) -> Result<(), WriteError> {
    let cues = cues(transcript)?;
    writeln!(out, "WEBVTT\n")?;
    for cue in cues {
        writeln!(out, "{}", timing(cue.span, '.'))?;
        if let Some(speaker) = cue.speaker {
            write!(out, "<v {}>", escape_vtt(speaker))?;
        }
        writeln!(out, "{}\n", guard(&escape_vtt(&join_words(cue.words)), &cue))?;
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

/// Keeps escaped text from being read as a sound, a speaker, a change of speaker or a timing.
fn guard(text: &str, cue: &Cue) -> String {
    let first = text.split_whitespace().next().unwrap_or_default();
    let misread = first.starts_with(['-', '–', '>'])
        || first.starts_with("&gt;")
        || first.starts_with("WEBVTT")
        || cue.speaker.is_none() && labels::split(text).is_some()
        || first.starts_with(|c: char| c.is_ascii_digit())
            && first.contains(':')
            && text.len() >= "00:00:00,000".len();
    let mut text = text.to_owned();
    for mark in ["[", " >>", " &gt;&gt;"] {
        if text.contains(mark) {
            text = text.replace(mark, &[&mark[..1], &mark[1..]].join(GUARD_TAG));
        }
    }
    if misread { format!("{GUARD_TAG}{text}") } else { text }
}
