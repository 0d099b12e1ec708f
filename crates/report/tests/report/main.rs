//! Every report, rendered from results built by hand.

mod document;
mod summary;
