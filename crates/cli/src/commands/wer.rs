use anyhow::Result;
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
  earmark wer references/ old-model/ new-model/
  earmark wer calls.stm calls.ctm --weights sclite")]
pub struct Args {
    /// What was said: a file, a folder, or - for standard input
    #[arg(value_name = "REF")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    reference: Input,

    /// What was heard. Of several, each is tested against the first
    #[arg(value_name = "HYP", required = true)]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    hypotheses: Vec<Input>,

    #[command(flatten)]
    compare: CompareArgs,

    #[command(flatten)]
    output: OutputArgs<WerReport>,

    /// Show the aligned text
    #[arg(short, long, help_heading = "Output")]
    align: bool,

    /// Show the aligned text only around errors
    #[arg(short, long, conflicts_with = "align", help_heading = "Output")]
    errors: bool,

    /// How many of the commonest errors of each kind to list
    #[arg(long, value_name = "N", help_heading = "Output")]
    #[arg(default_value_t = WerOptions::default().detail.top)]
    top: usize,

    /// Give the CER, and in JSON each utterance's counts, even past 20,000 words
    #[arg(long, help_heading = "Output")]
    full: bool,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let mut options = WerOptions::default();
    options.compare = args.compare.options();
    options.detail.top = args.top;
    options.detail.full = args.full;
    options.alignment = args.align.then_some(View::All).or(args.errors.then_some(View::Errors));
    let report = earmark::wer(args.reference, args.hypotheses, &options)?;
    output.write_report(&report, &report.inputs)
}
