//! A summary for the terminal, for notes and as a page.

mod page;
mod timeline;
mod transcript;
mod wording;

use anstyle::Style;
use earmark_summarize::{Passage, Summary};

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
    /// Whether to say why each passage was.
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
        parts.extend(wording::no_match(self.summary).map(|text| line(Style::new(), text)));
        for section in self.sections() {
            let remark = section.remark.map(|text| line(style::MUTED, text)).unwrap_or_default();
            parts.push(line(style::HEADING, &section.heading) + &remark);
            parts.extend(section.passages.into_iter().map(passage));
        }
        parts.extend(self.shares().map(|table| table.text(terminal)));
        let key: String = wording::key(self.summary).map(|key| line(style::MUTED, key)).collect();
        parts.push(key + &line(Style::new(), &wording::closing(self.summary)));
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
            text += &match piece.doubtful {
                true => terminal.paint(style::DOUBTFUL, &piece.marked()),
                false => escape::terminal(&piece.text).into_owned(),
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
        parts.extend(wording::no_match(self.summary).map(|text| line("", text)));
        for section in self.sections() {
            parts.push(line("## ", &section.heading));
            parts.extend(section.remark.map(|text| line("", text)));
            parts.push(section.passages.iter().map(|one| self.passage_markdown(one)).collect());
        }
        if let Some(table) = self.shares() {
            parts.extend([line("## ", "Speakers"), table.markdown()]);
        }
        parts.push("---\n".to_owned());
        parts.push(wording::key(self.summary).map(|key| line("", key)).collect());
        parts.push(line("", &wording::closing(self.summary)));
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

    /// Each topic with its passages, then those that are worth a listen.
    fn sections(self) -> Vec<Section<'a>> {
        let Summary { topics, passages, worth_a_listen, .. } = self.summary;
        let topic = |(at, topic): (usize, &earmark_summarize::Topic)| {
            let start = topic.start.map(|start| format!(" ({start})")).unwrap_or_default();
            let heading = format!("Topic {}{start}: {}", at + 1, topic.keywords.join(", "));
            let heading = heading.trim_end_matches([':', ' ']).to_owned();
            Section { heading, remark: Some(wording::UNQUOTED), passages: Vec::new() }
        };
        let mut sections: Vec<Section> = topics.iter().enumerate().map(topic).collect();
        for passage in passages {
            if let Some(section) = sections.get_mut(passage.topic) {
                section.remark = None;
                section.passages.push(passage);
            }
        }
        if !worth_a_listen.is_empty() {
            sections.push(Section {
                heading: "Worth a listen".to_owned(),
                remark: Some(wording::WORTH_A_LISTEN),
                passages: worth_a_listen.iter().collect(),
            });
        }
        sections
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

struct Section<'a> {
    heading: String,
    remark: Option<&'static str>,
    passages: Vec<&'a Passage>,
}
