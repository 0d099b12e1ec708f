//! Tables 6 and 7: one topic, summarized with and without boosting.

use std::ops::Range;

use anyhow::Result;
use earmark_eval::{Boost, Budget, Method, TrueTopic, Truth, topic_summaries};
use earmark_report::{Cell, Document, Table};
use earmark_transcript::join_words;

use super::experiments::{Experiments, boosted, mean};
use super::published;
use super::tables::{ACCURACY, WER, avgth_of};

const RATIO: f64 = 0.25;
/// Shorter topics make poor examples, as their summary is only a fragment of one turn.
const FEWEST_WORDS: usize = 200;
const SETTINGS: [(&str, Boost); 2] = [("α = 0", Boost::None), ("EXP 3", Boost::BEST_EXP)];

struct Example<'a> {
    truth: &'a Truth<'a>,
    number: usize,
    topic: &'a TrueTopic,
    /// The words of each of the [`SETTINGS`], in rank order.
    summaries: [Vec<usize>; 2],
    turns: Vec<Range<usize>>,
}

pub fn six_and_seven(document: &mut Document, experiments: &Experiments) -> Result<()> {
    document.heading("Table 6: two summaries of one topic");
    let Some(example) = Example::find(&experiments.truths)? else {
        document.paragraph("Boosting changes no summary of a long topic with relevance marks.");
        return Ok(());
    };
    document.paragraph(format!(
        "Topic {} of {}, at {}% of its words: the first of {FEWEST_WORDS} words or more whose \
         summary boosting changes, for better or worse. Turns are in rank order.",
        example.number,
        example.truth.name(),
        RATIO * 100.0,
    ));
    document.table(example.scores());
    let texts = SETTINGS.iter().zip(&example.summaries);
    document.list(texts.map(|((name, _), words)| format!("{name}: {}", example.text(words))));
    document.heading("Table 7: that topic's turns").table(example.turns());
    Ok(())
}

impl<'a> Example<'a> {
    fn find(truths: &'a [Truth]) -> Result<Option<Self>> {
        let budget = Budget::ratio(RATIO)?;
        for truth in truths {
            let [plain, boosted] = SETTINGS
                .map(|(_, boost)| topic_summaries(truth, &Method::Paper(boosted(boost)), budget));
            let pairs = plain?.into_iter().zip(boosted?).map(<[_; 2]>::from);
            for (at, (topic, summaries)) in truth.topics().iter().zip(pairs).enumerate() {
                let [plain, boosted] = &summaries;
                let is_marked = truth.topic_accuracy(topic, plain.iter().copied()).is_some();
                let is_long = topic.words.len() >= FEWEST_WORDS;
                if is_marked && is_long && plain.iter().any(|word| !boosted.contains(word)) {
                    let clip = |(_, turn): (_, Range<usize>)| {
                        turn.start.max(topic.words.start)..turn.end.min(topic.words.end)
                    };
                    let turns = truth.transcript().speaker_turns().into_iter().map(clip);
                    let turns = turns.filter(|turn| !turn.is_empty()).collect();
                    return Ok(Some(Self { truth, number: at + 1, topic, summaries, turns }));
                }
            }
        }
        Ok(None)
    }

    /// The words that `summary` takes of each turn, with the turn's number.
    fn quotes<'s>(&self, summary: &'s [usize]) -> impl Iterator<Item = (usize, &'s [usize])> {
        let number = |word: usize| self.turns.partition_point(|turn| turn.start <= word);
        let quotes = summary.chunk_by(move |&a, &b| number(a) == number(b));
        quotes.map(move |words| (number(words[0]), words))
    }

    fn text(&self, summary: &[usize]) -> String {
        let words: Vec<_> = self.truth.transcript().words().collect();
        let quote = |(turn, quote): (usize, &[usize])| {
            format!("({turn}) {}", join_words(quote.iter().map(|&at| words[at])))
        };
        self.quotes(summary).map(quote).collect::<Vec<_>>().join(" ")
    }

    fn scores(&self) -> Table {
        let mut table = Table::new(["setting", "accuracy", "WER", "turns"]);
        for ((name, _), summary) in SETTINGS.into_iter().zip(&self.summaries) {
            let turns: Vec<_> = self.quotes(summary).map(|(turn, _)| turn.to_string()).collect();
            table.row([
                name.into(),
                ACCURACY(self.truth.topic_accuracy(self.topic, summary.iter().copied())),
                WER(self.truth.paper_wer(summary.iter().copied())),
                turns.join(", ").into(),
            ]);
        }
        for ((name, _), (accuracy, wer)) in SETTINGS.into_iter().zip(published::TABLE_6) {
            table.row([
                format!("BACK, {name} (quoted)").into(),
                ACCURACY(Some(accuracy)),
                WER(Some(wer)),
            ]);
        }
        table
    }

    fn turns(&self) -> Table {
        let mut table = Table::new(["turn", "words", "mean relevance", "WER", "avgth"]);
        let avgth = avgth_of(self.truth);
        for (at, turn) in self.turns.iter().enumerate() {
            let words = &self.truth.words()[turn.clone()];
            let relevance: Vec<_> = words.iter().map(|word| word.relevance).collect();
            table.row([
                (at + 1).into(),
                turn.len().into(),
                Cell::decimal(mean(&relevance), 2),
                WER(self.truth.paper_wer(turn.clone())),
                Cell::decimal(avgth(turn.clone()), 2),
            ]);
        }
        table
    }
}
