//! Exact edit-distance alignment, error counts and word error rates over any token type.
//!
//! ```
//! use earmark_align::{Weights, align};
//! let alignment = align(&["to", "be", "or", "not"], &["to", "bee", "not"], Weights::Unit)?;
//! assert_eq!(alignment.counts().wer(), Some(0.5));
//! # Ok::<(), earmark_align::Error>(())
//! ```
//!
//! The reference always comes first. [`align`] takes any tokens: words, characters or ids, from an
//! utterance to a day of speech. [`align_graphs`] takes NIST's alternations and optional words,
//! [`align_timed`] pairs only tokens that overlap in time, and [`Distance`] only counts the errors.

mod alignment;
mod bits;
mod corridor;
mod counts;
mod distance;
mod error;
mod graph;
mod long;
mod sequence;
mod table;
mod timed;
mod weights;

pub use alignment::{Alignment, Op, Pair, Run};
pub use counts::Counts;
pub use distance::Distance;
pub use error::{Error, MAX_TOKENS};
pub use graph::{Symbol, align_graphs};
pub use sequence::{align, align_into};
pub use timed::align_timed;
pub use weights::Weights;
