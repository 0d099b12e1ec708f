//! `type recording channel start duration word subtype speaker confidence`

use earmark_transcript::{Diarization, SpeakerSpan, Transcript, Turn};

use crate::Error;
use crate::lines::{Groups, Line, fields, is_number, number};
use crate::notice::Notices;
use crate::records::{mostly, records};
use crate::scores::probability;
use crate::words::{Words, entry};

const LAYOUT: &str = "`SPEAKER recording channel start duration <NA> <NA> speaker`";
const BLANK: &str = "<NA>";
const TYPES: [&str; 14] = [
    "SPEAKER",
    "LEXEME",
    "SPKR-INFO",
    "SEGMENT",
    "NOSCORE",
    "NO_RT_METADATA",
    "NON-LEX",
    "NON-SPEECH",
    "FILLER",
    "EDIT",
    "IP",
    "SU",
    "CB",
    "A/P",
];

fn is_type(field: &str) -> bool {
    TYPES.iter().any(|kind| kind.eq_ignore_ascii_case(field))
}

fn fits(line: &str) -> bool {
    let [kind, _, _, start, duration] = fields(line);
    is_type(kind) && [start, duration].iter().all(|&field| field == BLANK || is_number(field))
}

pub(crate) fn is_rttm(text: &str) -> bool {
    mostly(text, fits)
}

#[derive(Default)]
struct Recording<'a> {
    spans: Vec<SpeakerSpan>,
    lexemes: Vec<Line<'a>>,
}

fn parse<'a>(
    text: &'a str,
    notices: &mut Notices,
) -> Result<Groups<&'a str, Recording<'a>>, Error> {
    let mut recordings = Groups::<_, Recording>::default();
    for line in records(text, fits, notices) {
        let [kind, recording, _, start, duration, _, _, speaker] = fields(line.text);
        if !is_type(kind) || speaker.is_empty() {
            return Err(line.expected(LAYOUT, line.text));
        }
        if kind.eq_ignore_ascii_case("SPEAKER") {
            let (start, end) = line.span(start, duration)?;
            let span = SpeakerSpan { speaker: whole_name(line, speaker).into(), start, end };
            recordings.entry(recording).or_default().spans.push(span);
        } else if kind.eq_ignore_ascii_case("LEXEME") {
            recordings.entry(recording).or_default().lexemes.push(line);
        }
    }
    Ok(recordings)
}

/// People who rename speakers by hand put spaces in their names.
fn whole_name(line: Line, first: &str) -> String {
    let rest = line.text.split_ascii_whitespace().skip(8);
    let last_fields = rest.clone().count().saturating_sub(2);
    let parts = rest.enumerate().take_while(|&(at, field)| {
        field != BLANK && (at < last_fields || !is_number(field.trim_end_matches('*')))
    });
    parts.fold(first.to_owned(), |name, (_, part)| name + " " + part)
}

pub(crate) fn read_speakers(text: &str) -> Result<Vec<Diarization>, Error> {
    let recordings = parse(text, &mut Notices::default())?
        .into_iter()
        .filter(|(_, found)| !found.spans.is_empty());
    Ok(recordings
        .map(|(name, found)| Diarization { recording: name.into(), spans: found.spans })
        .collect())
}

/// Reads the words or, where there are none, each span as a turn without words.
pub(crate) fn read(text: &str, notices: &mut Notices) -> Result<Vec<Transcript>, Error> {
    let transcript = |(name, Recording { spans, lexemes })| {
        let mut turns = read_lexemes(&lexemes)?;
        if turns.is_empty() {
            turns.extend(spans.into_iter().map(|SpeakerSpan { speaker, start, end }| {
                Turn { start: Some(start), end: Some(end), ..Turn::default() }.by(speaker)
            }));
        }
        turns.sort_by_key(|turn| turn.start);
        Ok(super::recording(name, turns))
    };
    parse(text, notices)?.into_iter().map(transcript).collect()
}

fn read_lexemes(lines: &[Line]) -> Result<Vec<Turn>, Error> {
    let mut words = Words::default();
    for line in lines {
        // A star marks a time that is only a guess.
        let [_, _, _, start, duration, _, _, speaker, score] =
            fields(line.text).map(|field| field.trim_end_matches('*'));
        let [.., text] = fields::<6>(line.text);
        let (start, end) =
            (start != BLANK).then(|| line.span(start, duration)).transpose()?.unzip();
        let confidence = number(score).map(probability).transpose().map_err(|e| line.error(e))?;
        words.speaker(Some(speaker).filter(|&speaker| speaker != BLANK));
        words.word(entry(text, start, end, confidence));
    }
    Ok(words.into_turns())
}
