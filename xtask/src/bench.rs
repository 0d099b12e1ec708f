//! `cargo xtask bench`: earmark's speed and memory beside its peers', as Markdown.

mod checking;
mod growth;
mod layouts;
mod measure;
mod peers;
mod reading;
mod speech;
mod summarize;
mod vocabulary;
mod wer;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::Value;
use tempfile::TempDir;

use peers::Peers;

#[derive(clap::Args)]
pub struct Args {
    /// The tables to make [default: all]
    sections: Vec<Section>,

    /// A corpus whose recordings serve as real pairs
    #[arg(long, value_name = "DIR", requires = "transcript")]
    corpus: Option<PathBuf>,

    /// The recognizer's transcript in that corpus
    #[arg(long, value_name = "NAME", requires = "corpus")]
    transcript: Option<String>,

    /// The split of that corpus to use [default: all]
    #[arg(long, value_name = "NAME", requires = "corpus")]
    split: Option<String>,

    /// A Python that has the peers [default: a virtual environment made under target/]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,

    /// For growth: only the jobs whose names contain this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    Wer,
    Utterances,
    Speakers,
    Python,
    Summarize,
    /// Only when named. It needs --corpus, and a --python with sumy, torch and transformers
    Extractors,
    Checking,
    Reading,
    Growth,
}

pub fn run(args: Args) -> Result<()> {
    let usual = Section::value_variants().iter().filter(|&&section| section != Section::Extractors);
    let sections = if args.sections.is_empty() { usual.copied().collect() } else { args.sections };
    let real = args.corpus.as_deref().zip(args.transcript.as_deref());
    let real = real
        .map(|(corpus, name)| earmark_corpus::open(corpus, name, args.split.as_deref()))
        .transpose()?;
    let earmark = build()?;
    let folder = earmark.parent().context("the program is in no folder")?;
    let peers = || Peers::new(args.python.as_deref(), &folder.join("peers"));

    println!("Measured on {}.", machine());
    for section in sections {
        let bench = Bench { earmark: &earmark, inputs: TempDir::new_in(folder)? };
        let (title, tables) = match section {
            Section::Wer => ("Word error rate", wer::run(&bench, &peers()?, real.as_deref())?),
            Section::Utterances => ("Many utterances", wer::utterances(&bench, &peers()?)?),
            Section::Speakers => ("cpWER and tcpWER", wer::speakers(&bench, &peers()?)?),
            Section::Python => ("Python", wer::python(&bench, &peers()?.with_earmark()?)?),
            Section::Summarize => ("Summarizing", summarize::run(&bench, &peers()?)?),
            Section::Extractors => {
                let given = args.python.as_deref().zip(real.as_deref());
                let (python, real) = given.context("extractors needs --corpus and --python")?;
                ("Beside other extractors", summarize::extractors::run(&bench, python, real)?)
            }
            Section::Checking => ("Second transcripts", checking::run(&bench)?),
            Section::Reading => ("Reading", reading::run()?),
            Section::Growth => ("Growth", growth::run(&bench, args.only.as_deref())?),
        };
        println!("\n### {title}\n\n{}", tables.trim_end());
    }
    Ok(())
}

/// The program under test, and a folder for its inputs that is removed afterwards.
struct Bench<'a> {
    earmark: &'a Path,
    inputs: TempDir,
}

impl Bench<'_> {
    fn write(&self, name: &str, contents: &str) -> Result<PathBuf> {
        let path = self.inputs.path().join(name);
        fs::create_dir_all(path.parent().context("an input needs a name")?)?;
        fs::write(&path, contents)?;
        Ok(path)
    }

    /// `earmark` with `arguments`, to be run among the inputs.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.earmark);
        command.args(arguments.split_whitespace()).current_dir(&self.inputs);
        command
    }
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Builds the release program, and tells where it is.
fn build() -> Result<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--release", "--bin=earmark", "--message-format=json-render-diagnostics"])
        .current_dir(workspace())
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "earmark did not build");
    (serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>())
        .find_map(|message| Some(message.ok()?["executable"].as_str()?.into()))
        .context("cargo built no program")
}

fn machine() -> String {
    let processors = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model =
        processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or(std::env::consts::ARCH, |(_, model)| model);
    let vectors = [("avx512_vbmi2", " with AVX-512"), ("avx2", " with AVX2")];
    let vectors = vectors.iter().find(|(flag, _)| processors.contains(flag)).map_or("", |it| it.1);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    format!("{cores} cores of {model}{vectors}")
}
