//! Splits a recording into sentences of one speaker.

mod punctuation;
mod qualifiers;
mod run_ons;

use std::ops::Range;

use earmark_scoring::TermCounts;

pub(crate) use self::punctuation::{Mark, is_lower_case, mark_after};
pub(crate) use self::qualifiers::{Amendment, amendment};
pub(crate) use self::run_ons::sentence_end_features;
use self::run_ons::{Cutter, is_silence, ruled_odds};
use crate::network::WordNetwork;
use crate::words::{Evidence, Speech, UNTIMED};

/// With fewer full stops than one in this many words, the recognizer does not punctuate.
const SPARSEST_PUNCTUATION: usize = 100;
/// A punctuated sentence of more words is a run-on.
const LONGEST_WHOLE: usize = 70;
/// No sentence goes on after this many seconds of silence.
const LONGEST_PAUSE: f32 = 6.0;
/// In log-odds of a sentence's end: below the first a cut is marked, below the second a turn's end too.
const UNSURE: f32 = -0.4;
const UNFINISHED: f32 = -3.0;
/// In log-odds: what each cut gains where nothing is punctuated, and costs elsewhere.
const EAGERNESS: f32 = 1.5;

/// Some of one speaker's words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub words: core::range::Range<usize>,
    /// Whether it begins, and whether it ends, in the middle of a sentence or turn.
    pub cut_before: bool,
    pub cut_after: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sentence {
    pub span: Span,
    /// The first word that a quote would show, and how many it would.
    pub opening: usize,
    pub size: usize,
    /// The punctuation that it ends with.
    pub mark: Mark,
}

impl Sentence {
    pub(crate) fn start(&self) -> usize {
        self.span.words.start
    }

    pub(crate) fn end(&self) -> usize {
        self.span.words.end
    }

    /// Its words, hesitations included.
    pub(crate) fn words(&self) -> Range<usize> {
        self.span.words.into()
    }

    /// The words that a quote shows.
    pub(crate) fn shown(&self, speech: &Speech) -> impl DoubleEndedIterator<Item = usize> + Clone {
        speech.shown(self.words())
    }

    pub(crate) fn terms(&self, speech: &Speech) -> TermCounts {
        TermCounts::new(speech.tokens.terms(self.words()).iter().copied())
    }
}

/// Every sentence that shows a word, in order, loops included.
pub(crate) fn find_sentences(evidence: &Evidence, network: &WordNetwork) -> Vec<Sentence> {
    let speech = evidence.speech;
    let splitter = Splitter::new(evidence);
    let runs = splitter.runs();
    let odds = splitter.odds(&runs, network);
    // Where a recognizer punctuates, it has found the likely ends already.
    let cutter =
        Cutter::new(if splitter.punctuated { -EAGERNESS } else { EAGERNESS }, splitter.scale);

    let (mut sentences, mut was_cut) = (Vec::new(), false);
    for run in runs {
        let ends = if splitter.is_run_on(&run) {
            cutter.ends(&odds[run.clone()])
        } else {
            vec![run.len()]
        };
        let mut start = run.start;
        for end in ends {
            let span = std::mem::replace(&mut start, run.start + end)..start;
            let (mark, odds) = (splitter.marks[span.end - 1], odds[span.end - 1]);
            let cut_before = splitter.starts_midway(&span, was_cut);
            was_cut = if span.end < run.end {
                splitter.punctuated || odds < UNSURE && !is_silence(evidence, span.end - 1)
            } else {
                splitter.breaks_off(&span, odds)
            };
            if let Some(opening) =
                speech.shown(span.clone()).find(|&word| !speech.form(word).text.is_empty())
            {
                let size = speech.shown_count(&span);
                let span = Span { words: span.into(), cut_before, cut_after: was_cut };
                sentences.push(Sentence { span, opening, size, mark });
            }
        }
    }
    sentences
}

struct Splitter<'a> {
    evidence: &'a Evidence<'a>,
    marks: Vec<Mark>,
    punctuated: bool,
    /// How many of the transcript's words make one: a Chinese character is about half a word.
    scale: usize,
}

