//! Best paths through the table of a long pair, 64 cells to a machine word.
//!
//! Costs are turned into scores: a gap earns 0, a substitution 1 and a match `W`. The highest
//! score is the fewest errors for `W = 2`, and sclite's lowest cost for `W = 3`. Scores never fall
//! along a row or a column, and neighbours differ by at most `W`, so differences fit in `W` bits.
//!
//! The longer side gives the rows, in *blocks* of 64, and the other the columns, in *chunks* of 64.
//! Cells that are skipped count as if reached by gaps. That can only understate a score, and is
//! exact for every cell of a best path as long as no such cell is skipped.

mod column;
mod path;
mod row;
mod stripe;
mod sweep;

pub use path::{Order, paths};

/// The rows in a block, and the columns in a chunk.
const BITS: usize = u64::BITS as usize;
