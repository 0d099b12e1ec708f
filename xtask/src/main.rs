//! What only maintainers run: `cargo xtask --help`.

use clap::Parser;

/// Maintainers' tasks.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {}

fn main() -> anyhow::Result<()> {
    match Task::parse() {}
}
