//! What is known of each word before any passage is formed.

use earmark_transcript::Time;
use foldhash::HashMap;

use crate::cues::Cue;
use crate::loops::find_loops;
use crate::model::{Model, Phrasing, Priors};
use crate::series::Sums;
use crate::speech::Speech;

/// Stands for a pause or a length that the transcript does not give.
pub(crate) const UNTIMED: f32 = -1.0;

pub(crate) struct Evidence<'a> {
    pub speech: &'a Speech<'a>,
    pub model: &'a Model,
    pub priors: Priors<'a>,
    pub phrasing: Phrasing<'a>,
    /// Whether each word is part of a recognizer's loop.
    pub looped: Vec<bool>,
    /// Each word's speaker, numbered; unknown speakers share a number.
    pub speakers: Vec<u32>,
    /// The seconds of silence after each word.
    pub pauses: Vec<f32>,
    /// The seconds that each word takes for each of its letters, give or take.
    pub slowness: Vec<f32>,
    /// 1 for each word that a new speaker begins with.
    pub changes: Sums,
    cues: Vec<Cue>,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(speech: &'a Speech<'a>, model: &'a Model) -> Self {
        let tokens = &speech.tokens;
        let by_form = || {
            let cues = tokens.forms().iter().map(|form| Cue::of(&form.text, speech.language));
            (
                Priors::new(tokens, model.lexicon.as_ref()),
                Phrasing::new(tokens, &model.phrasebook),
                cues.collect(),
            )
        };
        let by_word = || (find_loops(speech), speakers(speech), pauses(speech), slowness(speech));
        let ((priors, phrasing, cues), (looped, speakers, pauses, slowness)) =
            rayon::join(by_form, by_word);
        let changes = Sums::new(
            [0.0].into_iter().chain(speakers.array_windows().map(|[a, b]| f32::from(a != b))),
        );
        Self { speech, model, priors, phrasing, looped, speakers, pauses, slowness, changes, cues }
    }

    pub(crate) fn cue(&self, word: usize) -> Cue {
        self.speech.tokens.form_ids().get(word).map_or(Cue::Other, |&form| self.cues[form as usize])
    }

    /// The first of `words` that is not an "and", "so" or "well".
    pub(crate) fn first_proper_word(
        &self,
        mut words: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        words.find(|&word| !matches!(self.cue(word), Cue::Connective | Cue::Assent))
    }

    pub(crate) fn pause(&self, word: usize) -> f32 {
        self.pauses.get(word).copied().unwrap_or(UNTIMED)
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
    let words = speech.words.iter().enumerate();
    words
        .map(|(at, word)| seconds(word.start, word.end) / (speech.form(at).text.len() + 2) as f32)
        .collect()
}

fn seconds(from: Option<Time>, to: Option<Time>) -> f32 {
    from.zip(to).map_or(UNTIMED, |(from, to)| (to.seconds() - from.seconds()).max(0.0) as f32)
}
