//! Checks the passages that could be quoted against the recording itself.

use std::ops::Range;

use earmark_check::Second;
use earmark_summarize::{Budget, Summarizer};
use earmark_transcript::{Time, Transcript};

use super::SummarizeOptions;
use crate::error::Context;
use crate::hearing::{Recognizer, Sound};
use crate::read::seconds::{check, short_name};
use crate::{Error, Input, NamedTranscript, Notice, Result};

/// So many times the budget is heard, to have passages to choose from, and at least so many words:
/// a window of Whisper's holds about as many, and costs the same however few it has.
const CHOICE: f64 = 2.4;
const FEWEST_WORDS: usize = 150;
/// Seconds of sound on each side of a passage, since words' times are not exact.
const MARGIN: f64 = 0.25;
/// A time that is estimated from those of a turn may be off by this many seconds, and by this share
/// of its distance from the turn's nearer end.
const ESTIMATE: (f64, f64) = (1.0, 0.2);
/// Slow speech, in seconds a word: for a last turn whose end is unknown.
const SLOW: f64 = 0.6;

pub fn listen(
    recording: &mut NamedTranscript,
    audio: &Input,
    options: &SummarizeOptions,
    notices: &mut Vec<Notice>,
) -> Result<()> {
    if recording.audio.is_some() {
        let message = "--listen needs a transcript from another recognizer, not the recording";
        return Err(Error::usage(message));
    }
    let (transcript, name) = (&recording.transcript, recording.name());
    let times = times(transcript);
    if times.iter().all(Option::is_none) {
        let message = "--listen needs times, and it has none; to check it against the whole \
                       recording, give that with --second";
        return Err(Error::unsuitable(message).in_file(name));
    }
    let words = options.summary.budget.of(times.len()) as f64 * CHOICE;
    let budget = Budget::words((words as usize).max(FEWEST_WORDS))?;
    let longer =
        Summarizer::new(transcript, &options.summary).in_file(&name)?.summary_within(budget);
    let (spans, clips): (Vec<_>, Vec<_>) = (longer.passages.iter())
        .filter_map(|passage| {
            let seconds = times[passage.span()].iter().flatten().cloned();
            let all = seconds.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
            Some((passage.span(), all.start - MARGIN..all.end + MARGIN))
        })
        .unzip();
    if spans.is_empty() {
        return Ok(());
    }

    let mut reading = options.reading();
    reading.language = longer.language.and_then(|code| code.parse().ok());
    let sound = Sound::File(audio.path());
    let heard = Recognizer::new(&reading).hear(sound, &audio.to_string(), Some(clips), notices)?;
    let audio_name = short_name(audio);
    let second = Second::new(&audio_name, &heard).within(&spans);
    recording.transcript = check(transcript, [(audio, second)], reading.language, notices)?;
    Ok(())
}

/// For each word, the seconds within which it was said, if anything tells.
fn times(transcript: &Transcript) -> Vec<Option<Range<f64>>> {
    let (turns, mut times) = (&transcript.turns, Vec::new());
    for (at, turn) in turns.iter().enumerate() {
        let count = turn.words.len() as f64;
        let span = turn.start.map(Time::seconds).map(|start| {
            let end = turn.end.or_else(|| turns.get(at + 1)?.start).map(Time::seconds);
            start..end.filter(|&end| end > start).unwrap_or(start + SLOW * count)
        });
        times.extend(turn.words.iter().zip(0..).map(|(word, place)| match (word.start, &span) {
            (Some(start), _) => {
                Some(start.seconds()..word.end.map_or(start.seconds() + SLOW, Time::seconds))
            }
            (None, Some(span)) => {
                let middle =
                    span.start + (span.end - span.start) * (f64::from(place) + 0.5) / count;
                let doubt = ESTIMATE.0 + ESTIMATE.1 * (middle - span.start).min(span.end - middle);
                Some((middle - doubt).max(span.start)..(middle + doubt).min(span.end))
            }
            (None, None) => None,
        }));
    }
    times
}

#[cfg(test)]
mod tests {
    use earmark_transcript::Turn;

    use super::*;

    #[test]
    fn a_word_without_times_lies_within_its_turn() {
        let turn = |start, text| Turn { start: Time::new(start).ok(), ..Turn::from_text(text) };
        let turns = vec![turn(10.0, "a b c d e"), turn(30.0, "f"), Turn::from_text("g")];
        let times = times(&Transcript::new(turns));
        assert_eq!(times[0], Some(10.6..13.4));
        assert_eq!(times[2], Some(17.0..23.0));
        assert_eq!(times[5..], [Some(30.0..30.6), None]);
    }
}
