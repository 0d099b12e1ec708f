use serde::{Deserialize, Serialize};

/// How a turn's share of confident words, avgth, changes its similarity to the query.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boost {
    /// Not at all.
    None,
    /// MULT with this α: by 1 + α·avgth (equation 5).
    Mult(f64),
    /// EXP with this α: by avgth^α (equation 6). An α of 0 changes nothing, even where avgth is 0.
    Exp(f64),
}

impl Boost {
    /// What the similarity is multiplied by.
    pub fn factor(self, avgth: f64) -> f64 {
        match self {
            Self::None => 1.0,
            Self::Mult(alpha) => 1.0 + alpha * avgth,
            Self::Exp(alpha) => avgth.powf(alpha),
        }
    }

    /// Its α, which is 0 without boosting.
    pub fn alpha(self) -> f64 {
        match self {
            Self::None => 0.0,
            Self::Mult(alpha) | Self::Exp(alpha) => alpha,
        }
    }
}
