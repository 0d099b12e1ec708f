//! The readers and writers, through the crate's public calls.

mod samples;
