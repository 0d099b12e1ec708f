//! The `earmark` command.

mod batch;
mod commands;
mod compare;
mod input;
mod message;
mod method;
mod output;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use earmark_report::escape;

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

/// Transcripts are many small allocations, which this makes cheaper.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let result = parse().command.run();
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

/// Parses the command line, or exits with clap's help or complaint.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        // The complaint quotes an argument, which may be a file's name from a wildcard.
        let safe =
            std::env::args_os().map(|arg| escape::terminal(&arg.to_string_lossy()).into_owned());
        Cli::try_parse_from(safe).err().unwrap_or(error).exit()
    })
}

/// Whether the reader has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
