//! Amazon Transcribe. Its numbers are strings.

use earmark_transcript::{CompactString, Confidence, Time, Transcript};
use serde::Deserialize;

use super::Transcripts;
use super::channels::Channels;
use super::values::{Label, best, score, seconds};
use crate::turns::join_spans;
use crate::words::entry;

/// Stands for redacted words. Its score rates the redaction.
const REDACTION: &str = "[PII]";

#[derive(Deserialize)]
#[serde(expecting = "an object with `results`")]
struct Reply {
    results: Results,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with `items`")]
struct Results {
    language_code: Option<CompactString>,
    #[serde(deserialize_with = "best")]
    transcripts: Option<Text>,
    items: Vec<Item>,
    speaker_labels: Option<SpeakerLabels>,
    channel_labels: Option<ChannelLabels>,
}

#[derive(Deserialize)]
struct Text {
    transcript: String,
}

#[derive(Deserialize)]
struct SpeakerLabels {
    /// With the times and label of an item.
    segments: Vec<Item>,
}

#[derive(Deserialize)]
struct ChannelLabels {
    channels: Vec<Channel>,
}

#[derive(Deserialize)]
struct Channel {
    channel_label: Option<Label>,
    items: Vec<Item>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an item")]
struct Item {
    #[serde(rename = "type")]
    kind: CompactString,
    #[serde(deserialize_with = "seconds")]
    start_time: Option<Time>,
    #[serde(deserialize_with = "seconds")]
    end_time: Option<Time>,
    #[serde(deserialize_with = "best")]
    alternatives: Option<Alternative>,
    speaker_label: Option<CompactString>,
    channel_label: Option<Label>,
}

#[derive(Deserialize)]
#[serde(expecting = "an alternative")]
struct Alternative {
    content: CompactString,
    #[serde(default, deserialize_with = "score")]
    confidence: Option<Confidence>,
}

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    super::recordings(bytes, transcript)
}

fn transcript(Reply { results }: Reply) -> Transcript {
    // Each channel repeats its share of the items, and in older files only there are they labelled.
    let lists = (results.channel_labels.map(|labels| labels.channels))
        .filter(|channels| channels.iter().any(|channel| !channel.items.is_empty()))
        .unwrap_or_else(|| vec![Channel { channel_label: None, items: results.items }]);
    let mut channels = Channels::default();
    for Channel { mut channel_label, items } in lists {
        for item in items {
            channel_label = item.channel_label.or(channel_label);
            let words = channels.on(channel_label.clone());
            let Some(Alternative { content, confidence }) = item.alternatives else { continue };
            if item.kind == "punctuation" {
                words.mark(&content);
            } else {
                let confidence = confidence.filter(|_| content != REDACTION);
                words.speaker(item.speaker_label);
                words.word(entry(content, item.start_time, item.end_time, confidence));
            }
        }
    }
    let text = results.transcripts.map(|text| text.transcript);
    let segments = results.speaker_labels.into_iter().flat_map(|labels| labels.segments);
    let spans =
        segments.map(|segment| (segment.speaker_label, segment.start_time, segment.end_time));
    join_spans(channels.into_transcript(results.language_code, text), spans)
}
