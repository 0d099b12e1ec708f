//! Fits boosted oblivious trees under log loss. Boosting crates grow ordinary trees, which take
//! several times as long to apply.

use earmark_summarize::training::{Features, Forest, Tree, chance};
use rayon::prelude::*;

const BINS: usize = 32;

/// One recording's rows.
pub struct Rows {
    pub features: Features,
    pub labels: Vec<Label>,
}

#[derive(Clone, Copy)]
pub struct Label {
    /// From 0 to 1.
    pub target: f32,
    /// A row of weight 0 is left out.
    pub weight: f32,
    /// Log-odds that are already accounted for.
    pub offset: f32,
}

#[derive(Clone, Copy)]
pub struct Growth {
    pub trees: usize,
    pub depth: usize,
    pub rate: f32,
    /// How many rows' worth of doubt shrinks each leaf.
    pub caution: f32,
    /// The share of the columns that each tree may use.
    pub columns: f32,
}

struct Column {
    thresholds: Vec<f32>,
    bins: Vec<u8>,
}

/// Summed gradient and curvature.
type Slope = [f32; 2];

pub fn fit(recordings: &[&Rows], growth: Growth) -> Forest {
    let labels: Vec<Label> = recordings
        .iter()
        .flat_map(|rows| &rows.labels)
        .copied()
        .filter(|label| label.weight > 0.0)
        .collect();
    let Some(first) = recordings.first() else { return Forest::default() };
    let columns: Vec<Column> = (0..first.features.columns.len())
        .into_par_iter()
        .map(|column| Column::new(recordings, column))
        .collect();
    let total = |of: fn(&Label) -> f32| {
        labels.iter().map(|label| f64::from(label.weight * of(label))).sum::<f64>() as f32
    };
    let (weight, positive) = (total(|_| 1.0), total(|label| label.target));
    let base = (positive / (weight - positive)).ln() - total(|label| label.offset) / weight;
    let caution = growth.caution * weight / labels.len() as f32
        * (positive / weight)
        * (1.0 - positive / weight);

    let mut odds: Vec<f32> = labels.iter().map(|label| base + label.offset).collect();
    let mut random = fastrand::Rng::with_seed(0);
    let grow = |_| {
        let slope = |(label, odds): (&Label, &f32)| {
            let chance = chance(*odds);
            [label.weight * (label.target - chance), label.weight * chance * (1.0 - chance)]
        };
        let slopes: Vec<Slope> = labels.iter().zip(&odds).map(slope).collect();
        // Splits are chosen under random weights (a Bayesian bootstrap), so that the trees differ more.
        let noisy: Vec<Slope> = slopes
            .iter()
            .map(|slope| {
                let weight = -(1.0 - random.f32()).ln();
                slope.map(|part| weight * part)
            })
            .collect();
        let (mut splits, mut leaf_of) = (Vec::new(), vec![0u8; labels.len()]);
        for level in 0..growth.depth {
            let allowed: Vec<usize> =
                (0..columns.len()).filter(|_| random.f32() < growth.columns).collect();
            let offers: Vec<_> = allowed
                .par_iter()
                .map(|&at| (columns[at].best_split(&noisy, &leaf_of, 1 << level, caution), at))
                .collect();
            let offers = offers.into_iter().filter_map(|(offer, at)| Some((offer?, at)));
            let Some(((_, bin), at)) = offers.max_by(|a, b| a.0.0.total_cmp(&b.0.0)) else {
                continue;
            };
            splits.push((at as u8, columns[at].thresholds[bin]));
            for (leaf, &own) in leaf_of.iter_mut().zip(&columns[at].bins) {
                *leaf = 2 * *leaf + u8::from(usize::from(own) > bin);
            }
        }
        let mut sums = vec![[0.0; 2]; 1 << splits.len()];
        leaf_of
            .iter()
            .zip(&slopes)
            .for_each(|(&leaf, slope)| add(&mut sums[usize::from(leaf)], slope));
        let leaves: Vec<f32> = sums
            .iter()
            .map(|[gradient, curvature]| growth.rate * gradient / (curvature + caution))
            .collect();
        odds.iter_mut().zip(&leaf_of).for_each(|(odds, &leaf)| *odds += leaves[usize::from(leaf)]);
        Tree { splits, leaves }
    };
    Forest { base, trees: (0..growth.trees).map(grow).collect() }
}

