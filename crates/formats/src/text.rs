//! Formats written for people to read.

pub(crate) mod clock;
pub(crate) mod cues;
mod exports;
pub(crate) mod labels;
pub(crate) mod markup;
pub(crate) mod plain;
pub(crate) mod repeats;
mod row;
pub(crate) mod rows;
mod speakers;
pub(crate) mod stamp;
pub(crate) mod subtitles;
mod timeline;
