//! Results as text, JSON, Markdown, CSV or HTML.

use std::io::Write;
use std::path::PathBuf;

use earmark_report::{Document, Terminal, write_json};
use serde::Serialize;
use strum::{Display, EnumMessage, EnumString, VariantNames};

use crate::{Error, Notice, Result};

/// A form that a result can take. It also parses from its files' extensions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ReportFormat {
    /// Wrapped text for a terminal.
    #[default]
    #[strum(to_string = "text", serialize = "txt")]
    Text,
    /// One line of JSON.
    #[strum(to_string = "json", serialize = "jsonl")]
    Json,
    /// Markdown.
    #[strum(to_string = "markdown", serialize = "md")]
    Markdown,
    /// Comma-separated values.
    Csv,
    /// A page that needs no other file.
    #[strum(to_string = "html", serialize = "htm")]
    Html,
}

/// How to render a result, and for where.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RenderOptions {
    /// What to write.
    pub format: ReportFormat,
    /// The width and colours of text.
    pub terminal: Terminal,
    /// The file that will hold the result, from which a page links to its audio. Without one,
    /// links start from the working folder.
    pub saved_as: Option<PathBuf>,
    /// Whether it shares its output with other recordings' results, and so must name its own.
    pub among_others: bool,
}

impl From<ReportFormat> for RenderOptions {
    fn from(format: ReportFormat) -> Self {
        Self { format, ..Self::default() }
    }
}

/// The result of a job. It serializes with the keys of the program's JSON.
pub trait Report: Serialize {
    /// The formats that it has. Any other is an error.
    const FORMATS: &[ReportFormat];

    /// What was skipped, guessed or left unmatched on the way to it.
    fn notices(&self) -> &[Notice];

    /// Writes it to `out`, which should be buffered.
    fn write(&self, out: &mut dyn Write, options: &RenderOptions) -> Result<()>;

    /// It as a string, in a [`ReportFormat`] or by [`RenderOptions`].
    fn render(&self, options: impl Into<RenderOptions>) -> Result<String> {
        let mut bytes = Vec::new();
        self.write(&mut bytes, &options.into())?;
        Ok(String::from_utf8_lossy_owned(bytes))
    }
}

/// The error for a `format` that is not among those of `R`.
pub(crate) fn unsupported<R: Report>(format: ReportFormat) -> Error {
    let names: Vec<_> = R::FORMATS.iter().map(ToString::to_string).collect();
    Error::usage(format!("this result has no {format} format, only {}", names.join(", ")))
}

/// The formats of [`write_document`].
pub(crate) const DOCUMENT_FORMATS: &[ReportFormat] = {
    use ReportFormat::{Csv, Html, Json, Markdown, Text};
    &[Text, Json, Markdown, Csv, Html]
};

/// Writes `result` as JSON, or else its `document`.
pub(crate) fn write_document<T: Serialize>(
    out: &mut dyn Write,
    options: &RenderOptions,
    result: &T,
    document: impl FnOnce(&T) -> Document,
) -> Result<()> {
    let text = match options.format {
        ReportFormat::Json => return Ok(write_json(out, result)?),
        ReportFormat::Text => document(result).text(options.terminal),
        ReportFormat::Markdown => document(result).markdown(),
        ReportFormat::Csv => document(result).csv(),
        ReportFormat::Html => document(result).html(),
    };
    Ok(out.write_all(text.as_bytes())?)
}

/// Writes `result` as a line of JSON, which names its `file` if it is one line among others.
pub(crate) fn write_json_line(
    out: &mut dyn Write,
    file: Option<&str>,
    result: &impl Serialize,
) -> Result<()> {
    #[derive(Serialize)]
    struct Line<'a, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<&'a str>,
        #[serde(flatten)]
        result: &'a T,
    }
    Ok(write_json(out, &Line { file, result })?)
}
