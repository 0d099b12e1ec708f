use earmark_transcript::Transcript;
use strum::{Display, EnumString, VariantNames};

use crate::input::Input;
use crate::{Error, json, kaldi, nist, nlp, text, tsv};

/// A format that can be read. It parses from, and displays as, one of [`Format::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownFormat, parse_err_fn = UnknownFormat::new)]
#[non_exhaustive]
pub enum Format {
    /// earmark's own JSON or JSON Lines.
    Json,
    /// Whisper, OpenAI's API, faster-whisper, WhisperX and whisper-timestamped.
    #[strum(to_string = "whisper", serialize = "openai", serialize = "faster-whisper")]
    #[strum(serialize = "whisperx", serialize = "whisper-timestamped")]
    Whisper,
    /// whisper.cpp's JSON.
    #[strum(to_string = "whisper-cpp", serialize = "whisper.cpp")]
    WhisperCpp,
    /// Whisper's table of segments, or whisper.cpp's.
    #[strum(to_string = "tsv", serialize = "csv")]
    Tsv,
    /// Deepgram.
    Deepgram,
    /// AssemblyAI.
    AssemblyAi,
    /// Amazon Transcribe.
    Aws,
    /// Google Cloud Speech-to-Text, versions 1 and 2.
    Google,
    /// Azure's batch and fast transcription.
    Azure,
    /// Rev.ai.
    RevAi,
    /// Speechmatics, versions 1 and 2.
    Speechmatics,
    /// Vosk.
    Vosk,
    /// ElevenLabs Scribe.
    ElevenLabs,
    /// NIST's timed words.
    Ctm,
    /// NIST's timed segments.
    Stm,
    /// NIST's utterances with ids.
    Trn,
    /// NIST's speaker spans, and the words among them.
    Rttm,
    /// Rev's pipe-separated tokens.
    Nlp,
    /// Kaldi's `text`. It is never detected, since it looks like prose.
    Kaldi,
    /// SubRip subtitles.
    Srt,
    /// WebVTT subtitles.
    #[strum(to_string = "vtt", serialize = "webvtt")]
    Vtt,
    /// Plain text, with or without speakers.
    #[strum(to_string = "text", serialize = "txt", serialize = "plain")]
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
        let content = input.text();
        let starts_with = |sign: &str| {
            content.trim_start().get(..sign.len()).is_some_and(|s| s.eq_ignore_ascii_case(sign))
        };
        if ["<?xml", "<!doctype", "<html", "{\\rtf"].into_iter().any(starts_with) {
            return Err(Error::Markup);
        }
        type Sign = fn(&str) -> bool;
        let signs: [(Sign, Self); _] = [
            (text::cues::is_vtt, Self::Vtt),
            (text::cues::is_srt, Self::Srt),
            (text::plain::has_bracketed_speaker, Self::Text),
            (tsv::is_tsv, Self::Tsv),
            (nlp::is_nlp, Self::Nlp),
            (nist::rttm::is_rttm, Self::Rttm),
            (nist::ctm::is_ctm, Self::Ctm),
            (nist::stm::is_stm, Self::Stm),
            (nist::trn::is_trn, Self::Trn),
        ];
        Ok(signs.iter().find(|(sign, _)| sign(content)).map_or(Self::Text, |&(_, format)| format))
    }

    pub(crate) fn read(self, input: &Input) -> Result<Vec<Transcript>, Error> {
        let json = |reader| json::read(input.bytes(), self, reader);
        let one = |turns| vec![Transcript::new(turns)];
        match self {
            Self::Json => json(json::earmark::read),
            Self::Whisper => json(json::whisper::read),
            Self::WhisperCpp => json(json::whisper_cpp::read),
            Self::Deepgram => json(json::deepgram::read),
            Self::AssemblyAi => json(json::assemblyai::read),
            Self::Aws => json(json::aws::read),
            Self::Google => json(json::google::read),
            Self::Azure => json(json::azure::read),
            Self::RevAi => json(json::revai::read),
            Self::Speechmatics => json(json::speechmatics::read),
            Self::Vosk => json(json::vosk::read),
            Self::ElevenLabs => json(json::elevenlabs::read),
            Self::Ctm => nist::ctm::read(input.text()),
            Self::Stm => nist::stm::read(input.text()),
            Self::Trn => nist::trn::read(input.text()).map(one),
            Self::Rttm => nist::rttm::read(input.text()),
            Self::Tsv => tsv::read(input.text()).map(one),
            Self::Nlp => nlp::read(input.text()).map(one),
            Self::Kaldi => Ok(one(kaldi::read(input.text()))),
            Self::Srt | Self::Vtt => Ok(vec![text::subtitles::read(input.text())?]),
            Self::Text => Ok(text::plain::read(input.text())),
        }
    }
}
