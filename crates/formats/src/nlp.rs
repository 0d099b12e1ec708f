//! Rev's `.nlp`: a header such as `token|speaker|ts|endTs|punctuation`, then a token to a line.

use earmark_transcript::{Turn, Word};

use crate::Error;
use crate::lines::number;
use crate::notice::{NoticeKind, Notices};
use crate::records::records;
use crate::scores::probability;
use crate::turns::cut_at_pauses;
use crate::words::{entry, is_tag};

const COLUMNS: [&str; 7] =
    ["token", "speaker", "ts", "endTs", "prepunctuation", "punctuation", "confidence"];

fn is_header(line: &str) -> bool {
    line.split_once('|').is_some_and(|(first, _)| first.trim().eq_ignore_ascii_case("token"))
}

fn is_row(line: &str) -> bool {
    line.contains('|')
}

pub(crate) fn is_nlp(text: &str) -> bool {
    records(text, is_row, &mut Notices::default()).next().is_some_and(|line| is_header(line.text))
}

pub(crate) fn read(text: &str, notices: &mut Notices) -> Result<Vec<Turn>, Error> {
    let mut lines = records(text, is_row, notices);
    let Some(header) = lines.next() else { return Ok(Vec::new()) };
    if !is_header(header.text) {
        return Err(header.expected("a header such as `token|speaker|ts|endTs`", header.text));
    }
    let names = || header.text.split('|').map(str::trim);
    let columns = COLUMNS.map(|wanted| names().position(|name| name.eq_ignore_ascii_case(wanted)));

    let mut runs: Vec<(&str, Vec<Word>)> = Vec::new();
    let mut cells = Vec::new();
    for line in lines.filter(|line| line.text != header.text) {
        if !is_row(line.text) {
            return Err(line.expected("cells separated by `|`", line.text));
        }
        cells.clear();
        cells.extend(line.text.split('|').map(str::trim));
        let [token, speaker, start, end, opening, closing, score] =
            columns.map(|column| column.and_then(|at| cells.get(at).copied()).unwrap_or_default());
        if is_tag(token) {
            notices.count(NoticeKind::Skipped, Some(line.number), "skipped as a tag", token);
            continue;
        }
        let time = |cell: &str, what| (!cell.is_empty()).then(|| line.time(cell, what)).transpose();
        let (start, end) = (time(start, "a start")?, time(end, "an end")?);
        let confidence = number(score).map(probability).transpose().map_err(|e| line.error(e))?;
        let spelling = [opening, token, closing].concat();
        let words = spelling.split_whitespace().map(|text| entry(text, start, end, confidence));
        match runs.last_mut() {
            Some((last, run)) if *last == speaker => run.extend(words),
            _ => runs.push((speaker, words.collect())),
        }
    }
    let turn = |(speaker, words): (&str, _)| Turn {
        speaker: (!speaker.is_empty()).then(|| speaker.into()),
        ..Turn::new(words)
    };
    Ok(cut_at_pauses(runs.into_iter().map(turn).collect()))
}
