//! Checks a transcript against others of the same recording. Where recognizers agree they are
//! mostly right, so agreement gives each word a chance of being right, and a majority mends words.
//!
//! ```
//! use earmark_check::{Second, Transcript, Turn, check};
//!
//! let heard = |text| Transcript::new(vec![Turn::from_text(text)]);
//! let first = heard("We sold fifteen boats for $5.");
//! let second = heard("we sold fifty boats for five dollars");
//! let checked = check(&first, &[Second::new("other.txt", &second)], None)?;
//! let words = &checked.transcript.turns[0].words;
//! assert_eq!(words[2].alternative.as_deref().unwrap(), "fifty");
//! assert!(words[2].confidence < words[5].confidence);
//! # Ok::<(), earmark_check::Error>(())
//! ```
//!
//! The steps, a module each:
//!
//! 1. `text` normalizes each transcript's words to tokens.
//! 2. `overlap` aligns each second transcript with the first, and finds the stretches that both have.
//! 3. `witness` refuses another recording, and sets copies aside.
//! 4. `slots` lines up all the readings of a disputed stretch, as NIST's ROVER does.
//! 5. `vote` cuts the transcripts into ballots of whole words, and counts them; `ties` decides
//!    those without a majority.
//! 6. `draft` writes the winners in the first transcript's style.
//! 7. `features` describes each ballot, and `network` makes a probability of that.

mod draft;
mod features;
mod network;
mod outcome;
mod overlap;
mod slots;
mod text;
mod ties;
#[cfg(feature = "training")]
pub mod training;
mod vote;
mod witness;

use std::ops::Range;

pub use earmark_text::Language;
pub use earmark_transcript::{Transcript, Turn, Word};
pub use outcome::{Checked, Error, Finding, Notice};

use crate::draft::Draft;
use crate::features::Features;
use crate::witness::Panel;

/// Another transcript of the same recording.
#[derive(Clone, Copy, Debug)]
pub struct Second<'a> {
    name: &'a str,
    transcript: &'a Transcript,
    within: Option<&'a [Range<usize>]>,
}

impl<'a> Second<'a> {
    /// `name` is what [`Transcript::checked_against`] will call it.
    pub fn new(name: &'a str, transcript: &'a Transcript) -> Self {
        Self { name, transcript, within: None }
    }

    /// Says that it was made just now from the clips that hold these words of the first
    /// transcript. It then checks no other word, and is never taken for a copy.
    #[must_use]
    pub fn within(self, words: &'a [Range<usize>]) -> Self {
        Self { within: Some(words), ..self }
    }
}

/// Checks `first` against `seconds`, in `language` or else in the one that `first` seems to be in.
///
/// The result has the speakers, times, punctuation and spelling of `first`. If no second is
/// evidence, it is `first` as it was.
///
/// # Errors
///
/// If a second has no words, or is of another recording.
pub fn check(
    first: &Transcript,
    seconds: &[Second<'_>],
    language: Option<Language>,
) -> Result<Checked, Error> {
    let (panel, notices) = Panel::new(first, seconds, language)?;
    if panel.witnesses.is_empty() {
        return Ok(Checked { transcript: first.clone(), notices });
    }
    let ballots = vote::ballots(&panel);
    let draft = Draft::new(&panel, &ballots);
    let chances = network::predict(&Features::new(&panel, &ballots, &draft));
    Ok(Checked { transcript: draft.finish(&ballots, &chances), notices })
}
