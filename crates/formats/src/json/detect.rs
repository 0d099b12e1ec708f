//! Tells JSON from text, and its formats from each other.

use serde::de::IgnoredAny;

use super::{job, keys};
use crate::title::TITLE_LINES;
use crate::{Error, Format};

/// The keys of a reply that has nothing but text. Any other JSON with a `text` is not a transcript.
const TEXT_REPLY: [&[u8]; 10] = [
    b"text",
    b"task",
    b"language",
    b"duration",
    b"usage",
    b"logprobs",
    b"model",
    b"x_groq",
    b"spk",
    b"spk_frames",
];
/// How many top-level keys are remembered.
const MOST_KEYS: usize = 64;

/// Whether the content is meant as JSON, even if broken. `[Music]` and `{ um / uh }` are not.
pub(crate) fn is_json(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    let mut marks = bytes.iter().filter(|byte| !byte.is_ascii_whitespace());
    match (marks.next(), marks.next()) {
        (Some(b'{'), None | Some(b'"' | b'\'' | b'}')) | (Some(b'['), Some(b'{')) => true,
        (Some(b'['), _) => {
            serde_json::from_slice::<IgnoredAny>(bytes).err().is_none_or(|e| e.is_eof())
        }
        // Below a title or a log's lines, or with its start cut off.
        _ => {
            let head = &bytes[..bytes.len().min(4096)];
            let lines = head.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
            // What follows a subtitle's timing is speech.
            let lines = lines.take_while(|line| memchr::memmem::find(line, b"-->").is_none());
            let mut lines = lines.filter(|line| !line.is_empty()).take(4 * TITLE_LINES);
            lines.any(|line| line == b"{" || line.starts_with(b"{\"") || line.starts_with(b"[{\""))
        }
    }
}

/// The format that a key's path proves.
fn proof(path: &[&[u8]]) -> Option<Format> {
    Some(match path {
        [b"turns"] => Format::Json,
        [b"transcription", b"offsets"] => Format::WhisperCpp,
        [b"monologues", b"elements"] => Format::RevAi,
        [b"recognizedPhrases" | b"combinedRecognizedPhrases" | b"combinedPhrases"]
        | [b"phrases", b"offsetMilliseconds"] => Format::Azure,
        [b"results", b"channels", b"alternatives"] => Format::Deepgram,
        [b"results", b"items", b"alternatives"] | [b"results", b"transcripts", b"transcript"] => {
            Format::Aws
        }
        [b"results", b"alternatives", b"content"] | [b"words", b"time"] => Format::Speechmatics,
        [b"results", b"alternatives", b"transcript" | b"words"]
        | [b"results", _, b"inlineResult" | b"inline_result"]
        | [b"results", b"resultEndTime"]
        | [b"response", b"results" | b"totalBilledTime"] => Format::Google,
        [b"words", b"logprob" | b"speaker_id"] | [b"transcripts", b"words", b"type"] => {
            Format::ElevenLabs
        }
        [b"acoustic_model" | b"language_model"] => Format::AssemblyAi,
        [.., b"result", b"conf" | b"word"]
        | [b"words", b"conf"]
        | [b"monologues", b"terms"]
        | [b"partial"]
        | [b"alternatives", b"text"] => Format::Vosk,
        [b"segments", b"words" | b"avg_logprob" | b"seek"]
        | [b"words", b"word"]
        | [b"avg_logprob" | b"word_segments"] => Format::Whisper,
        _ => return None,
    })
}

/// The format that a key's path suggests if none is proved, and how strongly.
fn hint(path: &[&[u8]]) -> Option<(u8, Format)> {
    match path {
        [b"segments", b"text"] => Some((3, Format::Whisper)),
        [b"words", b"type"] => Some((2, Format::ElevenLabs)),
        [b"words", b"confidence"] | [b"audio_url"] => Some((1, Format::AssemblyAi)),
        _ => None,
    }
}

pub(crate) fn detect(bytes: &[u8]) -> Result<Format, Error> {
    let mut hinted: Option<(u8, Format)> = None;
    let mut top = Vec::new();
    let proved = keys::find(bytes, |path| {
        hinted = hinted.into_iter().chain(hint(path)).max_by_key(|&(strength, _)| strength);
        if let [key] = path
            && top.len() < MOST_KEYS
            && !top.contains(key)
        {
            top.push(*key);
        }
        proof(path)
    })?;
    let has = |key: &[u8]| top.contains(&key);
    // Whisper's segments have a start, and its words may look like AssemblyAI's.
    let is_segment = has(b"text") && has(b"start");
    let is_reply = has(b"text") && top.iter().all(|key| TEXT_REPLY.contains(key));
    let bare = (is_segment || is_reply).then_some(Format::Whisper);
    if let Some(format) = proved.or(bare).or(hinted.map(|(_, format)| format)) {
        return Ok(format);
    }
    super::stream::<IgnoredAny>(bytes)?;
    job::check(bytes)?;
    job::silent_format(bytes).ok_or_else(|| {
        let keys: Vec<_> = top
            .iter()
            .take(8)
            .map(|key| String::from_utf8_lossy(&key[..key.len().min(40)]))
            .collect();
        let found =
            if keys.is_empty() { "no keys".to_owned() } else { format!("the keys {keys:?}") };
        Error::UnknownJson { found }
    })
}
