//! Whether a file is a table of utterances, and the reading of one side or both from it.

use std::sync::Arc;

use earmark_formats::table::{Columns, Layout, Table};

use super::CompareOptions;
use super::columns::{self, Keys, Side};
use super::sheet::{Cells, Listing};
use crate::{Error, Input, Notice, NoticeKind, Pairing, Result};

/// A longer first line is a recognizer's whole reply, which is not worth parsing twice.
const ROW_BYTES: usize = 256 << 10;

/// Whether the file's name, such as `test.jsonl.gz`, says that it is a table.
pub fn is_named_table(input: &Input) -> bool {
    let name = input.path().to_string_lossy().to_lowercase();
    [".csv", ".tsv", ".jsonl", ".ndjson"]
        .iter()
        .any(|it| name.trim_end_matches(".gz").ends_with(it))
}

/// The cells of one side and the name of their column, if `text` is a table of utterances.
pub fn one_side(
    input: &Input,
    text: &str,
    side: Side,
    options: &CompareOptions,
    notices: &mut Vec<Notice>,
) -> Result<Option<(Cells, String)>> {
    let name = match side {
        Side::Reference => options.reference_column.as_deref(),
        Side::Hypothesis => options.hypothesis_columns.first().map(String::as_str),
    };
    let is_named = is_named_table(input);
    let is_by_speaker = options.pairing() == Pairing::Speaker;
    let first_line = text.trim_start().lines().next().unwrap_or_default().trim_end();
    let is_reply =
        first_line.starts_with('{') && (!first_line.ends_with('}') || first_line.len() > ROW_BYTES);
    if name.is_none() && (is_by_speaker || is_reply && !is_named) {
        return Ok(None);
    }
    let is_json = first_line.starts_with(['{', '[']);
    let column = |columns: &Columns| match name {
        Some(name) => columns.find(&[name]),
        None if columns::has_both_sides(columns) => columns::of_side(columns, side),
        // A line of prose may have "text" between two commas.
        None if !is_named && !is_json && !Keys::of(columns).any() => None,
        None => columns::of_side(columns, side).filter(|_| !columns::is_transcript(columns)),
    };
    let Some(table) = Table::find(text, |columns| column(columns).is_some()) else {
        return match name {
            Some(name) => {
                let message = "expected CSV or TSV with a header, or JSON Lines";
                let table = any_table(text).ok_or_else(|| Error::unsuitable(message))?;
                columns::named(table.columns(), name).map(|_| None)
            }
            None => lacking(text, side, is_named).map_or(Ok(None), Err),
        };
    };
    let (keys, column) = (Keys::of(table.columns()), column(table.columns()));
    if is_json && name.is_none() && keys.path.is_none() && !columns::has_both_sides(table.columns())
    {
        // One object with a text is a recognizer's reply, and so is one whose "transcription" is a list.
        let mut rows = table.rows([column]);
        if !matches!((rows.next(), rows.next()), (Some(Ok(_)), Some(_))) {
            return Ok(None);
        }
    }
    notices.extend(title(&table, input));
    let name = column.map(|it| table.columns().names()[it].clone()).unwrap_or_default();
    Ok(Some((Cells::read(&table, text, keys, [column, None])?, name)))
}

/// The error for a table of utterances whose text is under an unknown name.
fn lacking(text: &str, side: Side, is_named: bool) -> Option<Error> {
    let is_unknown = |columns: &Columns| {
        let keys = Keys::of(columns);
        (keys.path.is_some() || is_named && keys.any()) && !columns::is_transcript(columns)
    };
    let table =
        Table::find(text, is_unknown).filter(|it| is_named || it.layout() == Layout::JsonLines)?;
    Some(columns::lacks(table.columns(), side))
}

/// The reference and each hypothesis of a file that holds them all.
pub fn all_sides(
    input: &Input,
    text: String,
    options: &CompareOptions,
    notices: &mut Vec<Notice>,
) -> Result<Vec<[Listing; 2]>> {
    let sides = |columns: &Columns| -> Result<(usize, Vec<usize>)> {
        let named = |name: &String| columns::named(columns, name);
        let said = options.reference_column.as_ref().map(named).transpose()?;
        let mut heard: Vec<_> =
            options.hypothesis_columns.iter().map(named).collect::<Result<_>>()?;
        if heard.is_empty() {
            let found = columns::hypothesis(columns, said);
            heard.push(found.ok_or_else(|| columns::lacks(columns, Side::Hypothesis))?);
        }
        let said = said.or_else(|| columns::reference(columns, &heard));
        Ok((said.ok_or_else(|| columns::lacks(columns, Side::Reference))?, heard))
    };
    let text = Arc::new(text);
    let table = Table::find(&text, |columns| sides(columns).is_ok()).or_else(|| any_table(&text));
    let table = table.ok_or_else(|| {
        Error::usage(
            "there is no hypothesis, and this is no table or manifest that holds both sides",
        )
    })?;
    let (said, heard) = sides(table.columns())?;
    notices.extend(title(&table, input));
    let read = |heard| {
        let cells =
            Cells::read(&table, &text, Keys::of(table.columns()), [Some(said), Some(heard)])?;
        Ok(Listing::both(&text, cells, [said, heard].map(|it| table.columns().names()[it].clone())))
    };
    heard.into_iter().map(read).collect()
}

/// Whatever table there is, so that a message can list its columns.
fn any_table(text: &str) -> Option<Table<'_>> {
    let is_likely = |columns: &Columns| {
        Keys::of(columns).any() || columns::of_side(columns, Side::Reference).is_some()
    };
    Table::find(text, is_likely).or_else(|| Table::find(text, |it| it.names().len() > 1))
}

fn title(table: &Table, input: &Input) -> Option<Notice> {
    let first = table.title().lines().next()?;
    let message = format!("skipped {:?} above the header", format!("{first:.60}"));
    Some(Notice::new(NoticeKind::Skipped, message).in_file(input))
}
