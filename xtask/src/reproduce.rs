//! `cargo xtask reproduce`: the paper's figures and tables, computed on a corpus.

mod claims;
mod example;
mod experiments;
mod figures;
mod grids;
mod published;
mod tables;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use earmark_report::number::counted;
use earmark_report::{Document, Terminal};

use self::experiments::Experiments;

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const FIXTURE_TRANSCRIPT: &str = "whisper-base.json";

#[derive(clap::Args)]
pub struct Args {
    /// A folder of annotated recordings [default: the fixtures]
    #[arg(long, value_name = "DIR", requires = "transcript")]
    corpus: Option<PathBuf>,

    /// The file in each recording's folder to summarize
    #[arg(long, value_name = "NAME")]
    transcript: Option<String>,

    /// Only the recordings that NAME.txt in the corpus lists
    #[arg(long, value_name = "NAME")]
    split: Option<String>,

    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Where to write Figure 2 [default: target/figure-2.svg]
    #[arg(long, value_name = "FILE.svg")]
    figure: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Markdown,
    Csv,
}

pub fn run(args: Args) -> Result<()> {
    let workspace = fs::canonicalize(WORKSPACE)?;
    let corpus = args.corpus.unwrap_or_else(|| workspace.join("fixtures"));
    let transcript = args.transcript.as_deref().unwrap_or(FIXTURE_TRANSCRIPT);
    let figure = args.figure.unwrap_or_else(|| workspace.join("target/figure-2.svg"));

    let recordings = earmark_corpus::open(&corpus, transcript, args.split.as_deref())?;
    let experiments = Experiments::run(&recordings)?;
    if experiments.has_confidences {
        save(&figure, &figures::two(&experiments).svg())
            .with_context(|| figure.display().to_string())?;
        eprintln!("Figure 2 is in {}", figure.display());
    }
    let document = document(&experiments, transcript, &figure)?;
    let output = match args.format {
        Format::Text => document.text(Terminal::default()),
        Format::Markdown => document.markdown(),
        Format::Csv => document.csv(),
    };
    match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn save(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

fn document(experiments: &Experiments, transcript: &str, figure: &Path) -> Result<Document> {
    let labelled = experiments.truths.iter().filter(|truth| truth.has_relevance()).count();
    let mut document = Document::new("Zechner and Waibel (2000), reproduced");
    document.paragraph(format!(
        "Computed from {transcript} of {}; accuracy is over the {labelled} with relevance marks. \
         Rows marked \"quoted\" are copied from the paper, whose recordings were never released. \
         WER is the paper's, errors per recognized word, unless it is called the usual one.",
        counted(experiments.truths.len(), "recording"),
    ));
    let boosted = experiments.has_confidences;
    if !boosted {
        document.paragraph(
            "This transcript has no confidences, so there is nothing to boost: Tables 1 and 4 to 7 \
             and Figure 2 are left out, and the claims about them are not tested.",
        );
    }
    figures::one(&mut document)?;
    if boosted {
        tables::one(&mut document, experiments);
    }
    tables::two(&mut document, experiments);
    tables::three(&mut document, experiments);
    grids::on_reference(&mut document, experiments);
    grids::on_hypothesis(&mut document, experiments);
    if boosted {
        grids::alpha(&mut document, experiments);
        document.image("Figure 2: accuracy against WER as α rises", figure);
        tables::four(&mut document, experiments);
        tables::five(&mut document, experiments);
        example::six_and_seven(&mut document, experiments)?;
    }
    claims::verdicts(&mut document, experiments);
    Ok(document)
}

#[cfg(test)]
mod tests {
    use earmark_eval::Recording;

    use super::*;

    fn fixtures(transcript: &str) -> Vec<Recording> {
        earmark_corpus::open(&Path::new(WORKSPACE).join("fixtures"), transcript, None).unwrap()
    }

    fn report(experiments: &Experiments, transcript: &str) -> Document {
        document(experiments, transcript, Path::new("figure-2.svg")).unwrap()
    }

    #[test]
    fn on_the_fixtures() {
        let recordings = fixtures(FIXTURE_TRANSCRIPT);
        let experiments = Experiments::run(&recordings).unwrap();
        let document = report(&experiments, FIXTURE_TRANSCRIPT);
        insta::assert_snapshot!("text", document.text(Terminal::default()));
        insta::assert_snapshot!("figure_2", figures::two(&experiments).svg());
        assert!(document.markdown().contains("| BACK (quoted) | 0.533 |"));
        assert!(document.csv().contains("BACK (quoted),0.533\n"));
    }

    #[test]
    fn without_confidences_or_marks_no_claim_is_tested() {
        let mut recordings = fixtures("reference.json");
        recordings.iter_mut().for_each(|recording| recording.annotations.clear());
        let experiments = Experiments::run(&recordings).unwrap();
        let markdown = report(&experiments, "reference.json").markdown();
        assert!(!markdown.contains("## Table 4"));
        let (_, claims) = markdown.split_once("## The paper's claims").unwrap();
        let rows: Vec<_> = claims.lines().filter(|line| line.starts_with('|')).skip(2).collect();
        assert!(!rows.is_empty() && rows.iter().all(|row| row.contains("not tested")), "{claims}");
    }
}
