//! The module `earmark._native`: the library [`earmark`], for the Python package beside it. The
//! package turns Python's objects into inputs, and JSON into results. Neither holds a rule that
//! changes a result.

#![cfg(feature = "bindings")]

mod errors;
mod input;
mod jobs;
mod options;
mod results;
mod worker;

/// Transcripts are many small allocations, which this makes cheaper. Python keeps its own allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::input::{Input, NotStrings};
    #[pymodule_export]
    use crate::jobs::{compare, confidence, error_rate, read, run_command, summarize};
    #[pymodule_export]
    use crate::options::{Method, Reading, Scoring, method, reading, scoring};
    #[pymodule_export]
    use crate::results::{Recording, Report};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
