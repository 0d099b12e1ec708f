//! The JSON formats: a module of serde types for each, parsed in one pass.

pub(crate) mod assemblyai;
pub(crate) mod aws;
pub(crate) mod azure;
mod channels;
pub(crate) mod deepgram;
mod detect;
pub(crate) mod earmark;
pub(crate) mod elevenlabs;
pub(crate) mod google;
mod job;
pub(crate) mod keys;
pub(crate) mod non_finite;
mod path;
pub(crate) mod revai;
mod segment;
pub(crate) mod segments;
pub(crate) mod speechmatics;
mod values;
pub(crate) mod vosk;
pub(crate) mod whisper_cpp;

use earmark_transcript::Transcript;
use serde::de::DeserializeOwned;
use serde_json::Deserializer;

use crate::{Error, Format};
pub(crate) use detect::{detect, is_json};

type Transcripts = Result<Vec<Transcript>, Error>;

/// Runs a reader. Where it finds no words, the file may say why.
pub(crate) fn read(
    bytes: &[u8],
    format: Format,
    mut reader: impl FnMut(&[u8]) -> Transcripts,
) -> Transcripts {
    let found = reader(bytes).or_else(|error| non_finite::retry(bytes, error, reader));
    if found.iter().flatten().all(|transcript| transcript.words().next().is_none()) {
        job::check(bytes)?;
        let detected = crate::detect(bytes)?;
        if detected != format {
            return Err(Error::OtherFormat { expected: format, found: detected });
        }
    }
    found
}

/// Parses a file in which each object is a recording.
fn recordings<T: DeserializeOwned>(
    bytes: &[u8],
    convert: impl FnMut(T) -> Transcript,
) -> Transcripts {
    Ok(objects(bytes)?.into_iter().map(convert).collect())
}

/// Parses one object, several back to back or one to a line, or an array of them.
fn objects<T: DeserializeOwned>(bytes: &[u8]) -> Result<Vec<T>, Error> {
    if bytes.trim_ascii_start().starts_with(b"[") {
        Ok(stream::<Vec<T>>(bytes)?.into_iter().flatten().collect())
    } else {
        stream(bytes)
    }
}

fn stream<T: DeserializeOwned>(bytes: &[u8]) -> Result<Vec<T>, Error> {
    parse(bytes).map_err(|(offset, error)| {
        let is_refused = |bytes: &[u8]| parse::<T>(bytes).is_err_and(|(_, error)| error.is_data());
        explain(bytes, offset, &error, is_refused)
    })
}

/// An error comes with the offset of the top-level value that it is in.
#[inline(never)]
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<Vec<T>, (usize, serde_json::Error)> {
    let mut stream = Deserializer::from_slice(bytes).into_iter();
    let values: Result<_, _> = stream.by_ref().collect();
    values.map_err(|error| (stream.byte_offset(), error))
}

/// Says where and why parsing failed. `is_refused` tells whether some JSON has a value that does not
/// fit the reader.
#[cold]
fn explain(
    bytes: &[u8],
    offset: usize,
    error: &serde_json::Error,
    is_refused: fn(&[u8]) -> bool,
) -> Error {
    if let Err(too_deep) = keys::find(bytes, |_| None::<()>) {
        return too_deep;
    }
    let path = path::to_error(bytes, error, is_refused);
    let (line, column) = (error.line(), error.column().max(1));
    let text = bytes.split(|&byte| byte == b'\n').nth(line.saturating_sub(1));
    let is_json_alone = matches!(bytes[offset..].trim_ascii_start(), [b'{' | b'[', ..]);
    let message = if error.is_syntax() && !is_json_alone {
        "expected JSON alone, found other text round it".to_owned()
    } else if error.is_syntax() && str::from_utf8(text.unwrap_or_default()).is_err() {
        "expected JSON in Unicode; save the file as UTF-8".to_owned()
    } else if error.is_eof() {
        "expected more JSON, but the file is cut short".to_owned()
    } else {
        let message = error.to_string().replace("expected f64", "expected a number");
        let message = message.rsplit_once(" at line ").map_or(&*message, |(bare, _)| bare);
        let kind = if error.is_syntax() { "broken JSON: " } else { "" };
        format!("{kind}{}", &message[..message.floor_char_boundary(200)])
    };
    Error::Json { line, column, path, message }
}
