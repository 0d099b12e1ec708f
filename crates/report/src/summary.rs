//! A summary for the terminal, for notes and as a page.

mod outline;
mod page;
mod wording;

use anstyle::Style;
use earmark_summarize::{Passage, Summary};

use self::outline::Outline;
pub use self::page::{Length, SummaryPage};
pub(crate) use self::wording::speaker;
pub use self::wording::{NO_MATCH, unchecked};
use crate::document::paragraphs;
use crate::{Cell, Table, Terminal, escape, style};

/// A summary as text or Markdown.
#[derive(Clone, Copy, Debug)]
pub struct SummaryReport<'a> {
    /// What was picked.
    pub summary: &'a Summary,
    /// Whether to say why each passage was picked.
    pub explain: bool,
}

impl<'a> SummaryReport<'a> {
    /// Wrapped text, under a `title` if it is one of several.
    pub fn text(self, title: Option<&str>, terminal: Terminal) -> String {
        let line = |style, text: &str| terminal.wrap("", &terminal.paint(style, text));
        let quoted = self.summary.passages.iter().chain(&self.summary.worth_a_listen);
        let margin =
            quoted.filter_map(|passage| passage.start).max().map(|at| at.to_string().len());
        let passage = |passage| self.passage_text(passage, margin, terminal);

        let title = title.map(|title| line(style::HEADING.underline(), title));
        let mut parts: Vec<String> = title.into_iter().collect();
        for block in self.blocks() {
            match block {
                Block::Heading(heading, remark) => {
                    let remark = remark.map(|text| line(style::MUTED, text)).unwrap_or_default();
                    parts.push(line(style::HEADING, &heading) + &remark);
                }
                Block::Line(text) => parts.push(line(Style::new(), &text)),
                Block::Quotes(passages) => parts.extend(passages.into_iter().map(passage)),
                Block::Speakers(table) => parts.push(table.text(terminal)),
                Block::Closing(lines) => {
                    parts.push(lines.iter().map(|text| line(Style::new(), text)).collect());
                }
            }
        }
        paragraphs(parts)
    }

    /// The time in a margin, then the speaker and the quote.
    fn passage_text(self, passage: &Passage, margin: Option<usize>, terminal: Terminal) -> String {
        let time = passage.start.map(|start| start.to_string()).unwrap_or_default();
        let time = margin.map(|margin| format!("{time:>margin$}  ")).unwrap_or_default();
        let mut text = match &passage.speaker {
            Some(speaker) => {
                terminal.paint(style::SPEAKER, &(wording::speaker(speaker) + ":")) + " "
            }
            None => String::new(),
        };
        for piece in wording::quote(passage) {
            text += &match piece.mark {
                Some(_) => terminal.paint(style::DOUBTFUL, &piece.marked()),
                None => piece.text,
            };
        }
        let mut lines = terminal.wrap(&format!("  {}", terminal.paint(style::MUTED, &time)), &text);
        if self.explain {
            let why = terminal.paint(style::MUTED, &wording::why(&passage.why));
            lines += &terminal.wrap(&" ".repeat(2 + time.len()), &why);
        }
        lines
    }

    /// Markdown with a line for each passage, for notes or a language model's prompt.
    pub fn markdown(self, title: &str) -> String {
        let line = |marker: &str, text: &str| format!("{marker}{}\n", escape::markdown(text));
        let mut parts = vec![line("# Summary of ", title)];
        for block in self.blocks() {
            match block {
                Block::Heading(heading, remark) => {
                    parts.push(line("## ", &heading));
                    parts.extend(remark.map(|text| line("", text)));
                }
                Block::Line(text) => parts.push(line("", &text)),
                Block::Quotes(passages) => {
                    parts.push(passages.iter().map(|one| self.passage_markdown(one)).collect());
                }
                Block::Speakers(table) => parts.extend([line("## ", "Speakers"), table.markdown()]),
                Block::Closing(lines) => {
                    parts.extend(["---\n".to_owned(), line("", &lines.join(" "))]);
                }
            }
        }
        paragraphs(parts)
    }

    fn passage_markdown(self, passage: &Passage) -> String {
        let speaker =
            passage.speaker.as_ref().map(|name| escape::markdown(&wording::speaker(name)));
        let label = match (speaker.filter(|name| !name.is_empty()), passage.start) {
            (Some(speaker), Some(start)) => format!("**{speaker}** ({start}): "),
            (Some(speaker), None) => format!("**{speaker}**: "),
            (None, Some(start)) => format!("({start}) "),
            (None, None) => String::new(),
        };
        let text: String = wording::quote(passage).iter().map(wording::Piece::marked).collect();
        let mut lines = format!("- {label}{}\n", escape::markdown(&text));
        if self.explain {
            lines += &format!("  - {}\n", escape::markdown(&wording::why(&passage.why)));
        }
        lines
    }

    fn blocks(self) -> Vec<Block<'a>> {
        let summary = self.summary;
        let Outline { gist, topics, other_topics } = Outline::new(summary);
        let opening = [wording::query(summary), wording::no_match(summary).map(str::to_owned)];
        let mut blocks: Vec<Block> = opening.into_iter().flatten().map(Block::Line).collect();
        if !gist.is_empty() {
            blocks.extend([Block::Heading(wording::GIST.to_owned(), None), Block::Quotes(gist)]);
        }
        for (topic, passages) in topics {
            let heading = wording::topic_heading(summary, topic);
            blocks.extend([Block::Heading(heading, None), Block::Quotes(passages)]);
        }
        blocks.extend(wording::other_topics(summary, &other_topics).map(Block::Line));
        if !summary.worth_a_listen.is_empty() {
            blocks.push(Block::Heading("Worth a listen".to_owned(), Some(wording::WORTH_A_LISTEN)));
            blocks.push(Block::Quotes(summary.worth_a_listen.iter().collect()));
        }
        if summary.passages.is_empty() && summary.worth_a_listen.is_empty() {
            let is_explained = wording::no_match(summary).is_some();
            blocks.extend((!is_explained).then(|| Block::Line(wording::kept(summary))));
            return blocks;
        }
        blocks.extend(self.shares().map(Block::Speakers));
        blocks
            .push(Block::Closing([vec![wording::kept(summary)], wording::doubt(summary)].concat()));
        blocks
    }

    fn shares(self) -> Option<Table> {
        let mut table = Table::new(["Speaker", "Speech", "Summary"]);
        for share in &self.summary.speakers {
            let cell = |fraction| Cell::number(fraction, wording::share(fraction));
            table.row([
                wording::speaker(&share.speaker).into(),
                cell(share.speech),
                cell(share.summary),
            ]);
        }
        (self.summary.speakers.len() > 1).then_some(table)
    }
}

/// What text and Markdown both show, each in its own syntax.
enum Block<'a> {
    /// A heading, and a remark under it.
    Heading(String, Option<&'static str>),
    Line(String),
    Quotes(Vec<&'a Passage>),
    Speakers(Table),
    Closing(Vec<String>),
}
