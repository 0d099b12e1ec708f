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
//! utterance to a day of speech. [`align_graphs`] takes NIST's alternations and optional words.

mod alignment;
mod bits;
mod corridor;
mod counts;
mod error;
mod graph;
mod long;
mod sequence;
mod table;
mod weights;

pub use alignment::{Alignment, Op, Pair, Run};
pub use counts::Counts;
pub use error::{Error, MAX_TOKENS};
pub use graph::{Symbol, align_graphs};
pub use sequence::align;
pub use weights::Weights;
