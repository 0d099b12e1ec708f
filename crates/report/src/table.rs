use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};

use crate::{Terminal, escape, number, style};

/// One value of a [`Table`]. Strings become text cells and `usize`s counts, through `into`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub(crate) shown: String,
    /// What CSV gives for a number: no grouping, no rounding and no percent sign.
    plain_number: Option<String>,
    pub(crate) strong: bool,
}

impl Cell {
    /// A number that reads as `shown`. CSV gives `value`, or nothing if it is undefined.
    pub fn number(value: impl Into<Option<f64>>, shown: impl AsRef<str>) -> Self {
        let value = value.into().filter(|value| value.is_finite());
        let plain = value.map(|value| ((value * 1e6).round() / 1e6).to_string());
        Self { plain_number: Some(plain.unwrap_or_default()), ..shown.as_ref().into() }
    }

    /// A number to so many `places`.
    pub fn decimal(value: impl Into<Option<f64>>, places: usize) -> Self {
        let value = value.into();
        Self::number(value, number::decimal(value, places))
    }

    /// A fraction as a percentage to so many `places`. CSV gives the fraction.
    pub fn percent(fraction: impl Into<Option<f64>>, places: usize) -> Self {
        let fraction = fraction.into();
        Self::number(fraction, number::percent(fraction, places))
    }

    /// Sets it in bold if `strong`, in Markdown and HTML.
    #[must_use]
    pub fn strong(self, strong: bool) -> Self {
        Self { strong, ..self }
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
}

impl Table {
    /// A table with these column names and no rows.
    pub fn new(header: impl IntoIterator<Item: Into<Cell>>) -> Self {
        let header: Vec<Cell> = header.into_iter().map(Into::into).collect();
        Self { numeric: vec![false; header.len()], header, rows: Vec::new() }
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
