use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, EnumString, VariantNames};

/// How a term's count in the topic becomes its weight in the query (equation 4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Weighting {
    /// f
    Freq,
    /// 1 + ln f
    Log,
    /// 0.5 + 0.5·f / f_max
    Smax,
}

impl Weighting {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Freq, Self::Log, Self::Smax];

    /// The weight of a term that occurs `count` times, where the commonest occurs `most` times.
    pub fn weight(self, count: u32, most: u32) -> f64 {
        let f = f64::from(count);
        match self {
            _ if count == 0 => 0.0,
            Self::Freq => f,
            Self::Log => 1.0 + f.ln(),
            Self::Smax => 0.5 + 0.5 * f / f64::from(most.max(count)),
        }
    }
}
