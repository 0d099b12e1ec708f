//! Hears a whole recording, or clips of it.

use std::collections::HashSet;
use std::ops::Range;
use std::thread;

use earmark_transcript::{Transcript, Word};

use crate::error::time;
use crate::model::{Detected, Ear, Hearing};
use crate::silence::Gate;
use crate::windows::{Packer, Window};
use crate::{Audio, Error, FRAME_SECONDS, Model, Notice, words};

/// A thread to a window is faster than threads that share one, but each window takes its own memory.
const MOST_EARS: usize = if cfg!(feature = "gpu") { 1 } else { 4 };
/// More threads to a window than this only wait for each other.
const MOST_THREADS: usize = 4;
/// A language this likely settles the recording's, and another this likely is reported.
const SETTLES: f32 = 0.7;
const CONTRADICTS: f32 = 0.95;
/// As in OpenAI's decoder, a window has no speech if that is this likely and the mean log
/// probability of its tokens is this low.
const NO_SPEECH: f32 = 0.6;
const UNSURE: f32 = -1.0;
/// Nor has it if that is as likely and there are fewer tokens a second than this: "Thank you."
const SPARSE: f64 = 0.5;
/// Whisper is in a loop if so many tokens in a row have so few different ones.
const LOOP: (usize, usize) = (40, 10);
/// A window of fewer seconds is not worth cutting in two.
const SHORTEST: f64 = 10.0;

/// What to hear, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The language's code, such as `de`. By default it is detected.
    pub language: Option<String>,
    /// Hear only these spans of seconds, in any order.
    pub clips: Option<Vec<Range<f64>>>,
    /// By default, one for each core.
    pub threads: Option<usize>,
}

/// How far a recording has been heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// Seconds from its start.
    pub seconds: f64,
    /// Its length in seconds, if that is known.
    pub total: Option<f64>,
}

/// What was heard in a recording.
#[derive(Clone, Debug)]
pub struct Heard {
    /// The words, each with its times and Whisper's confidence, and the language.
    pub transcript: Transcript,
    /// Why it may lack some of what was said.
    pub notices: Vec<Notice>,
}

impl Model {
    /// Transcribes a recording, calling `progress` now and then. The result does not depend on the
    /// number of threads.
    pub fn transcribe(
        &self,
        audio: Audio,
        options: &Options,
        mut progress: impl FnMut(Progress),
    ) -> Result<Heard, Error> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = options.threads.unwrap_or_else(cores).max(1);
        let mut language = options.language.as_deref().map(|it| self.language(it)).transpose()?;
        let total = audio.seconds();
        let mut source = Source::new(audio, options.clips.clone());
        let (mut ears, mut words, mut other_language) = (Vec::new(), Vec::new(), None);
        let mut guess = "en";
        loop {
            progress(Progress { seconds: source.audio.position(), total });
            // Until the language is settled, each window depends on those before.
            let count = if language.is_some() { threads.min(MOST_EARS) } else { 1 };
            let windows = source.windows(count)?;
            while ears.len() < windows.len() {
                ears.push(self.ear()?);
            }
            let Some(first) = windows.first() else { break };
            let threads = (threads / windows.len()).min(MOST_THREADS);
            let Some(used) = language else {
                let mut hearing = ears[0].hear(first, guess, threads)?;
                if !is_speech(&hearing, first) && hearing.language.0 == guess {
                    continue;
                }
                if hearing.language.0 != guess {
                    hearing = ears[0].hear(first, hearing.language.0, threads)?;
                }
                if is_speech(&hearing, first) {
                    guess = hearing.language.0;
                    language = (hearing.language.1 >= SETTLES).then_some(guess);
                    words.extend(complete(&mut ears[0], first, hearing, guess, threads)?);
                }
                continue;
            };
            for (window, result) in windows.iter().zip(hear_all(&mut ears, &windows, used, threads))
            {
                let (heard, (found, chance)) = result?;
                if found != used && chance >= CONTRADICTS && !heard.is_empty() {
                    let start = time(window.place(0.0..0.0).start);
                    other_language.get_or_insert(Notice::OtherLanguage { start, found, used });
                }
                words.extend(heard);
            }
        }
        if words.is_empty() {
            return Err(match (ears.is_empty(), source.has_frames) {
                (false, _) => Error::NoSpeech,
                (true, true) => Error::Silent,
                (true, false) => Error::TooShort(time(source.audio.position())),
            });
        }
        let mut transcript = Transcript::new(words::turns(words));
        transcript.language = Some(language.unwrap_or(guess).into());
        Ok(Heard {
            transcript,
            notices: source.audio.notices.into_iter().chain(other_language).collect(),
        })
    }
}

