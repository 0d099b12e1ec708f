//! Spoken words to tokens: normalizing, disfluencies, stems and stop words.
//!
//! ```
//! use earmark_text::{Language, Tokens};
//!
//! let tokens = Tokens::new(&["uh", "budgets", "and", "budgeting"], [], Some(Language::ENGLISH));
//! assert_eq!(tokens.terms(0..4), [1, 1]);
//! ```
//!
//! Every token knows its source words, so their times and confidences can be looked up.

mod disfluency;
mod form;
mod language;
mod normalize;
mod numeral;
mod stop_words;
mod terms;
mod tokens;

pub use disfluency::is_filled_pause;
pub use form::{Form, without_accents};
pub use language::{Language, UnknownLanguage};
pub use normalize::{Localized, Normalizer, Outcome, SameSpeech, Spoken};
pub use tokens::Tokens;
