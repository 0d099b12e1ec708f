//! The full transcript under a summary, in paragraphs short enough to read.

use std::borrow::Cow;

use earmark_summarize::Topic;
use earmark_transcript::{Time, Transcript};

use super::timeline::Timeline;
use crate::escape;

/// From this many words, a paragraph ends with its sentence or segment.
const LONG: usize = 70;
/// At this many, it ends wherever it is.
const TOO_LONG: usize = 160;

pub(super) struct Paragraph<'a> {
    /// The topic that begins here.
    pub topic: Option<usize>,
    /// Who speaks, unless they go on from the paragraph before.
    pub speaker: Option<&'a str>,
    pub start: Option<Time>,
    pub first_word: usize,
    pub words: Vec<ShownWord<'a>>,
}

pub(super) struct ShownWord<'a> {
    pub text: Cow<'a, str>,
    pub doubtful: bool,
    /// Whether a space follows. It is part of the word's element, so that highlights are unbroken.
    pub spaced: bool,
}

pub(super) fn paragraphs<'a>(
    transcript: &'a Transcript,
    topics: &[Topic],
    doubtful: &[bool],
    timeline: &Timeline,
) -> Vec<Paragraph<'a>> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let mut last_speaker = None;
    for (turn, positions) in transcript.turn_ranges() {
        let speaker = turn.speaker.as_deref();
        for (at, word) in positions.clone().zip(&turn.words) {
            let topic = topics.binary_search_by_key(&at, |topic| topic.first_word).ok();
            let new_segment = at == positions.start;
            let new_voice = new_segment && (speaker.is_none() || speaker != last_speaker);
            let shown = ShownWord {
                text: escape::terminal(&word.text),
                doubtful: doubtful.get(at) == Some(&true),
                spaced: true,
            };
            match paragraphs.last_mut() {
                Some(last) if topic.is_none() && !new_voice && !last.is_full(new_segment) => {
                    last.words.last_mut().into_iter().for_each(|w| w.spaced = !word.attached);
                    last.words.push(shown);
                }
                _ => paragraphs.push(Paragraph {
                    topic,
                    speaker: speaker.filter(|_| new_voice || topic.is_some()),
                    start: timeline.starts()[at],
                    first_word: at,
                    words: vec![shown],
                }),
            }
            last_speaker = speaker;
        }
    }
    paragraphs
}

impl Paragraph<'_> {
    fn is_full(&self, segment_ended: bool) -> bool {
        let sentence_ended =
            |word: &ShownWord| word.text.ends_with(['.', '?', '!', '。', '？', '！']);
        match self.words.len() {
            ..LONG => false,
            LONG..TOO_LONG => segment_ended || self.words.last().is_some_and(sentence_ended),
            _ => true,
        }
    }
}
