//! What goes to standard error. All of it is escaped, since it quotes files and their names.

use std::collections::HashMap;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};
use earmark::crates::report::escape;
use earmark::{Notice, NoticeKind, and_more};

static ANY_ERROR: AtomicBool = AtomicBool::new(false);

/// Reports an error with its causes. The command may go on, but will not exit with 0.
pub fn error(error: &anyhow::Error) {
    if let Some(error) = error.downcast_ref::<earmark::Error>() {
        notices(error.notices());
    }
    print_error(&format!("{error:#}"));
}

/// Whether an error was reported since this was last asked.
pub fn take_any_error() -> bool {
    ANY_ERROR.swap(false, Ordering::Relaxed)
}

/// Tells the user what was skipped, guessed or left unmatched.
pub fn notices(notices: &[Notice]) {
    for notice in notices {
        match notice.kind {
            NoticeKind::Failed => print_error(&notice.to_string()),
            _ => print("note", AnsiColor::Yellow.on_default(), &notice.to_string()),
        }
    }
}

/// The notices of many files, where those of one kind are told once.
#[derive(Default)]
pub struct Digest {
    /// The first of each, with how many files had it.
    firsts: Vec<(Notice, usize)>,
    places: HashMap<String, usize>,
}

impl Digest {
    pub fn add(&mut self, notice: Notice) {
        // What a notice quotes differs from file to file. Each failure is told.
        let key = match notice.message.split_once(": \"") {
            Some((what, _)) if notice.kind != NoticeKind::Failed => what.to_owned(),
            _ => notice.message.clone(),
        };
        let place = *self.places.entry(key).or_insert_with(|| {
            self.firsts.push((notice, 0));
            self.firsts.len() - 1
        });
        self.firsts[place].1 += 1;
    }

    pub fn print(self) {
        for (mut notice, count) in self.firsts {
            notice.file = notice.file.map(|first| and_more(&first, count));
            notices(&[notice]);
        }
    }
}

fn print_error(text: &str) {
    ANY_ERROR.store(true, Ordering::Relaxed);
    print("error", AnsiColor::Red.on_default(), text);
}

fn print(label: &str, style: Style, text: &str) {
    let style = style.bold();
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", escape::terminal(text));
}
