//! Tables 1 to 5: a row for each recording, above the paper's own.

use std::collections::HashSet;
use std::ops::Range;

use earmark_confidence::{BUCKET_WORDS, Metrics, THRESHOLD, avgth, pearson};
use earmark_eval::{Boost, Transcript, Truth};
use earmark_report::{Cell, Document, Table, number};

use super::experiments::{Experiments, boosted, mean};
use super::published;

/// One measure of each recording.
struct Column {
    name: String,
    show: Show,
    values: Vec<Option<f64>>,
}

type Show = fn(Option<f64>) -> Cell;

pub const ACCURACY: Show = |value| Cell::decimal(value, 3);
pub const WER: Show = |value| Cell::percent(value, 1);
const CORRELATION: Show = |value| Cell::decimal(value, 2);
const MINUTES: Show = |value| Cell::decimal(value, 1);
const COUNT: Show = |value| match value {
    Some(count) => Cell::number(count, number::count(count.round() as usize)),
    None => Cell::decimal(None, 0),
};

fn column(name: &str, show: Show, values: impl IntoIterator<Item = Option<f64>>) -> Column {
    Column { name: name.to_owned(), show, values: values.into_iter().collect() }
}

/// Recordings of which nothing is defined get no row.
fn beside_published(truths: &[Truth], ours: &[Column], theirs: &[published::Column]) -> Table {
    let names = ours.iter().map(|column| column.name.as_str());
    let mut table = Table::new(["recording"].into_iter().chain(names));
    let mut row = |name: &str, cells: Vec<Cell>| {
        table.row([Cell::from(name)].into_iter().chain(cells));
    };
    for (at, truth) in truths.iter().enumerate() {
        if ours.iter().any(|column| column.values[at].is_some()) {
            row(truth.name(), ours.iter().map(|it| (it.show)(it.values[at])).collect());
        }
    }
    row("mean", ours.iter().map(|it| (it.show)(mean(&it.values)).strong(true)).collect());
    let quoted = || ours.iter().map(|column| column.show).zip(theirs);
    for (at, name) in published::RECORDINGS.iter().enumerate() {
        let cells = quoted().map(|(show, (values, _))| show(Some(values[at])));
        row(&format!("{name} (quoted)"), cells.collect());
    }
    if theirs.iter().any(|(_, mean)| mean.is_some()) {
        let cells =
            quoted().map(|(show, &(_, mean))| mean.map(|it| show(Some(it))).unwrap_or_default());
        row("mean (quoted)", cells.collect());
    }
    table
}

/// Each metric's name, with its correlation in each recording.
pub fn correlations(experiments: &Experiments) -> Vec<(&'static str, Vec<Option<f64>>)> {
    let of = |at: usize| experiments.correlations.iter().map(|r| r.labelled()[at].1).collect();
    let names = Metrics::<()>::default().labelled();
    names.iter().enumerate().map(|(at, &(name, ()))| (name, of(at))).collect()
}

pub fn one(document: &mut Document, experiments: &Experiments) {
    let columns: Vec<_> = correlations(experiments)
        .into_iter()
        .map(|(name, r)| column(name, CORRELATION, r))
        .collect();
    document
        .heading("Table 1: correlation of five confidence metrics with WER")
        .paragraph(format!(
            "Pearson's r over buckets of {BUCKET_WORDS} words, at a threshold of {THRESHOLD}. Our \
             buckets are all of one size, so the sum agrees with the mean and the count with avgth."
        ))
        .table(beside_published(&experiments.truths, &columns, &published::TABLE_1));
}

pub fn two(document: &mut Document, experiments: &Experiments) {
    let truths = &experiments.truths;
    let count = |name, count: fn(&Transcript) -> usize| {
        column(name, COUNT, truths.iter().map(|truth| Some(count(truth.transcript()) as f64)))
    };
    let facts = || experiments.on_hypothesis.0.recordings.iter();
    let columns = [
        count("speakers", speakers),
        count("turns", |transcript| transcript.speaker_turns().len()),
        count("words", Transcript::word_count),
        column("minutes", MINUTES, truths.iter().map(|truth| minutes(truth.transcript()))),
        column("topics", COUNT, facts().map(|facts| Some(facts.topics? as f64))),
        column("WER", WER, facts().map(|facts| facts.paper_wer)),
        column("usual WER", WER, facts().map(|facts| facts.wer)),
    ];
    document.heading("Table 2: the transcripts").table(beside_published(
        truths,
        &columns,
        &published::TABLE_2,
    ));
}

fn speakers(transcript: &Transcript) -> usize {
    transcript.turns.iter().filter_map(|turn| turn.speaker.as_ref()).collect::<HashSet<_>>().len()
}

fn minutes(transcript: &Transcript) -> Option<f64> {
    Some(transcript.turns.iter().filter_map(|turn| turn.end).max()?.seconds() / 60.0)
}

pub fn three(document: &mut Document, experiments: &Experiments) {
    let accuracies = experiments.on_reference.of(boosted(Boost::None)).accuracies();
    let columns = [column("accuracy", ACCURACY, accuracies)];
    document
        .heading("Table 3: summaries of the reference (log, not normalized)")
        .table(beside_published(&experiments.truths, &columns, &published::TABLE_3));
}

pub fn four(document: &mut Document, experiments: &Experiments) {
    let settings = [("α = 0", Boost::None), ("EXP", Boost::BEST_EXP), ("MULT", Boost::BEST_MULT)];
    let columns = settings.map(|(name, boost)| {
        let run = experiments.on_hypothesis.of(boosted(boost));
        [
            column(&format!("{name} accuracy"), ACCURACY, run.accuracies()),
            column(&format!("{name} WER"), WER, run.wers()),
        ]
    });
    document
        .heading("Table 4: summaries of the hypothesis, at α = 0, EXP 3 and MULT 10")
        .table(beside_published(&experiments.truths, columns.as_flattened(), &published::TABLE_4));
}

pub fn five(document: &mut Document, experiments: &Experiments) {
    let by_turn = |truth: &Truth| {
        let turns = truth.transcript().speaker_turns();
        let avgth = avgth_of(truth);
        pearson(
            turns
                .into_iter()
                .filter_map(|(_, turn)| avgth(turn.clone()).zip(truth.paper_wer(turn))),
        )
    };
    let columns = [column("r", CORRELATION, experiments.truths.iter().map(by_turn))];
    document.heading("Table 5: correlation of avgth with WER, by turn").table(beside_published(
        &experiments.truths,
        &columns,
        &published::TABLE_5,
    ));
}

/// Gives the avgth of a run of words, over those that its WER counts.
pub fn avgth_of(truth: &Truth) -> impl Fn(Range<usize>) -> Option<f64> {
    let words = truth.transcript().confidences().zip(truth.words());
    let scores: Vec<_> = words.map(|(score, word)| score.filter(|_| word.tokens > 0)).collect();
    move |words| avgth(scores[words].iter().flatten().map(|score| score.get()), THRESHOLD)
}
