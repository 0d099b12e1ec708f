//! earmark's own JSON: the model as serde writes it, where a turn may give `text` for `words`.

use earmark_transcript::{
    Alternation, Annotation, CompactString, Confidence, Time, Transcript, Turn, Word, split_words,
};
use serde::Deserialize;

use super::values::{Label, Number, score, seconds};
use crate::Error;

#[derive(Deserialize)]
#[serde(expecting = "an object with `turns`")]
struct Document {
    recording: Option<Label>,
    language: Option<CompactString>,
    checked_against: Option<Vec<CompactString>>,
    turns: Vec<CheckedTurn>,
    annotations: Option<Vec<WrittenAnnotation>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an annotation")]
struct WrittenAnnotation {
    by: Option<Label>,
    relevant: Option<Vec<[Position; 2]>>,
    boundaries: Option<Vec<Position>>,
}

/// Data frames write whole numbers as `4.0`.
#[derive(Deserialize)]
#[serde(try_from = "Number")]
struct Position(usize);

impl TryFrom<Number> for Position {
    type Error = String;

    fn try_from(Number(value): Number) -> Result<Self, String> {
        let position = value as usize;
        (position as f64 == value)
            .then_some(Self(position))
            .ok_or_else(|| format!("expected a word's position, found {value}"))
    }
}

impl From<WrittenAnnotation> for Annotation {
    fn from(WrittenAnnotation { by, relevant, boundaries }: WrittenAnnotation) -> Self {
        Self {
            by: by.map(|Label(name)| name.into()),
            relevant: relevant
                .map(|ranges| ranges.iter().map(|[start, end]| (start.0, end.0)).collect()),
            boundaries: boundaries.map(|all| all.iter().map(|boundary| boundary.0).collect()),
        }
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a turn")]
struct WrittenTurn {
    id: Option<Label>,
    speaker: Option<Label>,
    channel: Option<Label>,
    #[serde(default, deserialize_with = "seconds")]
    start: Option<Time>,
    #[serde(default, deserialize_with = "seconds")]
    end: Option<Time>,
    #[serde(default, deserialize_with = "score")]
    confidence: Option<Confidence>,
    words: Option<Vec<Word>>,
    text: Option<String>,
    #[serde(default)]
    alternations: Vec<Alternation>,
    #[serde(default)]
    ignored: bool,
}

#[derive(Deserialize)]
#[serde(try_from = "WrittenTurn")]
struct CheckedTurn(Turn);

impl TryFrom<WrittenTurn> for CheckedTurn {
    type Error = &'static str;

    fn try_from(turn: WrittenTurn) -> Result<Self, Self::Error> {
        let WrittenTurn { start, end, confidence, alternations, ignored, .. } = turn;
        let words = match (turn.words, turn.text) {
            (Some(words), None) => words,
            (Some(words), Some(_)) if !words.is_empty() => words,
            (_, Some(text)) => split_words(&text).collect(),
            (None, None) if ignored => Vec::new(),
            (None, None) => return Err("expected `words` or `text` in the turn"),
        };
        let edges = alternations.iter().flat_map(|other| [other.words.start, other.words.end]);
        if !edges.chain([words.len()]).is_sorted() {
            return Err("expected alternations in order and within the turn's words");
        }
        let [id, speaker, channel] =
            [turn.id, turn.speaker, turn.channel].map(|l| l.map(Into::into));
        Ok(Self(Turn {
            id,
            speaker,
            channel,
            start,
            end,
            confidence,
            words,
            alternations,
            ignored,
        }))
    }
}

impl From<Document> for Transcript {
    fn from(Document { recording, language, checked_against, turns, .. }: Document) -> Self {
        let turns = turns.into_iter().map(|CheckedTurn(turn)| turn).collect();
        let checked_against = checked_against.unwrap_or_default();
        Self { recording: recording.map(Into::into), language, checked_against, turns }
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Transcript>, Error> {
    super::recordings::<Document>(bytes, Into::into)
}

pub(crate) fn read_reference(bytes: &[u8]) -> Result<(Transcript, Vec<Annotation>), Error> {
    let [mut document] = <[Document; 1]>::try_from(super::objects(bytes)?).map_err(|all| {
        Error::UnknownJson { found: format!("{} objects in place of one", all.len()) }
    })?;
    let written = document.annotations.take().unwrap_or_default();
    let mut annotations: Vec<Annotation> = written.into_iter().map(Into::into).collect();
    let transcript = Transcript::from(document);

    // Where each white-space-separated word starts among the transcript's words.
    let mut starts = Vec::new();
    for (turn, range) in transcript.turn_ranges() {
        let words = turn.words.iter().zip(range.clone());
        starts.extend(
            words.filter(|(word, at)| !word.attached || *at == range.start).map(|(_, at)| at),
        );
    }
    let count = starts.len();
    starts.push(transcript.word_count());
    for (index, annotation) in annotations.iter_mut().enumerate() {
        annotation.check(count).map_err(|problem| Error::Annotation { index, problem })?;
        let ranges = annotation.relevant.iter_mut().flatten().flat_map(|(start, end)| [start, end]);
        for position in ranges.chain(annotation.boundaries.iter_mut().flatten()) {
            *position = starts[*position];
        }
    }
    Ok((transcript, annotations))
}
