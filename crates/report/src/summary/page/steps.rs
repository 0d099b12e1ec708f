//! The steps of the length slider at which a part of the page shows.

use std::fmt;

/// Displays as the attributes of an element that shows at some steps only.
pub(super) struct Steps {
    pub shown_at: Vec<usize>,
    /// The step at which the page opens.
    pub chosen: usize,
}

impl Steps {
    pub fn is_shown_at_first(&self) -> bool {
        self.shown_at.contains(&self.chosen)
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<String> = self.shown_at.iter().map(usize::to_string).collect();
        let hidden = if self.is_shown_at_first() { "" } else { " hidden" };
        write!(f, "data-steps=\"{}\"{hidden}", steps.join(" "))
    }
}

impl askama::filters::HtmlSafe for Steps {}
