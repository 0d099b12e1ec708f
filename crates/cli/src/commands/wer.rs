use std::fmt;

use anyhow::{Result, ensure};
use clap::ValueHint;
use earmark::{Input, View, WerOptions, WerReport};

use crate::compare::CompareArgs;
use crate::input;
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark wer reference.txt hypothesis.json --errors
  earmark wer reference.txt hypothesis.json -o errors.html
  earmark wer references.txt hypotheses.txt --lines --normalize none
  earmark wer manifest.jsonl --max-wer 12% -o utterances.csv
  earmark wer meeting.stm hypothesis.json --by-speaker --collar 5
  earmark wer references/ old-model/ new-model/
  earmark wer calls.stm calls.ctm --weights sclite")]
pub struct Args {
    /// What was said: a file, a folder, or - for standard input. Alone, a table or manifest that
    /// holds both sides
    #[arg(value_name = "REF")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    reference: Input,

    /// What was heard. Of several, each is tested against the first
    #[arg(value_name = "HYP")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    hypotheses: Vec<Input>,

    #[command(flatten)]
    compare: CompareArgs,

    /// A file with a name or term on each line, to give recall and precision for
    #[arg(long, value_name = "FILE", help_heading = "Scoring")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::FilePath)]
    keywords: Option<Input>,

    /// Exit with 3 if a rate is above this, given as 0.12 or 12%
    #[arg(long, value_name = "RATE", value_parser = rate, help_heading = "Scoring")]
    max_wer: Option<f64>,

    #[command(flatten)]
    output: OutputArgs<WerReport>,

    /// Show the aligned text
    #[arg(short, long, help_heading = "Output")]
    align: bool,

    /// Show the aligned text only around errors
    #[arg(short, long, conflicts_with = "align", help_heading = "Output")]
    errors: bool,

    /// How many to list of the commonest errors of each kind, and of the worst utterances
    #[arg(long, value_name = "N", help_heading = "Output")]
    #[arg(default_value_t = WerOptions::default().detail.top)]
    top: usize,

    /// Give the CER, and in JSON each utterance's counts, even past 20,000 words
    #[arg(long, help_heading = "Output")]
    full: bool,
}

/// A bare 12 would be 1,200%, and the check could never fail.
fn rate(text: &str) -> Result<f64> {
    if let Some(percent) = text.strip_suffix('%') {
        // Parsed as 12.3e-2, since dividing by 100 may round to just under the rate that was meant.
        return Ok(format!("{}e-2", percent.trim()).parse()?);
    }
    let fraction: f64 = text.parse()?;
    ensure!(fraction <= 1.0, "expected a fraction such as 0.12, or a percentage such as {text}%");
    Ok(fraction)
}

/// A rate is above `--max-wer`.
#[derive(Debug)]
pub struct OverLimit(Vec<String>);

impl fmt::Display for OverLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("; "))
    }
}

impl std::error::Error for OverLimit {}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let mut options = WerOptions::default();
    options.compare = args.compare.options();
    options.keywords = args.keywords;
    options.max_wer = args.max_wer;
    options.detail.top = args.top;
    options.detail.full = args.full;
    options.alignment = args.align.then_some(View::All).or(args.errors.then_some(View::Errors));
    let report = earmark::wer(args.reference, args.hypotheses, &options)?;
    let written = output.write_report(&report, &report.inputs);
    // A reader that closes the pipe early must not make the check pass.
    if report.failures.is_empty() || written.as_ref().is_err_and(|it| !crate::is_closed_pipe(it)) {
        return written;
    }
    Err(OverLimit(report.failures).into())
}
