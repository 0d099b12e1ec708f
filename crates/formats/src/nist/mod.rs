//! The formats of NIST's scoring toolkit.

pub(crate) mod ctm;
pub(crate) mod rttm;
mod tokens;

use earmark_transcript::{Transcript, Turn};

fn recording(name: &str, turns: Vec<Turn>) -> Transcript {
    Transcript { recording: Some(name.into()), ..Transcript::new(turns) }
}
