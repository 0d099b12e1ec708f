//! The readers and writers, through the crate's public calls.

mod cases;
mod containers;
mod errors;
mod fixtures;
mod mangled;
mod meaning;
mod notices;
mod prose;
mod round_trips;
mod samples;
mod speakers;
mod table;
mod times;
mod titles;
mod unsupported;
mod variation;
mod writing;

use earmark_transcript::Transcript;

/// The only transcript in `text`, whose format is detected.
fn one(text: &str) -> Transcript {
    let [transcript] = earmark_formats::read(text.as_bytes(), None).unwrap().try_into().unwrap();
    transcript
}

/// The notices of `text`, as they display.
fn notices(text: impl AsRef<[u8]>) -> Vec<String> {
    let reading = earmark_formats::read_with_notices(text.as_ref(), None).unwrap();
    reading.notices.iter().map(ToString::to_string).collect()
}

/// Cues a second apart.
fn srt(cues: &[&str]) -> String {
    let cue = |(text, n)| format!("{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n\n");
    cues.iter().zip(1..).map(cue).collect()
}

/// Each turn as `speaker|text`.
fn script(transcript: &Transcript) -> Vec<String> {
    let turns = transcript.turns.iter();
    turns
        .map(|turn| format!("{}|{}", turn.speaker.as_deref().unwrap_or_default(), turn.text()))
        .collect()
}
