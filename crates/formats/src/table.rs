//! CSV, TSV and JSON Lines as named columns of text.
//!
//! ```
//! use earmark_formats::table::Table;
//!
//! let text = "Results\nID;Pred Text\nu1;\"yes; go ahead\"\n";
//! let table = Table::find(text, |columns| columns.find(&["pred_text"]).is_some()).unwrap();
//! let wanted = [["id"], ["pred_text"]].map(|names| table.columns().find(&names));
//! let row = table.rows(wanted).next().unwrap()?;
//! assert_eq!((row.line, row.cells), (3, [Some("u1".into()), Some("yes; go ahead".into())]));
//! assert_eq!(table.title(), "Results");
//! # Ok::<(), earmark_formats::Error>(())
//! ```

mod delimited;
mod objects;

use std::borrow::Cow;

use memchr::{memchr, memchr_iter};

use crate::Error;
use crate::fields::{self, Field, Key};

/// How many rows are looked at to tell a table from other text.
const SAMPLE_ROWS: usize = 50;

/// A table whose header has been read. Its rows are read on demand, and borrow from the text.
#[derive(Clone, Debug)]
pub struct Table<'a> {
    columns: Columns,
    layout: Layout,
    title: &'a str,
    header: &'a str,
    body: Cursor<'a>,
    free_text: Option<usize>,
}

/// How a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A header, then rows of cells with this byte between them. In a table of one column it is the
    /// line break.
    Delimited(u8),
    /// A JSON object on each line.
    JsonLines,
    /// JSON objects in an array, or one after another over several lines each.
    Json,
}

/// The names in a header, or the keys of the first JSON objects.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns(Vec<String>);

/// The cells that were asked for from one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'a, const N: usize> {
    /// The line on which it begins, counted from 1.
    pub line: usize,
    /// Without quotes, or white space at the ends. `None` where the row is too short or lacks the
    /// key; JSON's `null` is empty, and its numbers are text.
    pub cells: [Option<Cow<'a, str>>; N],
}

impl Columns {
    /// The names as the file spells them.
    pub fn names(&self) -> &[String] {
        &self.0
    }

    /// The position of the first of `names` that is there. Case is disregarded, and a space, a hyphen
    /// and an underscore are alike.
    pub fn find(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| {
            let position =
                |same: fn(&str, &str) -> bool| self.0.iter().position(|it| same(it, name));
            position(str::eq).or_else(|| position(is_same_name))
        })
    }

    /// The columns whose names say that they hold speech, the likeliest first.
    pub fn texts(&self) -> impl Iterator<Item = usize> + use<> {
        self.holding(Field::Text).into_iter().map(|(at, _)| at)
    }

    /// The column of the utterances' ids.
    pub fn id(&self) -> Option<usize> {
        self.first(Field::Id)
    }

    /// The column of the paths of their audio.
    pub fn audio(&self) -> Option<usize> {
        self.first(Field::Audio)
    }

    /// The column of their speakers.
    pub fn speaker(&self) -> Option<usize> {
        self.first(Field::Speaker)
    }

    /// Whether rows have a place in a recording, or hold lists of segments that have.
    pub fn has_times(&self) -> bool {
        [Field::Start, Field::Span, Field::Segments].into_iter().any(|it| self.first(it).is_some())
    }

    /// The columns that hold `field`, the one to be read first.
    pub(crate) fn holding(&self, field: Field) -> Vec<(usize, Key)> {
        let keys = self.0.iter().map(|name| fields::meaning(name)).enumerate();
        let mut found: Vec<_> = keys
            .filter_map(|(at, key)| Some((at, key.filter(|key| key.field == field)?)))
            .collect();
        found.sort_by_key(|(_, key)| key.rank);
        found
    }

    fn first(&self, field: Field) -> Option<usize> {
        self.holding(field).first().map(|&(at, _)| at)
    }
}

fn is_same_name(a: &str, b: &str) -> bool {
    let fold =
        |byte: u8| if matches!(byte, b' ' | b'-') { b'_' } else { byte.to_ascii_lowercase() };
    a.len() == b.len() && a.bytes().map(fold).eq(b.bytes().map(fold))
}

impl<'a> Table<'a> {
    /// The table in [decoded](crate::decode) text whose columns pass `is_header`, if there is one.
    /// Tabs, commas, semicolons or bars may part its cells, and a few lines may stand above it.
    pub fn find(text: &'a str, is_header: impl Fn(&Columns) -> bool) -> Option<Self> {
        let json = objects::table(text).filter(|table| is_header(&table.columns));
        json.or_else(|| Self::find_delimited(text, b"\t,;|\n", is_header))
    }

    /// As [`Table::find`], for text that is parted by one of the ASCII `delimiters`.
    pub fn find_delimited(
        text: &'a str,
        delimiters: &[u8],
        is_header: impl Fn(&Columns) -> bool,
    ) -> Option<Self> {
        delimited::table(text, delimiters, &is_header)
    }

    /// Its columns.
    pub fn columns(&self) -> &Columns {
        &self.columns
    }

    /// How it is written.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// What stands above the header and is not read. Empty if nothing does.
    pub fn title(&self) -> &'a str {
        self.title
    }

    /// Lets `column` hold delimiters without quotes, as Whisper writes its text: it takes whatever
    /// the other cells leave between them. Otherwise a row with too many cells is an error.
    #[must_use]
    pub fn with_free_text(self, column: usize) -> Self {
        Self { free_text: Some(column), ..self }
    }

    /// The `wanted` columns of each row. Blank rows, rules and repeats of the header are left out.
    /// Nothing follows an error.
    pub fn rows<const N: usize>(
        &self,
        wanted: [Option<usize>; N],
    ) -> impl Iterator<Item = Result<Row<'a, N>, Error>> {
        let (mut body, mut cells) = (self.body, Vec::new());
        std::iter::from_fn(move || {
            let row = match self.layout {
                Layout::Delimited(delimiter) => {
                    delimited::next_row(self, delimiter, &mut body, &mut cells, wanted)
                }
                Layout::JsonLines | Layout::Json => objects::next_row(self, &mut body, wanted),
            };
            row.inspect_err(|_| body.rest = "").transpose()
        })
    }

    /// Up to `count` tables that have its rows between them, in order, for threads to read. It stays
    /// whole if a row may take several lines.
    pub fn split(&self, count: usize) -> Vec<Self> {
        let has_row_per_line = match self.layout {
            Layout::Delimited(_) => delimited::closes_quotes_on_each_line(self.body.rest),
            layout => layout == Layout::JsonLines,
        };
        let (mut body, mut parts) = (self.body, Vec::new());
        for left in (2..=count).rev().filter(|_| has_row_per_line) {
            let least = body.rest.len() / left;
            let Some(more) = memchr(b'\n', &body.rest.as_bytes()[least..]) else { break };
            let line = body.line;
            let rest = body.take(least + more + 1);
            parts.push(Self { body: Cursor { rest, line }, ..self.clone() });
        }
        parts.push(Self { body, ..self.clone() });
        parts
    }
}

/// Text that is still to be read, and the line on which it begins.
#[derive(Clone, Copy, Debug)]
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn take(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(len);
        *self = Self { rest, line: self.line + memchr_iter(b'\n', taken.as_bytes()).count() };
        taken
    }

    /// The next line, without its line break.
    fn take_line(&mut self) -> Option<&'a str> {
        let text = self.rest;
        let len = memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
        *self = Self { rest: text.get(len + 1..).unwrap_or_default(), line: self.line + 1 };
        (!text.is_empty()).then(|| &text[..len])
    }
}
