use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use earmark_report::wer::{View, document, write_alignment, write_page};
use earmark_report::{Terminal, style, write_json};
use earmark_wer::{Contender, Detail, Step};
use serde::Serialize;

use crate::compare::CompareArgs;
use crate::input;
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark wer reference.txt hypothesis.json --errors
  earmark wer reference.txt hypothesis.json -o errors.html
  earmark wer references.txt hypotheses.txt --lines --normalize none
  earmark wer references/ old-model/ new-model/
  earmark wer calls.stm calls.ctm --weights sclite")]
pub struct Args {
    /// What was said: a file, a folder, or - for standard input
    #[arg(value_name = "REF")]
    reference: PathBuf,

    /// What was heard. Of several, each is tested against the first
    #[arg(value_name = "HYP", required = true)]
    hypotheses: Vec<PathBuf>,

    #[command(flatten)]
    compare: CompareArgs,

    #[command(flatten)]
    output: OutputArgs<Format>,

    /// Show the aligned text
    #[arg(short, long, help_heading = "Output")]
    align: bool,

    /// Show the aligned text only around errors
    #[arg(short, long, conflicts_with = "align", help_heading = "Output")]
    errors: bool,

    /// How many of the commonest errors of each kind to list
    #[arg(long, value_name = "N", default_value_t = Detail::default().top, help_heading = "Output")]
    top: usize,

    /// Give the CER, and in JSON each utterance's counts, even past 20,000 words
    #[arg(long, help_heading = "Output")]
    full: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    Json,
    #[value(alias = "htm")]
    Html,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let compared = args.compare.compare(&args.reference, &args.hypotheses)?;
    let mut detail = Detail::default();
    (detail.top, detail.full) = (args.top, args.full);
    let contenders = Contender::all(compared.comparisons, detail)?;
    let view = args.align.then_some(View::All).or(args.errors.then_some(View::Errors));
    let reference = input::name(&args.reference);
    output.write(&compared.files, |out| match output.format {
        Format::Text => text(out, &reference, &contenders, view, output.terminal()),
        Format::Json => json(out, &contenders, view),
        Format::Html => write_page(out, &reference, &contenders, view.unwrap_or(View::All)),
    })
}

/// The alignment comes first, so that the totals are what stays on the screen.
fn text(
    out: &mut dyn Write,
    reference: &str,
    contenders: &[Contender],
    view: Option<View>,
    terminal: Terminal,
) -> io::Result<()> {
    if let Some(view) = view {
        for contender in contenders {
            if contenders.len() > 1 {
                writeln!(out, "{}\n", terminal.paint(style::HEADING, &contender.name))?;
            }
            write_alignment(out, &contender.comparison, view, terminal)?;
        }
    }
    out.write_all(document(reference, contenders).text(terminal).as_bytes())
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    One(Entry<'a>),
    Several { hypotheses: Vec<Entry<'a>> },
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

fn json(out: &mut dyn Write, contenders: &[Contender], view: Option<View>) -> io::Result<()> {
    let entry = |contender| Entry { contender, alignment: view.map(|it| aligned(contender, it)) };
    let json = match contenders {
        [only] => Json::One(entry(only)),
        _ => Json::Several { hypotheses: contenders.iter().map(entry).collect() },
    };
    write_json(out, &json)
}

fn aligned(contender: &Contender, view: View) -> Vec<Aligned<'_>> {
    let utterances = contender.comparison.utterances();
    let shown = utterances.filter(|it| view == View::All || it.counts().errors() > 0);
    shown.map(|it| Aligned { name: it.name(), steps: it.steps().collect() }).collect()
}
