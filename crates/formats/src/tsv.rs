//! Whisper's `.tsv`: a header, then `start end text` in milliseconds.

use earmark_transcript::{Time, Turn};

use crate::Error;
use crate::lines::{Line, number, records};

fn is_header(line: &str) -> bool {
    line.split_whitespace().eq(["start", "end", "text"])
}

pub(crate) fn is_tsv(text: &str) -> bool {
    records(text, is_header).next().is_some_and(|line| is_header(line.text))
}

pub(crate) fn read(text: &str) -> Result<Vec<Turn>, Error> {
    records(text, is_header).filter(|line| !is_header(line.text)).map(segment).collect()
}

fn segment(line: Line) -> Result<Turn, Error> {
    let mut fields = line.text.splitn(3, ['\t', ' ']);
    let mut time = || {
        let field = fields.next().unwrap_or_default();
        let time = number(field).and_then(|milliseconds| Time::new(milliseconds / 1e3).ok());
        time.ok_or_else(|| line.expected("a time in milliseconds", field))
    };
    let (start, end) = (Some(time()?), Some(time()?));
    Ok(Turn { start, end, ..Turn::from_text(fields.next().unwrap_or_default()) })
}
