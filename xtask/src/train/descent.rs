//! Fits a network under log loss, by stochastic gradient descent.

use earmark_summarize::training::{Input, Layer, Network, chance};

use super::boost::{Label, Rows};

const STEPS: usize = 1_000_000;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.001;
/// The share of a row's values that each step hides, so that no unit leans on a few.
const DROPOUT: f32 = 0.2;

pub fn fit(recordings: &[&Rows]) -> Network {
    let mut random = fastrand::Rng::with_seed(0);
    let mut small = || -> Layer { std::array::from_fn(|_| 0.2 * (random.f32() - 0.5)) };
    let labels: Vec<Label> = recordings.iter().flat_map(|rows| &rows.labels).copied().collect();
    let mut table = vec![Vec::new(); labels.len()];
    let input = |at: usize| {
        let column = recordings.iter().flat_map(|rows| &rows.features.columns[at]).copied();
        let centre = mean(column.clone(), &labels);
        let variance = mean(column.clone().map(|value| (value - centre).powi(2)), &labels);
        let input = Input { centre, spread: variance.sqrt().max(1e-6), weights: small() };
        table.iter_mut().zip(column).for_each(|(row, value)| row.push(input.standardize(value)));
        input
    };
    let columns = recordings.first().map_or(0, |rows| rows.features.columns.len());
    let inputs = (0..columns).map(input).collect();
    let mut network = Network { inputs, outputs: small(), ..Network::default() };

    // Rows are drawn by weight, so that every step is the same size.
    let (mut total, mut reach, mut values) = (0.0, Vec::new(), Vec::new());
    for label in &labels {
        total += f64::from(label.weight);
        reach.push(total);
    }
    for step in 0..STEPS {
        let drawn = random.f64() * total;
        let row = reach.partition_point(|&sum| sum < drawn);
        let thin = |value: &f32| if random.f32() < DROPOUT { 0.0 } else { value / (1.0 - DROPOUT) };
        values.clear();
        values.extend(table[row].iter().map(thin));
        descend(&mut network, &values, labels[row], RATE * (1.0 - step as f32 / STEPS as f32));
    }
    network
}

fn mean(values: impl Iterator<Item = f32>, labels: &[Label]) -> f32 {
    let weighted = values.zip(labels).map(|(value, label)| f64::from(value * label.weight));
    (weighted.sum::<f64>() / labels.iter().map(|label| f64::from(label.weight)).sum::<f64>()) as f32
}

fn descend(network: &mut Network, values: &[f32], label: Label, rate: f32) {
    let (hidden, odds) = network.respond(values.iter().copied());
    let step = rate * (label.target - chance(odds + label.offset));
    let blame: Layer =
        std::array::from_fn(
            |unit| if hidden[unit] > 0.0 { step * network.outputs[unit] } else { 0.0 },
        );
    let shift = |layer: &mut Layer, by: &Layer, scale: f32| {
        for (weight, by) in layer.iter_mut().zip(by) {
            *weight += scale * by - rate * DECAY * *weight;
        }
    };
    network.base += step;
    shift(&mut network.outputs, &hidden, step);
    shift(&mut network.biases, &blame, 1.0);
    for (input, &value) in network.inputs.iter_mut().zip(values) {
        shift(&mut input.weights, &blame, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::train::boost::tests::{assert_learned, interaction};

    #[test]
    fn learns_an_interaction() {
        let rows = interaction();
        // Dropout blurs what two columns can tell.
        assert_learned(&fit(&[&rows]).predict(&rows.features), &rows, 0.15);
    }
}
