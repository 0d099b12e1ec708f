//! A module for each command: its arguments, and a `run` that validates them and does the job.

mod completions;
mod confidence;
mod convert;
mod evaluate;
mod summarize;
mod wer;

pub use self::wer::OverLimit;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Quote the passages that matter and were heard correctly
    Summarize(summarize::Args),
    /// Measure word error rate, and show what went wrong
    Wer(wer::Args),
    /// Check whether a recognizer's confidences mean anything
    Confidence(confidence::Args),
    /// Score summarizing methods on an annotated corpus
    Evaluate(evaluate::Args),
    /// Write a transcript as JSON, text, CTM or subtitles
    Convert(convert::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Summarize(args) => summarize::run(args),
            Self::Wer(args) => wer::run(args),
            Self::Confidence(args) => confidence::run(args),
            Self::Evaluate(args) => evaluate::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
