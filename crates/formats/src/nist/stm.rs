//! `recording channel speaker start end [<labels>] words…`

use earmark_transcript::{Transcript, Turn};

use super::tokens;
use crate::Error;
use crate::lines::{Groups, fields, is_number};
use crate::notice::Notices;
use crate::records::records;
use crate::words::is_tag;

const LAYOUT: &str = "`recording channel speaker start end words…`";
const IGNORED: &str = "IGNORE_TIME_SEGMENT_IN_SCORING";

fn fits(line: &str) -> bool {
    let [_, channel, _, start, end] = fields(line);
    is_number(start) && is_number(end) && super::is_convincing(line, channel, end)
}

pub(crate) fn is_stm(text: &str) -> bool {
    super::has_records(text, fits, 3)
}

pub(crate) fn read(text: &str, notices: &mut Notices) -> Result<Vec<Transcript>, Error> {
    let mut recordings = Groups::<&str, Vec<Turn>>::default();
    for line in records(text, fits, notices) {
        let [recording, channel, speaker, start, end] = fields(line.text);
        if end.is_empty() {
            return Err(line.expected(LAYOUT, line.text));
        }
        let span = (line.time(start, "a start")?, line.time(end, "an end")?);
        if span.1 < span.0 {
            return Err(line.expected(&format!("an end of {start} or later"), end));
        }
        let mut words = line.text.split_ascii_whitespace().skip(5).peekable();
        // As in sclite, a tag in this place is the list of labels.
        words.next_if(|field| is_tag(field));
        let ignored = words.clone().any(|word| word.eq_ignore_ascii_case(IGNORED));
        let turn = if ignored { Turn::default() } else { tokens::turn(line, words)? };
        let (start, end, channel) = (Some(span.0), Some(span.1), Some(channel.into()));
        recordings
            .entry(recording)
            .or_default()
            .push(Turn { channel, start, end, ignored, ..turn }.by(speaker));
    }
    recordings.values_mut().for_each(|turns| turns.sort_by_key(|turn| turn.start));
    Ok(recordings.into_iter().map(|(name, turns)| super::recording(name, turns)).collect())
}
