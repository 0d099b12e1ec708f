//! The library's errors as the package's exceptions.

use std::any::Any;
use std::io::ErrorKind;

use earmark::crates::report::escape;
use earmark::{Notice, Problem};
use pyo3::prelude::*;

/// A notice's kind, file and line, and its text, which names those two.
pub type NoticeParts = (String, Option<String>, Option<usize>, String);

pub fn parts(notices: &[Notice]) -> Vec<NoticeParts> {
    let parts = |it: &Notice| (it.kind.to_string(), it.file.clone(), it.line, escaped(it));
    notices.iter().map(parts).collect()
}

/// Messages quote files, and Python prints them to a terminal as they are.
fn escaped(message: &impl ToString) -> String {
    escape::terminal(&message.to_string()).into_owned()
}

/// Raises the library's errors.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<earmark::Error>> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| {
            let error = error.into();
            let place = (error.file(), error.line());
            exception(class(error.problem()), &escaped(&error), place, error.notices())
        })
    }
}

fn class(problem: &Problem) -> &'static str {
    match problem {
        Problem::Usage(_) => "UsageError",
        Problem::Io(error) if error.kind() == ErrorKind::NotFound => "MissingFileError",
        Problem::Io(_) => "FileError",
        Problem::Format(_) => "FormatError",
        #[cfg(feature = "audio")]
        Problem::Audio(_) => "AudioError",
        _ => "InputError",
    }
}

/// The exception for what a job unwound with: a callback's own, or else a panic's message.
pub fn from_unwind(payload: Box<dyn Any + Send>) -> PyErr {
    payload.downcast().map(|error| *error).unwrap_or_else(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref().copied()).unwrap_or_default();
        exception("InternalError", &format!("a bug in earmark: {message}"), (None, None), &[])
    })
}

fn exception(
    class: &str,
    message: &str,
    (file, line): (Option<&str>, Option<usize>),
    notices: &[Notice],
) -> PyErr {
    Python::attach(|py| {
        let arguments = (class, message, file, line, parts(notices));
        let made = py.import("earmark._errors").and_then(|it| it.call_method1("make", arguments));
        made.map_or_else(|error| error, PyErr::from_value)
    })
}
