//! A summary in each format.

use std::io::Write;

use earmark_report::SummaryReport;
use serde::{Serialize, Serializer};

use super::{Summarized, page};
use crate::ReportFormat::{Html, Json, Markdown, Text};
use crate::error::Context;
use crate::render::{unsupported, write_json_line};
use crate::{Notice, RenderOptions, Report, ReportFormat, Result};

impl Report for Summarized {
    const FORMATS: &[ReportFormat] = &[Text, Json, Markdown, Html];

    fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn write(&self, out: &mut dyn Write, options: &RenderOptions) -> Result<()> {
        let (recording, among_others) = (self.recording(), options.among_others);
        let report = SummaryReport { summary: &self.summary, explain: self.options.explain };
        let text = match options.format {
            Text => report.text(among_others.then_some(&recording.title), options.terminal),
            Markdown => report.markdown(&recording.title),
            Json => return write_json_line(out, among_others.then_some(&recording.file), self),
            Html => return page::write(out, self, options).in_file(recording.name()),
            other => return Err(unsupported::<Self>(other)),
        };
        Ok(out.write_all(text.as_bytes())?)
    }
}

impl Serialize for Summarized {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.summary.serialize(serializer)
    }
}
