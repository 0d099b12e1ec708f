//! The formats of a result that renders as one document.

use std::path::Path;

use anyhow::Result;
use earmark_report::{Document, write_json};
use serde::Serialize;

use super::Output;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum ReportFormat {
    #[default]
    #[value(alias = "txt")]
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Csv,
    #[value(alias = "htm")]
    Html,
}

impl Output<ReportFormat> {
    /// Writes `result` as JSON, or else its `document`.
    pub fn write_report<T: Serialize>(
        &self,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
        result: &T,
        document: fn(&T) -> Document,
    ) -> Result<()> {
        self.write(inputs, |out| {
            let text = match self.format {
                ReportFormat::Json => return write_json(out, result),
                ReportFormat::Text => document(result).text(self.terminal()),
                ReportFormat::Markdown => document(result).markdown(),
                ReportFormat::Csv => document(result).csv(),
                ReportFormat::Html => document(result).html(),
            };
            out.write_all(text.as_bytes())
        })
    }
}
