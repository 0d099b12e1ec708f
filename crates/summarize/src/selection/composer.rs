//! Turns spans of words into passages, and those into a [`Summary`].

use earmark_transcript::{Confidence, ConfidenceLevel, join_words};
use foldhash::HashMap;

use crate::sentences::Span;
use crate::words::Speech;
use crate::{Method, Passage, QuotedWord, SpeakerShare, Summary, Topic, Why};

const CUT: &str = "…";

pub(crate) struct Composer<'a> {
    pub speech: &'a Speech<'a>,
    pub topics: &'a [Topic],
    pub doubtful: &'a [bool],
}

impl Composer<'_> {
    /// The summary of `passages`, with nothing yet of a query or of what is worth a listen.
    pub(crate) fn summary(
        &self,
        method: &Method,
        budget_words: usize,
        mut passages: Vec<Passage>,
    ) -> Summary {
        let speech = self.speech;
        passages.sort_by_key(|passage| passage.span().start);
        let quoted = || passages.iter().flat_map(|passage| &passage.words);
        let checked = speech.confidence_level != ConfidenceLevel::None;
        Summary {
            recording: speech.transcript.recording.clone(),
            method: method.name().to_owned(),
            language: speech.language.map(|language| language.code().to_owned()),
            transcript_words: speech.len(),
            budget_words,
            summary_words: quoted().count(),
            confidence_level: speech.confidence_level,
            checked_against: speech.transcript.checked_against.clone(),
            transcript_confidence: self.confidence(0..speech.len()).filter(|_| checked),
            summary_confidence: self
                .confidence(quoted().map(|word| word.index))
                .filter(|_| checked),
            query: None,
            query_matches: None,
            topics: self.topics.to_vec(),
            worth_a_listen: Vec::new(),
            speakers: self.shares(&passages),
            passages,
        }
    }

    fn confidence(&self, words: impl Iterator<Item = usize>) -> Option<Confidence> {
        Confidence::mean(words.filter_map(|word| self.speech.confidences[word]))
    }

    /// `None` if `span` shows no word.
    pub(crate) fn passage(&self, span: Span, why: Why) -> Option<Passage> {
        let (speech, Span { words, cut_before, cut_after }) = (self.speech, span);
        let shown = speech.shown(words.into());
        let (first, last) = (shown.clone().next()?, shown.clone().next_back()?);
        let said = join_words(shown.clone().map(|word| speech.words[word]));
        let parts = [cut_before.then_some(CUT), Some(said.as_str()), cut_after.then_some(CUT)];
        let quote = |index: usize| {
            let word = speech.words[index];
            let doubtful = self.doubtful[index];
            QuotedWord {
                index,
                text: word.text.clone(),
                confidence: word.confidence,
                doubtful,
                alternative: word.alternative.as_deref().filter(|_| doubtful).cloned(),
                attached: word.attached,
            }
        };
        Some(Passage {
            topic: self.topics.partition_point(|topic| topic.first_word <= first) - 1,
            speaker: speech.segment(first).speaker.clone(),
            start: speech.start(first),
            end: speech.end(last),
            text: parts.into_iter().flatten().collect::<Vec<_>>().join(" "),
            confidence: self.confidence(shown.clone()),
            cut_before,
            cut_after,
            gist: false,
            why,
            words: shown.map(quote).collect(),
        })
    }

    fn shares(&self, passages: &[Passage]) -> Vec<SpeakerShare> {
        let (mut shares, mut places) = (Vec::new(), HashMap::<&str, usize>::default());
        for (speaker, words) in
            self.speech.turns.iter().filter_map(|(speaker, words)| Some(((*speaker)?, words)))
        {
            let place = *places.entry(speaker).or_insert_with(|| {
                shares.push(SpeakerShare { speaker: speaker.into(), speech: 0.0, summary: 0.0 });
                shares.len() - 1
            });
            shares[place].speech += words.len() as f64;
        }
        let mut quoted = 0.0;
        for passage in passages {
            quoted += passage.words.len() as f64;
            if let Some(speaker) = &passage.speaker {
                shares[places[speaker.as_str()]].summary += passage.words.len() as f64;
            }
        }
        for share in &mut shares {
            share.speech /= self.speech.len() as f64;
            share.summary /= quoted.max(1.0);
        }
        shares
    }
}
