use std::fmt;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

const TICKS_PER_SECOND: f64 = 1e6;
/// Past this, an `f64` no longer holds every microsecond.
const MOST_SECONDS: f64 = 9e9;

/// A moment in a recording, to the microsecond. Serialized as seconds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Time(NonZeroU64); // One more than the ticks, so that `Option<Time>` is no larger.

/// A time that is negative, absurdly large or not a number.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("expected a time of 0 seconds or more, found {0}")]
pub struct InvalidTime(pub f64);

impl Time {
    /// The moment `seconds` after the recording's start.
    #[inline]
    pub fn new(seconds: f64) -> Result<Self, InvalidTime> {
        if !(0.0..=MOST_SECONDS).contains(&seconds) {
            return Err(InvalidTime(seconds));
        }
        Ok(Self(NonZeroU64::MIN.saturating_add((seconds * TICKS_PER_SECOND + 0.5) as u64)))
    }

    /// Seconds since the recording's start.
    #[inline]
    pub fn seconds(self) -> f64 {
        (self.0.get() - 1) as f64 / TICKS_PER_SECOND
    }
}

impl TryFrom<f64> for Time {
    type Error = InvalidTime;

    fn try_from(seconds: f64) -> Result<Self, InvalidTime> {
        Self::new(seconds)
    }
}

impl From<Time> for f64 {
    fn from(time: Time) -> f64 {
        time.seconds()
    }
}

impl fmt::Debug for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s", self.seconds())
    }
}

/// As a player shows it: `4:07` or `1:04:07`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.seconds() as u64;
        match (whole / 3600, whole / 60 % 60, whole % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}
