//! Finds the sentences in speech that has no punctuation.

use std::ops::Range;

use super::punctuation::Mark;
use super::qualifiers::{continues, would_mislead};
use crate::network::Features;
use crate::words::{Evidence, UNTIMED};

/// In words: no piece is outside the outer two, and one outside the inner two costs more the further.
const SHORTEST: usize = 4;
const EASY: Range<f32> = 8.0..14.0;
const LONGEST: usize = 45;
/// In log-odds: the cost of each word too few, and of the square of the words too many.
const TOO_SHORT: f32 = 0.3;
const TOO_LONG: f32 = 0.006;
/// In log-odds: what a comma, a long silence and a capital add to a cut, and what one before "which"
/// or one that changes the meaning costs.
const COMMA: f32 = 2.0;
const SILENCE: f32 = 2.5;
const CAPITAL: f32 = 3.0;
const CONTINUING: f32 = 3.0;
const MISLEADING: f32 = 12.0;
/// In seconds.
const LONG_PAUSE: f32 = 0.75;

/// One row for each of `words`: what speaks for a sentence's end after it, punctuation and case aside.
pub(crate) fn sentence_end_features(evidence: &Evidence, words: &[usize]) -> Features {
    let (speech, each) = (evidence.speech, || words.iter().copied());
    let mut features = Features::default();
    features.add("pause", each().map(|word| evidence.log_pause(word)));
    features.add("timed", each().map(|word| f32::from(evidence.pause(word) != UNTIMED)));
    features.add("word timed", each().map(|word| f32::from(speech.words[word].end.is_some())));
    features.add("slowness", each().map(|word| evidence.slowness[word]));
    features.add("letters", each().map(|word| speech.text(word).len().min(12) as f32));
    features.add("stop word", each().map(|word| f32::from(speech.form(word).is_stop_word)));
    features.add("figure", each().map(|word| f32::from(speech.form(word).is_numeral)));
    features.add("noun", each().map(|word| evidence.entry(word).noun));
    features.add("disfluent", each().map(|word| f32::from(speech.tokens.disfluent()[word])));
    features
}

/// What rules add to the learned log-odds of an end after `word`, which is not the last.
pub(super) fn ruled_odds(evidence: &Evidence, marks: &[Mark], word: usize) -> f32 {
    let speech = evidence.speech;
    let mut letters = speech.words[word + 1].text.chars();
    let opens = speech.form(word + 1).is_stop_word
        && !matches!(speech.text(word + 1), "i" | "i'm" | "i've" | "i'll" | "i'd")
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(|letter| !letter.is_uppercase());
    COMMA * f32::from(marks[word] == Mark::Comma)
        + SILENCE * f32::from(is_silence(evidence, word))
        + CAPITAL * f32::from(opens)
        - CONTINUING * f32::from(continues(evidence, word + 1))
        - MISLEADING * f32::from(would_mislead(evidence, marks, word))
}

/// Speech is full of pauses for thought, but a long one after a word that can close a phrase is an end.
pub(super) fn is_silence(evidence: &Evidence, word: usize) -> bool {
    let can_close = !evidence.terms(word).is_empty()
        || matches!(evidence.speech.text(word), "again" | "too" | "now" | "here" | "there");
    evidence.pause(word) > LONG_PAUSE && can_close
}

/// Cuts run-ons into their likeliest sentences.
pub(super) struct Cutter {
    /// What a sentence of each length costs, in log-odds.
    costs: Vec<f32>,
}

impl Cutter {
    /// Each cut gains `eagerness` in log-odds. `scale` is how many of the transcript's words make one.
    pub(super) fn new(eagerness: f32, scale: usize) -> Self {
        let cost = |len: usize| {
            let words = len as f32 / scale as f32;
            TOO_SHORT * (EASY.start - words).max(0.0)
                + TOO_LONG * (words - EASY.end).max(0.0).powi(2)
                - eagerness
        };
        Self { costs: (0..=LONGEST * scale).map(cost).collect() }
    }

    /// The length of the run-on up to each sentence's end, given each word's log-odds of being one.
    pub(super) fn ends(&self, odds: &[f32]) -> Vec<usize> {
        let mut best = vec![(f32::NEG_INFINITY, 0); odds.len() + 1];
        best[0].0 = 0.0;
        for end in SHORTEST..=odds.len() {
            let starts = end.saturating_sub(self.costs.len() - 1)..=end - SHORTEST;
            let scores = starts.map(|start| (best[start].0 - self.costs[end - start], start));
            let (score, start) =
                scores.fold(best[end], |best, next| if next.0 > best.0 { next } else { best });
            best[end] = (score + if end < odds.len() { odds[end - 1] } else { 0.0 }, start);
        }
        let back = std::iter::successors(Some(odds.len()), |&end| {
            Some(best[end].1).filter(|&start| start > 0)
        });
        let mut ends: Vec<usize> = back.collect();
        ends.reverse();
        ends
    }
}
