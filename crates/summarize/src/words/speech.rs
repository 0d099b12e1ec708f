//! A transcript laid out flat, with its tokens, so that every step can go by word position.

use std::ops::Range;

use earmark_text::{Form, Language, Tokens};
use earmark_transcript::{Confidence, ConfidenceLevel, Time, Transcript, Turn, Word};

pub(crate) struct Speech<'a> {
    pub transcript: &'a Transcript,
    pub language: Option<Language>,
    pub words: Vec<&'a Word>,
    /// Each word's own confidence, else its segment's.
    pub confidences: Vec<Option<Confidence>>,
    /// `None` also where the score never varies, which tells nothing.
    pub confidence_level: ConfidenceLevel,
    /// The speaker turns.
    pub turns: Vec<(Option<&'a str>, Range<usize>)>,
    pub tokens: Tokens,
    /// The transcript's own turns that have words, each with its first position.
    pub segments: Vec<(usize, &'a Turn)>,
    /// How many words before each position a quote would show.
    shown_before: Vec<u32>,
}

impl<'a> Speech<'a> {
    pub(crate) fn new(transcript: &'a Transcript, language: Option<Language>) -> Self {
        let mut words = Vec::with_capacity(transcript.word_count());
        words.extend(transcript.words());
        let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
        // A greeting may be in another language, so the middle is asked first.
        let (opening, rest) = texts.split_at(texts.len() / 3);
        let language = language
            .or_else(|| transcript.language.as_ref()?.parse().ok())
            .or_else(|| Language::detect(rest.iter().chain(opening).copied()));
        let turns = transcript.speaker_turns();
        let tokens = Tokens::new(&texts, turns.iter().map(|(_, words)| words.start), language);
        let mut shown_before = vec![0];
        shown_before.extend(tokens.disfluent().iter().scan(0, |shown, &dropped| {
            *shown += u32::from(!dropped);
            Some(*shown)
        }));
        let confidences: Vec<_> = transcript.confidences().collect();
        let varies = Confidence::constant(confidences.iter().flatten().copied(), 1).is_none();
        let segments = transcript.turn_ranges().filter(|(_, words)| !words.is_empty());
        Self {
            segments: segments.map(|(turn, words)| (words.start, turn)).collect(),
            confidence_level: if varies || !transcript.checked_against.is_empty() {
                transcript.confidence_level()
            } else {
                ConfidenceLevel::None
            },
            confidences,
            transcript,
            language,
            words,
            turns,
            tokens,
            shown_before,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn form(&self, word: usize) -> &Form {
        &self.tokens.forms()[self.tokens.form_ids()[word] as usize]
    }

    /// A word without case or outer punctuation; empty past the end.
    pub(crate) fn text(&self, word: usize) -> &str {
        if word < self.len() { &self.form(word).text } else { "" }
    }

    /// Whether other transcripts were compared with this one, so that its confidences are
    /// probabilities.
    pub(crate) fn is_checked(&self) -> bool {
        !self.transcript.checked_against.is_empty()
    }

    /// The words of `span` that a quote shows: all but hesitations and stutters.
    pub(crate) fn shown(
        &self,
        span: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        span.filter(|&word| !self.tokens.disfluent()[word])
    }

    pub(crate) fn shown_count(&self, span: &Range<usize>) -> usize {
        (self.shown_before[span.end] - self.shown_before[span.start]) as usize
    }

    pub(crate) fn segment(&self, word: usize) -> &'a Turn {
        self.segments[self.segments.partition_point(|&(first, _)| first <= word) - 1].1
    }

    /// When `word` begins, else its segment.
    pub(crate) fn start(&self, word: usize) -> Option<Time> {
        self.words[word].start.or_else(|| self.segment(word).start)
    }

    /// When `word` ends, else its segment.
    pub(crate) fn end(&self, word: usize) -> Option<Time> {
        self.words[word].end.or_else(|| self.segment(word).end)
    }
}
