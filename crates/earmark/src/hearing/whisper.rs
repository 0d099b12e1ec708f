//! The recognizer in a build with the feature `audio`.

use std::env;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use earmark_audio::{Audio, Model, Options};

use super::{OnProgress, Progress, Sound};
use crate::error::Context;
use crate::{Error, Language, Notice, NoticeKind, ReadOptions, Result, Transcript};

const NO_MODEL: &str = "hearing audio needs a Whisper model. Download one, such as \
    https://huggingface.co/ggerganov/whisper.cpp/resolve/main/ggml-base.bin (148 MB), and name its \
    file with --model or EARMARK_MODEL";

pub(crate) struct Recognizer {
    path: Option<PathBuf>,
    /// Loaded for the first recording. One is heard at a time, since each takes all the cores.
    model: Mutex<Option<Model>>,
    language: Option<Language>,
    progress: OnProgress,
}

impl Recognizer {
    pub fn new(options: &ReadOptions) -> Self {
        let from_environment = || env::var_os("EARMARK_MODEL").filter(|it| !it.is_empty());
        Self {
            path: options.model.clone().or_else(|| from_environment().map(Into::into)),
            model: Mutex::default(),
            language: options.language,
            progress: options.progress.clone(),
        }
    }

    /// Transcribes the recording called `name`, or only its `clips`, which are in seconds.
    pub fn hear(
        &self,
        sound: Sound,
        name: &str,
        clips: Option<Vec<Range<f64>>>,
        notices: &mut Vec<Notice>,
    ) -> Result<Transcript> {
        let mut model = self.model.lock().unwrap_or_else(PoisonError::into_inner);
        let audio = match sound {
            Sound::File(path) => Audio::open(path),
            Sound::Bytes(bytes) => Audio::from_bytes(bytes),
        };
        let audio = audio.in_file(name)?;
        let model = match (&mut *model, &self.path) {
            (Some(model), _) => model,
            (none, Some(path)) => none.insert(
                Model::load(path).in_file(path.display()).context("cannot load the model")?,
            ),
            (_, None) => return Err(Error::unsuitable(NO_MODEL).in_file(name)),
        };
        let mut options = Options::default();
        options.language = self.language.map(|language| language.code().to_owned());
        options.clips = clips;
        options.threads = Some(rayon::current_num_threads());
        let mut last = Progress { file: name, seconds: 0.0, total: None, is_done: false };
        let heard = model.transcribe(audio, &options, |now| {
            (last.seconds, last.total) = (now.seconds, now.total);
            self.progress.report(last);
        });
        self.progress.report(Progress { is_done: true, ..last });
        let heard = heard.in_file(name)?;
        notices.extend(heard.notices.iter().map(|notice| {
            let kind = match notice {
                earmark_audio::Notice::Tracks(_) => NoticeKind::Skipped,
                earmark_audio::Notice::OtherLanguage { .. } => NoticeKind::Guessed,
                _ => NoticeKind::Repaired,
            };
            Notice::new(kind, notice.to_string()).in_file(name)
        }));
        Ok(heard.transcript)
    }
}
