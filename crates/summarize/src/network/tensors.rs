//! Reads weights from the safetensors format.

use safetensors::{Dtype, SafeTensorError, SafeTensors};

/// Why weights cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    /// The file is broken, or lacks a tensor.
    #[error(transparent)]
    Format(#[from] SafeTensorError),
    /// A tensor is not what the network needs.
    #[error("the tensor {0} has the wrong type or shape")]
    Tensor(String),
    /// The features have changed since the weights were trained.
    #[error("the weights were trained on the features {trained:?}, not on {computed:?}")]
    Features {
        /// The names in the file.
        trained: Vec<String>,
        /// The names that the code computes.
        computed: Vec<String>,
    },
}

pub(super) struct Tensors<'a>(SafeTensors<'a>);

impl<'a> Tensors<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, WeightsError> {
        Ok(Self(SafeTensors::deserialize(bytes)?))
    }

    pub(super) fn bytes(&self, name: &str) -> Result<&'a [u8], WeightsError> {
        Ok(self.0.tensor(name)?.data())
    }

    /// A tensor of UTF-8 text, line by line.
    pub(super) fn lines(&self, name: &str) -> Result<std::str::Lines<'a>, WeightsError> {
        let text = str::from_utf8(self.bytes(name)?);
        Ok(text.map_err(|_| WeightsError::Tensor(name.to_owned()))?.lines())
    }

    pub(super) fn floats(&self, name: &str) -> Result<Vec<f32>, WeightsError> {
        let tensor = self.0.tensor(name)?;
        if tensor.dtype() != Dtype::F32 {
            return Err(WeightsError::Tensor(name.to_owned()));
        }
        Ok(tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.tensor(name).is_ok()
    }
}
