//! A file for each metric.

mod cer;
pub(crate) mod cpwer;
mod keywords;
mod numbers;
pub(crate) mod tcpwer;
mod wer;

pub use cpwer::{Attribution, SpeakerMatch, SpeakerName};
pub(crate) use keywords::Keyword;
pub use keywords::{KeywordCounts, Keywords, Term};
pub use wer::error_rate;
