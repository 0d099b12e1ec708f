//! The quotes of all the slider's steps together, by the part of the page that shows them.

use std::collections::BTreeMap;
use std::ops::Range;

use earmark_summarize::Passage;

use super::SummaryPage;
use super::steps::Steps;
use crate::summary::wording::{self, Piece};

pub(super) struct Quote<'a> {
    pub passage: &'a Passage,
    pub span: Range<usize>,
    pub pieces: Vec<Piece>,
    pub why: Option<String>,
    pub steps: Steps,
}

/// Each list is in spoken order. A passage that is in the gist at some steps only is in two lists.
pub(super) struct Quotes<'a> {
    pub gist: Vec<Quote<'a>>,
    pub by_topic: Vec<Vec<Quote<'a>>>,
    pub worth_a_listen: Vec<Quote<'a>>,
}

impl<'a> Quotes<'a> {
    pub fn new(page: SummaryPage<'a>, topics: usize) -> Self {
        let mut by_topic: Vec<Vec<Quote>> = (0..topics).map(|_| Vec::new()).collect();
        let summaries = || page.lengths.iter().map(|length| &length.summary);
        let passages = |gist| {
            summaries()
                .map(move |summary| summary.passages.iter().filter(move |it| it.gist == gist))
        };
        for quote in merged(page, passages(false)) {
            if let Some(topic) = by_topic.get_mut(quote.passage.topic) {
                topic.push(quote);
            }
        }
        Self {
            gist: merged(page, passages(true)),
            by_topic,
            worth_a_listen: merged(page, summaries().map(|summary| &summary.worth_a_listen)),
        }
    }

    /// The quotes of the summary itself.
    pub fn picked(&self) -> impl Iterator<Item = &Quote<'a>> {
        self.gist.iter().chain(self.by_topic.iter().flatten())
    }
}

/// Each passage that some step has, once.
fn merged<'a>(
    page: SummaryPage,
    by_step: impl Iterator<Item: IntoIterator<Item = &'a Passage>>,
) -> Vec<Quote<'a>> {
    let mut quotes = BTreeMap::new();
    for (step, passages) in by_step.enumerate() {
        for passage in passages {
            let span = passage.span();
            let why = page.explain.then(|| wording::why(&passage.why));
            let key = (span.start, span.end, &passage.text, why.clone());
            let quote = quotes.entry(key).or_insert_with(|| Quote {
                passage,
                span,
                pieces: wording::quote(passage),
                why,
                steps: page.steps([]),
            });
            quote.steps.shown_at.push(step);
        }
    }
    quotes.into_values().collect()
}
