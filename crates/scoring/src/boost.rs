use serde::{Deserialize, Serialize};
use strum::{EnumMessage, EnumString, VariantNames};

/// How a turn's share of confident words, avgth, changes its similarity to the query.
///
/// It parses from its name, with the α that was best in the paper.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(EnumMessage, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Boost {
    /// Not at all.
    None,
    /// MULT with this α: by 1 + α·avgth (equation 5).
    #[strum(default_with = "best_mult_alpha")]
    Mult(f64),
    /// EXP with this α: by avgth^α (equation 6). An α of 0 changes nothing, even where avgth is 0.
    #[strum(default_with = "best_exp_alpha")]
    Exp(f64),
}

const fn best_exp_alpha() -> f64 {
    3.0
}

const fn best_mult_alpha() -> f64 {
    10.0
}

impl Boost {
    /// EXP with the α that was best in the paper's experiments.
    pub const BEST_EXP: Self = Self::Exp(best_exp_alpha());
    /// MULT with the α that was best in the paper's experiments.
    pub const BEST_MULT: Self = Self::Mult(best_mult_alpha());

    /// The same kind of boost with another α.
    #[must_use]
    pub fn with_alpha(self, alpha: f64) -> Self {
        match self {
            Self::None => Self::None,
            Self::Mult(_) => Self::Mult(alpha),
            Self::Exp(_) => Self::Exp(alpha),
        }
    }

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
