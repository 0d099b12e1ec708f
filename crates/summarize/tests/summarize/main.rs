//! What a caller of the summarizer can rely on.

mod any_input;
mod budgets;
mod doubt;
mod languages;
mod meaning;
mod paper;
mod passages;
mod queries;
mod talk;
mod topics;
