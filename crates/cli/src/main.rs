//! The `earmark` command.

use std::process::ExitCode;

/// Transcripts are many small allocations, which this makes cheaper.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    earmark_cli::run(std::env::args_os()).into()
}
