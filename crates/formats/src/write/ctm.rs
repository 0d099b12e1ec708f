use std::io::Write;

use earmark_transcript::Transcript;

use super::{WriteError, one_line, times};

pub(super) fn write(transcripts: &[Transcript], out: &mut dyn Write) -> Result<(), WriteError> {
    let all_spans = transcripts.iter().map(times::spans).collect::<Result<Vec<_>, _>>()?;
    for ((transcript, spans), number) in transcripts.iter().zip(all_spans).zip(1..) {
        let recording = match transcript.recording.as_deref().and_then(field) {
            Some(name) => name,
            None if transcripts.len() == 1 => "recording".to_owned(),
            None => format!("recording-{number}"),
        };
        // sclite wants each channel's words together.
        let mut turns: Vec<_> = transcript.turn_ranges().collect();
        turns.sort_by_key(|(turn, _)| &turn.channel);
        for (turn, range) in turns {
            let channel = turn.channel.as_deref().and_then(field).unwrap_or_else(|| "1".to_owned());
            for (word, [start, end]) in turn.words.iter().zip(&spans[range]) {
                let (open, close) = if word.optional { ("(", ")") } else { ("", "") };
                let [start, end] = [start, end].map(|time| (time * 1e3).round() as u64);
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
