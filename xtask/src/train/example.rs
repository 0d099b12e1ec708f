//! One transcript with its true answers.

use anyhow::Result;
use earmark_eval::Truth;
use earmark_summarize::training::{Lexicon, Model};
use earmark_summarize::{Language, Options, Summarizer};
use earmark_transcript::{CompactString, Recording, Transcript};

use super::sets::{REFERENCE, Set};

pub struct Example<'a> {
    pub set: &'static Set,
    pub truth: Truth<'a>,
    /// Each word's row in the lexicon; unknown words have none.
    pub rows: Vec<Option<usize>>,
    /// Each word without case or punctuation.
    pub forms: Vec<CompactString>,
    /// Whether the reference ends a sentence after each word.
    pub sentence_ends: Vec<bool>,
}

pub fn summarizer<'a>(transcript: &'a Transcript, model: &'a Model) -> Result<Summarizer<'a>> {
    let options = Options::default().with_language(Language::ENGLISH);
    Ok(Summarizer::new(transcript, &options)?.with_model(model))
}

impl<'a> Example<'a> {
    pub fn new(set: &'static Set, recording: &'a Recording, lexicon: &Lexicon) -> Result<Self> {
        let (truth, blank) = (Truth::new(recording)?, Model::default());
        let heard = summarizer(&recording.hypothesis, &blank)?;
        let tokens = heard.tokens();
        let by_form: Vec<_> = tokens.forms().iter().map(|form| lexicon.row(form)).collect();
        let rows: Vec<_> = tokens.form_ids().iter().map(|&form| by_form[form as usize]).collect();

        let written = summarizer(&recording.reference, &blank)?.written_sentence_ends();
        let mut sentence_ends = vec![false; rows.len()];
        let mut last_heard = 0;
        for step in truth.comparison().steps() {
            last_heard = step.hypothesis.map_or(last_heard, |token| token.words().end - 1);
            sentence_ends[last_heard] |=
                step.reference.is_some_and(|token| written[token.words().end - 1]);
        }
        let forms = tokens
            .form_ids()
            .iter()
            .map(|&form| tokens.forms()[form as usize].text.clone())
            .collect();
        Ok(Self { set, truth, rows, forms, sentence_ends })
    }

    pub fn summarizer<'b>(&'b self, model: &'b Model) -> Result<Summarizer<'b>> {
        summarizer(self.truth.transcript(), model)
    }

    pub fn is_recognized(&self) -> bool {
        self.set.transcript != REFERENCE
    }

    /// Meetings of one series share people and words, and names that differ only in a last letter.
    pub fn series(&self) -> &str {
        self.truth.name().trim_end_matches(char::is_lowercase)
    }

    pub fn is_sampled(&self, word: usize) -> bool {
        word.is_multiple_of(self.set.stride)
    }

    /// The mean relevance of `words`, heard correctly or not, and how many have one.
    pub fn relevance(&self, words: impl Iterator<Item = usize>) -> (f32, f32) {
        mean(words.filter_map(|word| Some(self.truth.words()[word].relevance? as f32)))
    }

    /// Each word's errors, with the deletions beside it; `None` for a hesitation.
    pub fn errors(&self) -> impl Iterator<Item = Option<f32>> {
        self.truth.words().iter().map(|word| (word.tokens > 0).then_some(word.errors as f32))
    }

    /// The share of the words with an error, if a recognizer made the transcript.
    pub fn error_rate(&self) -> Option<f32> {
        self.is_recognized().then(|| mean(self.errors().flatten().map(|errors| errors.min(1.0))).0)
    }
}

/// The mean and the count.
fn mean(values: impl Iterator<Item = f32>) -> (f32, f32) {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (sum / f32::max(count, 1.0), count)
}
