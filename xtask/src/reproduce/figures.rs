//! Figures 1 and 2.

use anyhow::Result;
use earmark_eval::{Boost, Truth, figure_one};
use earmark_report::number::decimal;
use earmark_report::{Axis, Cell, Chart, Document, Mark, Quantity, Table};
use earmark_wer::{Op, Step, Token};

use super::experiments::{Experiments, boosted};
use super::published;

/// The paper's Figure 2 stops here.
const LAST_ALPHA: u8 = 7;
/// Labels are at least this share of an axis apart.
const LABEL_GAP: f64 = 0.08;

pub fn one(document: &mut Document) -> Result<()> {
    let recording = figure_one();
    let (said, heard) = (Truth::of_reference(&recording)?, Truth::new(&recording)?);

    let mut alignment =
        Table::new(["relevance", "reference", "hypothesis", "outcome", "confidence"]);
    for Step { op, reference, hypothesis, .. } in heard.comparison().steps() {
        let text = |token: Option<Token>| Cell::from(token.map_or("NIL", |token| token.text));
        let number = |value: Option<f64>| {
            value.map(|it| Cell::number(it, decimal(it, 2))).unwrap_or_default()
        };
        alignment.row([
            number(reference.and_then(|token| said.words()[token.words().start].relevance)),
            text(reference),
            text(hypothesis),
            outcome(op).into(),
            number(hypothesis.and_then(Token::confidence).map(f64::from)),
        ]);
    }

    let mut scores =
        Table::new(["summary", "accuracy on reference", "accuracy on hypothesis", "WER"]);
    let turns = recording.reference.turn_ranges().zip(recording.hypothesis.turn_ranges());
    for (at, ((_, reference), (_, hypothesis))) in turns.enumerate() {
        let ours = [
            said.accuracy(reference),
            heard.accuracy(hypothesis.clone()),
            heard.paper_wer(hypothesis),
        ];
        for (note, values) in [("", ours), (" (quoted)", published::FIGURE_1[at].map(Some))] {
            let name = Cell::from(format!("turn {}{note}", at + 1));
            scores.row([name].into_iter().chain(values.map(|value| Cell::decimal(value, 2))));
        }
    }
    document
        .heading("Figure 1: the measures on the paper's two turns")
        .table(alignment)
        .table(scores);
    Ok(())
}

fn outcome(op: Op) -> &'static str {
    match op {
        Op::Correct => "C",
        Op::Substitution => "S",
        Op::Deletion => "D",
        Op::Insertion => "I",
    }
}

pub fn two(experiments: &Experiments) -> Chart {
    let point = |alpha: u8| {
        let run = experiments.on_hypothesis.of(boosted(Boost::Exp(alpha.into())));
        Some((alpha, run.wer().zip(run.accuracy())?))
    };
    let (alphas, points): (Vec<u8>, Vec<(f64, f64)>) = (0..=LAST_ALPHA).filter_map(point).unzip();
    let mut chart = Chart::new(
        "Accuracy against WER under EXP",
        Axis::new("the paper's WER in the summary", Quantity::Percent),
        Axis::new("summary accuracy", Quantity::Number),
    )
    .series("by α, as labelled", Mark::Line, points.iter().copied());

    // Large αs give nearly the same summaries, and their labels would pile up.
    let gaps = |a: (f64, f64), b: (f64, f64)| ((a.0 - b.0).abs(), (a.1 - b.1).abs());
    let all_gaps = points.iter().flat_map(|&a| points.iter().map(move |&b| gaps(a, b)));
    let (width, height) = all_gaps.fold((0.0, 0.0), |(w, h), (x, y)| (x.max(w), y.max(h)));
    let mut labelled: Vec<(f64, f64)> = Vec::new();
    for (alpha, &point) in alphas.iter().zip(&points) {
        let is_clear = |(x, y)| x > LABEL_GAP * width || y > LABEL_GAP * height;
        if labelled.iter().all(|&other| is_clear(gaps(point, other))) {
            labelled.push(point);
            chart = chart.label(&alpha.to_string(), point);
        }
    }
    chart
}
