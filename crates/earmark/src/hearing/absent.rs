//! What stands in for the recognizer in a build without the feature `audio`.

use std::ops::Range;

use super::Sound;
use crate::{Error, Notice, ReadOptions, Result, Transcript};

pub(crate) struct Recognizer;

impl Recognizer {
    pub fn new(_: &ReadOptions) -> Self {
        Self
    }

    pub fn hear(
        &self,
        _: Sound,
        name: &str,
        _: Option<Vec<Range<f64>>>,
        _: &mut Vec<Notice>,
    ) -> Result<Transcript> {
        let message = "this build cannot hear audio. With CMake and a C++ compiler installed, run \
                       `cargo install --path crates/cli --features audio` in earmark's source folder";
        Err(Error::unsuitable(message).in_file(name))
    }
}