/// Each window's words and likeliest language.
fn hear_all(
    ears: &mut [Ear],
    windows: &[Window],
    language: &str,
    threads: usize,
) -> Vec<Result<(Vec<Word>, Detected), Error>> {
    let hear = |ear: &mut Ear, window| {
        let hearing = ear.hear(window, language, threads)?;
        let found = hearing.language;
        Ok((complete(ear, window, hearing, language, threads)?, found))
    };
    thread::scope(|scope| {
        let spawn = |(ear, window)| scope.spawn(move || hear(ear, window));
        let handles: Vec<_> = ears.iter_mut().zip(windows).map(spawn).collect();
        let results = handles.into_iter().map(|handle| handle.join());
        results.map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}

/// The words of a window. What Whisper looped in, skipped, ran out of tokens for or stopped short
/// of is heard again in smaller pieces.
fn complete(
    ear: &mut Ear,
    window: &Window,
    mut hearing: Hearing,
    language: &str,
    threads: usize,
) -> Result<Vec<Word>, Error> {
    if !is_speech(&hearing, window) {
        return Ok(Vec::new());
    }
    let is_loop = |run: &[words::Token]| {
        run.iter().map(|token| &token.bytes).collect::<HashSet<_>>().len() <= LOOP.1
    };
    let looped = hearing.tokens.windows(LOOP.0).position(is_loop);
    let ends: Vec<f64> = [0.0].into_iter().chain(hearing.tokens.iter().map(|it| it.end)).collect();
    let has_skipped = ends.array_windows().any(|&[from, to]| window.may_hold_speech(from..to));
    let is_stuck = has_skipped || looped.is_some() || hearing.tokens.len() >= ear.most_tokens();
    let (mut heard, again) = if is_stuck && window.seconds() >= SHORTEST {
        (Vec::new(), window.halves().to_vec())
    } else {
        hearing.tokens.truncate(looped.map_or(usize::MAX, |start| start + LOOP.1));
        let end = hearing.tokens.last().map_or(0.0, |token| token.end);
        let rest = window
            .after(end)
            .filter(|_| end >= 1.0 && window.may_hold_speech(end..window.seconds()));
        (words::words(&hearing.tokens, window), rest.into_iter().collect())
    };
    for piece in &again {
        let hearing = ear.hear(piece, language, threads)?;
        heard.extend(complete(ear, piece, hearing, language, threads)?);
    }
    Ok(heard)
}

fn is_speech(hearing: &Hearing, window: &Window) -> bool {
    let count = hearing.tokens.len();
    let sum: f32 = hearing.tokens.iter().map(|token| token.probability.ln()).sum();
    let is_weak = sum < UNSURE * count as f32 || (count as f64) < SPARSE * window.seconds();
    count > 0 && !(hearing.no_speech > NO_SPEECH && is_weak)
}

/// The windows of a recording, decoded as they are asked for.
struct Source {
    audio: Audio,
    /// Those not yet passed, the earliest last.
    clips: Option<Vec<Range<f64>>>,
    gate: Gate,
    packer: Packer,
    has_frames: bool,
}

impl Source {
    fn new(audio: Audio, mut clips: Option<Vec<Range<f64>>>) -> Self {
        clips.iter_mut().for_each(|clips| clips.sort_by(|a, b| b.start.total_cmp(&a.start)));
        Self { audio, clips, gate: Gate::default(), packer: Packer::default(), has_frames: false }
    }

    fn windows(&mut self, count: usize) -> Result<Vec<Window>, Error> {
        std::iter::from_fn(|| self.window().transpose()).take(count).collect()
    }

    fn window(&mut self) -> Result<Option<Window>, Error> {
        while self.clips.as_ref().is_none_or(|clips| !clips.is_empty())
            && let Some(frame) = self.audio.next_frame()?
        {
            if let Some(clips) = &mut self.clips {
                while clips.pop_if(|clip| clip.end <= frame.start()).is_some() {}
                if clips.last().is_none_or(|clip| clip.start >= frame.start() + FRAME_SECONDS) {
                    continue;
                }
            }
            self.has_frames = true;
            if let Some(window) = self.gate.push(frame).and_then(|frame| self.packer.push(frame)) {
                return Ok(Some(window));
            }
        }
        let full = std::iter::from_fn(|| self.gate.flush()).find_map(|it| self.packer.push(it));
        Ok(full.or_else(|| self.packer.flush()))
    }
}
