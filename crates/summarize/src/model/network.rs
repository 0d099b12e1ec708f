//! A network of one hidden layer. Its errors differ from the trees', so the two do better together.

use serde::{Deserialize, Serialize};

use super::Features;

/// One value for each hidden unit.
pub type Layer = [f32; 32];

/// Rectified hidden units over standardized features.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Network {
    /// One for each column.
    pub inputs: Vec<Input>,
    /// What each hidden unit starts from.
    pub biases: Layer,
    /// What each hidden unit adds to the log-odds.
    pub outputs: Layer,
    /// The log-odds before any unit.
    pub base: f32,
}

/// How one column enters a [`Network`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// The column's mean.
    pub centre: f32,
    /// Its standard deviation.
    pub spread: f32,
    /// Its weight for each hidden unit.
    pub weights: Layer,
}

impl Input {
    /// `value` in standard deviations, but at most three, so that an odd recording cannot run away.
    pub fn standardize(&self, value: f32) -> f32 {
        ((value - self.centre) / self.spread).clamp(-3.0, 3.0)
    }
}

impl Network {
    /// The hidden units and the log-odds for one row of standardized values.
    pub fn respond(&self, values: impl Iterator<Item = f32>) -> (Layer, f32) {
        let mut hidden = self.biases;
        for (input, value) in self.inputs.iter().zip(values) {
            hidden.iter_mut().zip(&input.weights).for_each(|(sum, weight)| *sum += weight * value);
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        let added: f32 = hidden.iter().zip(&self.outputs).map(|(unit, weight)| unit * weight).sum();
        (hidden, self.base + added)
    }

    /// The log-odds for each row of the features that it was fitted on.
    pub fn predict(&self, features: &Features) -> Vec<f32> {
        let columns = || self.inputs.iter().zip(&features.columns);
        let values =
            |row: usize| columns().map(move |(input, column)| input.standardize(column[row]));
        (0..features.rows()).map(|row| self.respond(values(row)).1).collect()
    }
}
