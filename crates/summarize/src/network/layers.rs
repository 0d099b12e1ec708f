//! Linear layers and convolutions over the rows of a matrix.

use std::ops::Range;

use super::tensors::{Tensors, WeightsError};

/// The outputs and rows whose sums are kept in registers at once.
const LANES: usize = 32;
const ROWS: usize = 3;

/// Row after row.
pub(super) struct Matrix {
    width: usize,
    values: Vec<f32>,
}

impl Matrix {
    pub(super) fn zeros(rows: usize, width: usize) -> Self {
        Self { width, values: vec![0.0; rows * width] }
    }

    pub(super) fn from_values(width: usize, values: Vec<f32>) -> Self {
        Self { width, values }
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn len(&self) -> usize {
        self.values.len() / self.width
    }

    pub(super) fn row(&self, at: usize) -> &[f32] {
        self.slice(at..at + 1)
    }

    pub(super) fn slice(&self, rows: Range<usize>) -> &[f32] {
        &self.values[rows.start * self.width..rows.end * self.width]
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.width)
    }

    pub(super) fn relu(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }
}

/// `x W + b`, with a row of `W` for each input.
pub(super) struct Linear {
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Linear {
    pub(super) fn read(tensors: &Tensors, name: &str) -> Result<Self, WeightsError> {
        let weights = tensors.floats(&format!("{name}.weight"))?;
        let biases = tensors.floats(&format!("{name}.bias"))?;
        if biases.is_empty() || weights.len() % biases.len() != 0 {
            return Err(WeightsError::Tensor(name.to_owned()));
        }
        Ok(Self { weights, biases })
    }

    pub(super) fn apply(&self, input: &Matrix) -> Matrix {
        let mut output = self.biased(input.len());
        self.add_to(&mut output, input);
        output
    }

    /// Adds `x W` alone.
    pub(super) fn add_to(&self, output: &mut Matrix, input: &Matrix) {
        add_product(&mut output.values, &input.values, &self.weights, self.biases.len());
    }

    /// One output for one row, for layers too narrow to fill the lanes.
    pub(super) fn output(&self, row: &[f32], output: usize) -> f32 {
        let weights = self.weights[output..].iter().step_by(self.biases.len());
        row.iter().zip(weights).fold(self.biases[output], |sum, (x, w)| sum + x * w)
    }

    fn biased(&self, rows: usize) -> Matrix {
        Matrix { width: self.biases.len(), values: self.biases.repeat(rows) }
    }
}

/// Residual convolutions of three taps, whose dilation doubles from layer to layer.
pub(super) struct Convolutions(Vec<Linear>);

impl Convolutions {
    pub(super) fn read(tensors: &Tensors, name: &str) -> Result<Self, WeightsError> {
        let layers = (0..).map(|depth| format!("{name}.{depth}"));
        let layers = layers.take_while(|layer| tensors.has(&format!("{layer}.weight")));
        layers.map(|layer| Linear::read(tensors, &layer)).collect::<Result<_, _>>().map(Self)
    }

    /// `rows` with all that their outputs depend on, among `len` rows.
    pub(super) fn receptive_field(&self, rows: &Range<usize>, len: usize) -> Range<usize> {
        let reach = (1 << self.0.len()) - 1;
        rows.start.saturating_sub(reach)..len.min(rows.end + reach)
    }

    pub(super) fn apply(&self, mut hidden: Matrix) -> Matrix {
        let (rows, width) = (hidden.len(), hidden.width);
        for (depth, layer) in self.0.iter().enumerate() {
            let shift = rows.min(1 << depth) * width;
            let (mut sums, input) = (layer.biased(rows), &hidden.values);
            let overlap = input.len() - shift;
            let [before, own, after] =
                [0, 1, 2].map(|tap| &layer.weights[tap * width * width..][..width * width]);
            add_product(&mut sums.values[shift..], &input[..overlap], before, width);
            add_product(&mut sums.values, input, own, width);
            add_product(&mut sums.values[..overlap], &input[shift..], after, width);
            for (value, sum) in hidden.values.iter_mut().zip(sums.values) {
                *value += sum.max(0.0);
            }
        }
        hidden
    }
}

/// `output += input × weights`, where `output` and `weights` are `width` wide, a multiple of [`LANES`].
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_product(output: &mut [f32], input: &[f32], weights: &[f32], width: usize) {
    let inputs = weights.len() / width;
    for (output, input) in output.chunks_mut(ROWS * width).zip(input.chunks(ROWS * inputs)) {
        if output.len() == ROWS * width {
            add_block::<ROWS>(output, input, weights, width);
        } else {
            for (output, input) in output.chunks_mut(width).zip(input.chunks(inputs)) {
                add_block::<1>(output, input, weights, width);
            }
        }
    }
}

#[inline(always)]
fn add_block<const R: usize>(output: &mut [f32], input: &[f32], weights: &[f32], width: usize) {
    let (inputs, strips) = (input.len() / R, width / LANES);
    let rows: [&[f32]; R] = std::array::from_fn(|row| &input[row * inputs..][..inputs]);
    let (output, weights) = (output.as_chunks_mut::<LANES>().0, weights.as_chunks::<LANES>().0);
    for strip in 0..strips {
        let mut sums: [[f32; LANES]; R] = std::array::from_fn(|row| output[row * strips + strip]);
        for at in 0..inputs {
            let weights = &weights[at * strips + strip];
            for row in 0..R {
                let value = rows[row][at];
                for lane in 0..LANES {
                    sums[row][lane] += value * weights[lane];
                }
            }
        }
        for row in 0..R {
            output[row * strips + strip] = sums[row];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn convolutions_equal_their_definition() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut values = |count| (0..count).map(|_| random.f32() - 0.5).collect::<Vec<_>>();
        let width = 2 * LANES;
        for rows in [1, 2, 7] {
            let layers = [0, 1]
                .map(|_| Linear { weights: values(3 * width * width), biases: values(width) });
            let input = values(rows * width);
            let mut expected = input.clone();
            for (layer, dilation) in layers.iter().zip([1, 2]) {
                let before = expected.clone();
                for (at, value) in expected.iter_mut().enumerate() {
                    let row = |tap: usize| {
                        (at / width + tap * dilation)
                            .checked_sub(dilation)
                            .filter(|&row| row < rows)
                    };
                    let taps: Vec<f32> = (0..3 * width)
                        .map(|input| {
                            row(input / width)
                                .map_or(0.0, |row| before[row * width + input % width])
                        })
                        .collect();
                    *value += layer.output(&taps, at % width).max(0.0);
                }
            }
            let found = Convolutions(layers.into()).apply(Matrix::from_values(width, input));
            assert_eq!(found.values, expected);
        }
    }
}
