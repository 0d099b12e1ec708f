//! Negations, conditions and corrections: the words without which a claim says something else.

use super::Mark;
use crate::cues::Cue;
use crate::evidence::Evidence;

/// How far back an open negation and an open "if" are looked for, in words.
const NEGATION_REACH: usize = 6;
const CONDITION_REACH: usize = 12;
/// How many words a correction's cue may have before what it corrects to.
const CUE_WORDS: usize = 3;

/// Whether a cut after `word`, which is not the last, would part a claim from what qualifies it.
pub(super) fn would_mislead(evidence: &Evidence, marks: &[Mark], word: usize) -> bool {
    let speech = evidence.speech;
    let open = |reach: usize, cue| {
        let back = (0..=word).rev().take(reach).take_while(|&at| !marks[at].ends_sentence());
        back.into_iter().find(|&at| evidence.cue(at) == cue)
    };
    // A negation is open until a content word has followed it.
    let is_open = |at: usize| word - at < 2 || speech.tokens.terms(at + 1..word + 1).is_empty();
    let next = speech.shown(word + 1..speech.len().min(word + 5)).next().unwrap_or(word + 1);
    open(NEGATION_REACH, Cue::Negation).is_some_and(is_open)
        || open(CONDITION_REACH, Cue::Condition).is_some()
        || evidence.cue(next) == Cue::Condition
        || qualifies(evidence, next)
        || (next.saturating_sub(CUE_WORDS)..=next)
            .any(|first| corrects(evidence, first) || may_correct(evidence, first))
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
            | ["sorry" | "actually", "make" | "that" | "not", _]
            | ["correction", ..]
    )
}

/// Whether the words from `first` on open as corrections do, though other remarks do too.
pub(super) fn may_correct(evidence: &Evidence, first: usize) -> bool {
    let [word, next, _] = opening(evidence, first);
    let stands_apart = evidence.speech.words[first].text.ends_with(',');
    matches!([word, next], ["sorry", _] | ["i", "mean"])
        || stands_apart && matches!(word, "no" | "actually" | "wait")
}

fn opening<'a>(evidence: &Evidence<'a>, first: usize) -> [&'a str; 3] {
    let speech = evidence.speech;
    let text = |word: usize| if word < speech.len() { speech.form(word).text.as_str() } else { "" };
    [first, first + 1, first + 2].map(text)
}
