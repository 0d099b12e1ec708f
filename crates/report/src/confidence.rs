//! Whether a recognizer's confidences mean anything.

mod charts;
mod terms;

use earmark_confidence::{Assessment, BUCKET_WORDS, RocPoint, THRESHOLD};
use earmark_eval::{ConfidenceCheck, ConfidencePart};

use crate::file_names::file_names;
use crate::number::{counted, decimal, percent};
use crate::{Cell, Document, Table, wer};

/// The measures, the best threshold, the reliability table and the paper's five correlations. Of
/// the paths of the `reference` and the `hypothesis`, only the names are shown.
pub fn confidence_document(reference: &str, hypothesis: &str, check: &ConfidenceCheck) -> Document {
    let total = &check.total;
    let (_, noun) = wer::names(check.settings.unit);
    let mut document = Document::new(format!("Confidences of {}", counted(total.words, noun)));
    let names = file_names(&[hypothesis, reference]);
    document.paragraph(format!("The words of {}, checked against {}.", names[0], names[1]));
    document.paragraph(overview(check)).table(measures(total));
    if total.auc.is_none() {
        document.paragraph("AUC, NCE and thresholds need both right and wrong words.");
    } else {
        document.heading("Thresholds").paragraph(threshold_advice(total)).table(thresholds(total));
        document.chart(charts::roc(total));
        if !total.thresholds.is_empty() {
            document.heading("What each threshold catches and costs").paragraph(
                "Errors caught is a share of the wrong words, and false alarms of the right ones. The \
                 last two columns are shares of the doubted and of the trusted words.",
            );
            document.table(tradeoffs(total));
        }
    }
    document.heading("Reliability").table(reliability(total)).chart(charts::reliability(total));
    document.heading("Correlation with WER").paragraph(format!(
        "Pearson's r over {} of {BUCKET_WORDS} words, at a threshold of {THRESHOLD}, with the \
         paper's WER: errors per recognized word. Nearer -1 is better.",
        counted(total.buckets.len(), "bucket")
    ));
    document.table(correlations(total));
    if !total.buckets.is_empty() {
        document.chart(charts::against_wer(total));
    }
    if !check.recordings.is_empty() {
        document.heading("By recording").table(by_recording(&check.recordings));
    }
    document.terms(&terms::TERMS);
    document
}

fn overview(check: &ConfidenceCheck) -> String {
    let mut text = format!(
        "Their mean confidence is {}, and {} of them are correct. {} is {}. {}",
        decimal(check.total.mean_confidence, 3),
        percent(check.total.accuracy, 1),
        wer::names(check.settings.unit).0,
        percent(check.wer, 1),
        wer::method(check.settings),
    );
    if check.unscored_words > 0 {
        let unscored = counted(check.unscored_words, "word");
        text += &format!(" Left out for having no confidence: {unscored}.");
    }
    text
}

fn measures(total: &Assessment) -> Table {
    let mut table = Table::new(["measure", "value", "how to read it"]);
    for (name, value, reading) in [
        ("ROC AUC", total.auc, "1 ranks all wrong words lowest; 0.5 is chance"),
        ("NCE", total.nce, "1 is perfect; below 0, a constant would do better"),
        ("ECE", total.ece, "mean gap between confidence and share correct; 0 is perfect"),
    ] {
        table.row([name.into(), Cell::decimal(value, 3), reading.into()]);
    }
    table
}

fn threshold_advice(total: &Assessment) -> String {
    match total.best_threshold {
        Some(cut) => format!(
            "Doubting the words at or below {} best parts the wrong from the right.",
            cut.point.threshold
        ),
        None => "No threshold parts the wrong words from the right better than chance.".to_owned(),
    }
}

fn thresholds(total: &Assessment) -> Table {
    let mut table =
        Table::new(["", "threshold", "wrong words doubted", "right words doubted", "r of avgth"]);
    for (name, cut) in [("best", total.best_threshold), ("the paper's", total.paper_threshold)] {
        let Some(cut) = cut else { continue };
        table.row([
            name.into(),
            // Unrounded, since some recognizers keep all their scores above 0.999.
            Cell::number(cut.point.threshold, cut.point.threshold.to_string()),
            Cell::percent(cut.point.caught, 1),
            Cell::percent(cut.point.false_alarms, 1),
            Cell::decimal(cut.avgth_correlation, 2),
        ]);
    }
    table
}

fn tradeoffs(total: &Assessment) -> Table {
    let mut table = Table::new([
        "doubt up to",
        "words doubted",
        "errors caught",
        "false alarms",
        "doubted and wrong",
        "trusted but wrong",
    ]);
    for row in &total.thresholds {
        let RocPoint { threshold, caught, false_alarms } = row.point;
        let shares = [row.doubted, caught, false_alarms, row.precision, row.wrong_among_trusted];
        let threshold = Cell::number(threshold, threshold.to_string());
        table.row([threshold].into_iter().chain(shares.map(|share| Cell::percent(share, 1))));
    }
    table
}

fn reliability(total: &Assessment) -> Table {
    let mut table = Table::new(["confidence", "words", "mean", "correct"]);
    for bin in &total.reliability {
        table.row([
            format!("{:.1} to {:.1}", bin.low, bin.high).into(),
            bin.words.into(),
            Cell::decimal(bin.confidence, 3),
            Cell::percent(bin.accuracy, 1),
        ]);
    }
    table
}

fn correlations(total: &Assessment) -> Table {
    let mut table = Table::new(["metric", "r"]);
    for (name, r) in total.correlations.labelled() {
        table.row([name.into(), Cell::decimal(r, 2)]);
    }
    table
}

fn by_recording(parts: &[ConfidencePart]) -> Table {
    let mut table =
        Table::new(["recording", "words", "correct", "AUC", "NCE", "ECE", "r of avgth"]);
    for ConfidencePart { name, assessment } in parts {
        table.row([
            name.as_str().into(),
            assessment.words.into(),
            Cell::percent(assessment.accuracy, 1),
            Cell::decimal(assessment.auc, 3),
            Cell::decimal(assessment.nce, 3),
            Cell::decimal(assessment.ece, 3),
            Cell::decimal(assessment.correlations.avgth, 2),
        ]);
    }
    table
}
