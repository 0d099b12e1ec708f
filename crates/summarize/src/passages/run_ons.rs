//! Finds the sentences in speech that has no punctuation.

use std::ops::Range;

use super::Mark;
use super::qualifiers::{continues, would_mislead};
use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::{Features, Prior};

/// In words: no piece is outside the outer two, and one outside the inner two costs more the further.
const SHORTEST: usize = 4;
const EASY: Range<f32> = 8.0..14.0;
const LONGEST: usize = 45;
/// In log-odds: what a comma, a long silence and a capital add to a cut, and what one before "which"
/// or one that changes the meaning costs.
const COMMA: f32 = 2.0;
const SILENCE: f32 = 2.5;
const CAPITAL: f32 = 3.0;
const CONTINUING: f32 = 3.0;
const MISLEADING: f32 = 12.0;

/// One row for each of `words`: what speaks for a sentence's end after it.
pub(crate) fn sentence_end_features(evidence: &Evidence, words: &[usize]) -> Features {
    let speech = evidence.speech;
    let at = |offset: isize| words.iter().map(move |word| word.wrapping_add_signed(offset));
    let mut features = Features::default();
    for (name, offset) in [("pause before", -1), ("pause", 0), ("next pause", 1)] {
        features.add(name, at(offset).map(|word| evidence.pause(word)));
    }
    features.add("phrasing", at(0).map(|word| evidence.phrasing.of_gap(word)));
    features.add("slowness", at(0).map(|word| evidence.slowness[word]));
    for (name, offset) in [("previous ends", -1), ("ends", 0), ("next ends", 1)] {
        features.add(name, at(offset).map(|word| evidence.priors.get(word, Prior::Ends)));
    }
    for (name, offset) in
        [("previous begins", -1), ("begins", 0), ("next begins", 1), ("second begins", 2)]
    {
        features.add(name, at(offset).map(|word| evidence.priors.get(word, Prior::Begins)));
    }
    for (name, offset) in [("stop word", 0), ("next stop word", 1)] {
        features.add(
            name,
            at(offset).map(|word| f32::from(word < speech.len() && speech.form(word).is_stop_word)),
        );
    }
    for (name, offset) in [("disfluent", 0), ("next disfluent", 1)] {
        features.add(
            name,
            at(offset).map(|word| f32::from(speech.tokens.disfluent().get(word) == Some(&true))),
        );
    }
    features
}

/// What rules add to the learned log-odds of an end after `word`, which is not the last.
pub(super) fn ruled_odds(evidence: &Evidence, marks: &[Mark], word: usize) -> f32 {
    let speech = evidence.speech;
    let mut letters = speech.words[word + 1].text.chars();
    let opens = speech.form(word + 1).is_stop_word
        && evidence.cue(word + 1) != Cue::I
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(|letter| !letter.is_uppercase());
    // The training calls are full of pauses for thought, but after a content word a long one is an end.
    let is_silence = evidence.pause(word) > 0.75 && !evidence.terms(word).is_empty();
    COMMA * f32::from(marks[word] == Mark::Comma)
        + SILENCE * f32::from(is_silence)
        + CAPITAL * f32::from(opens)
        - CONTINUING * f32::from(continues(evidence, word + 1))
        - MISLEADING * f32::from(would_mislead(evidence, marks, word))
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
            0.4 * (EASY.start - words).max(0.0) + 0.006 * (words - EASY.end).max(0.0).powi(2)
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
