//! A Whisper model, and what it makes of one window.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use whisper_rs::{
    DtwMode, DtwModelPreset, DtwParameters, FullParams, SamplingStrategy, WhisperContext,
    WhisperContextParameters, WhisperState,
};

use crate::windows::Window;
use crate::words::Token;
use crate::{Error, RATE};

const MAGIC: i32 = 0x6767_6d6c;
/// The vocabulary of the models that know only English, and that of the third large one.
const ENGLISH_ONLY: i32 = 51_864;
const VERSION_3: i32 = 51_866;
/// Room for aligning a full window in the largest model. Only what is used is ever touched.
const ALIGNMENT_BYTES: usize = 256 << 20;

/// A Whisper model in memory. It can hear any number of recordings.
pub struct Model(WhisperContext);

/// The memory that hearing a window takes.
pub(crate) struct Ear<'a> {
    model: &'a WhisperContext,
    state: WhisperState,
}

/// A language's code, and its chance of being the one spoken.
pub(crate) type Detected = (&'static str, f32);

/// What Whisper made of a window.
pub(crate) struct Hearing {
    pub tokens: Vec<Token>,
    /// The chance that nobody speaks in it.
    pub no_speech: f32,
    /// The likeliest language, whichever the tokens are in.
    pub language: Detected,
}

/// A build for other machines names the instructions that whisper.cpp may use. On a processor without
/// them, it would end the process.
fn check_processor() -> Result<(), Error> {
    #[cfg(target_arch = "x86_64")]
    if option_env!("GGML_AVX2") == Some("ON") && !is_x86_feature_detected!("avx2") {
        return Err(Error::Processor);
    }
    Ok(())
}

impl Model {
    /// Loads a file in whisper.cpp's ggml format, on the GPU if the crate was built for one.
    /// whisper.cpp's own logging is turned off, for the whole process.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        check_processor()?;
        let mut header = [0; 48];
        File::open(&path)?.read_exact(&mut header).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => Error::NotAModel,
            _ => error.into(),
        })?;
        let field = |at: usize| i32::from_le_bytes(header.as_chunks().0[at]);
        let (vocabulary, encoder_layers, decoder_layers) = (field(1), field(5), field(9));
        if field(0) != MAGIC || !(ENGLISH_ONLY..=VERSION_3).contains(&vocabulary) {
            return Err(Error::NotAModel);
        }
        // whisper.cpp takes a file that ends before its first tensor for an empty test model.
        if path.as_ref().metadata()?.len() < vocabulary as u64 * field(7).unsigned_abs() as u64 / 4
        {
            return Err(Error::DamagedModel);
        }
        whisper_rs::install_logging_hooks();
        let mode = alignment_heads(vocabulary, encoder_layers, decoder_layers);
        let parameters = WhisperContextParameters {
            dtw_parameters: DtwParameters { mode, dtw_mem_size: ALIGNMENT_BYTES },
            ..Default::default()
        };
        WhisperContext::new_with_params(path, parameters).map(Self).map_err(|_| Error::DamagedModel)
    }

    /// Whisper's own code for a language that the model knows.
    pub(crate) fn language(&self, code: &str) -> Result<&'static str, Error> {
        let spelled = if code == "jv" { "jw" } else { code };
        let id = (!spelled.contains('\0')).then(|| whisper_rs::get_lang_id(spelled)).flatten();
        let known = id.and_then(whisper_rs::get_lang_str);
        let known = known.filter(|&known| known == "en" || self.0.is_multilingual());
        known.ok_or_else(|| Error::Language(code.to_owned()))
    }

    pub(crate) fn ear(&self) -> Result<Ear<'_>, Error> {
        Ok(Ear { model: &self.0, state: self.0.create_state()? })
    }
}

/// The attention heads that follow the sound, and so give the words' times.
fn alignment_heads(vocabulary: i32, encoder_layers: i32, decoder_layers: i32) -> DtwMode<'static> {
    use DtwModelPreset::{
        Base, BaseEn, LargeV2, LargeV3, LargeV3Turbo, Medium, MediumEn, Small, SmallEn, Tiny,
        TinyEn,
    };
    let model_preset = match (encoder_layers, decoder_layers, vocabulary) {
        (4, 4, ENGLISH_ONLY) => TinyEn,
        (4, 4, _) => Tiny,
        (6, 6, ENGLISH_ONLY) => BaseEn,
        (6, 6, _) => Base,
        (12, 12, ENGLISH_ONLY) => SmallEn,
        (12, 12, _) => Small,
        (24, 24, ENGLISH_ONLY) => MediumEn,
        (24, 24, _) => Medium,
        (32, 32, VERSION_3) => LargeV3,
        (32, 32, _) => LargeV2,
        (32, 4, VERSION_3) => LargeV3Turbo,
        _ => return DtwMode::TopMost { n_top: 1 },
    };
    DtwMode::ModelPreset { model_preset }
}

impl Ear<'_> {
    /// Whisper stops after this many tokens, wherever in the window it is.
    pub fn most_tokens(&self) -> usize {
        self.model.n_text_ctx() as usize / 2 - 4
    }

    /// Decodes a window greedily and on its own: text from earlier windows leads Whisper into loops.
    pub fn hear(
        &mut self,
        window: &Window,
        language: &str,
        threads: usize,
    ) -> Result<Hearing, Error> {
        let mut parameters = FullParams::new(SamplingStrategy::Greedy { best_of: 1 });
        parameters.set_n_threads(threads as i32);
        parameters.set_language(Some(language));
        parameters.set_no_timestamps(true);
        parameters.set_temperature_inc(0.0);
        parameters.set_no_speech_thold(1.0);
        parameters.set_print_progress(false);
        let mut samples = window.samples();
        // whisper.cpp aborts if it has to align a moment of sound.
        samples.resize(samples.len().max(RATE), 0.0);
        self.state.full(parameters, &samples)?;

        let mut tokens = Vec::<Token>::new();
        for segment in self.state.as_iter() {
            for token in (0..segment.n_tokens()).filter_map(|at| segment.get_token(at)) {
                let data = token.token_data();
                if data.id < self.model.token_eot() {
                    let end =
                        (data.t_dtw as f64 / 100.0).max(tokens.last().map_or(0.0, |it| it.end));
                    tokens.push(Token {
                        bytes: token.to_bytes()?.into(),
                        probability: data.p,
                        end,
                    });
                }
            }
        }
        let (no_speech, language) = self.first_token(threads)?;
        Ok(Hearing { tokens, no_speech, language })
    }

    /// Whisper's first token names the language, or says that nobody speaks. Asking for it while the
    /// window is still encoded costs one step, where whisper.cpp's detection encodes it again.
    fn first_token(&mut self, threads: usize) -> Result<(f32, Detected), Error> {
        self.state.decode(&[self.model.token_sot()], 0, threads)?;
        let logits = self.state.get_logits()?;
        let highest = logits.iter().copied().fold(f32::MIN, f32::max);
        let weight = |token: i32| (logits[token as usize] - highest).exp();
        let no_speech =
            weight(self.model.token_nosp()) / (0..logits.len() as i32).map(weight).sum::<f32>();
        if !self.model.is_multilingual() {
            return Ok((no_speech, ("en", 1.0)));
        }
        let languages = self.model.token_lang(0)..self.model.token_translate();
        let best = languages.clone().max_by(|&a, &b| weight(a).total_cmp(&weight(b)));
        let best = best.unwrap_or(languages.start);
        let code = whisper_rs::get_lang_str(best - languages.start).unwrap_or("en");
        Ok((no_speech, (code, weight(best) / languages.map(weight).sum::<f32>())))
    }
}
