//! Renders earmark's results as text, Markdown, CSV, HTML and SVG.
//!
//! ```
//! let mut document = earmark_report::Document::new("Results");
//! document.paragraph("A *quote* stays text.");
//! assert_eq!(document.markdown(), "# Results\n\nA \\*quote\\* stays text.\n");
//! ```
//!
//! A report is a [`Document`] of paragraphs, [`Table`]s and [`Chart`]s, built once and rendered in
//! any format. Whatever goes in is text: each renderer escapes it for its own syntax.

mod chart;
mod confidence;
mod document;
pub mod escape;
mod evaluation;
mod file_names;
mod json;
pub mod number;
mod script;
mod summary;
mod table;
mod terminal;
pub mod wer;

pub use chart::{Axis, Chart, Mark, Quantity};
pub use confidence::confidence_document;
pub use document::Document;
pub use evaluation::{evaluation_document, evaluation_sheet};
pub use json::write_json;
pub use summary::{Length, NO_MATCH, SummaryPage, SummaryReport, unchecked};
pub use table::{Cell, Table};
pub use terminal::{Terminal, style};
