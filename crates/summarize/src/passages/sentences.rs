//! Splits a recording into sentences of one speaker.

use std::ops::Range;

use super::punctuation::{Mark, is_lower_case, mark_after};
use super::run_ons::{best_ends, sentence_end_features, written_odds};
use crate::evidence::{Evidence, UNTIMED};
use crate::model::tune;

/// With fewer full stops than one in this many words, the recognizer does not punctuate.
const SPARSEST_PUNCTUATION: usize = 100;
/// No sentence goes on after this many seconds of silence.
const LONGEST_PAUSE: f32 = 6.0;

#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    pub span: Range<usize>,
    pub cut_before: bool,
    pub cut_after: bool,
    /// The punctuation that it ends with.
    pub mark: Mark,
}

/// Every sentence in order, loops included.
pub(crate) fn find_sentences(evidence: &Evidence) -> Vec<Sentence> {
    let speech = evidence.speech;
    let marks: Vec<Mark> = (0..speech.len()).map(|word| mark_after(speech, word)).collect();
    let punctuated = marks.iter().filter(|mark| mark.ends_sentence()).count()
        * SPARSEST_PUNCTUATION
        > speech.len();
    // A character is about half a word.
    let scale = if 2 * speech.words.iter().filter(|word| word.attached).count() > speech.len() {
        2
    } else {
        1
    };
    let (longest_whole, longest_piece) =
        (scale * tune("WHOLE", 70.0) as usize, scale * tune("PIECE", 45.0) as usize);
    let is_run_on = |run: &Range<usize>| {
        let closed = marks[run.end - 1].ends_sentence();
        !evidence.looped[run.start]
            && (speech.shown_count(run) > longest_whole || !punctuated && !closed)
    };

    let runs = runs(evidence, &marks, punctuated);
    let unsure = |run: &Range<usize>| match is_run_on(run) {
        true => run.clone(),
        false => run.end - usize::from(!marks[run.end - 1].ends_sentence())..run.end,
    };
    let words: Vec<usize> = runs.iter().flat_map(unsure).collect();
    let mut odds = vec![f32::INFINITY; speech.len()];
    let predicted =
        evidence.model.forests.sentence_end.predict(&sentence_end_features(evidence, &words));
    for (&word, predicted) in words.iter().zip(predicted) {
        odds[word] = predicted
            + if word + 1 < speech.len() { written_odds(evidence, &marks, word) } else { 2.0 };
    }

    let (eagerness, sure) =
        (if punctuated { -1.0 } else { tune("EAGER", 1.0) }, tune("SURE", -0.7));
    let mut sentences: Vec<Sentence> = Vec::new();
    for run in runs {
        let mut start = run.start;
        let ends = match is_run_on(&run) {
            true => best_ends(
                &run,
                &odds[run.clone()].iter().map(|odds| odds.min(20.0)).collect::<Vec<_>>(),
                longest_piece,
                eagerness,
            ),
            false => vec![run.end],
        };
        for end in ends {
            let (mark, inside) = (marks[end - 1], end < run.end);
            let cut_after = if inside {
                punctuated || odds[end - 1] < sure
            } else {
                dangles(evidence, &(start..end), mark, odds[end - 1], punctuated)
            };
            let cut_before = sentences.last().is_some_and(|last| {
                last.cut_after && evidence.speakers[start - 1] == evidence.speakers[start]
            });
            sentences.push(Sentence { span: start..end, cut_before, cut_after, mark });
            start = end;
        }
    }
    sentences
}

/// Whether a speaker broke off at the end of `span`, where the log-odds of a sentence's end are `odds`.
fn dangles(
    evidence: &Evidence,
    span: &Range<usize>,
    mark: Mark,
    odds: f32,
    punctuated: bool,
) -> bool {
    let (speech, last) = (evidence.speech, span.end - 1);
    let is_weak = speech.form(last).is_stop_word;
    let unfinished = match punctuated {
        true => span.len() > 3 && (is_weak || is_lower_case(speech, span.end)),
        false => is_weak && odds < -3.0,
    };
    !mark.ends_sentence()
        && (mark == Mark::Comma || unfinished || evidence.looped.get(span.end) == Some(&true))
}

/// The stretches between sure ends: punctuation, a change of speaker, a long silence, a loop's edge.
fn runs(evidence: &Evidence, marks: &[Mark], punctuated: bool) -> Vec<Range<usize>> {
    let speech = evidence.speech;
    let mut ends: Vec<bool> = marks.iter().map(|mark| mark.ends_sentence()).collect();
    for &(first, segment) in speech.segments.iter().skip(1) {
        // Cues and segments cut through sentences, but an utterance or a bare line is all we know of one.
        ends[first - 1] |=
            segment.id.is_some() || !punctuated && evidence.pause(first - 1) == UNTIMED;
    }
    let (mut runs, mut start) = (Vec::new(), 0);
    for word in 0..speech.len() {
        let changes = evidence.speakers.get(word + 1) != Some(&evidence.speakers[word])
            || evidence.looped[word + 1] != evidence.looped[word];
        if ends[word] || changes || evidence.pause(word) > LONGEST_PAUSE {
            runs.push(start..word + 1);
            start = word + 1;
        }
    }
    runs
}
