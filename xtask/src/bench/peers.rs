//! The Python packages that do the same jobs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use earmark_report::Cell;
use serde::Deserialize;

use super::measure::{self, Cost};
use super::workspace;

const INSTALL: [&str; 5] = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];

pub struct Peers {
    python: PathBuf,
    /// Whether its environment was made for the benchmark, and so may be changed.
    is_ours: bool,
}

/// What `peers.py` prints.
#[derive(Deserialize)]
struct Report {
    name: String,
    seconds: f64,
    result: usize,
}

pub struct Peer {
    /// The package, its version and the function.
    name: String,
    pub cost: Cost,
    /// The errors or the words that it arrived at.
    pub result: usize,
}

impl Peer {
    pub const HEADER: [&str; 7] =
        ["Input", "earmark", "Memory", "Peer", "Its time", "Its memory", "Lead"];

    /// A row that sets the peer beside what earmark cost on `input`.
    pub fn row(&self, input: &str, ours: Cost) -> [Cell; 7] {
        let (name, theirs) = (self.name.as_str().into(), self.cost);
        let ratio = theirs.seconds / ours.seconds;
        let lead = Cell::number(ratio, format!("{ratio:.1}×")).strong(true);
        [input.into(), ours.time(), ours.memory(), name, theirs.time(), theirs.memory(), lead]
    }
}

impl Peers {
    /// Uses `python` as it is, or else installs the peers into a virtual environment at `venv`.
    pub fn new(python: Option<&Path>, venv: &Path) -> Result<Self> {
        if let Some(python) = python {
            return Ok(Self { python: python.into(), is_ours: false });
        }
        let python = venv.join("bin/python");
        if !python.exists() {
            succeed(Command::new("python3").args(["-m", "venv"]).arg(venv))?;
        }
        succeed(Command::new(&python).args(INSTALL).arg("-r").arg(file("requirements.txt")))?;
        Ok(Self { python, is_ours: true })
    }

    /// Builds and installs earmark's own package, unless the Python is to be used as it is.
    pub fn with_earmark(self) -> Result<Self> {
        if self.is_ours {
            succeed(Command::new(&self.python).args(INSTALL).arg(workspace()))?;
        }
        Ok(self)
    }

    /// The median time that a new interpreter takes to import `package`.
    pub fn import(&self, package: &str) -> Result<Peer> {
        let code = format!(
            "from time import perf_counter as now; t = now(); import {package}; print(now() - t)"
        );
        let mut command = Command::new(&self.python);
        command.args(["-I", "-c", &code]);
        let (cost, ()) = measure::median(1.0, || {
            let (process, seconds) = measure::command(0.0, &command)?;
            Ok((Cost { seconds: seconds.trim().parse()?, ..process }, ()))
        })?;
        Ok(Peer { name: package.to_owned(), cost, result: 0 })
    }

    /// Runs a job of `peers.py` in a process of its own, which times itself.
    pub fn run(&self, job: &str, inputs: &[PathBuf], hint: usize) -> Result<Peer> {
        let mut command = Command::new(&self.python);
        command.arg(file("peers.py")).args([job, &hint.to_string()]).args(inputs);
        let (process, output) = measure::command(0.0, &command)?;
        let Report { name, seconds, result } = serde_json::from_str(&output)?;
        Ok(Peer { name, cost: Cost { seconds, ..process }, result })
    }
}

fn file(name: &str) -> PathBuf {
    workspace().join("xtask/peers").join(name)
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
