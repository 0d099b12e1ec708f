//! Measures of a speech recognizer's word confidences, over plain numbers.
//!
//! ```
//! use earmark_confidence::{THRESHOLD, avgth};
//!
//! assert_eq!(avgth([1.0, 0.99, 0.95, 0.4], THRESHOLD), Some(0.5));
//! ```
//!
//! [`Metrics`] are Zechner and Waibel's five summaries of a passage's confidences, and need no
//! reference. Once each word is [`Judged`] right or wrong, [`nce`], [`Roc`], [`reliability`] and
//! [`buckets`] tell whether the confidences mean anything, and an [`Assessment`] holds them all.
//! What is undefined is `None`.

mod assessment;
mod bucket;
mod calibration;
mod judged;
mod metrics;
mod pearson;
mod roc;
mod tradeoff;

pub use assessment::{Assessment, Cut};
pub use bucket::{BUCKET_WORDS, Bucket, buckets, correlations};
pub use calibration::{Bin, ece, nce, reliability};
pub use judged::{Judged, OutOfRange};
pub use metrics::{Metrics, THRESHOLD, avgth};
pub use pearson::pearson;
pub use roc::{Roc, RocPoint};
pub use tradeoff::{Tradeoff, tradeoffs};
