//! When a sentence cannot be quoted without an earlier one, nor that without it.

use super::punctuation::is_lower_case;
use super::qualifiers::{Amendment, amendment};
use super::{Mark, Sentence, Unit};
use crate::cues::Cue;
use crate::evidence::Evidence;

/// In words: an answer that needs its question, and one that does because it opens with yes or no.
const SHORT_ANSWER: usize = 6;
const SHORT_YES_OR_NO: usize = 12;
/// In words: "Sorry, fourteen." corrects, where a long sentence that opens so says something new.
const SHORT_CORRECTION: usize = 8;
/// In words: what a speaker's sentence survives.
const SHORT_INTERRUPTION: usize = 8;
/// In words: a unit this long takes no more, so that a chain of bonds cannot swallow the budget.
const LONGEST_UNIT: usize = 70;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bond {
    /// It takes up a sentence into which someone cut.
    Resumes,
    /// It is too short an answer to stand alone.
    Answers,
    /// It restricts or corrects what its speaker just said.
    Qualifies,
}

/// What binds `sentence` to `unit`. Only an interrupted sentence need not be the `latest`.
pub(super) fn bond(
    evidence: &Evidence,
    unit: &Unit,
    sentence: &Sentence,
    latest: bool,
) -> Option<Bond> {
    let before = unit.last();
    if unit.size > LONGEST_UNIT
        || evidence.looped[unit.start()]
        || evidence.looped[sentence.opening]
    {
        None
    } else if unit.size + sentence.size <= LONGEST_UNIT
        && resumes(evidence, before, sentence.opening)
    {
        Some(Bond::Resumes)
    } else if latest
        && !unit.has_answer
        && asks(evidence, before)
        && answers(evidence, before, sentence)
    {
        Some(Bond::Answers)
    } else {
        let amends = || match amendment(evidence, sentence.opening) {
            Some(Amendment::MayCorrect) => sentence.size <= SHORT_CORRECTION,
            other => other.is_some(),
        };
        (latest
            && evidence.speakers[before.opening] == evidence.speakers[sentence.opening]
            && amends())
        .then_some(Bond::Qualifies)
    }
}

fn resumes(evidence: &Evidence, before: &Sentence, first: usize) -> bool {
    let (speech, speakers, last) = (evidence.speech, &evidence.speakers, before.span.end - 1);
    let was_interrupted = speakers[last] == speakers[first] && speakers[last] != speakers[last + 1];
    if !was_interrupted || first - last > SHORT_INTERRUPTION || before.mark.ends_sentence() {
        return false;
    }
    let is_negated =
        before.span.clone().rev().take(4).any(|word| evidence.cue(word) == Cue::Negation);
    let stops_short = before.cut_after
        && (before.mark == Mark::Comma || speech.form(last).is_stop_word || is_negated);
    amendment(evidence, first).is_some()
        || is_lower_case(speech, first) && (stops_short || evidence.cue(first) == Cue::Condition)
}

/// Without punctuation, an English question shows in its word order.
#[rustfmt::skip]
fn asks(evidence: &Evidence, sentence: &Sentence) -> bool {
    if sentence.mark != Mark::None || sentence.cut_before {
        return sentence.mark == Mark::Question;
    }
    evidence.first_proper_word(evidence.speech.shown(sentence.span.clone())).is_some_and(|word| matches!(
        evidence.speech.form(word).text.as_str(),
        "what" | "how" | "why" | "who" | "where" | "when" | "did" | "do" | "does" | "is" | "are" | "can"
            | "could" | "will" | "would" | "should" | "have" | "has"
    ))
}

fn answers(evidence: &Evidence, question: &Sentence, sentence: &Sentence) -> bool {
    let is_same_voice = evidence.speakers[sentence.opening] == evidence.speakers[question.opening]
        && evidence.speech.segment(sentence.opening).speaker.is_some();
    let longest = match (
        is_same_voice,
        matches!(evidence.cue(sentence.opening), Cue::Assent | Cue::Negation),
    ) {
        (false, true) => SHORT_YES_OR_NO,
        (false, false) => SHORT_ANSWER,
        // "Was it worth it? No."
        (true, true) => 2,
        (true, false) => 0,
    };
    sentence.size <= longest && sentence.mark != Mark::Question && !sentence.cut_after
}
