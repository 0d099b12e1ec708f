//! The charts on the page of `earmark confidence`.

use earmark_confidence::{Assessment, BUCKET_WORDS};

use crate::{Axis, Chart, Mark, Quantity};

/// More dots than this hide each other, so an even sample stands for them.
const MOST_DOTS: usize = 1500;
const DIAGONAL: [(f64, f64); 2] = [(0.0, 0.0), (1.0, 1.0)];

pub(super) fn reliability(total: &Assessment) -> Chart {
    let bins = total.reliability.iter().map(|bin| (bin.confidence, bin.accuracy));
    let x = Axis::new("Mean confidence", Quantity::Number);
    Chart::new("Reliability diagram", x, Axis::new("Words correct", Quantity::Percent))
        .series("This recognizer", Mark::Line, bins)
        .series("Calibrated", Mark::Guide, DIAGONAL)
}

pub(super) fn roc(total: &Assessment) -> Chart {
    let curve = total.roc.iter().map(|point| (point.false_alarms, point.caught));
    let x = Axis::new("Right words doubted", Quantity::Percent);
    let mut chart = Chart::new("ROC curve", x, Axis::new("Wrong words doubted", Quantity::Percent))
        .series("This recognizer", Mark::Line, std::iter::once((0.0, 0.0)).chain(curve));
    for (name, cut) in [("Best", total.best_threshold), ("The paper's", total.paper_threshold)] {
        if let Some(cut) = cut {
            chart = chart.series(name, Mark::Dots, [(cut.point.false_alarms, cut.point.caught)]);
        }
    }
    chart.series("Chance", Mark::Guide, DIAGONAL)
}

pub(super) fn against_wer(total: &Assessment) -> Chart {
    let every = total.buckets.len().div_ceil(MOST_DOTS).max(1);
    let dots = total.buckets.iter().step_by(every).map(|it| (it.metrics.avgth, it.paper_wer));
    let name = match every {
        1 => format!("A bucket of {BUCKET_WORDS} words"),
        _ => format!("One in {every} buckets of {BUCKET_WORDS} words"),
    };
    let x = Axis::new("Words above the threshold (avgth)", Quantity::Percent);
    let y = Axis::new("The paper's WER", Quantity::Percent).spanning([0.0]);
    Chart::new("Confidence against WER", x, y).series(&name, Mark::Dots, dots)
}
