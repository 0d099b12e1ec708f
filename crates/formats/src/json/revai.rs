//! Rev.ai.

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Turn};
use serde::Deserialize;

use super::Transcripts;
use super::values::{Label, score, seconds};
use crate::words::{Words, entry, is_tag};

#[derive(Deserialize)]
#[serde(expecting = "an object with `monologues`")]
struct Reply {
    monologues: Vec<Monologue>,
}

#[derive(Deserialize)]
#[serde(expecting = "a monologue")]
struct Monologue {
    speaker: Option<Label>,
    elements: Vec<Element>,
}

#[derive(Deserialize)]
#[serde(expecting = "an element")]
struct Element {
    #[serde(rename = "type")]
    kind: CompactString,
    value: Option<CompactString>,
    #[serde(default, deserialize_with = "seconds")]
    ts: Option<Time>,
    #[serde(default, deserialize_with = "seconds")]
    end_ts: Option<Time>,
    #[serde(default, deserialize_with = "score")]
    confidence: Option<Confidence>,
}

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    super::recordings(bytes, |reply: Reply| {
        Transcript::new(reply.monologues.into_iter().flat_map(turns).collect())
    })
}

fn turns(monologue: Monologue) -> Vec<Turn> {
    let mut words = Words::default();
    words.speaker(monologue.speaker);
    let mut after_space = false;
    for Element { kind, value, ts, end_ts, confidence } in monologue.elements {
        let value = value.unwrap_or_default();
        let is_space = value.ends_with(' ');
        match kind.as_str() {
            "punct" if after_space && value == "\"" => words.open(&value),
            "punct" => words.mark(&value),
            "text" if !is_tag(&value) => words.word(entry(value, ts, end_ts, confidence)),
            _ => {}
        }
        after_space = is_space;
    }
    words.into_turns()
}
