//! What only maintainers run: `cargo xtask --help`.

mod bench;
mod check_examples;
mod import;
mod reproduce;
mod train;

use clap::Parser;

/// Maintainers' tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Turn a public set into a corpus folder
    Import(import::Args),
    /// Time the release build beside its peers, as Markdown
    Bench(bench::Args),
    /// Compute the paper's tables and figures, and test its claims
    Reproduce(reproduce::Args),
    /// Rebuild the summarizer's embedded weights from the train splits
    Train(train::Args),
    /// Write the rows that the checker's embedded weights are fitted on
    CheckExamples(check_examples::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Import(args) => import::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Reproduce(args) => reproduce::run(args),
        Task::Train(args) => train::run(args),
        Task::CheckExamples(args) => check_examples::run(args),
    }
}
