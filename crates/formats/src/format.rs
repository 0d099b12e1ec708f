use earmark_transcript::Transcript;
use strum::{Display, EnumString, VariantNames};

use crate::input::Input;
use crate::{Error, json, nist, text};

/// A format that can be read. It parses from, and displays as, one of [`Format::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownFormat, parse_err_fn = UnknownFormat::new)]
#[non_exhaustive]
pub enum Format {
    /// earmark's own JSON or JSON Lines.
    Json,
    /// Whisper, OpenAI's API, faster-whisper, WhisperX and whisper-timestamped.
    Whisper,
    /// NIST's timed words.
    Ctm,
    /// NIST's speaker spans, and the words among them.
    Rttm,
    /// Plain text, with or without speakers.
    Text,
}

/// A name that is not among [`Format::NAMES`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown format {0:?}; expected one of {names}", names = Format::NAMES.join(", "))]
pub struct UnknownFormat(String);

impl UnknownFormat {
    fn new(name: &str) -> Self {
        Self(name.to_owned())
    }
}

impl Format {
    /// Every format's name.
    pub const NAMES: &[&str] = Self::VARIANTS;

    pub(crate) fn of(input: &Input) -> Result<Self, Error> {
        if json::is_json(input.bytes()) {
            return json::detect(input.bytes());
        }
        let text = input.text();
        Ok(if nist::rttm::is_rttm(text) {
            Self::Rttm
        } else if nist::ctm::is_ctm(text) {
            Self::Ctm
        } else {
            Self::Text
        })
    }

    pub(crate) fn read(self, input: &Input) -> Result<Vec<Transcript>, Error> {
        match self {
            Self::Json => json::earmark::read(input.bytes()),
            Self::Whisper => json::whisper::read(input.bytes()),
            Self::Ctm => nist::ctm::read(input.text()),
            Self::Rttm => nist::rttm::read(input.text()),
            Self::Text => Ok(vec![text::plain::read(input.text())]),
        }
    }
}
