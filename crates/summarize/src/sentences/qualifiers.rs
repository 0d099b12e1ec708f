//! Negations, conditions and corrections: the words without which a claim says something else.

use super::punctuation::Mark;
use crate::words::{Cue, Evidence};

/// How far back an open negation and an open "if" are looked for, in words.
const NEGATION_REACH: usize = 6;
const CONDITION_REACH: usize = 12;
/// How many words after the start of a condition or correction still belong to it, at the least.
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
        || open(CONDITION_REACH, Cue::Condition)
            .is_some_and(|at| word - at < CUE_WORDS || leads(evidence, marks, at))
        || evidence.cue(next) == Cue::Condition
        || amendment(evidence, next).is_some()
        || (next.saturating_sub(CUE_WORDS)..next).any(|first| {
            amendment(evidence, first).is_some_and(|kind| kind != Amendment::Restricts)
        })
}

/// Whether the condition at `word` comes before its claim, which is then still to be said.
fn leads(evidence: &Evidence, marks: &[Mark], word: usize) -> bool {
    let speech = evidence.speech;
    let opens_clause = word == 0
        || marks[word - 1] != Mark::None
        || evidence.pause(word - 1) > 0.2
        || evidence.terms(word - 1).is_empty();
    opens_clause
        && !matches!(speech.form(word).text.as_str(), "unless" | "until" | "except" | "provided")
}

/// How words bear on what came before them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Amendment {
    Restricts,
    Corrects,
    /// Corrections open so, but other remarks do too.
    MayCorrect,
}

/// How the words from `first` on amend what came before them, if they do.
pub(crate) fn amendment(evidence: &Evidence, first: usize) -> Option<Amendment> {
    let speech = evidence.speech;
    let text = |word: usize| speech.text(word);
    let then = || [text(first + 1), text(first + 2)];
    let stands_apart = || speech.words[first].text.ends_with(',');
    Some(match text(first) {
        "unless" | "except" | "provided" => Amendment::Restricts,
        "but" if matches!(then(), ["not" | "only" | "never", _]) => Amendment::Restricts,
        "only" | "not" if matches!(then(), ["if" | "when" | "until" | "unless" | "after", _]) => {
            Amendment::Restricts
        }
        "as" | "so" if then() == ["long", "as"] => Amendment::Restricts,
        "correction" => Amendment::Corrects,
        "or" if then()[0] == "rather" => Amendment::Corrects,
        "scratch" | "make" if then()[0] == "that" => Amendment::Corrects,
        "i" if then()[0] == "meant" => Amendment::Corrects,
        "no" | "oh" | "wait" | "sorry" | "actually"
            if matches!(then(), ["wait" | "sorry", _] | ["i", "meant"] | ["make", "that"])
                || matches!(then(), ["no" | "not", _] | ["i", "mean"]) && text(first) != "oh" =>
        {
            Amendment::Corrects
        }
        "sorry" => Amendment::MayCorrect,
        "i" if then()[0] == "mean" => Amendment::MayCorrect,
        "no" | "actually" | "wait" if stands_apart() => Amendment::MayCorrect,
        _ => return None,
    })
}

/// Whether `word` goes on with a sentence, though speakers often pause before it.
#[rustfmt::skip]
pub(super) fn continues(evidence: &Evidence, word: usize) -> bool {
    matches!(evidence.speech.form(word).text.as_str(),
        "which" | "whose" | "than" | "of" | "versus" | "compared" | "including" | "excluding" | "whereas")
}
