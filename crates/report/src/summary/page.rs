//! The summary's page. The markup holds the summary at every length, and each element names the
//! slider's steps at which it shows. So the page can be read without its script.

mod overview;
mod quotes;
mod steps;
mod timeline;
mod transcript;

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use askama::Template;
use earmark_summarize::Summary;
use earmark_transcript::Transcript;

use self::overview::Overview;
use self::quotes::Quotes;
use self::steps::Steps;
use self::timeline::Timeline;
use self::transcript::{Paragraph, paragraphs};
use super::outline::Outline;
use super::wording;
use crate::{escape, number, script};

const MODULES: [&str; 9] = [
    include_str!("../../scripts/dom.js"),
    include_str!("../../scripts/history.js"),
    include_str!("../../scripts/summary/words.js"),
    include_str!("../../scripts/summary/length.js"),
    include_str!("../../scripts/summary/player.js"),
    include_str!("../../scripts/summary/address.js"),
    include_str!("../../scripts/summary/search.js"),
    include_str!("../../scripts/summary/share.js"),
    include_str!("../../scripts/summary/controls.js"),
];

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
        let view = View {
            title: &escape::terminal(self.title),
            page: self,
            summary,
            language: summary.language.as_deref().unwrap_or_default(),
            playable: self.audio.is_some() && timeline.duration().is_some(),
            outlines: self.lengths.iter().map(|length| Outline::new(&length.summary)).collect(),
            overview: Overview::new(summary),
            quotes: Quotes::new(self, summary.topics.len()),
            paragraphs: paragraphs(self.transcript, summary, self.doubtful),
            timeline: &timeline,
        };
        view.write_into(&mut out)
    }

    fn steps(&self, shown_at: impl IntoIterator<Item = usize>) -> Steps {
        Steps { shown_at: shown_at.into_iter().collect(), chosen: self.chosen }
    }
}

#[derive(Template)]
#[template(path = "summary.html")]
struct View<'a> {
    title: &'a str,
    page: SummaryPage<'a>,
    /// The summary at the step at which the page opens.
    summary: &'a Summary,
    language: &'a str,
    /// Whether there is audio, and times to find the words in it.
    playable: bool,
    /// One for each step.
    outlines: Vec<Outline<'a>>,
    overview: Overview<'a>,
    quotes: Quotes<'a>,
    timeline: &'a Timeline<'a>,
    paragraphs: Vec<Paragraph<'a>>,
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

    fn audio_name(&self) -> String {
        let name = self.page.audio.and_then(Path::file_name).unwrap_or_default();
        escape::terminal(&name.to_string_lossy()).into_owned()
    }

    fn steps_where(&self, holds: impl Fn(usize) -> bool) -> Steps {
        self.page.steps((0..self.page.lengths.len()).filter(|&step| holds(step)))
    }

    fn only_at(&self, step: usize) -> Steps {
        self.page.steps([step])
    }

    fn while_gist(&self) -> Steps {
        self.steps_where(|step| !self.outlines[step].gist.is_empty())
    }

    /// The steps at which `topic` has a heading among the quotes, or those at which it has none.
    fn while_headed(&self, topic: usize, headed: bool) -> Steps {
        self.steps_where(|step| self.outlines[step].topics.contains_key(&topic) == headed)
    }

    fn while_worth_a_listen(&self) -> Steps {
        self.steps_where(|step| !self.page.lengths[step].summary.worth_a_listen.is_empty())
    }

    /// Each different text that `write` gives, with the steps at which it does.
    fn by_step(&self, write: impl Fn(usize, &Summary) -> Option<String>) -> Vec<(Steps, String)> {
        let mut texts: Vec<(Steps, String)> = Vec::new();
        for (step, length) in self.page.lengths.iter().enumerate() {
            let Some(text) = write(step, &length.summary) else { continue };
            match texts.iter_mut().find(|(_, earlier)| *earlier == text) {
                Some((steps, _)) => steps.shown_at.push(step),
                None => texts.push((self.page.steps([step]), text)),
            }
        }
        texts
    }

    fn kept(&self) -> Vec<(Steps, String)> {
        self.by_step(|_, summary| Some(wording::kept(summary)))
    }

    fn doubt(&self) -> Vec<(Steps, String)> {
        self.by_step(|_, summary| Some(wording::doubt(summary).join(" ")))
    }

    fn other_topics(&self) -> Vec<(Steps, String)> {
        self.by_step(|step, summary| {
            wording::other_topics(summary, &self.outlines[step].other_topics)
        })
    }

    /// The share of the summary of the speaker who appears `nth`.
    fn summary_shares(&self, nth: usize) -> Vec<(Steps, String)> {
        self.by_step(|_, summary| Some(wording::share(summary.speakers.get(nth)?.summary)))
    }

    fn topic_title(&self, topic: usize) -> String {
        wording::topic_title(self.summary, topic)
    }

    /// A topic's title as what a phone shows of it, and the rest. A phone shows the first key
    /// phrase alone, unless another topic beside it has the same.
    fn split_topic_title(&self, topic: usize) -> (String, String) {
        let phrase = |topic: usize| self.summary.topics[topic].keywords.first();
        let alike = self.overview.topics.iter().filter(|&&other| phrase(other) == phrase(topic));
        let mut first = self.topic_title(topic);
        let end = first.find(", ").filter(|_| alike.count() == 1);
        let rest = first.split_off(end.unwrap_or(first.len()));
        (first, rest)
    }

    fn topic_words(&self, topic: usize) -> Range<usize> {
        let first = |topic: usize| self.summary.topics.get(topic).map(|topic| topic.first_word);
        first(topic).unwrap_or(0)..first(topic + 1).unwrap_or(self.summary.transcript_words)
    }
}
