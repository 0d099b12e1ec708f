//! What only maintainers run: `cargo xtask --help`.

mod reproduce;
mod train;

use clap::Parser;

/// Maintainers' tasks.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Compute the paper's tables and figures, and test its claims
    Reproduce(reproduce::Args),
    Train(train::Train),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Reproduce(args) => reproduce::run(args),
        Task::Train(task) => task.run(),
    }
}
