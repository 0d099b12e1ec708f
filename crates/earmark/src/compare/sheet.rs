//! A table or manifest as lists of utterances.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use earmark_formats::table::{Layout, Row, Table};
use earmark_wer::Utterances;
use rayon::prelude::*;

use super::columns::Keys;
use crate::Result;

/// A smaller table is read before other threads would have woken.
const THREAD_BYTES: usize = 256 << 10;

/// The columns that are kept, in the order of [`Cells`].
#[derive(Clone, Copy)]
enum Field {
    Id,
    Path,
    FirstText,
    SecondText,
}

/// Where a cell lies in the file's text, or past its end in the spill. A million rows of strings
/// would take as much memory again as the file.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    len: u32,
}

/// Some neighbouring rows.
#[derive(Default)]
pub struct Cells {
    /// For each field, its cell in each row; empty if the table lacks it.
    fields: [Vec<Span>; 4],
    /// The cells that are not in the file as they are, such as those with escapes.
    spill: String,
}

impl Cells {
    /// Reads the `keys` and up to two `texts` of each row of `table`, which lies in `text`.
    pub fn read(table: &Table, text: &str, keys: Keys, texts: [Option<usize>; 2]) -> Result<Self> {
        let read = |part: &Table| {
            let mut cells = Self::default();
            for row in part.rows([keys.id, keys.path, texts[0], texts[1], keys.offset]) {
                cells.push(row?, [keys.id, keys.path, texts[0], texts[1]], table, text)?;
            }
            Ok(cells)
        };
        if text.len() < THREAD_BYTES {
            return read(table);
        }
        let parts: Vec<Result<Self>> =
            table.split(rayon::current_num_threads()).par_iter().map(read).collect();
        let mut parts = parts.into_iter();
        let first = parts.next().unwrap_or_else(|| Ok(Self::default()))?;
        parts.try_fold(first, |all, part| Ok(all.joined(part?, text.len())))
    }

    fn push(
        &mut self,
        row: Row<5>,
        columns: [Option<usize>; 4],
        table: &Table,
        text: &str,
    ) -> Result<()> {
        let [id, mut path, first, second, offset] = row.cells;
        if let Some(path) = &mut path
            && let Some(offset) =
                offset.and_then(|it| it.parse::<f64>().ok()).filter(|&it| it > 0.0)
        {
            *path = format!("{path}@{offset}").into();
        }
        for ((cell, column), spans) in
            [id, path, first, second].into_iter().zip(columns).zip(&mut self.fields)
        {
            let Some(column) = column else { continue };
            let cell = cell.map_or_else(|| absent(table, column, row.line), Ok)?;
            let start = text.substr_range(&cell).map_or_else(
                || {
                    self.spill.push_str(&cell);
                    text.len() + self.spill.len() - cell.len()
                },
                |range| range.start,
            );
            spans.push(Span { start: start as u32, len: cell.len() as u32 });
        }
        Ok(())
    }

    fn joined(mut self, next: Self, text_len: usize) -> Self {
        let shift = |span: Span| match span.start as usize >= text_len {
            true => Span { start: span.start + self.spill.len() as u32, ..span },
            false => span,
        };
        for (spans, more) in self.fields.iter_mut().zip(next.fields) {
            spans.reserve_exact(more.len());
            spans.extend(more.into_iter().map(shift));
        }
        self.spill.push_str(&next.spill);
        self
    }
}

/// Editors trim the tab before an empty last cell. Any other missing cell is a broken row.
#[cold]
fn absent(table: &Table, column: usize, line: usize) -> Result<Cow<'static, str>> {
    let names = table.columns().names();
    if table.layout() == Layout::Delimited(b'\t') && column + 1 == names.len() {
        return Ok("".into());
    }
    let message = format!("expected {:?} in this row, found none", names[column]);
    Err(earmark_formats::Error::Line { line, message }.into())
}

/// One column of text, with what identifies its rows.
#[derive(Clone)]
pub struct Listing {
    /// The column's name.
    pub column: String,
    text: Arc<String>,
    cells: Arc<Cells>,
    field: Field,
    key: Option<Field>,
}

impl Listing {
    /// The first and the second text of the `cells` that were read from `text`.
    pub fn both(text: &Arc<String>, cells: Cells, [first, second]: [String; 2]) -> [Self; 2] {
        let cells = Arc::new(cells);
        let key =
            [Field::Path, Field::Id].into_iter().find(|&it| !cells.fields[it as usize].is_empty());
        [(first, Field::FirstText), (second, Field::SecondText)].map(|(column, field)| Self {
            column,
            text: Arc::clone(text),
            cells: Arc::clone(&cells),
            field,
            key,
        })
    }

    /// It, under the key that pairs it best with `other`: the audio path, unless `other` has only
    /// ids or paths repeat.
    pub fn keyed_for(&self, other: Option<&Self>) -> Self {
        let has = |it: &Self, field| !it.cells.fields[field as usize].is_empty();
        let repeats_path = |it: &Self| {
            let mut seen = HashSet::with_hasher(foldhash::fast::RandomState::default());
            !(0..it.len()).all(|row| seen.insert(it.cell(Field::Path, row)))
        };
        let prefers_id =
            |it: &Self| has(it, Field::Id) && (!has(it, Field::Path) || repeats_path(it));
        let by_id = has(self, Field::Id)
            && other.is_none_or(|it| has(it, Field::Id))
            && [self].into_iter().chain(other).any(prefers_id);
        Self { key: if by_id { Some(Field::Id) } else { self.key }, ..self.clone() }
    }

    #[inline]
    fn cell(&self, field: Field, row: usize) -> &str {
        let Span { start, len } = self.cells.fields[field as usize][row];
        let (text, start) = match (start as usize).checked_sub(self.text.len()) {
            Some(start) => (&self.cells.spill, start),
            None => (&*self.text, start as usize),
        };
        &text[start..start + len as usize]
    }
}

impl Utterances for Listing {
    fn len(&self) -> usize {
        self.cells.fields[self.field as usize].len()
    }

    fn text(&self, index: usize) -> &str {
        self.cell(self.field, index)
    }

    fn id(&self, index: usize) -> Option<&str> {
        Some(self.cell(self.key?, index))
    }
}
