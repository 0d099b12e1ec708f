//! How each sentence is worded, and how each of its words stands in the recording.

use crate::network::{Features, Vector, cosine};
use crate::sentences::{Mark, Sentence};
use crate::series::{Sums, counts, mean};
use crate::words::Evidence;

/// In words: a sentence's surroundings.
const AROUND: usize = 40;
/// In words: a term that is not said again within this distance might as well never be.
const FAR: u32 = 4000;
/// Terms are counted as if in a recording of this many words.
const USUAL_LENGTH: f32 = 5000.0;

pub(super) fn add(features: &mut Features, evidence: &Evidence, sentences: &[Sentence]) {
    let (speech, each) = (evidence.speech, || sentences.iter());
    features.add("words", each().map(|sentence| (sentence.size as f32).ln()));
    features.add("question", each().map(|sentence| f32::from(sentence.mark == Mark::Question)));
    features.add("punctuated", each().map(|sentence| f32::from(sentence.mark.ends_sentence())));
    features.add("cut before", each().map(|sentence| f32::from(sentence.span.cut_before)));
    features.add("cut after", each().map(|sentence| f32::from(sentence.span.cut_after)));
    let usual = mean(each().map(|sentence| (sentence.size as f32).ln()));
    features
        .add("words above the mean", each().map(|sentence| (sentence.size as f32).ln() - usual));

    let mut add_means = |own, around, value: &dyn Fn(usize) -> f32| {
        let sums = Sums::new((0..speech.len()).map(value));
        let overall = sums.overall();
        features.add(own, each().map(|sentence| sums.mean(sentence.words()) - overall));
        let window =
            |sentence: &Sentence| sentence.start().saturating_sub(AROUND)..sentence.end() + AROUND;
        features.add(around, each().map(|sentence| sums.mean(window(sentence)) - overall));
    };
    add_means("content", "content around", &|word| f32::from(!evidence.terms(word).is_empty()));
    add_means("letters", "letters around", &|word| speech.text(word).len().min(16) as f32);
    add_means("figures", "figures around", &|word| f32::from(speech.form(word).is_numeral));
    add_means("disfluency", "disfluency around", &|word| {
        f32::from(speech.tokens.disfluent()[word])
    });
}

/// From 0: how often a recording of `words` words comes back to a term. Beyond an hour or two, a
/// longer recording has more subjects, not rarer terms.
pub(super) fn centrality(mentions: f32, words: usize) -> f32 {
    (USUAL_LENGTH * mentions / (words as f32).max(USUAL_LENGTH / 5.0)).ln_1p()
}

/// Where else the recording uses each word's term.
pub(super) struct Mentions {
    /// For each word, how many words lie between it and the term's last and next use, at most [`FAR`].
    gaps: Vec<[u16; 2]>,
    /// For each term.
    centralities: Vec<f32>,
    /// For each form, its cosine to the recording.
    cosines: Vec<f32>,
    /// For each word, whether a sentence begins with it.
    opens: Vec<bool>,
}

impl Mentions {
    pub(super) fn new(evidence: &Evidence, sentences: &[Sentence], centre: &Vector) -> Self {
        let speech = evidence.speech;
        let mut gaps = vec![[FAR as u16; 2]; speech.len()];
        let mut last_uses = vec![None; speech.tokens.term_count()];
        let mut terms = Vec::new();
        for word in 0..speech.len() {
            let Some(&term) = evidence.terms(word).last() else { continue };
            if let Some(last) = last_uses[term as usize].replace(word as u32) {
                let gap = FAR.min(word as u32 - last) as u16;
                (gaps[word][0], gaps[last as usize][1]) = (gap, gap);
            }
            terms.push(term);
        }
        let mut opens = vec![false; speech.len()];
        sentences.iter().for_each(|sentence| opens[sentence.opening] = true);
        Self {
            gaps,
            centralities: counts(&terms)
                .into_iter()
                .map(|count| centrality(count, speech.len()))
                .collect(),
            cosines: evidence.entries.iter().map(|entry| cosine(&entry.vector, centre)).collect(),
            opens,
        }
    }

    pub(super) fn features(&self, evidence: &Evidence, words: &[usize]) -> Features {
        let (speech, each) = (evidence.speech, || words.iter().copied());
        let central = |word| {
            evidence.terms(word).last().map_or(0.0, |&term| self.centralities[term as usize])
        };
        let is_content = |word| f32::from(!evidence.terms(word).is_empty());
        let nearness = |word: usize, side: usize| {
            1.0 - (f32::from(self.gaps[word][side]) / FAR as f32).sqrt().sqrt()
        };
        let is_first = |word: usize| u32::from(self.gaps[word][0]) == FAR;
        let written = |word: usize| speech.words[word].text.as_str();
        let mut features = Features::default();
        features.add("content", each().map(is_content));
        features.add("central", each().map(central));
        features.add("tf-idf", each().map(|word| central(word) * evidence.entry(word).rarity));
        features.add("first mention", each().map(|word| central(word) * f32::from(is_first(word))));
        features.add("said before", each().map(|word| nearness(word, 0)));
        features.add("said after", each().map(|word| nearness(word, 1)));
        features.add("rarity", each().map(|word| evidence.entry(word).rarity));
        features.add("noun", each().map(|word| evidence.entry(word).noun));
        features.add(
            "cosine to the recording",
            each().map(|word| self.cosines[speech.tokens.form_ids()[word] as usize]),
        );
        features.add("figure", each().map(|word| f32::from(speech.form(word).is_numeral)));
        features.add(
            "name",
            each().map(|word| f32::from(evidence.vocabulary.is_some() && evidence.is_name(word))),
        );
        features
            .add("comma", each().map(|word| f32::from(written(word).ends_with([',', ';', ':']))));
        features.add("opens", each().map(|word| f32::from(self.opens[word])));
        features.add("letters", each().map(|word| speech.text(word).len().min(16) as f32));
        features
    }
}
