//! How summarizing methods did on a corpus.

use earmark_eval::{Estimate, Evaluation, Method, MethodScores, Protocol, RecordingFacts, Scores};
use earmark_transcript::ConfidenceLevel;

use crate::number::{counted, decimal, percent};
use crate::{Cell, Document, Table};

/// Each method's means, side by side. For a single method, also its score on each recording.
pub fn evaluation_document(evaluation: &Evaluation) -> Document {
    let recordings = counted(evaluation.recordings.len(), "recording");
    let (protocol, explanation) = match evaluation.protocol {
        Protocol::Paper => ("the paper's protocol", "Each true topic is given, and summarized"),
        Protocol::Whole => ("the whole-recording protocol", "Each recording is summarized unaided"),
    };
    let mut document = Document::new(format!("Summaries of {recordings}, by {protocol}"));
    document.paragraph(format!(
        "{explanation} to 5, 10, 15, 20 and 25% of its words. Figures are means over recordings, \
         with 95% bootstrap intervals. The paper's WER is errors per recognized word."
    ));
    document.table(methods(evaluation));
    let caveats = caveats(&evaluation.recordings);
    if !caveats.is_empty() {
        document.list(caveats);
    }
    if evaluation.protocol == Protocol::Whole {
        document.paragraph(
            "Topics is the share of the relevant topics that a summary quotes, passage its words \
             per passage, and fill its share of the budget.",
        );
        boundaries(&mut document, evaluation);
    }
    if let [method] = &evaluation.methods[..] {
        document.heading("By recording").table(by_recording(&evaluation.recordings, method));
    }
    document
}

/// One flat table for a spreadsheet: each method's mean, the ends of its interval, and its score
/// on each recording.
pub fn evaluation_sheet(evaluation: &Evaluation) -> Document {
    let measures = ["accuracy", "paper_wer", "topics", "passage", "fill", "pk"];
    let labels = ["method", "row", "recording"];
    let count = if evaluation.protocol == Protocol::Paper { 2 } else { measures.len() };
    let mut table = Table::new(labels.iter().chain(&measures[..count]).copied());
    for method in &evaluation.methods {
        let mut row = |kind: &str, recording: &str, values: [Option<f64>; 6]| {
            let labels = [method.name.as_str(), kind, recording].map(Cell::from);
            table.row(labels.into_iter().chain(values.map(|value| Cell::decimal(value, 3))));
        };
        let overall = columns(method.overall);
        row("mean", "", overall.map(mean));
        row("low", "", overall.map(|estimate| Some(estimate?.interval?.low)));
        row("high", "", overall.map(|estimate| Some(estimate?.interval?.high)));
        for (facts, scores) in evaluation.recordings.iter().zip(&method.recordings) {
            row("recording", &facts.name, columns(*scores));
        }
    }
    let mut document = Document::new("Scores");
    document.table(table);
    document
}

fn columns<T>(scores: Scores<T>) -> [Option<T>; 6] {
    [scores.accuracy, scores.paper_wer, scores.topics, scores.passage, scores.fill, scores.pk]
}

fn mean(estimate: Option<Estimate>) -> Option<f64> {
    Some(estimate?.mean)
}

fn with_interval(estimate: Option<Estimate>, show: fn(Option<f64>) -> String) -> Cell {
    let mut shown = show(mean(estimate));
    if let Some(interval) = estimate.and_then(|estimate| estimate.interval) {
        shown += &format!(" ({} to {})", show(Some(interval.low)), show(Some(interval.high)));
    }
    Cell::number(mean(estimate), shown)
}

fn score(estimate: Option<Estimate>) -> Cell {
    with_interval(estimate, |value| decimal(value, 3))
}

fn rate(estimate: Option<Estimate>) -> Cell {
    with_interval(estimate, |value| percent(value, 1))
}

fn methods(evaluation: &Evaluation) -> Table {
    let header = ["method", "accuracy", "paper's WER", "topics", "passage", "fill"];
    let count = if evaluation.protocol == Protocol::Paper { 3 } else { header.len() };
    let mut table = Table::new(header.into_iter().take(count));
    for MethodScores { name, overall, .. } in &evaluation.methods {
        table.row([
            name.as_str().into(),
            score(overall.accuracy),
            rate(overall.paper_wer),
            Cell::decimal(mean(overall.topics), 2),
            Cell::decimal(mean(overall.passage), 1),
            Cell::decimal(mean(overall.fill), 2),
        ]);
    }
    table.row(["all words".into(), Cell::default(), rate(evaluation.transcript_paper_wer)]);
    table
}

/// Sentences on what some recordings lack, and how that affects their scores.
fn caveats(recordings: &[RecordingFacts]) -> Vec<String> {
    let caveat = |lacks: fn(&RecordingFacts) -> bool, what: &str, consequence: &str| {
        let lacking = recordings.iter().filter(|facts| lacks(facts)).count();
        let all = counted(recordings.len(), "recording");
        (lacking > 0).then(|| format!("No {what} in {lacking} of {all}: {consequence}."))
    };
    let unchecked = |facts: &RecordingFacts| facts.confidence_level == ConfidenceLevel::None;
    let caveats = [
        caveat(|facts| facts.paper_wer.is_none(), "recognized words", "left out of every mean"),
        caveat(|facts| !facts.has_relevance, "relevance marks", "left out of accuracy"),
        caveat(|facts| facts.topics.is_none(), "topic boundaries", "taken as one true topic"),
        caveat(unchecked, "confidences", "no method can prefer what was heard well"),
    ];
    caveats.into_iter().flatten().collect()
}

fn boundaries(document: &mut Document, evaluation: &Evaluation) {
    if evaluation.pk_no_boundaries.is_none() {
        return;
    }
    let mut table = Table::new(["boundaries", "Pk, lower is better"]);
    // The other methods take each recording as one topic, which is the first baseline.
    for method in evaluation.methods.iter().filter(|scores| scores.method == Method::Earmark) {
        table.row([format!("found by {}", method.name).into(), score(method.overall.pk)]);
    }
    table.row(["none".into(), score(evaluation.pk_no_boundaries)]);
    table.row(["evenly spaced, true count given".into(), score(evaluation.pk_evenly_spaced)]);
    document.heading("Topic boundaries").table(table);
}

fn by_recording(recordings: &[RecordingFacts], method: &MethodScores) -> Table {
    let mut table = Table::new(["recording", "words", "accuracy", "paper's WER", "of all words"]);
    for (facts, scores) in recordings.iter().zip(&method.recordings) {
        table.row([
            facts.name.as_str().into(),
            facts.words.into(),
            Cell::decimal(scores.accuracy, 3),
            Cell::percent(scores.paper_wer, 1),
            Cell::percent(facts.paper_wer, 1),
        ]);
    }
    table
}
