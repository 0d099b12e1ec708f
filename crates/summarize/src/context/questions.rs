//! A question comes with its answer, and a short answer with its question.

use super::{Context, is_same_speaker, opening, substance};
use crate::sentences::{Mark, Sentence};
use crate::words::{Cue, Evidence};

/// In words: an answer that needs its question, and one that does because it opens with yes or no.
const SHORT_ANSWER: usize = 6;
const SHORT_YES_OR_NO: usize = 12;
/// In words: whoever goes on for longer after a question was not asking anyone else.
const RHETORICAL: usize = 45;
/// In sentences: how far after a question its answer is looked for.
const LOOK_AHEAD: usize = 8;
/// The terms of an answer that says more than yes or no.
const FULL_ANSWER: usize = 3;

pub(super) fn link(evidence: &Evidence, sentences: &[Sentence], contexts: &mut [Context]) {
    for (sentence, context) in sentences.iter().zip(&mut *contexts) {
        context.is_question = asks(evidence, sentence);
    }
    for at in 0..sentences.len() {
        if !contexts[at].is_question {
            continue;
        }
        let answer = answer(evidence, sentences, contexts, at);
        contexts[at].dangles |= answer.is_empty();
        if let Some(&first) = answer.first()
            && !contexts[at + 1..first].iter().any(|context| context.is_question)
            && is_short_answer(evidence, &sentences[at], &sentences[first])
        {
            contexts[first].needs.push(at as u32);
        }
        contexts[at].needs.extend(answer.into_iter().map(|sentence| sentence as u32));
    }
}

/// Without punctuation, an English question shows in its word order.
#[rustfmt::skip]
fn asks(evidence: &Evidence, sentence: &Sentence) -> bool {
    let speech = evidence.speech;
    let is_verb = |word| matches!(word,
        "did" | "do" | "does" | "is" | "are" | "was" | "were" | "can" | "could" | "will" | "would" | "should" | "have" | "has");
    let is_subject = |word| matches!(word, "you" | "we" | "i" | "they" | "he" | "she" | "it" | "there" | "that" | "this");
    let is_wh = |word| matches!(word, "what" | "how" | "why" | "who" | "where" | "when");
    let words @ [first, second, third, _] = opening(evidence, sentence);
    let is_inverted = is_verb(first) && is_subject(second) && !matches!([first, second], ["do" | "have", "it" | "that" | "this"])
        || is_wh(first) && (is_verb(second) || matches!(second, "much" | "many" | "about") || first == "how" && is_verb(third));
    let is_indirect = words.contains(&"wondering") || words[..3] == ["my", "question", "is"];
    match sentence.mark {
        // A tag makes no question of a statement: "It rained, right?"
        Mark::Question => is_inverted || is_wh(first) || sentence.size < 4 || !sentence.shown(speech).next_back().is_some_and(|last| {
            matches!(speech.text(last), "right" | "okay" | "ok" | "yeah" | "know" | "huh" | "eh")
        }),
        Mark::Stop => is_indirect,
        Mark::None | Mark::Comma => !sentence.span.cut_before && (is_inverted || is_indirect),
    }
}

/// The sentences that answer the one at `at`: a yes or no, if there is one, and the first that says
/// something. None if no answer is near.
fn answer(
    evidence: &Evidence,
    sentences: &[Sentence],
    contexts: &[Context],
    at: usize,
) -> Vec<usize> {
    let question = &sentences[at];
    let ahead = at + 1..sentences.len().min(at + 1 + LOOK_AHEAD);
    let reply = ahead.clone().find(|&next| !is_same_speaker(evidence, question, &sentences[next]));
    let reply = reply.filter(|&next| sentences[next].start() - question.end() <= RHETORICAL);
    let first = reply.unwrap_or(at + 1);
    let is_open = matches!(
        opening(evidence, question),
        ["what" | "what's" | "how" | "why" | "who" | "where" | "when" | "which"]
    );
    let mut answer = Vec::new();
    for next in first..ahead.end {
        let sentence = &sentences[next];
        let terms = substance(evidence, sentence);
        if !is_same_speaker(evidence, &sentences[first], sentence)
            || evidence.looped[sentence.opening]
        {
            break;
        } else if contexts[next].is_question {
            if terms > Some(0) {
                break;
            }
        } else if terms >= Some(FULL_ANSWER)
            || terms > Some(0)
                && next == first
                && sentence.size <= SHORT_ANSWER
                && !stalls(evidence, sentence)
                && !says_yes_or_no(evidence, sentence)
        {
            answer.push(next);
            break;
        } else if next == first && !is_open && says_yes_or_no(evidence, sentence) {
            answer.push(next);
        }
    }
    answer
}

/// "That's a tough one.", "Let me think."
fn stalls(evidence: &Evidence, sentence: &Sentence) -> bool {
    matches!(
        opening(evidence, sentence),
        ["that's" | "let" | "let's" | "it's" | "good" | "great" | "interesting"]
    )
}

fn says_yes_or_no(evidence: &Evidence, sentence: &Sentence) -> bool {
    let word = evidence.speech.text(sentence.opening);
    // A quote shows these only where they are "uh uh" or "mm hmm".
    matches!(word, "uh" | "mm")
        || matches!(evidence.cue(sentence.opening), Cue::Assent | Cue::Negation)
            && !matches!(word, "well" | "oh" | "okay")
}

fn is_short_answer(evidence: &Evidence, question: &Sentence, answer: &Sentence) -> bool {
    let is_own = is_same_speaker(evidence, question, answer)
        && evidence.speech.segment(answer.opening).speaker.is_some();
    let longest = match (is_own, says_yes_or_no(evidence, answer)) {
        (false, true) => SHORT_YES_OR_NO,
        // "Was it worth it? No."
        _ => SHORT_ANSWER,
    };
    answer.size <= longest || evidence.speech.text(answer.opening) == "because"
}
