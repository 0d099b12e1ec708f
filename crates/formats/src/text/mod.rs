//! Formats written for people to read.

pub(crate) mod clock;
pub(crate) mod cues;
mod labels;
pub(crate) mod markup;
pub(crate) mod plain;
pub(crate) mod subtitles;
