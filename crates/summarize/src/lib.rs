//! Picks the passages of a transcript that matter and that were heard correctly.

mod summary;

pub use summary::{Passage, QuotedWord, Reason, SpeakerShare, Summary, Topic, Why};
