use askama::Template;
use earmark_transcript::Time;

use crate::{escape, number};

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 320.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 18.0;
const BOTTOM: f64 = HEIGHT - 44.0;
const LEGEND_LINE: f64 = 18.0;

/// What an axis measures, which decides how its ticks are placed and written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// Plain numbers.
    Number,
    /// Fractions, written as percentages.
    Percent,
    /// Seconds, written as `1:05`.
    Time,
}

/// One axis of a [`Chart`].
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    label: String,
    quantity: Quantity,
    spans: Vec<f64>,
}

impl Axis {
    /// An axis that spans its data.
    pub fn new(label: &str, quantity: Quantity) -> Self {
        Self { label: escape::terminal(label).into_owned(), quantity, spans: Vec::new() }
    }

    /// Makes it span these values too, such as 0 and 1.
    #[must_use]
    pub fn spanning(mut self, values: impl IntoIterator<Item = f64>) -> Self {
        self.spans.extend(values.into_iter().filter(|value| value.is_finite()));
        self
    }

    /// Places round ticks over the axis's values, between two pixel positions.
    fn scale(&self, from: f64, to: f64) -> Scale {
        let low = self.spans.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let high = self.spans.iter().copied().fold(low, f64::max);
        let rough = if high > low { (high - low) / 6.0 } else { 1.0 };
        let (base, multiples): (f64, &[f64]) = match self.quantity {
            Quantity::Time if rough <= 3600.0 => {
                (if rough > 60.0 { 60.0 } else { 1.0 }, &[1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0])
            }
            Quantity::Time => (3600.0, &[2.0, 3.0, 4.0, 6.0, 12.0]),
            _ => (10f64.powf(rough.log10().floor()), &[1.0, 2.0, 5.0, 10.0]),
        };
        let step = multiples.iter().map(|m| m * base).find(|&step| step >= rough).unwrap_or(rough);
        // Without the slack, a rounding error just past a tick would add another tick.
        let first = (low / step + 1e-9).floor();
        let steps = ((high / step - 1e-9).ceil() - first).clamp(1.0, 12.0);
        let places = |step: f64| (-step.log10() - 1e-9).ceil().clamp(0.0, 9.0) as usize;
        let label = |value: f64| match self.quantity {
            Quantity::Number => number::decimal(value, places(step)),
            Quantity::Percent => number::percent(value, places(step * 100.0)),
            Quantity::Time => Time::new(value).map(|time| time.to_string()).unwrap_or_default(),
        };
        let mut scale =
            Scale { low: first * step, span: steps * step, from, to, ticks: Vec::new() };
        let values = (0..=steps as usize).map(|tick| (first + tick as f64) * step);
        scale.ticks = values.map(|value| (scale.place(value), label(value))).collect();
        scale
    }
}

struct Scale {
    low: f64,
    span: f64,
    from: f64,
    to: f64,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    fn place(&self, value: f64) -> f64 {
        let pixel = self.from + (value - self.low) / self.span * (self.to - self.from);
        (pixel * 10.0).round() / 10.0
    }
}

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A line through the points, with a dot on each if they are few.
    Line,
    /// A dot on each point.
    Dots,
    /// A grey dashed line to compare with.
    Guide,
}

#[derive(Clone, Debug, PartialEq)]
struct Series {
    name: String,
    mark: Mark,
    points: Vec<(f64, f64)>,
}

/// A line or scatter chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    title: String,
    x: Axis,
    y: Axis,
    series: Vec<Series>,
    labels: Vec<(String, (f64, f64))>,
}

impl Chart {
    /// A chart without series.
    pub fn new(title: &str, x: Axis, y: Axis) -> Self {
        let title = escape::terminal(title).into_owned();
        Self { title, x, y, series: Vec::new(), labels: Vec::new() }
    }

    /// Adds a series of `(x, y)` points, without those that are not finite.
    #[must_use]
    pub fn series(
        mut self,
        name: &str,
        mark: Mark,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        let points: Vec<_> =
            points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite()).collect();
        self.x.spans.extend(points.iter().map(|point| point.0));
        self.y.spans.extend(points.iter().map(|point| point.1));
        self.series.push(Series { name: escape::terminal(name).into_owned(), mark, points });
        self
    }

    /// Writes `text` above a point of a series.
    #[must_use]
    pub fn label(mut self, text: &str, point: (f64, f64)) -> Self {
        if point.0.is_finite() && point.1.is_finite() {
            self.labels.push((escape::terminal(text).into_owned(), point));
        }
        self
    }

    /// An SVG picture, for a file or a page. In a page it takes the page's colours.
    pub fn svg(&self) -> String {
        let legend = self.legend();
        let top = legend.last().map_or(22.0, |place| place.1) + LEGEND_LINE;
        let (x, y) = (self.x.scale(LEFT, RIGHT), self.y.scale(BOTTOM, top));
        let drawn = self.series.iter().zip(legend).enumerate().map(|(at, (series, key))| Drawn {
            name: &series.name,
            class: match series.mark {
                Mark::Guide => "guide".to_owned(),
                _ => format!("series{}", at % 6),
            },
            line: series.mark != Mark::Dots,
            dots: series.mark == Mark::Dots
                || series.mark == Mark::Line && series.points.len() <= 25,
            key,
            points: series
                .points
                .iter()
                .map(|point| (x.place(point.0), y.place(point.1)))
                .collect(),
        });
        Picture { chart: self, series: drawn.collect(), top, x, y }.to_string()
    }

    /// Where each series's key goes, in lines under the title.
    fn legend(&self) -> Vec<(f64, f64)> {
        let (mut x, mut y) = (LEFT, 38.0);
        let place = |series: &Series| {
            let width = 36.0 + 6.5 * textwrap::core::display_width(&series.name) as f64;
            if x > LEFT && x + width > WIDTH {
                (x, y) = (LEFT, y + LEGEND_LINE);
            }
            x += width;
            (x - width, y)
        };
        self.series.iter().map(place).collect()
    }
}

#[derive(Template)]
#[template(path = "chart.svg")]
struct Picture<'a> {
    chart: &'a Chart,
    series: Vec<Drawn<'a>>,
    top: f64,
    x: Scale,
    y: Scale,
}

struct Drawn<'a> {
    name: &'a str,
    class: String,
    line: bool,
    dots: bool,
    key: (f64, f64),
    points: Vec<(f64, f64)>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(quantity: Quantity, values: &[f64]) -> String {
        let scale = Axis::new("", quantity).spanning(values.iter().copied()).scale(0.0, 1.0);
        scale.ticks.into_iter().map(|tick| tick.1).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_cover_the_data() {
        assert_eq!(ticks(Quantity::Number, &[0.0, 1.0]), "0.0 0.2 0.4 0.6 0.8 1.0");
        assert_eq!(ticks(Quantity::Percent, &[0.05, 0.25]), "5% 10% 15% 20% 25%");
        assert_eq!(ticks(Quantity::Time, &[0.0, 2000.0]), "0:00 10:00 20:00 30:00 40:00");
        assert_eq!(ticks(Quantity::Number, &[]), "0 1");
        assert_eq!(ticks(Quantity::Number, &[3.0, f64::NAN]), "3 4");
    }
}
