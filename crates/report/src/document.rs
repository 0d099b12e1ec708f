use askama::Template;

use crate::{Chart, Table, Terminal, escape, style};

/// A report that renders as text, Markdown, CSV or HTML.
#[derive(Clone, Debug, PartialEq, Template)]
#[template(path = "document.html")]
pub struct Document {
    title: String,
    blocks: Vec<Block>,
}

/// Some of a document's blocks, which display as HTML.
#[derive(Template)]
#[template(path = "blocks.html")]
pub(crate) struct Part<'a> {
    blocks: &'a [Block],
}

#[derive(Clone, Debug, PartialEq)]
enum Block {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    Table(Table),
    Chart(Chart),
    Terms(&'static [(&'static str, &'static str)]),
    Image { description: String, address: String },
}

fn plain(text: impl AsRef<str>) -> String {
    escape::terminal(text.as_ref()).into_owned()
}

impl Document {
    /// An empty document.
    pub fn new(title: impl AsRef<str>) -> Self {
        Self { title: plain(title), blocks: Vec::new() }
    }

    fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    /// Begins a section.
    pub fn heading(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.push(Block::Heading(plain(text)))
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.push(Block::Paragraph(plain(text)))
    }

    /// Adds a list with bullets.
    pub fn list(&mut self, items: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        self.push(Block::List(items.into_iter().map(plain).collect()))
    }

    /// Adds a table.
    pub fn table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table(table))
    }

    /// Adds a chart, which only HTML shows.
    pub fn chart(&mut self, chart: Chart) -> &mut Self {
        self.push(Block::Chart(chart))
    }

    /// Adds a section of terms and their meanings, which only HTML shows.
    pub(crate) fn terms(&mut self, terms: &'static [(&'static str, &'static str)]) -> &mut Self {
        self.push(Block::Terms(terms))
    }

    /// Adds a picture that is saved beside the document, which only Markdown shows.
    pub fn image(&mut self, description: impl AsRef<str>, file: &std::path::Path) -> &mut Self {
        self.push(Block::Image { description: plain(description), address: escape::url(file) })
    }

    /// Wrapped text with aligned tables.
    pub fn text(&self, terminal: Terminal) -> String {
        let heading = |text| terminal.wrap("", &terminal.paint(style::HEADING, text));
        let blocks = self.blocks.iter().filter_map(|block| match block {
            Block::Heading(text) => Some(heading(text)),
            Block::Paragraph(text) => Some(terminal.wrap("", text)),
            Block::List(items) => {
                Some(items.iter().map(|item| terminal.wrap("- ", item)).collect())
            }
            Block::Table(table) => Some(table.text(terminal)),
            Block::Chart(_) | Block::Terms(_) | Block::Image { .. } => None,
        });
        paragraphs(std::iter::once(heading(&self.title)).chain(blocks))
    }

    /// CommonMark with pipe tables.
    pub fn markdown(&self) -> String {
        let line = |marker: &str, text: &str| format!("{marker}{}\n", escape::markdown(text));
        let blocks = self.blocks.iter().filter_map(|block| match block {
            Block::Heading(text) => Some(line("## ", text)),
            Block::Paragraph(text) => Some(line("", text)),
            Block::List(items) => Some(items.iter().map(|item| line("- ", item)).collect()),
            Block::Table(table) => Some(table.markdown()),
            Block::Image { description, address } => {
                Some(format!("![{}]({address})\n", escape::markdown(description)))
            }
            Block::Chart(_) | Block::Terms(_) => None,
        });
        paragraphs(std::iter::once(line("# ", &self.title)).chain(blocks))
    }

    /// Only the tables. If there are several, a row with its heading comes before each.
    pub fn csv(&self) -> String {
        let mut heading = &self.title;
        let mut tables = Vec::new();
        for block in &self.blocks {
            match block {
                Block::Heading(text) => heading = text,
                Block::Table(table) => tables.push((heading.as_str(), table)),
                _ => {}
            }
        }
        match tables[..] {
            [(_, table)] => table.csv(),
            _ => paragraphs(
                tables.iter().map(|&(heading, table)| Table::new([heading]).csv() + &table.csv()),
            ),
        }
    }

    /// A self-contained page.
    pub fn html(&self) -> String {
        self.to_string()
    }

    pub(crate) fn title(&self) -> &str {
        &self.title
    }

    /// The blocks before the first heading, and the rest, so that a page can put a chart between.
    pub(crate) fn split_at_first_heading(&self) -> (Part<'_>, Part<'_>) {
        let opening = self.blocks.iter().take_while(|block| !matches!(block, Block::Heading(_)));
        let (opening, sections) = self.blocks.split_at(opening.count());
        (Part { blocks: opening }, Part { blocks: sections })
    }
}

/// Joins the parts that are not empty, with a blank line between them.
pub(crate) fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
