//! The full transcript under a summary, in paragraphs short enough to read.

use std::borrow::Cow;

use earmark_summarize::Summary;
use earmark_transcript::{Time, Transcript};

use crate::escape;
use crate::summary::wording;

/// A paragraph of this many words ends with its sentence or, without punctuation, at a pause.
const LONG: usize = 70;
/// A paragraph of this many words ends at once.
const TOO_LONG: usize = 160;
const PAUSE_SECONDS: f64 = 0.4;

pub(super) struct Paragraph<'a> {
    /// The topic that begins here.
    pub topic: Option<usize>,
    pub speaker: Option<&'a str>,
    pub start: Option<Time>,
    pub first_word: usize,
    pub words: Vec<ShownWord<'a>>,
}

pub(super) struct ShownWord<'a> {
    pub text: Cow<'a, str>,
    pub doubtful: bool,
    pub other_reading: Option<String>,
    /// Whether a passage spans it, at the length at which the page opens.
    pub kept: bool,
    /// Whether a space follows. It is part of the word's element, so that highlights are unbroken.
    pub spaced: bool,
}

pub(super) fn paragraphs<'a>(
    transcript: &'a Transcript,
    summary: &Summary,
    doubtful: &[bool],
) -> Vec<Paragraph<'a>> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let (mut last_speaker, mut last_end) = (None, None::<Time>);
    let mut spans = summary.passages.iter().map(|passage| passage.span()).peekable();
    for (turn, positions) in transcript.turn_ranges() {
        let speaker = turn.speaker.as_deref();
        for (at, word) in positions.clone().zip(&turn.words) {
            let topic = summary.topics.binary_search_by_key(&at, |topic| topic.first_word).ok();
            let new_segment = at == positions.start;
            let new_voice = new_segment && (speaker.is_none() || speaker != last_speaker);
            let gap = word.start.zip(last_end).map(|(start, end)| start.seconds() - end.seconds());
            let paused = new_segment || gap.is_some_and(|gap| gap >= PAUSE_SECONDS);
            spans.next_if(|span| span.end <= at);
            let doubtful = doubtful.get(at) == Some(&true);
            let alternative = word.alternative.as_deref().filter(|_| doubtful);
            let shown = ShownWord {
                text: escape::terminal(&word.text),
                doubtful,
                other_reading: alternative.map(|it| wording::other_reading(it)),
                kept: spans.peek().is_some_and(|span| span.contains(&at)),
                spaced: true,
            };
            match paragraphs.last_mut() {
                Some(last) if topic.is_none() && !new_voice && !last.is_full(paused) => {
                    last.words.last_mut().into_iter().for_each(|w| w.spaced = !word.attached);
                    last.words.push(shown);
                }
                _ => paragraphs.push(Paragraph {
                    topic,
                    speaker,
                    start: word.start.or(turn.start),
                    first_word: at,
                    words: vec![shown],
                }),
            }
            (last_speaker, last_end) = (speaker, word.end);
        }
    }
    paragraphs
}

impl Paragraph<'_> {
    fn is_full(&self, paused: bool) -> bool {
        let ends_sentence = |word: &ShownWord| earmark_transcript::ends_sentence(&word.text);
        match self.words.len() {
            ..LONG => false,
            LONG..TOO_LONG if self.words.last().is_some_and(ends_sentence) => true,
            LONG..TOO_LONG => paused && !self.words.iter().any(ends_sentence),
            _ => true,
        }
    }
}
