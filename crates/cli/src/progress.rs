//! Bars on standard error, which show only on a terminal.

use std::sync::{LazyLock, Mutex, PoisonError};

use earmark::OnProgress;
use earmark::crates::report::escape;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub fn files(count: usize) -> ProgressBar {
    if count < 2 {
        return ProgressBar::hidden();
    }
    bar("{wide_bar} {pos}/{len} files, {eta} left", count as u64)
}

/// A bar for the recording that is being heard.
pub fn hearing() -> OnProgress {
    let current = Mutex::new(None);
    OnProgress::new(move |progress| {
        let mut current = current.lock().unwrap_or_else(PoisonError::into_inner);
        if progress.is_done {
            *current = None;
            return;
        }
        let bar = current.get_or_insert_with(|| {
            let bar = match progress.total {
                Some(total) => bar("hearing {msg} {wide_bar} {percent}%, {eta} left", total as u64),
                None => bar("hearing {msg}: {pos} s", 0),
            };
            bar.set_message(escape::terminal(progress.file).into_owned());
            bar
        });
        bar.set_position(progress.seconds as u64);
    })
}

fn bar(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    BARS.add(ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear))
}
