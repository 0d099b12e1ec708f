//! The `earmark` command.

mod batch;
mod commands;
mod input;
mod message;
mod method;
mod output;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::message::Usage;

/// Picks the passages of a speech transcript that matter and were heard correctly, and measures both.
#[derive(Parser)]
#[command(name = "earmark", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  earmark summarize meeting.json
  earmark wer reference.txt hypothesis.json
  earmark confidence reference.txt hypothesis.json
  earmark evaluate corpus --transcript whisper.json
  earmark convert meeting.json -o meeting.srt";

fn main() -> ExitCode {
    let result = Cli::parse().command.run();
    if let Err(error) = &result
        && !is_closed_pipe(error)
    {
        message::error(error);
        if error.is::<Usage>() {
            return ExitCode::from(2);
        }
    }
    if message::any_error() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Whether the reader has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
