//! The `earmark` command: arguments, progress, output and exit codes. Every rule that changes a
//! result is in the [`earmark`] library.

mod batch;
mod commands;
mod compare;
mod input;
mod message;
mod method;
mod names;
mod output;
mod progress;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Parser;
use earmark::Problem;
use earmark::crates::report::escape;

use crate::commands::{Command, OverLimit};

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

/// The exit codes.
mod exit {
    pub const SUCCESS: u8 = 0;
    pub const BAD_INPUT: u8 = 1;
    pub const BAD_USAGE: u8 = 2;
    pub const OVER_LIMIT: u8 = 3;
}

/// Runs the program on the process's standard streams, and returns its exit code. The first of the
/// `arguments` is the program's name.
pub fn run(arguments: impl IntoIterator<Item: Into<OsString>>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let code = match Cli::try_parse_from(&arguments) {
        Ok(cli) => exit_code(cli.command.run()),
        Err(error) => explain(error, &arguments),
    };
    // Only a Rust `main` flushes on its way out, and the caller may not be one.
    let _ = io::stdout().flush();
    code
}

/// Reports the error, if there is one.
fn exit_code(result: anyhow::Result<()>) -> u8 {
    let error = result.err().filter(|error| !is_closed_pipe(error));
    error.iter().for_each(message::error);
    let problem = error.as_ref().and_then(|it| it.downcast_ref()).map(earmark::Error::problem);
    match (message::take_any_error(), problem) {
        (_, Some(Problem::Usage(_))) => exit::BAD_USAGE,
        _ if error.as_ref().is_some_and(anyhow::Error::is::<OverLimit>) => exit::OVER_LIMIT,
        (true, _) => exit::BAD_INPUT,
        (false, _) => exit::SUCCESS,
    }
}

/// Prints clap's help or complaint.
fn explain(error: clap::Error, arguments: &[OsString]) -> u8 {
    // The complaint quotes an argument, which may be a file's name from a wildcard.
    let safe = arguments.iter().map(|it| escape::terminal(&it.to_string_lossy()).into_owned());
    let error = Cli::try_parse_from(safe).err().unwrap_or(error);
    let _ = error.print();
    if error.use_stderr() { exit::BAD_USAGE } else { exit::SUCCESS }
}

/// Whether the reader of the output has closed it early, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
