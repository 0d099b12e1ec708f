//! The text of a Word document, as Teams and Google Meet save their transcripts.

use std::fmt::Display;
use std::io::Cursor;

use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::{Error, read_limited};

/// Elements whose text is not part of the body: a drawing's second copy, and text that was moved.
const LEFT_OUT: [&str; 2] = ["Fallback", "moveFrom"];

fn damaged(error: impl Display) -> Error {
    Error::Damaged { container: ".docx", message: error.to_string().escape_debug().to_string() }
}

/// The body, with a blank line between paragraphs and a line for each row of a table. A paragraph in
/// the style `Title` becomes a `# Heading`.
pub(crate) fn text(bytes: &[u8]) -> Result<String, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let body = archive.by_name("word/document.xml").map_err(|error| match error {
        ZipError::FileNotFound => Error::Unsupported {
            found: "a zip archive or a spreadsheet",
            advice: "unpack it, or save it as CSV",
        },
        other => damaged(other),
    })?;
    let size = body.size();
    let xml = read_limited(body, Some(size)).map_err(|error| match error {
        Error::Io(error) => damaged(error),
        other => other,
    })?;
    paragraphs(str::from_utf8(&xml).map_err(damaged)?).map_err(damaged)
}

fn paragraphs(xml: &str) -> Result<String, quick_xml::Error> {
    let (mut reader, mut text) = (Reader::from_str(xml), String::new());
    let (mut in_run, mut in_cell) = (false, false);
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "t" => text += &decode_html_entities(&reader.read_text(tag.name())?.into_inner()),
                "r" => in_run = true,
                "tc" => in_cell = true,
                name if LEFT_OUT.contains(&name) => {
                    reader.read_to_end(tag.name())?;
                }
                _ => {}
            },
            Event::Empty(tag) => match tag.local_name().as_ref() {
                "br" | "cr" => text.push(if in_cell { ' ' } else { '\n' }),
                // Outside a run it sets a tab stop.
                "tab" if in_run => text.push('\t'),
                "noBreakHyphen" => text.push('-'),
                "pStyle" if text.trim().is_empty() && is_title(&tag) => text += "# ",
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "r" => in_run = false,
                "p" => text += if in_cell { " " } else { "\n\n" },
                "tc" => text.push('\t'),
                "tr" => {
                    text.truncate(text.trim_end_matches('\t').len());
                    text.push('\n');
                    in_cell = false;
                }
                _ => {}
            },
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

fn is_title(style: &BytesStart) -> bool {
    style.attributes().flatten().any(|attribute| &*attribute.value == "Title")
}
