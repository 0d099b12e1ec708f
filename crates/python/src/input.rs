//! Inputs that the package has told apart.

use std::path::PathBuf;

use earmark::Utterances;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};

pyo3::create_exception!(_native, NotStrings, PyTypeError, "A list holds more than strings.");

/// Something to read.
#[pyclass(frozen, from_py_object, module = "earmark._native")]
#[derive(Clone)]
pub struct Input(pub earmark::Input);

#[pymethods]
impl Input {
    #[staticmethod]
    fn path(path: PathBuf) -> Self {
        Self(path.into())
    }

    #[staticmethod]
    fn content(name: PathBuf, content: &[u8]) -> Self {
        Self(earmark::Input::bytes(name, content))
    }

    #[staticmethod]
    fn text(name: PathBuf, text: String) -> Self {
        Self(earmark::Input::text(name, text))
    }

    #[staticmethod]
    #[pyo3(signature = (name, texts, ids = None))]
    fn utterances(
        name: PathBuf,
        texts: &Bound<'_, PyList>,
        ids: Option<&Bound<'_, PyList>>,
    ) -> PyResult<Self> {
        let (texts, ids) = (strings(texts)?, ids.map(strings).transpose()?.unwrap_or_default());
        Ok(Self(earmark::Input::utterances(name, Listed { texts, ids })))
    }
}

/// The strings of `list`, uncopied. They stay alive even if another thread empties it.
pub fn strings(list: &Bound<'_, PyList>) -> PyResult<Vec<PyBackedStr>> {
    let mut strings = Vec::with_capacity(list.len());
    for item in list {
        let text = item.cast_into::<PyString>().map_err(|_| NotStrings::new_err(()))?;
        strings.push(PyBackedStr::try_from(text)?);
    }
    Ok(strings)
}

struct Listed {
    texts: Vec<PyBackedStr>,
    /// Empty, or one for each text.
    ids: Vec<PyBackedStr>,
}

impl Utterances for Listed {
    fn len(&self) -> usize {
        self.texts.len()
    }

    fn text(&self, index: usize) -> &str {
        &self.texts[index]
    }

    fn id(&self, index: usize) -> Option<&str> {
        self.ids.get(index).map(|id| &**id)
    }
}
