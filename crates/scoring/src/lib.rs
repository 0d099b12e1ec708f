//! Term weighting, similarity and maximal marginal relevance (MMR) with confidence boosting, as in
//! Zechner and Waibel (NAACL 2000). Terms are plain ids.
//!
//! ```
//! use earmark_scoring::{Mmr, TermCounts};
//!
//! let turns = [TermCounts::new([0]), TermCounts::new([0, 1, 1]), TermCounts::new([2])];
//! assert_eq!(Mmr::default().rank(&turns, &[])?.collect::<Vec<_>>()[0].index, 1);
//! # Ok::<(), earmark_scoring::Error>(())
//! ```

mod boost;
mod counts;
mod mmr;
mod redundancy;
mod weighting;

pub use boost::Boost;
pub use counts::TermCounts;
pub use mmr::{Error, Mmr, Ranked};
pub use redundancy::Redundancy;
pub use weighting::Weighting;
