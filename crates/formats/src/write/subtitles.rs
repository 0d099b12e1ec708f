//! SRT and WebVTT.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::Write;

use earmark_transcript::{Transcript, join_words};
use html_escape::{decode_html_entities, encode_text};

use super::cues::{Cue, cues, lines, width};
use super::{WriteError, one_line};
use crate::notice::Notices;
use crate::text::markup::{GUARD_TAG, WORD_JOINER};
use crate::text::repeats::LEAST_GROWN;
use crate::text::{labels, subtitles};

pub(super) fn write_srt(transcript: &Transcript, out: &mut dyn Write) -> Result<(), WriteError> {
    let cues = cues(transcript, label_width)?;
    let names: HashSet<_> = cues.iter().filter_map(|cue| cue.speaker).collect();
    let mut plain: HashSet<_> = names.into_iter().filter(|name| is_label(name)).collect();
    loop {
        let text = render_srt(&cues, &plain);
        // A name that the reader would not take for a speaker goes in brackets.
        let len = plain.len();
        if len > 0 {
            let read = subtitles::read(&text, &mut Notices::default()).unwrap_or_default();
            let found: HashSet<_> =
                read.turns.iter().filter_map(|it| it.speaker.as_deref()).collect();
            plain.retain(|name| found.contains(name));
        }
        if plain.len() == len {
            return Ok(out.write_all(text.as_bytes())?);
        }
    }
}

fn label_width(speaker: Option<&str>) -> usize {
    speaker.map_or(0, |name| width(name) + ": ".len())
}

fn is_label(name: &str) -> bool {
    let label = format!("{}: ", escape_srt(name));
    labels::split(&label).is_some_and(|read| read.name == name) && !name.starts_with("WEBVTT")
}

/// Writes the names among `plain` as `Name: `, and the others as `[Name]: `.
fn render_srt(cues: &[Cue], plain: &HashSet<&str>) -> String {
    let (mut text, mut after_name, mut above) = (String::new(), false, Above::default());
    for (cue, number) in cues.iter().zip(1..) {
        let label = match cue.speaker {
            Some(name) if plain.contains(name) => format!("{name}: "),
            Some(name) => labels::bracketed(&escape_srt(name)),
            // A name holds until the next one, or a dialogue dash.
            None if after_name => "- ".to_owned(),
            None => String::new(),
        };
        let body = body(cue, &label, escape_srt, &mut above);
        // Writing to a string cannot fail.
        let _ = write!(text, "{number}\n{}\n{body}\n\n", timing(cue.span, ','));
        after_name = cue.speaker.is_some();
    }
    text
}

pub(super) fn write_vtt(transcript: &Transcript, out: &mut dyn Write) -> Result<(), WriteError> {
    let cues = cues(transcript, |_| 0)?;
    writeln!(out, "WEBVTT\n")?;
    let mut above = Above::default();
    for cue in cues {
        writeln!(out, "{}", timing(cue.span, '.'))?;
        if let Some(speaker) = cue.speaker {
            let name =
                encode_text(&one_line(speaker)).replace('{', "&#123;").replace('}', "&#125;");
            write!(out, "<v {name}>")?;
        }
        writeln!(out, "{}\n", body(&cue, "", escape_vtt, &mut above))?;
    }
    Ok(())
}

/// What has been written so far.
#[derive(Default)]
struct Above {
    last: String,
    /// How many cues began with the whole of the one before.
    grown: usize,
}

impl Above {
    /// Whether the reader might take the next cue's `text` for rolling or growing captions.
    fn is_repeated_by(&mut self, text: &str) -> bool {
        let grows = !self.last.is_empty() && text.starts_with(&self.last);
        self.grown += usize::from(grows);
        grows && self.grown >= LEAST_GROWN
            || self.last.lines().any(|line| Some(line) == text.lines().next())
    }
}

/// A cue's lines, after its `label`.
fn body(cue: &Cue, label: &str, escape: fn(&str) -> String, above: &mut Above) -> String {
    let indent = if label.ends_with(": ") { label_width(cue.speaker) } else { 0 };
    let lines: Vec<_> = lines(cue.words, indent).map(join_words).collect();
    // A tag may open on one line and close on the next, so they are escaped together.
    let text = escape(&lines.iter().map(|line| one_line(line)).collect::<Vec<_>>().join("\n"));
    let guarded = text.split('\n').enumerate().map(|(at, line)| guard(line, at == 0 && indent > 0));
    let mut text = guarded.collect::<Vec<_>>().join("\n");
    if above.is_repeated_by(&[label, &text].concat()) {
        text.insert_str(0, GUARD_TAG);
    }
    above.last = [label, &text].concat();
    above.last.clone()
}

fn timing(span: [u64; 2], point: char) -> String {
    let [start, end] = span.map(|ms| {
        let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
        format!("{hours:02}:{minutes:02}:{seconds:02}{point}{:03}", ms % 1000)
    });
    format!("{start} --> {end}")
}

fn escape_vtt(text: &str) -> String {
    break_up(&encode_text(text), |_, _| false)
}

/// SRT has no entities, and players show them as they are written. So what would act as markup is
/// broken up by something that shows as nothing.
fn escape_srt(text: &str) -> String {
    let text = text.split('\n').map(one_line).collect::<Vec<_>>().join("\n");
    let has_entities = decode_html_entities(&text) != text;
    break_up(&text, |mark, after| match mark {
        '&' => {
            has_entities && after.split([' ', '&']).next().is_some_and(|name| name.contains(';'))
        }
        // ffmpeg takes `< b >` for a tag, but not `< 5 and y >`.
        '<' => {
            after.contains('>')
                && !(after.starts_with(' ') && after.trim_start().starts_with(char::is_numeric))
        }
        '-' | '–' | '—' => after.trim_start_matches(' ').starts_with('>'),
        _ => false,
    })
}

/// Follows each character that `is_markup`, given the text after it, with something invisible. So
/// too with SubStation's `{\an8}`, `{y:i}` and `\N`, which players obey in any subtitles.
fn break_up(text: &str, is_markup: impl Fn(char, &str) -> bool) -> String {
    let mut broken = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        broken.push(c);
        let after = &text[at + c.len_utf8()..];
        match c {
            '\\' if after.starts_with(['N', 'n', 'h', WORD_JOINER]) => broken.push(WORD_JOINER),
            '{' if after.starts_with('\\') || after.get(1..2) == Some(":") => broken += GUARD_TAG,
            _ if is_markup(c, after) => broken += GUARD_TAG,
            _ => {}
        }
    }
    broken
}

/// Keeps an escaped line from being read as a sound, a speaker, a change of speaker or a timing.
fn guard(line: &str, has_label: bool) -> String {
    let first = line.split_whitespace().next().unwrap_or_default();
    let misread = first.starts_with(['-', '–', '>'])
        || first.starts_with("&gt;")
        || first.starts_with("WEBVTT")
        || !has_label && labels::split(line).is_some()
        || first.starts_with(|c: char| c.is_ascii_digit())
            && first.contains(':')
            && line.len() >= "00:00:00,000".len();
    let mut text = line.to_owned();
    for mark in ["[", " >>", " &gt;&gt;"] {
        if text.contains(mark) {
            text = text.replace(mark, &[&mark[..1], &mark[1..]].join(GUARD_TAG));
        }
    }
    if misread { format!("{GUARD_TAG}{text}") } else { text }
}
