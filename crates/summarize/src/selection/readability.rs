//! How well a sentence reads alone, which annotators of whole transcripts never judged.

use crate::sentences::{Sentence, is_lower_case};
use crate::words::{Cue, Evidence};

/// The share of its relevance that a sentence loses for each marked cut, for each other sign of
/// being a fragment, for each false start, and for a greeting.
const CUT: f32 = 0.12;
const FRAGMENT: f32 = 0.3;
const FALSE_START: f32 = 0.06;
const GREETS: f32 = 0.3;
/// The share that it loses for each word that it is short of a full sentence.
const MISSING_WORD: f32 = 0.04;
const FULL_SENTENCE: usize = 10;
/// In words: a pair that comes again this soon was a false start.
const RESTART_REACH: usize = 4;

/// From 0 to 1.
pub(super) fn readability(evidence: &Evidence, sentence: &Sentence) -> f32 {
    let (speech, span) = (evidence.speech, sentence.span);
    let cuts = i32::from(span.cut_before) + i32::from(span.cut_after);
    let last = speech.words[sentence.end() - 1].text.as_str();
    let trails_off = !span.cut_after
        && (last.ends_with(['…', '-', '—']) || last.ends_with(".."))
        && speech.form(sentence.end() - 1).is_stop_word;
    let opens_midway = !span.cut_before
        && sentence.mark.ends_sentence()
        && (matches!(speech.text(sentence.opening), "of" | "than" | "or")
            || is_lower_case(speech, sentence.start())
                && sentence.end() < speech.len()
                && !is_lower_case(speech, sentence.end()));
    let greets = sentence.words().any(|word| evidence.cue(word) == Cue::Greeting);
    (1.0 - CUT).powi(cuts)
        * (1.0 - FRAGMENT).powi(i32::from(trails_off) + i32::from(opens_midway))
        * (1.0 - FALSE_START).powi(false_starts(evidence, sentence))
        * (1.0 - GREETS * f32::from(greets))
        * (1.0 - MISSING_WORD * FULL_SENTENCE.saturating_sub(sentence.size) as f32)
}

/// The repetitions, broken-off words and fresh starts that a quote would still show.
fn false_starts(evidence: &Evidence, sentence: &Sentence) -> i32 {
    let speech = evidence.speech;
    let forms = speech.tokens.form_ids();
    let is_shown = |word: usize| word < sentence.end() && !speech.tokens.disfluent()[word];
    let is_false_start = |&word: &usize| {
        if !is_shown(word + 1) || speech.form(word).is_numeral {
            return false;
        }
        let (written, next) = (&speech.words[word].text, &speech.words[word + 1].text);
        let is_repeated = |by: usize| {
            is_shown(word + by + 1) && forms[word..word + 2] == forms[word + by..word + by + 2]
        };
        let breaks_off = written.ends_with(['…', '-'])
            || written.ends_with('.') && speech.form(word).is_stop_word;
        let starts_again = speech.form(word + 1).is_stop_word
            && is_lower_case(speech, word)
            && next.starts_with(|c: char| c.is_uppercase() && c != 'I');
        breaks_off
            || starts_again
            || forms[word] == forms[word + 1]
            || (2..=RESTART_REACH).any(is_repeated)
    };
    sentence.shown(speech).filter(is_false_start).count() as i32
}
