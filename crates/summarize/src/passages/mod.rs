//! What can be quoted: a sentence, with whatever must come with it.

mod punctuation;
mod run_ons;
mod sentences;

use std::ops::Range;

use earmark_scoring::TermCounts;

use punctuation::is_lower_case;
pub(crate) use punctuation::{Mark, mark_after};
use run_ons::qualifies;
pub(crate) use run_ons::sentence_end_features;
use sentences::{Sentence, find_sentences};

use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::tune;
use crate::speech::Speech;

/// An answer of up to this many words needs its question, and so does a longer one that opens with yes or no.
const SHORT_ANSWER: usize = 6;
const SHORT_YES_OR_NO: usize = 12;
/// A speaker's sentence survives an interruption of up to this many words.
const SHORT_INTERRUPTION: usize = 8;

/// Sentences that are quoted together or not at all.
pub(crate) struct Unit {
    /// At least one, in order.
    pub sentences: Vec<Sentence>,
    /// How many words a quote would show.
    pub size: usize,
    pub terms: TermCounts,
    pub has_answer: bool,
}

impl Unit {
    pub(crate) fn start(&self) -> usize {
        self.sentences[0].span.start
    }

    pub(crate) fn last(&self) -> &Sentence {
        &self.sentences[self.sentences.len() - 1]
    }

    /// From its first word to its last, interruptions included.
    pub(crate) fn extent(&self) -> Range<usize> {
        self.start()..self.last().span.end
    }

    /// Its words, hesitations included.
    pub(crate) fn words(&self) -> impl Iterator<Item = usize> + Clone {
        self.sentences.iter().flat_map(|sentence| sentence.span.clone())
    }

    pub(crate) fn shown<'a>(&'a self, speech: &'a Speech) -> impl Iterator<Item = usize> + Clone {
        self.sentences.iter().flat_map(|sentence| speech.shown(sentence.span.clone()))
    }
}

/// Every unit that shows a word, in order of their first words.
pub(crate) fn find_units(evidence: &Evidence) -> Vec<Unit> {
    let speech = evidence.speech;
    let mut units: Vec<Unit> = Vec::new();
    for mut sentence in find_sentences(evidence) {
        let size = speech.shown_count(&sentence.span);
        let Some(first) =
            speech.shown(sentence.span.clone()).find(|&word| !speech.form(word).text.is_empty())
        else {
            continue;
        };
        let longest = tune("JOINED", 70.0) as usize;
        let joinable = |unit: &Unit| !evidence.looped[first] && !evidence.looped[unit.start()];
        let recent = units.iter_mut().rev().take(4).enumerate().filter(|(_, unit)| joinable(unit));
        let mut owner = None;
        for (back, unit) in recent {
            if unit.size + size <= longest && resumes(evidence, unit.last(), first) {
                let interrupted = unit.sentences.len() - 1;
                (unit.sentences[interrupted].cut_after, sentence.cut_before) = (true, true);
            } else if back == 0 && !unit.has_answer && answers(evidence, unit, &sentence, first) {
                unit.has_answer = true;
            } else if !(back == 0
                && unit.size <= 2 * longest
                && corrects(evidence, unit.last(), first))
            {
                continue;
            }
            owner = Some(unit);
            break;
        }
        match owner {
            Some(unit) => {
                unit.sentences.push(sentence);
                unit.size += size;
            }
            None => {
                // Text that is cased and punctuated shows where a sentence was joined late.
                sentence.cut_before |= starts_midway(evidence, &sentence);
                units.push(Unit {
                    sentences: vec![sentence],
                    size,
                    terms: TermCounts::default(),
                    has_answer: false,
                });
            }
        }
    }
    for unit in &mut units {
        unit.terms = TermCounts::new(unit.words().flat_map(|word| evidence.terms(word)).copied());
    }
    units
}

/// A small letter shows it, where the sentence after has a capital.
fn starts_midway(evidence: &Evidence, sentence: &Sentence) -> bool {
    let (speech, Range { start, end }) = (evidence.speech, sentence.span.clone());
    let changes_speaker = start > 0 && evidence.speakers[start - 1] != evidence.speakers[start];
    let is_cased = sentence.mark.ends_sentence()
        && speech.words.get(end).is_some_and(|next| next.text.starts_with(char::is_uppercase));
    changes_speaker && is_cased && is_lower_case(speech, start)
}

/// Whether the speaker of `before` takes it up again at `first`, after someone cut in.
fn resumes(evidence: &Evidence, before: &Sentence, first: usize) -> bool {
    let (speech, last) = (evidence.speech, before.span.end - 1);
    let was_interrupted = evidence.speakers[last] == evidence.speakers[first]
        && evidence.speakers[last] != evidence.speakers[last + 1];
    let stops_short = before.mark == Mark::Comma
        || speech.form(last).is_stop_word
        || before.span.clone().rev().take(4).any(|word| evidence.cue(word) == Cue::Negation);
    let goes_on = before.cut_after && stops_short && is_lower_case(speech, first)
        || qualifies(evidence, first)
        || evidence.cue(first) == Cue::Condition && is_lower_case(speech, first);
    was_interrupted
        && first - last <= tune("INTERRUPT", SHORT_INTERRUPTION as f32) as usize
        && !before.mark.ends_sentence()
        && goes_on
}

/// Whether `sentence` is an answer to `unit` that is too short to stand alone.
fn answers(evidence: &Evidence, unit: &Unit, sentence: &Sentence, first: usize) -> bool {
    let (speech, question) = (evidence.speech, unit.last());
    let is_same_voice = speech.segment(first).speaker.is_some()
        && evidence.speakers[first] == evidence.speakers[question.span.start];
    let says_yes_or_no = matches!(evidence.cue(first), Cue::Assent | Cue::Negation);
    let limit = if says_yes_or_no { SHORT_YES_OR_NO } else { SHORT_ANSWER };
    let asks = question.mark == Mark::Question
        || question.mark == Mark::None
            && !question.cut_before
            && opens_question(evidence, question);
    let replies = sentence.mark != Mark::Question
        && !sentence.cut_after
        && (!is_same_voice || says_yes_or_no && speech.shown_count(&sentence.span) <= 2);
    asks && replies && speech.shown_count(&sentence.span) <= limit
}

/// Without punctuation, an English question shows in its word order.
fn opens_question(evidence: &Evidence, sentence: &Sentence) -> bool {
    let speech = evidence.speech;
    let mut words = speech
        .shown(sentence.span.clone())
        .skip_while(|&word| matches!(evidence.cue(word), Cue::Connective | Cue::Assent));
    words.next().is_some_and(|word| {
        matches!(
            speech.form(word).text.as_str(),
            "what"
                | "how"
                | "why"
                | "who"
                | "where"
                | "when"
                | "did"
                | "do"
                | "does"
                | "is"
                | "are"
                | "can"
                | "could"
                | "will"
                | "would"
                | "should"
                | "have"
                | "has"
        )
    })
}

fn corrects(evidence: &Evidence, before: &Sentence, first: usize) -> bool {
    evidence.speakers[before.span.start] == evidence.speakers[first] && qualifies(evidence, first)
}
