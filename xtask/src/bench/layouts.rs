//! A recording as each recognizer or tool would save it, without spare white space.

mod json;
mod text;

pub use json::{earmark, whisper};
pub use text::{ctm, plain, stm};

use super::speech::Speech;

pub struct Layout {
    pub name: &'static str,
    pub write: fn(&Speech) -> String,
    /// The format to name, if it cannot be told from the content.
    pub from: Option<&'static str>,
}

const fn layout(name: &'static str, write: fn(&Speech) -> String) -> Layout {
    Layout { name, write, from: None }
}

pub const LAYOUTS: &[Layout] = &[
    layout("earmark JSON", earmark),
    layout("Whisper", whisper),
    layout("whisper.cpp", json::whisper_cpp),
    layout("AssemblyAI", json::assemblyai),
    layout("AWS", json::aws),
    layout("Azure", json::azure),
    layout("Deepgram", json::deepgram),
    layout("ElevenLabs", json::elevenlabs),
    layout("Google", json::google),
    layout("Rev.ai", json::revai),
    layout("Speechmatics", json::speechmatics),
    layout("Vosk", json::vosk),
    layout("CTM", ctm),
    layout("STM", stm),
    layout("TRN", text::trn),
    layout("RTTM", text::rttm),
    layout("Rev NLP", text::nlp),
    Layout { name: "Kaldi text", write: text::kaldi, from: Some("kaldi") },
    layout("SRT", text::srt),
    layout("WebVTT", text::vtt),
    layout("text with speakers", text::labelled),
    layout("plain text", plain),
];

fn seconds(milliseconds: u64) -> f64 {
    milliseconds as f64 / 1e3
}
