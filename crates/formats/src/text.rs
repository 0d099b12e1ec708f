//! Formats written for people to read.

pub(crate) mod clock;
pub(crate) mod cues;
pub(crate) mod labels;
pub(crate) mod markup;
pub(crate) mod plain;
mod rows;
mod stamp;
pub(crate) mod subtitles;
