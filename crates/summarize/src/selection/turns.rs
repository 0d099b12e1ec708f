//! The methods whose unit is the speaker turn: the paper's, and the baselines.

use std::cmp::Reverse;
use std::ops::Range;

use earmark_confidence::avgth;
use earmark_scoring::TermCounts;
use earmark_transcript::Confidence;

use crate::sentences::Span;
use crate::series::{span_of, spans};
use crate::words::Speech;
use crate::{Error, Paper, Why};

/// How to order a topic's turns.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    Mmr(Paper),
    Spoken,
    Longest,
    Random(u64),
}

/// The turns of each topic.
pub(crate) struct Turns(Vec<TopicTurns>);

#[derive(Default)]
struct TopicTurns {
    words: Range<usize>,
    /// The turns, split where a topic begins inside one.
    turns: Vec<Span>,
    counts: Vec<TermCounts>,
}

impl Turns {
    pub(crate) fn new(speech: &Speech, topic_starts: &[usize]) -> Self {
        let empty = |words| TopicTurns { words, ..TopicTurns::default() };
        let mut topics: Vec<TopicTurns> = spans(topic_starts, speech.len()).map(empty).collect();
        for (_, turn) in &speech.turns {
            for topic in
                &mut topics[span_of(topic_starts, turn.start)..=span_of(topic_starts, turn.end - 1)]
            {
                let span = turn.start.max(topic.words.start)..turn.end.min(topic.words.end);
                if speech.shown_count(&span) > 0 {
                    topic
                        .counts
                        .push(TermCounts::new(speech.tokens.terms(span.clone()).iter().copied()));
                    let (cut_before, cut_after) = (span.start > turn.start, span.end < turn.end);
                    topic.turns.push(Span { words: span.into(), cut_before, cut_after });
                }
            }
        }
        Self(topics)
    }

    /// Gives each topic its share of `budget`, and fills that with turns in rank order, cutting the last.
    pub(crate) fn pick(
        &self,
        speech: &Speech,
        order: Order,
        budget: usize,
    ) -> Result<Vec<(Span, Why)>, Error> {
        // Shares are rounded as a running total, so that they add up to the budget.
        let share_before = |word: usize| word * budget.min(speech.len()) / speech.len();
        let mut picks = Vec::new();
        for topic in &self.0 {
            let mut left = share_before(topic.words.end) - share_before(topic.words.start);
            for (turn, why) in topic.ranking(speech, order)? {
                if left == 0 {
                    break;
                }
                let mut span = topic.turns[turn];
                if let Some(first_left_out) = speech.shown(span.words.into()).nth(left) {
                    (span.words.end, span.cut_after) = (first_left_out, true);
                }
                left -= speech.shown_count(&span.words.into());
                picks.push((span, Why { rank: picks.len() + 1, ..why }));
            }
        }
        Ok(picks)
    }
}

impl TopicTurns {
    fn ranking(
        &self,
        speech: &Speech,
        order: Order,
    ) -> Result<Box<dyn Iterator<Item = (usize, Why)> + '_>, Error> {
        let mut turns: Vec<usize> = (0..self.turns.len()).collect();
        match order {
            Order::Spoken => {}
            Order::Longest => turns
                .sort_by_key(|&turn| Reverse(speech.shown_count(&self.turns[turn].words.into()))),
            Order::Random(seed) => {
                fastrand::Rng::with_seed(seed ^ self.words.start as u64).shuffle(&mut turns)
            }
            Order::Mmr(paper) => {
                let avgth = self.avgth(speech, paper.threshold);
                let boosted = !avgth.is_empty();
                return Ok(Box::new(paper.mmr().rank(&self.counts, &avgth)?.map(move |ranked| {
                    let reliability = boosted.then_some(ranked.boost as f32);
                    (
                        ranked.index,
                        Why {
                            relevance: Some(ranked.similarity as f32),
                            reliability,
                            ..Why::default()
                        },
                    )
                })));
            }
        }
        Ok(Box::new(turns.into_iter().map(|turn| (turn, Why::default()))))
    }

    /// Each turn's share of confident words; nothing if no word is, since EXP would then erase every score.
    fn avgth(&self, speech: &Speech, threshold: f64) -> Vec<f64> {
        let share = |span: &Range<usize>| {
            avgth(
                speech
                    .shown(span.clone())
                    .filter_map(|word| speech.confidences[word])
                    .map(Confidence::get),
                threshold,
            )
        };
        match share(&self.words) {
            Some(overall) if overall > 0.0 => {
                self.turns.iter().map(|turn| share(&turn.words.into()).unwrap_or(overall)).collect()
            }
            _ => Vec::new(),
        }
    }
}
