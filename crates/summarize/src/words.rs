//! What is known of each word before any sentence is formed.

mod cues;
mod loops;
mod speech;

use earmark_transcript::{Time, ends_sentence};
use foldhash::HashMap;

pub(crate) use self::cues::Cue;
use self::loops::find_loops;
pub(crate) use self::speech::Speech;
use crate::network::{Entry, Features, Vocabulary, WordInputs};
use crate::series::{Sums, Track, mean};

/// A word is taken for a noun above this share of such uses.
const NOUN: f32 = 0.4;
/// Stands for a pause or a length that the transcript does not give.
pub(crate) const UNTIMED: f32 = -1.0;

pub(crate) struct Evidence<'a> {
    pub speech: &'a Speech<'a>,
    pub vocabulary: Option<&'a Vocabulary>,
    /// For each form, its entry there.
    pub entries: Vec<Entry>,
    /// Whether each word is part of a recognizer's loop.
    pub looped: Vec<bool>,
    /// Each word's speaker, numbered; unknown speakers share a number.
    pub speakers: Vec<u32>,
    /// The seconds of silence after each word.
    pub pauses: Vec<f32>,
    /// How long each word takes for its letters, where 1 is the recording's mean.
    pub slowness: Vec<f32>,
    /// 1 for each word that a new speaker begins with.
    pub changes: Sums,
    cues: Vec<Cue>,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(speech: &'a Speech<'a>, vocabulary: Option<&'a Vocabulary>) -> Self {
        let tokens = &speech.tokens;
        let by_form = || {
            let cues = tokens.forms().iter().map(|form| Cue::of(&form.text, speech.language));
            let entry = |form: &str| vocabulary.map_or(Entry::UNKNOWN, |known| known.entry(form));
            (tokens.forms().iter().map(|form| entry(&form.text)).collect(), cues.collect())
        };
        let by_word = || (find_loops(speech), speakers(speech), pauses(speech), slowness(speech));
        let ((entries, cues), (looped, speakers, pauses, slowness)) = rayon::join(by_form, by_word);
        let changes = Sums::new(
            [0.0].into_iter().chain(speakers.array_windows().map(|[a, b]| f32::from(a != b))),
        );
        Self { speech, vocabulary, entries, looped, speakers, pauses, slowness, changes, cues }
    }

    pub(crate) fn cue(&self, word: usize) -> Cue {
        self.speech.tokens.form_ids().get(word).map_or(Cue::Other, |&form| self.cues[form as usize])
    }

    pub(crate) fn entry(&self, word: usize) -> &Entry {
        &self.entries[self.speech.tokens.form_ids()[word] as usize]
    }

    /// Whether a word has a capital that the start of a sentence does not explain.
    pub(crate) fn is_name(&self, word: usize) -> bool {
        let words = &self.speech.words;
        words[word].text.starts_with(char::is_uppercase)
            && !self.speech.form(word).is_stop_word
            && (word > 0
                && !ends_sentence(&words[word - 1].text)
                && self.speakers[word - 1] == self.speakers[word]
                || !self.entry(word).is_known())
    }

    /// Whether a word names a thing or a person.
    pub(crate) fn is_noun(&self, word: usize) -> bool {
        !self.terms(word).is_empty() && (self.entry(word).noun > NOUN || self.is_name(word))
    }

    /// `words` with their `features`, for a network to read.
    pub(crate) fn inputs<'b>(
        &'b self,
        words: &'b [usize],
        features: &'b (dyn Fn(&[usize]) -> Features + Sync),
    ) -> WordInputs<'b> {
        WordInputs {
            words,
            form_ids: self.speech.tokens.form_ids(),
            entries: &self.entries,
            features,
        }
    }

    pub(crate) fn pause(&self, word: usize) -> f32 {
        self.pauses.get(word).copied().unwrap_or(UNTIMED)
    }

    /// The pause after a word on a scale that a network takes well: 0 if there is none or none is known.
    pub(crate) fn log_pause(&self, word: usize) -> f32 {
        (10.0 * self.pause(word).clamp(0.0, 10.0)).ln_1p()
    }

    pub(crate) fn term_track(&self) -> Track {
        let words = 0..self.speech.len();
        Track::new(words.flat_map(|word| self.terms(word).iter().map(move |&term| (word, term))))
    }

    /// A word's terms, unless it is part of a loop, which would look central.
    pub(crate) fn terms(&self, word: usize) -> &'a [u32] {
        if self.looped[word] { &[] } else { self.speech.tokens.terms(word..word + 1) }
    }
}

fn speakers(speech: &Speech) -> Vec<u32> {
    let (mut speakers, mut numbers) = (Vec::with_capacity(speech.len()), HashMap::default());
    for (speaker, words) in &speech.turns {
        let next = numbers.len() as u32;
        speakers.resize(words.end, *numbers.entry(speaker).or_insert(next));
    }
    speakers
}

/// Between segments whose words have no times, the segments' own serve.
fn pauses(speech: &Speech) -> Vec<f32> {
    let pairs = speech.words.array_windows();
    let mut pauses: Vec<f32> =
        pairs.map(|[word, next]| seconds(word.end, next.start)).chain([UNTIMED]).collect();
    for (&(_, before), &(first, after)) in
        speech.segments.iter().zip(speech.segments.iter().skip(1))
    {
        let (end, start) = (speech.words[first - 1].end, speech.words[first].start);
        pauses[first - 1] = seconds(end.or(before.end), start.or(after.start));
    }
    pauses
}

fn slowness(speech: &Speech) -> Vec<f32> {
    let per_letter = |(at, word): (usize, &&earmark_transcript::Word)| {
        seconds(word.start, word.end) / (speech.form(at).text.len() + 2) as f32
    };
    let mut slowness: Vec<f32> = speech.words.iter().enumerate().map(per_letter).collect();
    let usual = mean(slowness.iter().copied().filter(|&own| own >= 0.0)).max(f32::EPSILON);
    slowness.iter_mut().for_each(|own| *own = if *own < 0.0 { 1.0 } else { *own / usual });
    slowness
}

fn seconds(from: Option<Time>, to: Option<Time>) -> f32 {
    from.zip(to).map_or(UNTIMED, |(from, to)| (to.seconds() - from.seconds()).max(0.0) as f32)
}
