//! Recordings to transcripts, with whisper.cpp. Everything here needs the feature `whisper`, whose
//! build needs CMake and a C++ compiler.
#![cfg(feature = "whisper")]
//!
//! ```no_run
//! use earmark_audio::{Audio, Model, Options};
//!
//! let model = Model::load("ggml-base.bin")?;
//! let heard = model.transcribe(Audio::open("talk.mp3")?, &Options::default(), |_| {})?;
//! println!("{}", heard.transcript.turns[0].text());
//! # Ok::<(), earmark_audio::Error>(())
//! ```
//!
//! Sound flows through these modules, and only a few windows of it are in memory at a time:
//!
//! 1. `decode` and `resample` turn a file into frames of one channel at 16 kHz.
//! 2. `silence` drops the frames in which nobody can be speaking.
//! 3. `windows` packs the rest into Whisper's 30 seconds, cutting at pauses.
//! 4. `model` hears one window, and `words` makes timed words of its tokens.
//! 5. `transcribe` shares the windows among threads, and settles the language.

mod decode;
mod error;
mod model;
mod resample;
mod silence;
mod transcribe;
mod windows;
mod words;

pub use decode::Audio;
pub use earmark_transcript::Transcript;
pub use error::{Error, Notice};
pub use model::Model;
pub use transcribe::{Heard, Options, Progress};

/// Samples a second, as Whisper takes them.
const RATE: usize = 16_000;
/// The samples of a frame: a tenth of a second.
const FRAME: usize = RATE / 10;
const FRAME_SECONDS: f64 = FRAME as f64 / RATE as f64;

/// A tenth of a second of the recording.
#[derive(Clone)]
struct Frame {
    /// How many frames come before it.
    index: usize,
    samples: Vec<f32>,
    /// Its loudness in decibels below full scale.
    level: f32,
}

impl Frame {
    /// Anything quieter is rounding noise.
    const FLOOR: f32 = -85.0;

    fn new(index: usize, samples: Vec<f32>) -> Self {
        // Differences leave out rumble and hum, which say nothing of speech.
        let power: f32 = samples.array_windows().map(|[a, b]| (b - a) * (b - a)).sum();
        let level = (10.0 * (power / FRAME as f32).log10()).max(Self::FLOOR);
        Self { index, samples, level }
    }

    fn start(&self) -> f64 {
        self.index as f64 * FRAME_SECONDS
    }
}
