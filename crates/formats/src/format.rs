use earmark_transcript::Transcript;
use strum::{Display, EnumString, VariantNames};

use crate::input::Input;
use crate::notice::Notices;
use crate::timing::{self, TimeUnit};
use crate::{Error, json, kaldi, limits, nist, nlp, text, tsv, unsupported};

/// A format that can be read. It parses from, and displays as, one of [`Format::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownFormat, parse_err_fn = UnknownFormat::new)]
#[non_exhaustive]
pub enum Format {
    /// earmark's own JSON or JSON Lines.
    Json,
    /// Whisper, OpenAI's API, faster-whisper, WhisperX, whisper-timestamped, WhisperKit, MacWhisper
    /// and Voxtral.
    #[strum(to_string = "whisper", serialize = "openai", serialize = "faster-whisper")]
    #[strum(serialize = "whisperx", serialize = "whisper-timestamped")]
    Whisper,
    /// whisper.cpp's JSON.
    #[strum(to_string = "whisper-cpp", serialize = "whisper.cpp")]
    WhisperCpp,
    /// Other JSON of timed segments: Hugging Face's `chunks`, youtube-transcript-api, Podcasting 2.0
    /// and parakeet-mlx.
    Segments,
    /// MeetEval's list of segments.
    SegLst,
    /// NeMo's and Hugging Face's JSON Lines of utterances.
    #[strum(to_string = "manifest", serialize = "nemo")]
    Manifest,
    /// CSV or TSV with a header.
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
    /// YouTube's SubViewer subtitles.
    Sbv,
    /// Plain text, with or without speakers, or a Word document.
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
        let content = input.text()?;
        unsupported::check_signature(content)?;
        type Sign = fn(&str) -> bool;
        let signs: [(Sign, Self); _] = [
            (text::cues::is_vtt, Self::Vtt),
            (text::cues::is_srt, Self::Srt),
            (text::cues::is_sbv, Self::Sbv),
            (text::plain::has_bracketed_speaker, Self::Text),
            (nlp::is_nlp, Self::Nlp),
            (tsv::is_tsv, Self::Tsv),
            (nist::rttm::is_rttm, Self::Rttm),
            (nist::ctm::is_ctm, Self::Ctm),
            (nist::stm::is_stm, Self::Stm),
            (nist::trn::is_trn, Self::Trn),
        ];
        match signs.iter().find(|(sign, _)| sign(content)) {
            Some(&(_, format)) => Ok(format),
            None => unsupported::check_lines(content).map(|()| Self::Text),
        }
    }

    pub(crate) fn read(
        self,
        input: &Input,
        notices: &mut Notices,
    ) -> Result<Vec<Transcript>, Error> {
        limits::check(input.bytes(), self)?;
        let mut transcripts = self.parse(input, notices)?;
        if let Some(unit) = self.time_unit() {
            timing::check_unit(&mut transcripts, unit, notices)?;
        }
        if self != Self::Json {
            timing::fit_words(&mut transcripts, self == Self::WhisperCpp, notices);
        }
        Ok(transcripts)
    }

    /// None where the reader checks the unit itself, or the format has no times.
    fn time_unit(self) -> Option<TimeUnit> {
        match self {
            Self::Whisper | Self::Segments | Self::SegLst | Self::Manifest | Self::Tsv => None,
            Self::Trn | Self::Kaldi => None,
            Self::AssemblyAi | Self::WhisperCpp => Some(TimeUnit::Milliseconds),
            Self::Json | Self::Srt | Self::Vtt | Self::Sbv | Self::Text => Some(TimeUnit::Certain),
            _ => Some(TimeUnit::Seconds),
        }
    }

    fn parse(self, input: &Input, notices: &mut Notices) -> Result<Vec<Transcript>, Error> {
        let bytes = input.bytes();
        let json = |reader: fn(&[u8]) -> _| json::read(bytes, self, reader);
        let one = |turns| vec![Transcript::new(turns)];
        match self {
            Self::Json => json(json::earmark::read),
            Self::Whisper | Self::Segments | Self::SegLst => {
                json::read(bytes, self, |bytes| json::segments::read(bytes, self, notices))
            }
            Self::WhisperCpp => {
                json::read(bytes, self, |bytes| json::whisper_cpp::read(bytes, notices))
            }
            Self::Google => json::read(bytes, self, |bytes| json::google::read(bytes, notices)),
            Self::Deepgram => json(json::deepgram::read),
            Self::AssemblyAi => json(json::assemblyai::read),
            Self::Aws => json(json::aws::read),
            Self::Azure => json(json::azure::read),
            Self::RevAi => json(json::revai::read),
            Self::Speechmatics => json(json::speechmatics::read),
            Self::Vosk => json(json::vosk::read),
            Self::ElevenLabs => json(json::elevenlabs::read),
            Self::Ctm => nist::ctm::read(input.text()?, notices),
            Self::Stm => nist::stm::read(input.text()?, notices),
            Self::Trn => nist::trn::read(input.text()?, notices).map(one),
            Self::Rttm => nist::rttm::read(input.text()?, notices),
            Self::Tsv | Self::Manifest => tsv::read(input.text()?, self, notices),
            Self::Nlp => nlp::read(input.text()?, notices).map(one),
            Self::Kaldi => Ok(one(kaldi::read(input.text()?, notices))),
            Self::Srt | Self::Vtt | Self::Sbv => {
                Ok(vec![text::subtitles::read(input.text()?, notices)?])
            }
            Self::Text => Ok(text::plain::read(input.text()?, notices)),
        }
    }
}
