//! Formats written for people to read.

pub(crate) mod plain;
