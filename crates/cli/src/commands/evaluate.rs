use std::path::PathBuf;

use anyhow::{Result, ensure};
use earmark_eval::{Method, Paper, Protocol, evaluate};
use earmark_report::{evaluation_document, evaluation_sheet};

use crate::input;
use crate::method::MethodArgs;
use crate::output::{OutputArgs, ReportFormat};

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
    #[arg(short, long, value_enum, default_value_t)]
    protocol: ProtocolName,

    #[command(flatten)]
    output: OutputArgs<ReportFormat>,

    #[command(flatten)]
    method: MethodArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ProtocolName {
    /// The true topics are given, and each is summarized on its own
    #[default]
    Paper,
    /// Nothing is given, and each recording is summarized whole
    Whole,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let methods = args.method.validate()?.map_or_else(every_method, |method| vec![method]);
    let protocol = match args.protocol {
        ProtocolName::Paper => Protocol::Paper,
        ProtocolName::Whole => Protocol::Whole,
    };
    let recordings = earmark_corpus::open(&args.corpus, &args.transcript, args.split.as_deref())?;
    let evaluation = evaluate(&recordings, &methods, protocol)?;
    ensure!(
        evaluation.transcript_paper_wer.is_some(),
        "{}: nothing to summarize: no recording's {} has any speech",
        args.corpus.display(),
        args.transcript,
    );

    let inputs = recordings.iter().flat_map(|it| input::files_under(&args.corpus.join(&it.name)));
    let list = args.split.map(|split| args.corpus.join(format!("{split}.txt")));
    let document = match output.format {
        ReportFormat::Csv => evaluation_sheet,
        _ => evaluation_document,
    };
    output.write_report(inputs.chain(list), &evaluation, document)
}

fn every_method() -> Vec<Method> {
    let (paper, random) = (Method::Paper(Paper::default()), Method::Random { seed: 0 });
    vec![Method::Earmark, paper, Method::Lead, Method::Longest, random]
}
