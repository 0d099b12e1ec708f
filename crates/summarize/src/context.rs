//! What must be quoted with each sentence, so that it stands alone and says what the speaker did.

mod amendments;
mod pronouns;
mod questions;

use crate::sentences::Sentence;
use crate::words::{Cue, Evidence};

/// A greeting may name this many things ("Thanks, Mary, and welcome to Town Talk") and say nothing.
const GREETING_TERMS: usize = 4;

/// How one sentence depends on others, by their places in the recording's list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Context {
    /// The sentences without which it is not quoted.
    pub needs: Vec<u32>,
    /// A sentence without which it is harder to follow.
    pub leans_on: Option<u32>,
    /// Whether what it needs is not to be found: the answer to its question, or whom it speaks of.
    pub dangles: bool,
    pub is_question: bool,
}

impl Context {
    /// Whether it needs a sentence before its own, which is `at`.
    pub(crate) fn needs_earlier(&self, at: usize) -> bool {
        self.needs.iter().any(|&other| (other as usize) < at)
    }
}

/// Marks the cuts in sentences that were interrupted, and gives each sentence's context.
pub(crate) fn find_contexts(evidence: &Evidence, sentences: &mut [Sentence]) -> Vec<Context> {
    let mut contexts = vec![Context::default(); sentences.len()];
    amendments::link(evidence, sentences, &mut contexts);
    questions::link(evidence, sentences, &mut contexts);
    pronouns::link(evidence, sentences, &mut contexts);
    contexts
}

/// Makes two sentences come together or not at all.
fn bind(contexts: &mut [Context], first: usize, second: usize) {
    contexts[first].needs.push(second as u32);
    contexts[second].needs.push(first as u32);
}

/// How many terms a sentence has besides greetings and courtesies; `None` if it is a formality.
pub(crate) fn substance(evidence: &Evidence, sentence: &Sentence) -> Option<usize> {
    let (mut greetings, mut courtesies, mut terms) = (0, 0, 0);
    for word in sentence.shown(evidence.speech) {
        match evidence.cue(word) {
            Cue::Greeting => greetings += 1,
            Cue::Courtesy => courtesies += 1,
            _ => terms += evidence.terms(word).len(),
        }
    }
    (courtesies <= terms && (greetings == 0 || terms > GREETING_TERMS)).then_some(terms)
}

/// A sentence's words from the first that is not an "and", "so", "well" or "you know".
fn proper_words<'a>(
    evidence: &'a Evidence,
    sentence: &Sentence,
) -> impl Iterator<Item = usize> + Clone + use<'a> {
    let (speech, start) = (evidence.speech, sentence.start());
    let is_aside = move |word: usize| {
        matches!([speech.text(word), speech.text(word + 1)], ["you", "know"] | ["i", "mean"])
    };
    speech.shown(sentence.words()).skip_while(move |&word| {
        matches!(evidence.cue(word), Cue::Connective | Cue::Assent)
            || matches!(speech.text(word), "now" | "like" | "actually" | "basically" | "also" | "")
            || is_aside(word)
            || word > start && is_aside(word - 1)
    })
}

/// The first `N` of [`proper_words`], padded with empty ones.
fn opening<'a, const N: usize>(evidence: &'a Evidence, sentence: &Sentence) -> [&'a str; N] {
    let mut words = proper_words(evidence, sentence);
    std::array::from_fn(|_| words.next().map_or("", |word| evidence.speech.text(word)))
}

fn is_same_speaker(evidence: &Evidence, first: &Sentence, second: &Sentence) -> bool {
    evidence.speakers[first.opening] == evidence.speakers[second.opening]
}
