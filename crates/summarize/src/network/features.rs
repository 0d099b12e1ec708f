//! A network's named inputs.

use super::layers::Matrix;
use super::tensors::{Tensors, WeightsError};

/// In standard deviations. Clamping keeps an odd recording near what the network has seen.
const WIDEST: f32 = 4.0;

pub(super) type Name = std::borrow::Cow<'static, str>;

/// Named columns of equal length.
#[derive(Clone, Debug, Default)]
pub struct Features {
    /// Each column's name.
    pub names: Vec<Name>,
    /// Each column's values, one for each row.
    pub columns: Vec<Vec<f32>>,
}

impl Features {
    pub(crate) fn add(&mut self, name: impl Into<Name>, values: impl IntoIterator<Item = f32>) {
        self.names.push(name.into());
        self.columns.push(values.into_iter().collect());
    }

    /// Adds columns that were computed a row at a time.
    pub(crate) fn add_rows<const N: usize>(&mut self, names: [&'static str; N], rows: &[[f32; N]]) {
        for (column, name) in names.into_iter().enumerate() {
            self.add(name, rows.iter().map(|row| row[column]));
        }
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.names.extend(other.names);
        self.columns.extend(other.columns);
    }

    /// The mean and the maximum of each column, over the rows between each two of `edges`.
    pub(crate) fn pooled(&self, edges: &[usize]) -> Self {
        let mut pooled = Self::default();
        for (name, column) in self.names.iter().zip(&self.columns) {
            let groups = || {
                edges.array_windows().map(|&[start, end]| &column[start - edges[0]..end - edges[0]])
            };
            pooled.add(
                format!("mean {name}"),
                groups().map(|group| group.iter().sum::<f32>() / group.len() as f32),
            );
            pooled.add(
                format!("highest {name}"),
                groups().map(|group| group.iter().copied().fold(f32::MIN, f32::max)),
            );
        }
        pooled
    }

    /// Adds the rows of `more`, which has the same columns.
    pub(crate) fn extend(&mut self, more: Self) {
        self.columns.iter_mut().zip(more.columns).for_each(|(column, more)| column.extend(more));
    }

    /// The column called `name`; empty if there is none.
    pub(crate) fn column(&self, name: &str) -> &[f32] {
        self.names.iter().position(|own| own == name).map_or(&[], |at| &self.columns[at])
    }
}

/// Standardizes features as they were in training.
pub(super) struct Scaler {
    means: Vec<f32>,
    scales: Vec<f32>,
}

impl Scaler {
    /// Refuses weights that were trained on other features than the `computed` ones.
    pub(super) fn read(
        tensors: &Tensors,
        name: &str,
        computed: &[Name],
    ) -> Result<Self, WeightsError> {
        let trained = tensors.lines(&format!("{name}.names"))?;
        if !trained.clone().eq(computed) {
            let trained = trained.map(str::to_owned).collect();
            return Err(WeightsError::Features {
                trained,
                computed: computed.iter().map(Name::to_string).collect(),
            });
        }
        Ok(Self {
            means: tensors.floats(&format!("{name}.means"))?,
            scales: tensors.floats(&format!("{name}.scales"))?,
        })
    }

    pub(super) fn standardize(&self, features: &Features, rows: std::ops::Range<usize>) -> Matrix {
        let mut matrix = Matrix::zeros(rows.len(), self.means.len());
        for (at, column) in features.columns.iter().enumerate() {
            let (mean, scale) = (self.means[at], self.scales[at]);
            for (row, value) in matrix.rows_mut().zip(&column[rows.clone()]) {
                row[at] = ((value - mean) * scale).clamp(-WIDEST, WIDEST);
            }
        }
        matrix
    }
}