impl<'a> Splitter<'a> {
    fn new(evidence: &'a Evidence) -> Self {
        let speech = evidence.speech;
        let marks: Vec<Mark> = (0..speech.len()).map(|word| mark_after(speech, word)).collect();
        let stops = marks.iter().filter(|mark| mark.ends_sentence()).count();
        let attached = speech.words.iter().filter(|word| word.attached).count();
        let scale = 1 + usize::from(2 * attached > speech.len());
        Self {
            evidence,
            marks,
            punctuated: stops * SPARSEST_PUNCTUATION * scale > speech.len(),
            scale,
        }
    }

    /// The stretches between sure ends: punctuation, a change of speaker, a long silence, a loop's edge.
    fn runs(&self) -> Vec<Range<usize>> {
        let Evidence { speech, speakers, looped, pauses, .. } = self.evidence;
        let mut ends: Vec<bool> = self.marks.iter().map(|mark| mark.ends_sentence()).collect();
        for &(first, segment) in speech.segments.iter().skip(1) {
            // Cues and segments cut through sentences, but an utterance or a bare line is all we know of one.
            ends[first - 1] |=
                segment.id.is_some() || !self.punctuated && pauses[first - 1] == UNTIMED;
        }
        let changes = |word: usize| {
            speakers.get(word + 1) != Some(&speakers[word]) || looped[word + 1] != looped[word]
        };
        let lasts = (0..speech.len())
            .filter(|&word| ends[word] || changes(word) || pauses[word] > LONGEST_PAUSE);
        lasts.scan(0, |start, last| Some(std::mem::replace(start, last + 1)..last + 1)).collect()
    }

    fn is_run_on(&self, run: &Range<usize>) -> bool {
        let is_open = !self.punctuated && !self.marks[run.end - 1].ends_sentence();
        !self.evidence.looped[run.start]
            && (is_open || self.evidence.speech.shown_count(run) > LONGEST_WHOLE * self.scale)
    }

    /// For each word of a run-on, the log-odds that a sentence ends with it.
    fn odds(&self, runs: &[Range<usize>], network: &WordNetwork) -> Vec<f32> {
        let evidence = self.evidence;
        let mut odds = vec![0.0; self.marks.len()];
        let words = runs.iter().filter(|run| self.is_run_on(run)).cloned().flatten();
        let words: Vec<usize> = words.filter(|word| word + 1 < odds.len()).collect();
        let features = |words: &[usize]| sentence_end_features(evidence, words);
        let learned = network.predict(&evidence.inputs(&words, &features));
        for (&word, learned) in words.iter().zip(learned) {
            odds[word] = learned + ruled_odds(evidence, &self.marks, word);
        }
        odds
    }

    /// Whether a speaker broke off at the end of a run's last `span`, where a sentence ends with log-odds `odds`.
    fn breaks_off(&self, span: &Range<usize>, odds: f32) -> bool {
        let (speech, mark) = (self.evidence.speech, self.marks[span.end - 1]);
        let is_weak = speech.form(span.end - 1).is_stop_word;
        let is_unfinished = match self.punctuated {
            true => span.len() > 3 && (is_weak || is_lower_case(speech, span.end)),
            false => is_weak && odds < UNFINISHED,
        };
        let runs_into_loop = self.evidence.looped.get(span.end) == Some(&true);
        !mark.ends_sentence() && (mark == Mark::Comma || is_unfinished || runs_into_loop)
    }

    /// Whether `span` follows a cut in its speaker's words, or opens a turn with a small letter in cased text.
    fn starts_midway(&self, span: &Range<usize>, follows_cut: bool) -> bool {
        let Evidence { speech, speakers, .. } = self.evidence;
        if span.start == 0 || speakers[span.start - 1] == speakers[span.start] {
            return follows_cut;
        }
        let next_has_capital = speech
            .words
            .get(span.end)
            .is_some_and(|next| next.text.starts_with(char::is_uppercase));
        is_lower_case(speech, span.start)
            && self.marks[span.end - 1].ends_sentence()
            && next_has_capital
    }
}
