//! Where errors fall: over time in one timed recording, else along the reference.

use earmark_transcript::Time;
use earmark_wer::{Comparison, Counts};

use super::names;
use crate::number::{count, counted};

const MOST_COLUMNS: usize = 72;
const LEAST_TOKENS_PER_COLUMN: usize = 10;

pub(super) struct Histogram {
    /// The counts of each column. All columns span the same length.
    pub columns: Vec<Counts>,
    pub timed: bool,
    /// The errors in the tallest column.
    pub most: usize,
    /// The seconds or tokens that the columns span.
    length: f64,
    noun: &'static str,
}

impl Histogram {
    /// The histogram, and the column of each step.
    pub fn new(comparison: &Comparison) -> (Self, Vec<usize>) {
        let steps = comparison.steps();
        let (all, with_time) =
            (steps.clone().count(), steps.clone().filter_map(|it| it.time()).count());
        let timed = comparison.by_recording().len() == 1 && with_time * 2 > all;

        let (mut seconds, mut tokens) = (0.0, 0.0);
        let places = steps.clone().map(|step| {
            seconds = step.time().map_or(seconds, Time::seconds);
            tokens += f64::from(step.reference.is_some());
            if timed { seconds } else { tokens }
        });
        let places: Vec<f64> = places.collect();
        let length = places.iter().copied().fold(1.0, f64::max);

        let width = (all / LEAST_TOKENS_PER_COLUMN).clamp(1, MOST_COLUMNS);
        let column = |place: f64| ((place / length * width as f64) as usize).min(width - 1);
        let of_steps: Vec<usize> = places.into_iter().map(column).collect();
        let mut columns = vec![Counts::default(); width];
        for (step, &column) in steps.zip(&of_steps) {
            columns[column].record(step.op, 1);
        }
        let most = columns.iter().map(|counts| counts.errors()).max().unwrap_or(0);
        let noun = names(comparison.settings().unit).1;
        (Self { columns, timed, most, length, noun }, of_steps)
    }

    /// The time or position at the fraction `part / whole` of the length.
    pub fn label(&self, part: usize, whole: usize) -> String {
        let place = self.length * part as f64 / whole as f64;
        match Time::new(place) {
            Ok(time) if self.timed => time.to_string(),
            _ => count(place as usize),
        }
    }

    pub fn caption(&self) -> String {
        let each = self.length / self.columns.len() as f64;
        let each =
            counted(each.round().max(1.0) as usize, if self.timed { "second" } else { self.noun });
        let most = counted(self.most, "error");
        format!("Each column spans {each} and leads to its text. The tallest has {most}.")
    }

    pub fn describe(&self, column: usize) -> String {
        let counts = self.columns[column];
        let (errors, tokens) = (counts.errors(), counts.reference_words());
        let from = self.label(column, self.columns.len());
        format!("From {from}: {} in {}", counted(errors, "error"), counted(tokens, self.noun))
    }
}