fn add(sum: &mut Slope, slope: &Slope) {
    *sum = [sum[0] + slope[0], sum[1] + slope[1]];
}

impl Column {
    fn new(recordings: &[&Rows], column: usize) -> Self {
        let labelled = recordings
            .iter()
            .flat_map(|rows| rows.features.columns[column].iter().zip(&rows.labels));
        let values: Vec<f32> =
            labelled.filter(|(_, label)| label.weight > 0.0).map(|(&value, _)| value).collect();
        let mut sorted = values.clone();
        sorted.sort_unstable_by(f32::total_cmp);
        let mut thresholds: Vec<f32> =
            (1..BINS).map(|bin| sorted[bin * sorted.len() / BINS]).collect();
        thresholds.dedup();
        thresholds.retain(|threshold| Some(threshold) < sorted.last());
        let bins = values
            .iter()
            .map(|value| thresholds.partition_point(|threshold| threshold < value) as u8)
            .collect();
        Self { thresholds, bins }
    }

    /// The gain of the best threshold over all leaves at once, and its bin.
    fn best_split(
        &self,
        slopes: &[Slope],
        leaf_of: &[u8],
        leaves: usize,
        caution: f32,
    ) -> Option<(f32, usize)> {
        if self.thresholds.is_empty() {
            return None;
        }
        let mut histograms = vec![[[0.0; 2]; BINS]; leaves];
        for ((&bin, &leaf), slope) in self.bins.iter().zip(leaf_of).zip(slopes) {
            add(&mut histograms[usize::from(leaf)][usize::from(bin) % BINS], slope);
        }
        let worth = |[gradient, curvature]: Slope| gradient * gradient / (curvature + caution);
        let mut gains = vec![0.0; self.thresholds.len()];
        for histogram in &histograms {
            let (mut below, mut all) = ([0.0; 2], [0.0; 2]);
            histogram.iter().for_each(|slope| add(&mut all, slope));
            for (gain, slope) in gains.iter_mut().zip(histogram) {
                add(&mut below, slope);
                *gain += worth(below) + worth([all[0] - below[0], all[1] - below[1]]);
            }
        }
        gains.into_iter().zip(0..).max_by(|a, b| a.0.total_cmp(&b.0))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// Rows that are likely only where both of two columns are set.
    pub fn interaction() -> Rows {
        let column =
            |of: fn(u16) -> u16| (0..400).map(|row| f32::from(of(row))).collect::<Vec<_>>();
        let features = Features {
            names: vec!["a", "b"],
            columns: vec![column(|row| row % 2), column(|row| row / 2 % 2)],
        };
        let target = |row: usize| if row % 4 == 3 { 0.9 } else { 0.2 };
        let labels =
            (0..400).map(|row| Label { target: target(row), weight: 1.0, offset: 0.0 }).collect();
        Rows { features, labels }
    }

    pub fn assert_learned(odds: &[f32], rows: &Rows, tolerance: f32) {
        assert_eq!(odds.len(), rows.labels.len());
        for (&odds, label) in odds.iter().zip(&rows.labels) {
            assert!((chance(odds) - label.target).abs() < tolerance, "{odds} for {}", label.target);
        }
    }

    #[test]
    fn learns_an_interaction() {
        let rows = interaction();
        let growth = Growth { trees: 50, depth: 2, rate: 0.5, caution: 1.0, columns: 1.0 };
        assert_learned(&fit(&[&rows], growth).predict(&rows.features), &rows, 0.01);
    }
}
