//! A network with one hidden layer, from a row's features to its chance of being right.

use std::sync::LazyLock;

use rayon::prelude::*;
use serde::Deserialize;

use crate::features::Features;

const HIDDEN: usize = 32;

#[derive(Deserialize)]
struct Network {
    inputs: Vec<Input>,
    hidden_biases: [f32; HIDDEN],
    outputs: [f32; HIDDEN],
    output_bias: f32,
}

#[derive(Deserialize)]
struct Input {
    name: String,
    /// The least and the greatest value in training, beyond which the network would only guess.
    range: (f32, f32),
    /// Its weight in each hidden unit.
    weights: [f32; HIDDEN],
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../weights/network.json")).expect("the weights are valid")
});

pub(crate) fn predict(features: &Features) -> Vec<f32> {
    let network = &*NETWORK;
    let names = network.inputs.iter().map(|input| &input.name);
    assert!(names.eq(&features.names), "the weights were fitted on other features");
    let chance = |row: usize| {
        let mut hidden = network.hidden_biases;
        for (column, Input { range, weights, .. }) in features.columns.iter().zip(&network.inputs) {
            let value = column[row].clamp(range.0, range.1);
            hidden.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
        }
        let outputs =
            hidden.iter().zip(&network.outputs).map(|(sum, weight)| sum.max(0.0) * weight);
        let log_odds = network.output_bias + outputs.sum::<f32>();
        1.0 / (1.0 + (-log_odds).exp())
    };
    (0..features.columns[0].len()).into_par_iter().with_min_len(1024).map(chance).collect()
}
