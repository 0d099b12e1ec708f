//! The summary's page. Everything at every length is in the markup, tagged with the slider's steps
//! at which it shows, so the script only shows and hides, and the page reads without it.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use askama::Template;
use earmark_summarize::{Passage, Summary};
use earmark_transcript::{Time, Transcript};
use serde::Serialize;

use super::timeline::Timeline;
use super::transcript::{Paragraph, paragraphs};
use super::wording::{self, Piece};
use crate::{escape, number, write_json};

/// One step of a page's slider.
#[derive(Clone, Debug)]
pub struct Length {
    /// Its budget as the user would give it, such as `15%` or `200 words`.
    pub label: String,
    /// The summary at that budget.
    pub summary: Summary,
}

/// A summary over its timeline and transcript, as one self-contained page.
#[derive(Clone, Copy, Debug)]
pub struct SummaryPage<'a> {
    /// What to call the recording.
    pub title: &'a str,
    /// What was summarized.
    pub transcript: &'a Transcript,
    /// For each of its words, whether it may be misheard.
    pub doubtful: &'a [bool],
    /// The slider's steps, shortest first.
    pub lengths: &'a [Length],
    /// The step at which the page opens.
    pub chosen: usize,
    /// The recording's audio, relative to the page's folder.
    pub audio: Option<&'a Path>,
    /// Whether to say why each passage was picked.
    pub explain: bool,
}

impl SummaryPage<'_> {
    /// Writes the page. It is an error if `chosen` is not one of the `lengths`.
    pub fn write(self, mut out: impl Write) -> io::Result<()> {
        let summary = &self.lengths.get(self.chosen).ok_or(io::ErrorKind::InvalidInput)?.summary;
        let timeline = Timeline::new(self.transcript);
        let quotes = self.quotes(|summary| &summary.passages);
        let starts = self.audio.map(|_| timeline.starts());
        let mut data = Vec::new();
        write_json(&mut data, &Data { places: timeline.places(), starts })?;
        let view = View {
            title: &escape::terminal(self.title),
            page: self,
            summary,
            topics: quotes_by_topic(&quotes, summary.topics.len()),
            quotes: &quotes,
            worth_a_listen: self.quotes(|summary| &summary.worth_a_listen),
            paragraphs: paragraphs(self.transcript, summary, self.doubtful, &timeline),
            timeline: &timeline,
            data: &String::from_utf8_lossy(&data),
        };
        view.write_into(&mut out)
    }

    /// Each passage that some length has, once, in spoken order.
    fn quotes(&self, of: fn(&Summary) -> &Vec<Passage>) -> Vec<Quote<'_>> {
        let mut quotes = BTreeMap::new();
        for (step, length) in self.lengths.iter().enumerate() {
            for passage in of(&length.summary) {
                let span = passage.span();
                let why = self.explain.then(|| wording::why(&passage.why));
                let key = (span.start, span.end, &passage.text, why.clone());
                let quote = quotes.entry(key).or_insert_with(|| Quote {
                    passage,
                    span,
                    pieces: wording::quote(passage),
                    why,
                    steps: self.steps([]),
                });
                quote.steps.shown_at.push(step);
            }
        }
        quotes.into_values().collect()
    }

    fn steps(&self, shown_at: impl IntoIterator<Item = usize>) -> Steps {
        Steps { shown_at: shown_at.into_iter().collect(), chosen: self.chosen }
    }
}

fn quotes_by_topic<'a>(quotes: &'a [Quote<'a>], topics: usize) -> Vec<Vec<&'a Quote<'a>>> {
    let mut by_topic = vec![Vec::new(); topics];
    for quote in quotes {
        if let Some(topic) = by_topic.get_mut(quote.passage.topic) {
            topic.push(quote);
        }
    }
    by_topic
}

/// Displays as the attributes of an element that shows at some steps only.
struct Steps {
    shown_at: Vec<usize>,
    chosen: usize,
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<String> = self.shown_at.iter().map(usize::to_string).collect();
        let hidden = if self.shown_at.contains(&self.chosen) { "" } else { " hidden" };
        write!(f, "data-steps=\"{}\"{hidden}", steps.join(" "))
    }
}

impl askama::filters::HtmlSafe for Steps {}

struct Quote<'a> {
    passage: &'a Passage,
    span: Range<usize>,
    pieces: Vec<Piece>,
    why: Option<String>,
    steps: Steps,
}

/// What the script knows of each word.
#[derive(Serialize)]
struct Data<'a> {
    places: Vec<f32>,
    starts: Option<&'a [Option<Time>]>,
}

#[derive(Template)]
#[template(path = "summary.html")]
struct View<'a> {
    title: &'a str,
    page: SummaryPage<'a>,
    summary: &'a Summary,
    quotes: &'a [Quote<'a>],
    topics: Vec<Vec<&'a Quote<'a>>>,
    worth_a_listen: Vec<Quote<'a>>,
    timeline: &'a Timeline<'a>,
    paragraphs: Vec<Paragraph<'a>>,
    data: &'a str,
}

impl View<'_> {
    fn facts(&self) -> String {
        let (speakers, topics) = (self.summary.speakers.len(), self.summary.topics.len());
        let facts = [
            self.timeline.duration().map(|duration| duration.to_string()),
            Some(number::counted(self.summary.transcript_words, "word")),
            (speakers > 0).then(|| number::counted(speakers, "speaker")),
            Some(number::counted(topics, "topic")),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn only_at(&self, step: usize) -> Steps {
        self.page.steps([step])
    }

    fn steps_where(&self, holds: impl Fn(&Summary) -> bool) -> Steps {
        let lengths = self.page.lengths.iter().enumerate();
        self.page.steps(lengths.filter(|(_, length)| holds(&length.summary)).map(|(step, _)| step))
    }

    fn while_unquoted(&self, topic: usize) -> Steps {
        self.steps_where(|summary| {
            summary.passages.binary_search_by_key(&topic, |p| p.topic).is_err()
        })
    }

    fn while_worth_a_listen(&self) -> Steps {
        self.steps_where(|summary| !summary.worth_a_listen.is_empty())
    }

    /// The share of the summary at each step of the speaker who appears `nth`.
    fn summary_shares(&self, nth: usize) -> impl Iterator<Item = (Steps, String)> {
        self.page.lengths.iter().enumerate().filter_map(move |(step, length)| {
            Some((self.only_at(step), wording::share(length.summary.speakers.get(nth)?.summary)))
        })
    }

    fn keywords(&self, topic: usize) -> String {
        match self.summary.topics.get(topic).filter(|topic| !topic.keywords.is_empty()) {
            Some(topic) => escape::terminal(&topic.keywords.join(", ")).into_owned(),
            None => format!("Topic {}", topic + 1),
        }
    }

    fn topic_words(&self, topic: usize) -> Range<usize> {
        let first = |topic: usize| self.summary.topics.get(topic).map(|topic| topic.first_word);
        first(topic).unwrap_or(0)..first(topic + 1).unwrap_or(self.summary.transcript_words)
    }
}
