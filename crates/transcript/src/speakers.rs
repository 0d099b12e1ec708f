use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::Time;

/// Who spoke when, as a diarizer reports it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpeakerSpan {
    /// Who speaks.
    pub speaker: CompactString,
    /// When they begin.
    pub start: Time,
    /// When they end.
    pub end: Time,
}
