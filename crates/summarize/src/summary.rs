//! What a summarizer returns.

use std::ops::{Not, Range};

use earmark_transcript::{CompactString, Confidence, ConfidenceLevel, Time};
use serde::{Deserialize, Serialize};

/// The passages picked from one recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The recording's name, where its file gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recording: Option<CompactString>,
    /// The name of the method that picked the passages.
    pub method: String,
    /// The code of the language whose stems and stop words were used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// How many words the transcript has.
    pub transcript_words: usize,
    /// How many words the summary was allowed.
    pub budget_words: usize,
    /// How many words its passages show.
    pub summary_words: usize,
    /// What the transcript's confidences are attached to. With none, no word was checked.
    pub confidence_level: ConfidenceLevel,
    /// The other transcripts or the recording that the words were checked against, by file name.
    /// With any, confidences are chances of being right, and a word without one is unchecked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checked_against: Vec<CompactString>,
    /// The recognizer's mean confidence over the whole transcript.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript_confidence: Option<Confidence>,
    /// The recognizer's mean confidence over the summary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary_confidence: Option<Confidence>,
    /// What was asked, if anything was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
    /// With a query, how many sentences bear on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query_matches: Option<usize>,
    /// Every topic in spoken order, quoted or not.
    pub topics: Vec<Topic>,
    /// The summary itself, in spoken order.
    pub passages: Vec<Passage>,
    /// Relevant passages that were dropped for doubt, in spoken order. They are outside the budget.
    pub worth_a_listen: Vec<Passage>,
    /// Each named speaker's share, in order of first appearance.
    pub speakers: Vec<SpeakerShare>,
}

/// A stretch of the recording on one subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Topic {
    /// The position of its first word.
    pub first_word: usize,
    /// When it begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Time>,
    /// The key phrases that set it apart, best first.
    pub keywords: Vec<String>,
}

/// One quote of one speaker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    /// Its place in [`Summary::topics`].
    pub topic: usize,
    /// Who speaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<CompactString>,
    /// When it begins; where words have no times, when its segment does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Time>,
    /// When it ends; where words have no times, when its segment does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<Time>,
    /// Its words as running text, with "…" at each cut.
    pub text: String,
    /// The recognizer's mean confidence in its words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// Whether it begins in the middle of a sentence or turn.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub cut_before: bool,
    /// Whether it ends in the middle of a sentence or turn.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub cut_after: bool,
    /// Whether it is one of the few quotes that best tell what the recording is about. Only a long
    /// summary has any.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub gist: bool,
    /// Why it was picked.
    pub why: Why,
    /// The words that it shows: at least one, and all in its span but hesitations and stutters.
    pub words: Vec<QuotedWord>,
}

impl Passage {
    /// The positions from its first word to its last.
    pub fn span(&self) -> Range<usize> {
        let (first, last) = (self.words.first(), self.words.last());
        first.map_or(0, |word| word.index)..last.map_or(0, |word| word.index + 1)
    }
}

/// A word of a passage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuotedWord {
    /// Its position in the transcript.
    pub index: usize,
    /// Its spelling there.
    pub text: CompactString,
    /// The recognizer's score for this very word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// Whether it may well be misheard, and either matters or was scored very low.
    pub doubtful: bool,
    /// What another transcript has in its place, if the word is disputed and matters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternative: Option<CompactString>,
    /// Written without a space before it, as in Chinese or Japanese.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub attached: bool,
}

/// Why a passage was picked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Why {
    /// When it was picked: 1 is first.
    pub rank: usize,
    /// The method's relevance score; its scale is the method's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relevance: Option<f32>,
    /// What its confidences multiplied that score by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reliability: Option<f32>,
    /// What spoke for it, strongest first.
    pub reasons: Vec<Reason>,
}

/// Something that spoke for a passage. It displays as a short phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It bears on the query.
    Query,
    /// It is the best of its topic.
    BestOfTopic,
    /// It is a question, and comes with its answer.
    Question,
    /// It uses the terms that the recording keeps coming back to.
    CentralTerms,
    /// It is the first to bring up a subject.
    NewSubject,
    /// It gives figures.
    Figures,
    /// Its words are of the kind that summaries keep.
    Wording,
    /// It was heard more clearly than most of the recording.
    Clear,
}

impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Query => "bears on the query",
            Self::BestOfTopic => "best of its topic",
            Self::Question => "a question and its answer",
            Self::CentralTerms => "uses the recording's central terms",
            Self::NewSubject => "brings up a new subject",
            Self::Figures => "gives figures",
            Self::Wording => "worded like a key point",
            Self::Clear => "heard more clearly than most",
        })
    }
}

/// How much of the recording and of the summary is one speaker's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpeakerShare {
    /// Who speaks.
    pub speaker: CompactString,
    /// Their fraction of the transcript's words.
    pub speech: f64,
    /// Their fraction of the summary's words.
    pub summary: f64,
}
