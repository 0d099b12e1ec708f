//! Word error rates in each format.

use std::io::{self, Write};

use earmark_report::wer::{View, document, write_alignment, write_csv, write_page};
use earmark_report::{Terminal, style, write_json};
use earmark_wer::{Contender, Step};
use serde::{Serialize, Serializer};

use super::WerReport;
use crate::ReportFormat::{Csv, Html, Json, Text};
use crate::render::unsupported;
use crate::{Notice, RenderOptions, Report, ReportFormat, Result};

impl Report for WerReport {
    const FORMATS: &[ReportFormat] = &[Text, Json, Csv, Html];

    fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn write(&self, out: &mut dyn Write, options: &RenderOptions) -> Result<()> {
        let view = self.alignment.unwrap_or(View::All);
        Ok(match options.format {
            Text => self.write_text(out, options.terminal),
            Json => write_json(out, self),
            Csv => write_csv(out, &self.contenders),
            Html => write_page(out, &self.reference, &self.contenders, view),
            other => return Err(unsupported::<Self>(other)),
        }?)
    }
}

impl WerReport {
    /// The alignment comes first, so that the totals are what stays on the screen.
    fn write_text(&self, out: &mut dyn Write, terminal: Terminal) -> io::Result<()> {
        if let Some(view) = self.alignment {
            for contender in &self.contenders {
                if self.contenders.len() > 1 {
                    writeln!(out, "{}\n", terminal.paint(style::HEADING, &contender.name))?;
                }
                write_alignment(out, &contender.comparison, view, terminal)?;
            }
        }
        out.write_all(document(&self.reference, &self.contenders).text(terminal).as_bytes())
    }
}

impl Serialize for WerReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |it| Entry { contender: it, alignment: self.alignment.map(|v| aligned(it, v)) };
        match &self.contenders[..] {
            [only] => entry(only).serialize(serializer),
            all => Several { hypotheses: all.iter().map(entry).collect() }.serialize(serializer),
        }
    }
}

#[derive(Serialize)]
struct Several<'a> {
    hypotheses: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    contender: &'a Contender,
    #[serde(skip_serializing_if = "Option::is_none")]
    alignment: Option<Vec<Aligned<'a>>>,
}

#[derive(Serialize)]
struct Aligned<'a> {
    name: String,
    steps: Vec<Step<'a>>,
}

fn aligned(contender: &Contender, view: View) -> Vec<Aligned<'_>> {
    let utterances = contender.comparison.utterances();
    let shown = utterances.filter(|it| view == View::All || it.counts().errors() > 0);
    shown.map(|it| Aligned { name: it.name(), steps: it.steps().collect() }).collect()
}
