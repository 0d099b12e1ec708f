//! Tells JSON from text, and its formats from each other.

use serde::de::IgnoredAny;

use super::{job, keys};
use crate::fields::{self, Field};
use crate::title::TITLE_LINES;
use crate::{Error, Format};

/// The keys of a reply that has nothing but text. Any other JSON with a `text` is not a transcript.
const TEXT_REPLY: &[&[u8]] = &[
    b"text",
    b"task",
    b"language",
    b"languages",
    b"type",
    b"duration",
    b"model",
    b"x_groq",
    b"spk",
    b"spk_frames",
];
/// After so many keys, a hint is taken: the rest of a long file only repeats them.
const ENOUGH_KEYS: usize = 5000;
/// How many top-level keys are remembered.
const MOST_KEYS: usize = 64;

/// Whether the content is meant as JSON, even if broken. `[Music]` and `{ um / uh }` are not.
pub(crate) fn is_json(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    let mut marks = bytes.iter().filter(|byte| !byte.is_ascii_whitespace());
    match (marks.next(), marks.next()) {
        (Some(b'{'), None | Some(b'"' | b'\'' | b'}')) | (Some(b'['), Some(b'{')) => true,
        (Some(b'['), _) => {
            let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
            let parse = serde_json::from_slice::<IgnoredAny>;
            parse(bytes).err().is_none_or(|e| e.is_eof())
                || first_line.contains(&b'"') && parse(first_line).is_ok()
        }
        // Below a title or a log's lines, or with its start cut off.
        _ => {
            let head = &bytes[..bytes.len().min(4096)];
            let lines = head.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
            // What follows a subtitle's timing is speech.
            let lines = lines.take_while(|line| memchr::memmem::find(line, b"-->").is_none());
            let mut lines = lines.filter(|line| !line.is_empty()).take(4 * TITLE_LINES);
            // One such line among prose is part of it.
            lines.any(|line| line == b"{" || line.starts_with(b"{\"") || line.starts_with(b"[{\""))
                && lines.next().is_none_or(|next| {
                    matches!(next[0], b'"' | b'{' | b'[')
                        || next == b"```"
                        || bytes.trim_ascii_end().ends_with(b"}")
                })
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
        | [b"results", _, b"inlineResult" | b"inline_result" | b"cloudStorageResult"]
        | [b"results", _, b"error", b"code"]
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
        [list, key] if is(list, Field::Segments) && is(key, Field::Text) => {
            Some((0, Format::Segments))
        }
        _ => None,
    }
}

fn is(key: &[u8], field: Field) -> bool {
    str::from_utf8(key).ok().and_then(fields::meaning).is_some_and(|key| key.field == field)
}

/// The format of objects that have these `keys`, and no list of segments.
fn flat_format(keys: &[&[u8]], objects: usize) -> Option<Format> {
    let has = |key: &[u8]| keys.contains(&key);
    let has_field = |field| keys.iter().any(|key| is(key, field));
    let is_timed = has_field(Field::Start) || has_field(Field::Span);
    let is_openais = has(b"logprobs") || has(b"usage");
    let is_reply = has(b"text") && (is_openais || keys.iter().all(|key| TEXT_REPLY.contains(key)));
    if has(b"words") && (has(b"session_id") || has(b"start_time")) && !has_field(Field::Text) {
        Some(Format::SegLst)
    } else if !has_field(Field::Text) || has_field(Field::Segments) || has(b"words") && !is_timed {
        None
    } else if has_field(Field::Audio) || has_field(Field::Id) && !is_timed && objects > 1 {
        Some(Format::Manifest)
    } else if is_reply || has(b"text") && has(b"start") && has(b"end") {
        Some(Format::Whisper)
    } else {
        (is_timed || has_field(Field::Speaker)).then_some(Format::Segments)
    }
}

pub(crate) fn detect(bytes: &[u8]) -> Result<Format, Error> {
    let mut hinted: Option<(u8, Format)> = None;
    let (mut top, mut objects, mut seen) = (Vec::new(), 0, 0);
    let guess = |top: &[&[u8]], objects, hinted: Option<(u8, Format)>| {
        flat_format(top, objects).or(hinted.map(|(_, format)| format))
    };
    let proved = keys::find(bytes, |path| {
        hinted = hinted.into_iter().chain(hint(path)).max_by_key(|&(strength, _)| strength);
        if let [key] = path {
            if top.len() < MOST_KEYS && !top.contains(key) {
                top.push(*key);
            }
            objects += usize::from(top[0] == *key);
        }
        seen += 1;
        proof(path).or_else(|| (seen == ENOUGH_KEYS).then(|| guess(&top, objects, hinted))?)
    })?;
    if let Some(format) = proved.or_else(|| guess(&top, objects, hinted)) {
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
