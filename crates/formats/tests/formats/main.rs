//! The readers and writers, through the crate's public calls.

mod cases;
mod errors;
mod fixtures;
mod mangled;
mod meaning;
mod prose;
mod round_trips;
mod samples;
mod table;
mod titles;
mod variation;

use earmark_transcript::Transcript;

/// The only transcript in `text`, whose format is detected.
fn one(text: &str) -> Transcript {
    let [transcript] = earmark_formats::read(text.as_bytes(), None).unwrap().try_into().unwrap();
    transcript
}

/// Each turn as `speaker|text`.
fn script(transcript: &Transcript) -> Vec<String> {
    let turns = transcript.turns.iter();
    turns
        .map(|turn| format!("{}|{}", turn.speaker.as_deref().unwrap_or_default(), turn.text()))
        .collect()
}
