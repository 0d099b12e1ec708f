//! The names that programs give to the parts of a segment, as JSON keys or in a table's header.

/// What a key or a column holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Text,
    Start,
    End,
    Duration,
    /// A start, or a start and an end.
    Span,
    Speaker,
    Channel,
    Confidence,
    /// The logarithm of a confidence.
    LogProbability,
    Id,
    /// The path of an utterance's audio.
    Audio,
    Recording,
    Language,
    /// A list of segments.
    Segments,
}

impl Field {
    pub(crate) const COUNT: usize = Self::Segments as usize + 1;
}

/// What a name means.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(crate) field: Field,
    /// Of several names for one field, the lowest in rank is read.
    pub(crate) rank: u8,
    /// How many of its units make a second, if the name says so, as `start_ms` does.
    pub(crate) per_second: Option<f64>,
}

/// Names are in lower case here, without anything but letters and digits.
fn lookup(name: &[u8]) -> Option<(Field, u8)> {
    use Field::*;
    Some(match name {
        // What NeMo and others recognized; `text` is then the reference.
        b"predtext" | b"hypothesis" | b"hyp" | b"prediction" => (Text, 0),
        b"text" => (Text, 1),
        // Podcasting 2.0, Common Voice, FLEURS and others.
        b"body" | b"sentence" | b"transcription" | b"transcript" | b"utterance" => (Text, 2),
        b"normalizedtext" | b"rawtext" | b"dialogue" | b"caption" | b"content" | b"word" => {
            (Text, 3)
        }
        b"start" => (Start, 0),
        // SegLST, Podcasting 2.0, Premiere and AMI.
        b"starttime" | b"begin" | b"begintime" | b"starttimestamp" => (Start, 1),
        b"end" => (End, 0),
        b"endtime" | b"stop" | b"stoptime" | b"endtimestamp" => (End, 1),
        // youtube-transcript-api.
        b"duration" | b"dur" => (Duration, 0),
        // Hugging Face's pairs and MacWhisper's ranges.
        b"timestamp" | b"timestamps" => (Span, 0),
        b"time" | b"timecode" => (Span, 1),
        b"speaker" => (Speaker, 0),
        b"speakername" => (Speaker, 1),
        // Voxtral and Common Voice.
        b"speakerid" | b"speakerlabel" | b"spk" | b"clientid" | b"participant" => (Speaker, 2),
        b"name" | b"who" => (Speaker, 3),
        b"channel" => (Channel, 0),
        b"confidence" => (Confidence, 0),
        // Whisper and WhisperKit.
        b"avglogprob" => (LogProbability, 0),
        b"id" | b"uttid" | b"utteranceid" | b"utt" | b"key" => (Id, 0),
        b"segmentid" | b"audioid" => (Id, 1),
        // NeMo and Hugging Face.
        b"audiofilepath" | b"audiopath" | b"audio" | b"wav" | b"wavfilename" => (Audio, 0),
        b"filename" | b"file" | b"path" | b"filepath" => (Audio, 1),
        // SegLST and AMI.
        b"sessionid" | b"recordingid" | b"recording" | b"meetingid" => (Recording, 0),
        b"language" => (Language, 0),
        b"languagecode" => (Language, 1),
        b"segments" => (Segments, 0),
        // Hugging Face, parakeet-mlx and youtube-transcript-api.
        b"chunks" | b"sentences" | b"snippets" | b"utterances" => (Segments, 1),
        _ => return None,
    })
}

/// Looks a name up, whatever its case and punctuation. A time's name may end in its unit.
pub(crate) fn meaning(name: &str) -> Option<Key> {
    const UNITS: [(&[u8], f64); 6] = [
        (b"milliseconds", 1e3),
        (b"ms", 1e3),
        (b"seconds", 1.0),
        (b"secs", 1.0),
        (b"sec", 1.0),
        (b"s", 1.0),
    ];
    if let Some((field, rank)) = lookup(name.as_bytes()) {
        return Some(Key { field, rank, per_second: None });
    }
    let (mut letters, mut len) = ([0; 24], 0);
    for letter in name.chars().filter(|c| c.is_alphanumeric()) {
        *letters.get_mut(len)? = u8::try_from(letter).ok()?.to_ascii_lowercase();
        len += 1;
    }
    let name = &letters[..len];
    if let Some((field, rank)) = lookup(name) {
        return Some(Key { field, rank, per_second: None });
    }
    UNITS.into_iter().find_map(|(unit, per_second)| {
        let (field, rank) = lookup(name.strip_suffix(unit)?)?;
        let is_time = matches!(field, Field::Start | Field::End | Field::Duration | Field::Span);
        is_time.then_some(Key { field, rank: rank + 2, per_second: Some(per_second) })
    })
}
