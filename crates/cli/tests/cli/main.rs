//! Runs the `earmark` program as a user would, in a folder of its own.

mod audio;
mod bad_input;
mod batch;
mod confidence;
mod convert;
mod evaluate;
mod manners;
#[cfg(unix)]
mod output_files;
mod sandbox;
mod sclite;
mod second;
mod summarize;
mod wer;
