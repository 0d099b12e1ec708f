use std::path::PathBuf;

use anyhow::Result;
use earmark::{EvaluateOptions, EvaluationReport, Protocol};

use crate::method::MethodArgs;
use crate::names;
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(mut_arg("method", |arg| arg.help("The method to score [default: all, side by side]")))]
#[command(after_help = "\
Examples:
  earmark evaluate fixtures --transcript whisper-base.json
  earmark evaluate corpus --transcript kaldi.ctm --split test --protocol whole
  earmark evaluate corpus --transcript kaldi.ctm --method paper --alpha 1 -o scores.csv")]
pub struct Args {
    /// A folder with a folder for each recording, which holds its annotated reference.json
    corpus: PathBuf,

    /// The file in each recording's folder to summarize; it may be reference.json
    #[arg(short, long, value_name = "NAME")]
    transcript: String,

    /// Only the recordings that NAME.txt in the corpus lists
    #[arg(short, long, value_name = "NAME")]
    split: Option<String>,

    /// How methods are put to the test
    #[arg(short, long, default_value_t, value_parser = names::any::<Protocol>())]
    protocol: Protocol,

    #[command(flatten)]
    output: OutputArgs<EvaluationReport>,

    #[command(flatten)]
    method: MethodArgs,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let mut options = EvaluateOptions::default();
    options.methods.extend(args.method.resolve()?);
    options.protocol = args.protocol;
    options.split = args.split;
    let report = earmark::evaluate(args.corpus, &args.transcript, &options)?;
    output.write_report(&report, &report.inputs)
}
