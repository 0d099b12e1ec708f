use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};
use textwrap::core::display_width;

use crate::{Terminal, escape, number, style};

/// What a phone has room for in a table, in characters.
const PHONE_WIDTH: usize = 51;
const CELL_PADDING: usize = 2;
/// A page may break a word of more characters than this.
const LONG_WORD: usize = 12;

/// One value of a [`Table`]. Strings become text cells and `usize`s counts, through `into`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub(crate) shown: String,
    /// What CSV gives for a number: no grouping, no rounding and no percent sign.
    plain_number: Option<String>,
    pub(crate) strong: bool,
    pub(crate) link: Option<String>,
}

impl Cell {
    /// A number that reads as `shown`. CSV gives `value`, or nothing if it is undefined.
    pub fn number(value: impl Into<Option<f64>>, shown: impl AsRef<str>) -> Self {
        let value = value.into().filter(|value| value.is_finite());
        let plain = value.map(|value| ((value * 1e6).round() / 1e6).to_string());
        Self { plain_number: Some(plain.unwrap_or_default()), ..shown.as_ref().into() }
    }

    /// A number rounded to `places` decimals.
    pub fn decimal(value: impl Into<Option<f64>>, places: usize) -> Self {
        let value = value.into();
        Self::number(value, number::decimal(value, places))
    }

    /// A fraction as a percentage rounded to `places` decimals. CSV gives the fraction.
    pub fn percent(fraction: impl Into<Option<f64>>, places: usize) -> Self {
        let fraction = fraction.into();
        Self::number(fraction, number::percent(fraction, places))
    }

    /// Sets it in bold if `strong`, in Markdown and HTML.
    #[must_use]
    pub fn strong(self, strong: bool) -> Self {
        Self { strong, ..self }
    }

    /// Makes it a link to `address`, in HTML.
    pub(crate) fn link(self, address: String) -> Self {
        Self { link: Some(address), ..self }
    }

    fn longest_word(&self) -> usize {
        self.shown.split(' ').map(display_width).max().unwrap_or(0)
    }

    pub(crate) fn has_long_word(&self) -> bool {
        self.longest_word() > LONG_WORD
    }

    fn markdown(&self) -> String {
        let text = escape::markdown(&self.shown);
        if self.strong && !text.is_empty() { format!("**{text}**") } else { text }
    }

    fn csv(&self) -> String {
        self.plain_number.clone().unwrap_or_else(|| escape::csv(&self.shown).into_owned())
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self { shown: escape::terminal(text).into_owned(), ..Self::default() }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::number(count as f64, number::count(count))
    }
}

/// Rows under a header. A column that holds numbers is aligned to the right.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(crate) header: Vec<Cell>,
    pub(crate) rows: Vec<Vec<Cell>>,
    pub(crate) numeric: Vec<bool>,
    /// If it is several lists side by side, how many columns each has.
    list_width: Option<usize>,
}

impl Table {
    /// A table with these column names and no rows.
    pub fn new(header: impl IntoIterator<Item: Into<Cell>>) -> Self {
        let header: Vec<Cell> = header.into_iter().map(Into::into).collect();
        Self { numeric: vec![false; header.len()], header, rows: Vec::new(), list_width: None }
    }

    /// Declares that each group of `columns` is a list of its own, which a page may move below
    /// the others.
    pub(crate) fn side_by_side(self, columns: usize) -> Self {
        Self { list_width: Some(columns), ..self }
    }

    /// The lists that stand side by side in it, or else itself.
    pub(crate) fn lists(&self) -> Vec<Self> {
        let Some(width) = self.list_width else { return vec![self.clone()] };
        let list = |(nth, header): (usize, &[Cell])| {
            let mut list = Self::new(header.to_vec());
            let rows = self.rows.iter().filter_map(|row| row.chunks(width).nth(nth));
            for cells in rows.filter(|cells| cells.iter().any(|cell| !cell.shown.is_empty())) {
                list.row(cells.to_vec());
            }
            list
        };
        self.header.chunks(width).enumerate().map(list).collect()
    }

    /// Whether its columns are too wide for a phone, even with their text wrapped.
    pub(crate) fn is_wide(&self) -> bool {
        let least_width = |cell: &Cell| match cell.plain_number {
            Some(_) => display_width(&cell.shown),
            None => cell.longest_word().min(LONG_WORD),
        };
        let column = |at: usize| {
            let cells = std::iter::once(&self.header).chain(&self.rows).map(|row| &row[at]);
            cells.map(least_width).max().unwrap_or(0) + CELL_PADDING
        };
        (0..self.header.len()).map(column).sum::<usize>() > PHONE_WIDTH
    }

    /// Adds a row, padded or cut to the header's length.
    pub fn row(&mut self, cells: impl IntoIterator<Item: Into<Cell>>) -> &mut Self {
        let mut row: Vec<Cell> = cells.into_iter().map(Into::into).collect();
        row.resize_with(self.header.len(), Cell::default);
        for (numeric, cell) in self.numeric.iter_mut().zip(&row) {
            *numeric |= cell.plain_number.is_some();
        }
        self.rows.push(row);
        self
    }

    /// Aligned columns. Text cells wrap where the terminal is too narrow.
    pub fn text(&self, terminal: Terminal) -> String {
        let shown = |row: &[Cell]| row.iter().map(|cell| cell.shown.clone()).collect::<Vec<_>>();
        let mut table = comfy_table::Table::new();
        table
            .load_style(presets::NOTHING)
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(u16::try_from(terminal.width).unwrap_or(u16::MAX))
            .set_header(shown(&self.header))
            .add_rows(self.rows.iter().map(|row| shown(row)));
        for (at, (column, &numeric)) in table.column_iter_mut().zip(&self.numeric).enumerate() {
            column.set_padding((if at == 0 { 0 } else { 2 }, 0));
            if numeric {
                column.set_cell_alignment(CellAlignment::Right);
                column.set_constraint(ColumnConstraint::ContentWidth);
            }
        }
        let styles = std::iter::once(style::MUTED).chain(std::iter::repeat(anstyle::Style::new()));
        let lines = table.lines().zip(styles);
        lines.map(|(line, style)| terminal.paint(style, line.trim_end()) + "\n").collect()
    }

    /// A pipe table.
    pub fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let cells = |row: &Vec<Cell>| line(row.iter().map(Cell::markdown).collect());
        let rule = self.numeric.iter().map(|&right| if right { "--:" } else { "---" }.to_owned());
        [cells(&self.header), line(rule.collect())]
            .into_iter()
            .chain(self.rows.iter().map(cells))
            .collect()
    }

    /// The header and the rows as CSV.
    pub fn csv(&self) -> String {
        let rows = std::iter::once(&self.header).chain(&self.rows);
        let mut bytes = Vec::new();
        let mut writer = csv::Writer::from_writer(&mut bytes);
        for row in rows {
            writer.write_record(row.iter().map(Cell::csv)).expect("rows of one length, to memory");
        }
        drop(writer);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
