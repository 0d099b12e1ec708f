//! What a caller of the summarizer can rely on.

mod any_input;
mod budgets;
mod doubt;
mod languages;
mod paper;
mod passages;
mod talk;
mod topics;
