//! Time and peak memory of a command or a call.

use std::fmt;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use earmark_report::Cell;

/// A command that takes longer is stopped.
const LIMIT_SECONDS: u32 = 120;
/// What `timeout` exits with when it has stopped a command.
const TIMED_OUT: i32 = 124;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// Peak resident memory; unknown for a call within this process.
    pub megabytes: Option<f64>,
}

impl Cost {
    pub fn time(self) -> Cell {
        Cell::number(self.seconds, Self { megabytes: None, ..self }.to_string())
    }

    pub fn memory(self) -> Cell {
        Cell::number(
            self.megabytes,
            self.megabytes.map(|it| format!("{it:.0} MB")).unwrap_or_default(),
        )
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seconds {
            ..0.01 => write!(f, "{:.1} ms", self.seconds * 1e3)?,
            0.01..1.0 => write!(f, "{:.0} ms", self.seconds * 1e3)?,
            _ => write!(f, "{:.1} s", self.seconds)?,
        }
        self.megabytes.map_or(Ok(()), |megabytes| write!(f, ", {megabytes:.0} MB"))
    }
}

/// The median of as many runs as start within `seconds`, and at least one, with the last result.
pub fn median<T>(seconds: f64, mut run: impl FnMut() -> Result<(Cost, T)>) -> Result<(Cost, T)> {
    let (start, mut costs) = (Instant::now(), Vec::new());
    loop {
        let (cost, result) = run()?;
        costs.push(cost);
        if start.elapsed().as_secs_f64() >= seconds {
            costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
            return Ok((costs[costs.len() / 2], result));
        }
    }
}

/// Times a function repeatedly for about `seconds`.
pub fn call<T>(seconds: f64, mut function: impl FnMut() -> Result<T>) -> Result<(Cost, T)> {
    median(seconds, || {
        let start = Instant::now();
        let result = black_box(function()?);
        Ok((Cost { seconds: start.elapsed().as_secs_f64(), megabytes: None }, result))
    })
}

/// Times a whole command repeatedly for about `seconds`, and gives its output.
pub fn command(seconds: f64, command: &Command) -> Result<(Cost, String)> {
    // A child process inherits its parent's peak memory, so the small GNU time launches it.
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%M", "timeout", &LIMIT_SECONDS.to_string()]);
    timed.arg(command.get_program()).args(command.get_args()).stdin(Stdio::null());
    timed.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    median(seconds, || {
        let start = Instant::now();
        let output = timed.output().context("cannot run GNU `time`")?;
        let seconds = start.elapsed().as_secs_f64();
        let errors = String::from_utf8_lossy(&output.stderr);
        let errors = errors.trim_end();
        let (message, kibibytes) = errors.rsplit_once('\n').unwrap_or(("", errors));
        match output.status.code() {
            Some(0) => {}
            Some(TIMED_OUT) => bail!("{command:?} took over {LIMIT_SECONDS} s"),
            _ => bail!("{command:?} failed: {message}"),
        }
        let megabytes = Some(kibibytes.parse::<f64>()? * 1024.0 / 1e6);
        Ok((Cost { seconds, megabytes }, String::from_utf8(output.stdout)?))
    })
}
