//! Vendors' replies that hold no words: the job failed, is still running, or heard only silence.

use serde_json::Value;

use crate::{Error, Format};

/// Such replies are short; parsing a long file into a tree would be slow.
const MOST_BYTES: usize = 1 << 20;
const STATUSES: [&str; 3] = ["/status", "/job/status", "/TranscriptionJob/TranscriptionJobStatus"];
const UNFINISHED: [&str; 7] =
    ["queued", "pending", "submitted", "notstarted", "processing", "running", "in_progress"];
const FAILED: [&str; 6] = ["error", "failed", "rejected", "expired", "cancelled", "canceled"];
const REASONS: [&str; 11] = [
    "/error",
    "/error/message",
    "/err_msg",
    "/failure_detail",
    "/failure",
    "/detail",
    "/detail/message",
    "/FailureReason",
    "/TranscriptionJob/FailureReason",
    "/properties/error/message",
    "/job/errors/0/message",
];

fn parse(bytes: &[u8]) -> Option<Value> {
    serde_json::from_slice(bytes.get(..bytes.len().min(MOST_BYTES))?).ok()
}

/// Fails if the reply says that its job did, or that it has not ended.
pub(super) fn check(bytes: &[u8]) -> Result<(), Error> {
    let Some(reply) = parse(bytes) else { return Ok(()) };
    let first = |places: &[&str]| {
        let mut texts = places.iter().filter_map(|place| reply.pointer(place)?.as_str());
        texts.find(|text| !text.is_empty()).map(|text| text.chars().take(300).collect::<String>())
    };
    let status =
        |among: &[&str]| first(&STATUSES).filter(|status| among.contains(&&*status.to_lowercase()));
    // Google leaves `done` out while it is false.
    let operation = reply["name"].is_string() && reply.pointer("/metadata/@type").is_some();
    if let Some(reason) = first(&REASONS).or_else(|| status(&FAILED)) {
        Err(Error::JobFailed(reason))
    } else if let Some(status) = status(&UNFINISHED) {
        Err(Error::JobUnfinished(status))
    } else if reply["done"] == false || operation && reply["done"].is_null() {
        Err(Error::JobUnfinished("running".to_owned()))
    } else {
        Ok(())
    }
}

/// The format of a reply whose list of results is empty.
pub(super) fn silent_format(bytes: &[u8]) -> Option<Format> {
    let reply = parse(bytes)?;
    let lists = [
        ("/segments", Format::Whisper),
        ("/words", Format::Whisper),
        ("/transcription", Format::WhisperCpp),
        ("/monologues", Format::RevAi),
        ("/results/channels", Format::Deepgram),
        ("/results/items", Format::Aws),
        (
            "/results",
            if reply["format"].is_string() { Format::Speechmatics } else { Format::Google },
        ),
    ];
    let is_empty =
        |place| reply.pointer(place).and_then(Value::as_array).is_some_and(Vec::is_empty);
    lists.into_iter().find(|(place, _)| is_empty(place)).map(|(_, format)| format)
}
