//! Finds the sentences in speech that has no punctuation.

use std::ops::Range;

use super::punctuation::Mark;
use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::{Features, Prior, tune};
use crate::series::flag;

const SHORTEST: usize = 4;
/// What a cut that would change the meaning costs, in log-odds.
const MISLEADING: f32 = 12.0;
/// How far a negation and an opening "if" reach, in words.
const NEGATION_REACH: usize = 3;
const CONDITION_REACH: usize = 12;

/// One row for each of `words`: what speaks for a sentence's end after it.
pub(crate) fn sentence_end_features(evidence: &Evidence, words: &[usize]) -> Features {
    let speech = evidence.speech;
    let at = |offset: isize| words.iter().map(move |word| word.wrapping_add_signed(offset));
    let mut features = Features::default();
    for (name, offset) in [("pause before", -1), ("pause", 0), ("next pause", 1)] {
        features.add(name, at(offset).map(|word| evidence.pause(word)));
    }
    features.add("phrasing", at(0).map(|word| evidence.phrasing.of_gap(word)));
    features.add("slowness", at(0).map(|word| evidence.slowness(word)));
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
            at(offset).map(|word| flag(word < speech.len() && speech.form(word).is_stop_word)),
        );
    }
    for (name, offset) in [("disfluent", 0), ("next disfluent", 1)] {
        features.add(
            name,
            at(offset).map(|word| flag(speech.tokens.disfluent().get(word) == Some(&true))),
        );
    }
    features
}

/// What the written text adds to the log-odds of an end after `word`, which is not the last.
pub(super) fn written_odds(evidence: &Evidence, marks: &[Mark], word: usize) -> f32 {
    let speech = evidence.speech;
    let is_capitalized = |word: usize| {
        let mut letters = speech.words[word].text.chars();
        letters.next().is_some_and(char::is_uppercase) && letters.all(|c| !c.is_uppercase())
    };
    let opens = speech.form(word + 1).is_stop_word
        && evidence.cue(word + 1) != Cue::I
        && is_capitalized(word + 1);
    2.0 * flag(marks[word] == Mark::Comma) + 3.0 * flag(opens)
        - MISLEADING * flag(would_mislead(evidence, marks, word))
}

/// Whether a cut after `word` would part a claim from its negation, condition or correction.
fn would_mislead(evidence: &Evidence, marks: &[Mark], word: usize) -> bool {
    let speech = evidence.speech;
    let since = |reach: usize| (word + 1).saturating_sub(reach)..word + 1;
    let open = |reach, cue| {
        since(reach)
            .rev()
            .take_while(|&at| !marks[at].ends_sentence())
            .find(|&at| evidence.cue(at) == cue)
    };
    // A negation is open until a content word has followed it.
    let negated = open(NEGATION_REACH + 3, Cue::Negation).is_some_and(|at| {
        word - at < NEGATION_REACH - 1 || speech.tokens.terms(at + 1..word + 1).is_empty()
    });
    let next = speech.shown(word + 1..speech.len().min(word + 5)).next().unwrap_or(word + 1);
    negated
        || open(CONDITION_REACH, Cue::Condition).is_some()
        || qualifies(evidence, next)
        || evidence.cue(next) == Cue::Condition
        || (0..3).any(|back| next > back && corrects(evidence, next - 1 - back))
}

/// Whether the words from `first` on restrict or take back what came before them.
pub(super) fn qualifies(evidence: &Evidence, first: usize) -> bool {
    corrects(evidence, first)
        || matches!(
            opening(evidence, first),
            ["unless" | "except" | "provided", ..]
                | ["but", "not" | "only" | "never", _]
                | ["only", "if" | "when" | "after", _]
                | ["as" | "so", "long", "as"]
                | ["not", "if" | "until" | "unless", _]
        )
}

fn corrects(evidence: &Evidence, first: usize) -> bool {
    matches!(
        opening(evidence, first),
        ["no" | "oh", "wait" | "sorry", _]
            | ["wait" | "sorry" | "actually", "no", _]
            | ["no" | "sorry", "i", "mean" | "meant"]
            | ["i", "meant", _]
            | ["or", "rather", _]
            | ["scratch" | "make", "that", _]
            | ["sorry", "make" | "that" | "not", _]
            | ["correction", ..]
    )
}

fn opening<'a>(evidence: &Evidence<'a>, first: usize) -> [&'a str; 3] {
    let speech = evidence.speech;
    [0, 1, 2].map(|offset| {
        if first + offset < speech.len() { speech.form(first + offset).text.as_str() } else { "" }
    })
}

/// The ends of the likeliest sentences of at most `longest` words, given each word's log-odds of being one.
pub(super) fn best_ends(
    words: &Range<usize>,
    odds: &[f32],
    longest: usize,
    eagerness: f32,
) -> Vec<usize> {
    let easy = tune("EASY", 17.0);
    let (k, short) = (tune("LONGK", 0.005), tune("SHORTK", 0.4));
    let strain: Vec<f32> = (0..=longest)
        .map(|len| k * (len as f32 - easy).max(0.0).powi(2) + short * (8.0 - len as f32).max(0.0))
        .collect();
    let mut best = vec![(f32::NEG_INFINITY, 0); words.len() + 1];
    best[0].0 = 0.0;
    for end in SHORTEST..=words.len() {
        for start in end.saturating_sub(longest)..=end - SHORTEST {
            let score = best[start].0 - strain[end - start];
            if score > best[end].0 {
                best[end] = (score, start);
            }
        }
        best[end].0 += odds[end - 1] + eagerness;
    }
    let back = std::iter::successors(Some(words.len()), |&end| {
        Some(best[end].1).filter(|&start| start > 0)
    });
    let mut ends: Vec<usize> = back.map(|end| words.start + end).collect();
    ends.reverse();
    ends
}
