//! The aligner against worked examples, a plain table, rapidfuzz and sclite.

mod examples;
mod graphs;
mod pairs;
mod plain;
mod sclite;
mod sequences;
mod twins;
