//! The formats of NIST's scoring toolkit.

pub(crate) mod ctm;
pub(crate) mod rttm;
pub(crate) mod stm;
mod tokens;
pub(crate) mod trn;

use earmark_transcript::{Transcript, Turn};

/// Whether a line with numbers in the right places is a record, unlike `call me 555 1234 now`.
fn is_convincing(line: &str, channel: &str, time: &str) -> bool {
    let is_channel = channel.len() == 1 || channel.contains(|c: char| c.is_ascii_digit());
    let only_digits = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    is_channel && !only_digits || time.trim_end_matches(['.', ',']).contains(['.', ',', '*'])
}

fn recording(name: &str, turns: Vec<Turn>) -> Transcript {
    Transcript { recording: Some(name.into()), ..Transcript::new(turns) }
}
