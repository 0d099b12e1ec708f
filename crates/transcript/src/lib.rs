//! A transcript's model: words, turns, times, speakers, confidences and annotations.
//!
//! ```
//! use earmark_transcript::{Transcript, Turn};
//!
//! let transcript = Transcript::new(vec![Turn::from_text("We ship on Monday.").by("Ada")]);
//! assert_eq!(transcript.word_count(), 4);
//! ```
//!
//! Word positions everywhere count the words of all turns in order, from 0.

mod annotation;
mod confidence;
mod script;
mod speakers;
mod split;
mod time;
mod transcript;
mod turn;
mod word;

pub use annotation::{Annotation, AnnotationError, Recording};
pub use compact_str::CompactString;
pub use confidence::{Confidence, ConfidenceLevel, InvalidConfidence};
pub use script::{
    ends_sentence, is_cjk, is_question_mark, is_sentence_final, is_unspaced, trim_closers,
};
pub use speakers::{Coverage, Diarization, SpeakerError, SpeakerSpan};
pub use time::{InvalidTime, Time};
pub use transcript::Transcript;
pub use turn::{Alternation, Piece, Turn};
pub use word::{Word, join_words, split_words};
