//! What goes to standard error. All of it is escaped, since it quotes files and their names.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};
use earmark_report::{escape, number};

/// A mistake in the command line, which exits with 2. Any other error is bad input, and exits with 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// Refuses the first of the `(name, given)` options that was given, since it `applies` elsewhere.
pub fn refuse<'a>(
    options: impl IntoIterator<Item = (&'a str, bool)>,
    applies: &str,
) -> Result<(), Usage> {
    match options.into_iter().find(|&(_, given)| given) {
        Some((name, _)) => Err(Usage(format!("{name} applies only to {applies}"))),
        None => Ok(()),
    }
}

static ANY_ERROR: AtomicBool = AtomicBool::new(false);

/// Reports an error with its causes. The command may go on, but will not exit with 0.
pub fn error(error: &anyhow::Error) {
    ANY_ERROR.store(true, Ordering::Relaxed);
    print("error", AnsiColor::Red.on_default(), &format!("{error:#}"));
}

/// Whether an error was reported.
pub fn any_error() -> bool {
    ANY_ERROR.load(Ordering::Relaxed)
}

/// Tells the user something that the output cannot hold.
pub fn note(text: impl AsRef<str>) {
    print("note", AnsiColor::Yellow.on_default(), text.as_ref());
}

/// Names `count` files by the `first` of them.
pub fn and_more(first: &str, count: usize) -> String {
    match count {
        0 | 1 => first.to_owned(),
        _ => format!("{first} and {}", number::counted(count - 1, "other file")),
    }
}

fn print(label: &str, style: Style, text: &str) {
    let style = style.bold();
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", escape::terminal(text));
}
