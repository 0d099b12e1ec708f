//! CTM, sorted as sclite needs it: by recording, channel and start.

use std::io::Write;

use earmark_transcript::{Transcript, Word};

use super::{WriteError, one_line, times};
use crate::lines::Groups;

pub(super) fn write(transcripts: &[Transcript], out: &mut dyn Write) -> Result<(), WriteError> {
    let mut channels = Groups::<_, Vec<(times::Span, &Word)>>::default();
    for (transcript, number) in transcripts.iter().zip(1..) {
        let spans = times::spans(transcript)?;
        let recording = match transcript.recording.as_deref().and_then(field) {
            Some(name) => name,
            None if transcripts.len() == 1 => "recording".to_owned(),
            None => format!("recording-{number}"),
        };
        for (turn, range) in transcript.turn_ranges() {
            let channel = turn.channel.as_deref().and_then(field).unwrap_or_else(|| "1".to_owned());
            let words = spans[range].iter().copied().zip(&turn.words);
            channels.entry((recording.clone(), channel)).or_default().extend(words);
        }
    }
    channels.sort_keys();
    for ((recording, channel), mut words) in channels {
        words.sort_by(|([a, _], _), ([b, _], _)| a.total_cmp(b));
        for (span, word) in words {
            let (open, close) = if word.optional { ("(", ")") } else { ("", "") };
            let [start, end] = span.map(times::milliseconds);
            let (start, duration) = (Seconds(start), Seconds(end - start));
            for token in one_line(&word.text).replace(';', "\\;").split_whitespace() {
                write!(out, "{recording} {channel} {start} {duration} {open}{token}{close}")?;
                match word.confidence {
                    Some(confidence) => writeln!(out, " {}", confidence.get())?,
                    None => writeln!(out)?,
                }
            }
        }
    }
    Ok(())
}

/// A name as one field that cannot start a comment.
fn field(name: &str) -> Option<String> {
    let field = one_line(name).replace(|c: char| c.is_whitespace() || c == ';', "_");
    (!field.is_empty()).then_some(field)
}

/// Milliseconds, shown as seconds.
struct Seconds(u64);

impl std::fmt::Display for Seconds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}
