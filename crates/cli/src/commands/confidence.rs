use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use earmark_eval::ConfidenceCheck;
use earmark_report::confidence_document;

use crate::compare::CompareArgs;
use crate::input;
use crate::output::{OutputArgs, ReportFormat};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark confidence reference.txt whisper.json
  earmark confidence references/ hypotheses/ -o confidence.html
  earmark confidence calls.stm calls.ctm --weights sclite")]
pub struct Args {
    /// What was said: a file, a folder, or - for standard input
    #[arg(value_name = "REF")]
    reference: PathBuf,

    /// What was heard, with the recognizer's confidences
    #[arg(value_name = "HYP")]
    hypothesis: PathBuf,

    #[command(flatten)]
    compare: CompareArgs,

    #[command(flatten)]
    output: OutputArgs<ReportFormat>,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let name = input::name(&args.hypothesis);
    let compared = args.compare.compare(&args.reference, &[args.hypothesis])?;
    let (_, comparison) = &compared.comparisons[0];
    if comparison.steps().all(|step| step.hypothesis.is_none()) {
        bail!("{name}: no recognized words to check against the reference");
    }
    let check = ConfidenceCheck::new(comparison).with_context(|| {
        format!(
            "{name}: no confidences to check, or only one that never varies. The reference comes \
             first and the hypothesis second. Whisper gives confidences with --word_timestamps True"
        )
    })?;
    output.write_report(&compared.files, &check, confidence_document)
}
