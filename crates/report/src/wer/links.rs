//! Table cells that lead, on the page, to their places in the aligned text.

use earmark_wer::Confusion;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::visible;
use crate::{Cell, escape};

/// Makes links into one hypothesis's alignment, given the hypothesis's index.
#[derive(Clone, Copy)]
pub(super) struct Links(pub usize);

impl Links {
    /// The name of a part, whose `kind` is `recording`, `speaker` or `utterance`.
    pub fn part(self, kind: &str, name: &str) -> Cell {
        Cell::from(name).link(self.address([(kind, name)]))
    }

    /// An error, as `said → heard` or the one side that it has.
    pub fn error(self, error: &Confusion) -> Cell {
        let sides = [("said", &error.reference), ("heard", &error.hypothesis)];
        let sides: Vec<(&str, String)> = sides
            .iter()
            .filter_map(|(key, token)| Some((*key, visible(token.as_ref()?))))
            .collect();
        let text = sides.iter().map(|(_, token)| token.as_str()).collect::<Vec<_>>().join(" → ");
        Cell::from(text).link(self.address(sides.iter().map(|(key, token)| (*key, &**token))))
    }

    fn address<'a>(self, fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
        let field = |(key, value): (&str, &str)| {
            format!("&{key}={}", utf8_percent_encode(&escape::terminal(value), NON_ALPHANUMERIC))
        };
        format!("#in={}{}", self.0 + 1, fields.into_iter().map(field).collect::<String>())
    }
}
