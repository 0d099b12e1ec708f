//! The formats of NIST's scoring toolkit.

pub(crate) mod ctm;
pub(crate) mod rttm;
pub(crate) mod stm;
mod tokens;
pub(crate) mod trn;

use earmark_transcript::{Transcript, Turn};

fn recording(name: &str, turns: Vec<Turn>) -> Transcript {
    Transcript { recording: Some(name.into()), ..Transcript::new(turns) }
}
