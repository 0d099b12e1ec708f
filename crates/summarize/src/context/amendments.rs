//! Sentences that change what another says: the rest of an interrupted one, a correction, a
//! condition, a denial, and the announcement that a claim is someone else's.

use super::{Context, bind, is_same_speaker, opening, substance};
use crate::sentences::{Amendment, Mark, Sentence, amendment, is_lower_case};
use crate::words::{Cue, Evidence};

/// How many sentences back one may find the one that it belongs to.
const LOOK_BACK: usize = 4;
/// In words: "Sorry, fourteen." corrects, where a long sentence that opens so says something new.
const SHORT_CORRECTION: usize = 8;
/// In words: what a speaker's sentence survives.
const SHORT_INTERRUPTION: usize = 8;
/// In words: a chain this long takes no more, so that it cannot swallow the budget.
const LONGEST_CHAIN: usize = 70;
/// In words: how far into a sentence its denial of the last one is looked for.
const DENIAL_REACH: usize = 9;
/// In words: a longer sentence that speaks of a myth or a rumour has told it too.
const SHORT_ANNOUNCEMENT: usize = 12;

pub(super) fn link(evidence: &Evidence, sentences: &mut [Sentence], contexts: &mut [Context]) {
    // The words of each sentence with those that it is bound to before it.
    let mut chains: Vec<usize> = sentences.iter().map(|sentence| sentence.size).collect();
    for at in 1..sentences.len() {
        let sentence = sentences[at];
        if evidence.looped[sentence.opening] {
            continue;
        }
        let is_open = |&before: &usize| {
            chains[before] <= LONGEST_CHAIN && !evidence.looped[sentences[before].opening]
        };
        let recent = (at.saturating_sub(LOOK_BACK)..at).rev().filter(is_open);
        let mut claims =
            recent.clone().filter(|&before| substance(evidence, &sentences[before]) > Some(0));
        let bound = if let Some(before) =
            recent.clone().find(|&before| resumes(evidence, &sentences[before], sentence.opening))
        {
            (sentences[before].span.cut_after, sentences[at].span.cut_before) = (true, true);
            Some(before)
        } else if denies(evidence, &sentence) {
            claims.next()
        } else if amends(evidence, &sentence) {
            // A listener's "Okay." may come between.
            let is_own = |&before: &usize| is_same_speaker(evidence, &sentences[before], &sentence);
            claims.next().or(recent.clone().next()).filter(is_own)
        } else {
            None
        };
        if let Some(before) = bound {
            chains[at] += chains[before];
            bind(contexts, before, at);
        }
        if is_same_speaker(evidence, &sentences[at - 1], &sentence)
            && announces(evidence, &sentences[at - 1])
        {
            bind(contexts, at - 1, at);
        }
    }
}

/// Whether the word `first` takes up a sentence into which someone cut.
fn resumes(evidence: &Evidence, before: &Sentence, first: usize) -> bool {
    let (speech, speakers, last) = (evidence.speech, &evidence.speakers, before.end() - 1);
    let was_interrupted = speakers[last] == speakers[first] && speakers[last] != speakers[last + 1];
    if !was_interrupted || first - last > SHORT_INTERRUPTION || before.mark.ends_sentence() {
        return false;
    }
    let is_negated = before.words().rev().take(4).any(|word| evidence.cue(word) == Cue::Negation);
    let stops_short = before.span.cut_after
        && (before.mark == Mark::Comma || speech.form(last).is_stop_word || is_negated);
    amendment(evidence, first).is_some()
        || is_lower_case(speech, first) && (stops_short || evidence.cue(first) == Cue::Condition)
}

/// Whether a sentence restricts or corrects what its speaker just said.
fn amends(evidence: &Evidence, sentence: &Sentence) -> bool {
    match amendment(evidence, sentence.opening) {
        Some(Amendment::MayCorrect) => sentence.size <= SHORT_CORRECTION,
        other => other.is_some(),
    }
}

/// Whether a sentence says that the one before it is false: "That is not true.", "No, we won't."
#[rustfmt::skip]
fn denies(evidence: &Evidence, sentence: &Sentence) -> bool {
    let speech = evidence.speech;
    let (mut is_negated, mut points_back) = (false, false);
    for word in super::proper_words(evidence, sentence).take(DENIAL_REACH) {
        let is_bare = points_back || sentence.size <= SHORT_CORRECTION / 2;
        match speech.text(word) {
            "that" | "that's" | "this" | "it" | "it's" | "which" | "those" | "these" | "claim" | "claims" | "story"
            | "report" | "reports" | "rumour" | "rumor" | "they" | "they're" | "he" | "he's" | "she" | "she's"
            | "das" | "ce" | "eso" | "esto" | "dat" | "isso" | "это" => points_back = true,
            "true" | "correct" | "accurate" | "case" | "happen" | "happened" | "happening" | "wahr" | "richtig" | "vrai"
            | "verdad" | "cierto" | "vero" | "verdade" | "waar" | "правда" | "так"
                if is_negated && is_bare => return true,
            "right" | "so" if is_negated && is_bare && word + 1 == sentence.end() => return true,
            "stimmt" | "klopt" if (word..sentence.end()).any(|later| evidence.cue(later) == Cue::Negation) => return true,
            "false" | "untrue" | "wrong" | "incorrect" | "inaccurate" | "mistaken" | "nonsense" | "rubbish" | "lie" | "lies"
            | "myth" | "fiction" | "fabrication" | "baseless" | "unfounded" | "debunked" | "joke" | "falsch" | "faux"
            | "falso" | "mentira" | "неправда"
                if !is_negated && is_bare => return true,
            "deny" | "denied" | "denies" | "disagree" | "kidding" | "joking" | "retract" if !is_negated && sentence.size <= SHORT_CORRECTION => return true,
            _ if evidence.cue(word) == Cue::Negation => is_negated = true,
            // It has a subject of its own.
            _ if evidence.is_noun(word) => return false,
            _ => {}
        }
    }
    // "We will not.", "It didn't."
    let ends_negated = sentence.shown(speech).next_back().is_some_and(|last| speech.text(last) == "not" || speech.text(last).ends_with("n't"));
    is_negated && ends_negated && sentence.mark == Mark::Stop && (2..=5).contains(&sentence.size)
        || opening(evidence, sentence) == ["not", "at", "all", ""]
}

/// Whether a sentence says that the next is not the speaker's own view: "Here is what they claimed."
#[rustfmt::skip]
fn announces(evidence: &Evidence, sentence: &Sentence) -> bool {
    let speech = evidence.speech;
    let Some(last) = sentence.shown(speech).next_back() else { return false };
    let is_report = matches!(speech.text(last), "claimed" | "claims" | "alleged" | "alleges" | "wrote" | "quote" | "imagine" | "suppose");
    let is_of_falsehood = || sentence.shown(speech).any(|word| matches!(speech.text(word),
        "falsely" | "wrongly" | "myth" | "misconception" | "rumour" | "rumor" | "hypothetical" | "hypothetically"));
    let points_back = matches!(opening(evidence, sentence), ["that" | "that's" | "it" | "it's" | "which"]);
    !points_back && sentence.mark != Mark::Question && (is_report || sentence.size <= SHORT_ANNOUNCEMENT && is_of_falsehood())
}
