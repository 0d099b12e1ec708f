//! What can go wrong, and what a user should be told of a result.

use std::{fmt, io};

use earmark_transcript::Time;

const CONVERT: &str = "ffmpeg -i FILE audio.flac";

/// Why a model could not be loaded, or a recording could not be heard.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The model's file is of another kind.
    #[error("expected a Whisper model in whisper.cpp's ggml format, such as ggml-base.bin")]
    NotAModel,
    /// The model's file begins as it should, but whisper.cpp could not load it.
    #[error("the model is damaged or cut short; download it again")]
    DamagedModel,
    /// whisper.cpp was built for a newer processor.
    #[error("this build hears audio only on a processor with AVX2")]
    Processor,
    /// The model does not know the language that was asked for.
    #[error("the model does not know the language {0:?}")]
    Language(String),
    /// The file is of no known kind, or its header is damaged.
    #[error(
        "cannot read it as audio or video ({0}); if it is not damaged, convert it first: {CONVERT}"
    )]
    Unreadable(String),
    /// The file has no sound track.
    #[error("it has no sound track")]
    NoTrack,
    /// The sound is in a codec that there is no decoder for.
    #[error("cannot decode its sound ({0}); convert it first: {CONVERT}")]
    Codec(String),
    /// The sound track is empty, or none of it could be decoded.
    #[error("its sound track is empty or damaged")]
    NoSamples,
    /// There is nothing but silence or a steady noise.
    #[error("it is silent, or holds only a steady noise")]
    Silent,
    /// There is sound, but Whisper heard no words.
    #[error("no speech was heard in it")]
    NoSpeech,
    /// The recording ends before every clip.
    #[error("it ends at {0}, before the passages to be heard")]
    TooShort(Time),
    /// whisper.cpp failed.
    #[error("whisper.cpp failed: {0}")]
    Whisper(String),
}

impl From<whisper_rs::WhisperError> for Error {
    fn from(error: whisper_rs::WhisperError) -> Self {
        Self::Whisper(error.to_string())
    }
}

/// Why a transcript may lack some of what was said.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// Some of the sound could not be decoded, first at this time.
    Damaged(Time),
    /// The sound ends early.
    CutShort {
        /// Where it ends.
        end: Time,
        /// Where its header says that it does.
        expected: Time,
    },
    /// The file has this many sound tracks, and only its default one was heard.
    Tracks(usize),
    /// Speech that seems to be in another language was heard as the recording's.
    OtherLanguage {
        /// Where it first does.
        start: Time,
        /// That language's code.
        found: &'static str,
        /// The recording's.
        used: &'static str,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(at) => write!(f, "skipped damaged sound, first at {at}"),
            Self::CutShort { end, expected } => {
                write!(f, "it is cut short: the sound ends at {end}, and should last {expected}")
            }
            Self::Tracks(count) => write!(f, "heard only one of its {count} sound tracks"),
            Self::OtherLanguage { start, found, used } => write!(
                f,
                "the speech at {start} seems to be in the language {found:?}, but all was heard \
                 as {used:?}"
            ),
        }
    }
}

/// The moment `seconds` into a recording, or its start if a damaged file makes that absurd.
pub(crate) fn time(seconds: f64) -> Time {
    Time::new(seconds).or_else(|_| Time::new(0.0)).expect("0 is a time")
}
