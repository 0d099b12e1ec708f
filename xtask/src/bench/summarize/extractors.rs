//! Time and accuracy together, beside the extractive summarizers that users would pick instead.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use earmark_eval::{RATIOS, Truth, mean};
use earmark_report::{Cell, Table};
use earmark_summarize::{Budget, Options, Summarizer};
use earmark_transcript::Recording;
use serde::Deserialize;

use crate::bench::measure::{self, Cost};
use crate::bench::{Bench, workspace};

/// One recording's summaries at each of the [`RATIOS`], as word positions.
#[derive(Deserialize)]
struct Extracted {
    seconds: f64,
    summaries: Vec<Vec<usize>>,
}

/// Every summarizer is timed from words in memory, without loading. `python` needs sumy, torch and
/// transformers.
pub fn run(bench: &Bench, python: &Path, recordings: &[Recording]) -> Result<String> {
    let truths: Vec<Truth> = recordings.iter().map(Truth::new).collect::<Result<_, _>>()?;
    let words =
        |truth: &Truth| truth.transcript().words().map(|word| word.text.to_string()).collect();
    let words: Vec<Vec<String>> = truths.iter().map(words).collect();
    let hours = words.iter().map(Vec::len).sum::<usize>() as f64 / super::HOUR_WORDS as f64;
    let input = bench.write("words.json", &serde_json::to_string(&words)?)?;

    let mut table = Table::new(["Summarizer", "Accuracy", "Time for an hour of speech"]);
    let mut row = |name: &str, extracted: Vec<Extracted>| {
        let seconds = extracted.iter().map(|own| own.seconds).sum::<f64>() / hours;
        let accuracies = truths.iter().zip(extracted).flat_map(|(truth, own)| {
            own.summaries.into_iter().filter_map(|summary| truth.accuracy(summary))
        });
        let accuracy = mean(&accuracies.collect::<Vec<_>>()).unwrap_or(f64::NAN);
        let accuracy = Cell::number(accuracy, format!("{accuracy:.3}"));
        table.row([name.into(), accuracy, Cost { seconds, megabytes: None }.time()]);
    };
    row("earmark", truths.iter().map(earmark).collect::<Result<_>>()?);
    for (name, job) in
        [("sumy's LexRank", "lexrank"), ("all-MiniLM-L6-v2, nearest to the mean", "minilm")]
    {
        let mut command = Command::new(python);
        command.arg(workspace().join("xtask/peers/extractors.py")).arg(job).arg(&input);
        let output = command
            .args(RATIOS.map(|ratio| ratio.to_string()))
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "{name} failed");
        row(name, serde_json::from_slice(&output.stdout)?);
    }
    Ok(table.markdown())
}

fn earmark(truth: &Truth) -> Result<Extracted> {
    let (cost, summarizer) = measure::call(0.05, || {
        let summarizer = Summarizer::new(truth.transcript(), &Options::default())?;
        std::hint::black_box(summarizer.summary());
        Ok(summarizer)
    })?;
    let positions = |ratio| {
        let passages = summarizer.summary_within(Budget::ratio(ratio)?).passages;
        Ok(passages.iter().flat_map(|passage| &passage.words).map(|word| word.index).collect())
    };
    let summaries = RATIOS.into_iter().map(positions).collect::<Result<_>>()?;
    Ok(Extracted { seconds: cost.seconds, summaries })
}
