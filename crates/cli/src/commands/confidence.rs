use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use earmark_eval::ConfidenceCheck;
use earmark_report::{confidence_document, write_json};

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
    reference: PathBuf,

    /// What was heard, with the recognizer's confidences
    #[arg(value_name = "HYP")]
    hypothesis: PathBuf,

    #[command(flatten)]
    compare: CompareArgs,

    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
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
    let document = || confidence_document(&check);
    output.write(&compared.files, |out| match output.format {
        Format::Text => out.write_all(document().text(output.terminal()).as_bytes()),
        Format::Json => write_json(out, &check),
        Format::Markdown => out.write_all(document().markdown().as_bytes()),
        Format::Csv => out.write_all(document().csv().as_bytes()),
        Format::Html => out.write_all(document().html().as_bytes()),
    })
}
