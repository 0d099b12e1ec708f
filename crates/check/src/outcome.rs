//! What a check returns.

use std::fmt;

use earmark_transcript::Transcript;

/// A checked transcript, and what its user should know of the check.
#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    /// Each checked word has its chance of being right as its confidence, and the others have none.
    pub transcript: Transcript,
    /// In the order of the seconds.
    pub notices: Vec<Notice>,
}

/// Something found out about one second transcript. It displays without that one's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Its place among the seconds.
    pub second: usize,
    /// What was found.
    pub finding: Finding,
}

/// Why a second transcript is less evidence than it seems.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// It repeats the first transcript, and was not used.
    Copy,
    /// It repeats the earlier second of this name, and was not used.
    CopyOfSecond(String),
    /// It repeats the first transcript but for this many edits, which alone were used.
    EditedCopy(usize),
    /// It lacks this many percent of the first transcript.
    Partial(usize),
    /// This many of its words lie in long stretches that the first transcript lacks.
    Longer(usize),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.finding {
            Finding::Copy => {
                write!(f, "a copy of the first transcript is no evidence, so it was not used")
            }
            Finding::CopyOfSecond(name) => {
                write!(f, "a copy of {name:?} is no further evidence, so it was not used")
            }
            Finding::EditedCopy(edits) => write!(
                f,
                "nearly a copy of the first transcript, so its agreement is no evidence; only its \
                 differences ({edits}) were used"
            ),
            Finding::Partial(percent) => {
                write!(f, "lacks {percent}% of the first transcript, and cannot check that part")
            }
            Finding::Longer(words) => write!(
                f,
                "about {words} of its words are in stretches that the first transcript lacks, and \
                 were left out"
            ),
        }
    }
}

/// Why a second transcript was refused. It displays without that one's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It has no words.
    #[error("has no words to check against")]
    Empty {
        /// Its place among the seconds.
        second: usize,
    },
    /// It has too little in common with the first.
    #[error(
        "seems to be of another recording: only {percent}% of the words match the first transcript"
    )]
    OtherRecording {
        /// Its place among the seconds.
        second: usize,
        /// How much of the shorter of the two the other matches.
        percent: usize,
    },
    /// It is too long to align with the first.
    #[error("{cause}")]
    TooLong {
        /// Its place among the seconds.
        second: usize,
        /// The aligner's limit.
        cause: earmark_align::Error,
    },
}

impl Error {
    /// The place among the seconds of the one that was refused.
    pub fn second(&self) -> usize {
        match *self {
            Self::Empty { second }
            | Self::OtherRecording { second, .. }
            | Self::TooLong { second, .. } => second,
        }
    }
}
