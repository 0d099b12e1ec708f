use anyhow::Result;
use clap::ValueHint;
use earmark::{ConfidenceReport, Input};

use crate::compare::CompareArgs;
use crate::input;
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark confidence reference.txt whisper.json
  earmark confidence references/ hypotheses/ -o confidence.html
  earmark confidence calls.stm calls.ctm --weights sclite")]
pub struct Args {
    /// What was said: a file, a folder, or - for standard input
    #[arg(value_name = "REF")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    reference: Input,

    /// What was heard, with the recognizer's confidences
    #[arg(value_name = "HYP")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    hypothesis: Input,

    #[command(flatten)]
    compare: CompareArgs,

    #[command(flatten)]
    output: OutputArgs<ConfidenceReport>,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let report = earmark::confidence(args.reference, args.hypothesis, &args.compare.options())?;
    output.write_report(&report, &report.inputs)
}
