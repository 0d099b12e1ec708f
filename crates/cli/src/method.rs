//! `--method` and each method's own options.

use clap::ValueEnum;
use earmark_summarize::{Boost, Method, Paper, Weighting};

use crate::message::{Usage, refuse};

/// The best α of each boost in the paper's experiments.
const EXP_ALPHA: f64 = 3.0;
const MULT_ALPHA: f64 = 10.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Method")]
pub struct MethodArgs {
    /// How passages are picked [default: earmark]
    #[arg(short, long, value_name = "NAME")]
    method: Option<Name>,

    /// For paper: how terms are weighted [default: log]
    #[arg(long)]
    weighting: Option<WeightingName>,

    /// For paper: normalize similarities by length
    #[arg(long)]
    normalized: bool,

    /// For paper: MMR's weight on relevance against novelty, from 0 to 1 [default: 0.95]
    #[arg(long, allow_negative_numbers = true)]
    lambda: Option<f64>,

    /// For paper: how confidence raises a turn's score [default: exp]
    #[arg(long)]
    boost: Option<BoostName>,

    /// For paper: the strength of the boost [default: 3 for exp, 10 for mult]
    #[arg(long, allow_negative_numbers = true)]
    alpha: Option<f64>,

    /// For paper: a word is confident if its score is above this [default: 0.95]
    #[arg(long, allow_negative_numbers = true)]
    threshold: Option<f64>,

    /// For random: the same seed gives the same summary [default: 0]
    #[arg(long)]
    seed: Option<u64>,
}

/// Sentences by relevance and reliability; Zechner and Waibel's turns; and three baselines.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Name {
    Earmark,
    Paper,
    Lead,
    Longest,
    Random,
}

#[derive(Clone, Copy, ValueEnum)]
enum WeightingName {
    Freq,
    Log,
    Smax,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum BoostName {
    Exp,
    Mult,
    None,
}

impl MethodArgs {
    /// The method that was asked for, if any was.
    pub fn validate(self) -> Result<Option<Method>, Usage> {
        if self.method != Some(Name::Paper) {
            let options = [
                ("--weighting", self.weighting.is_some()),
                ("--normalized", self.normalized),
                ("--lambda", self.lambda.is_some()),
                ("--boost", self.boost.is_some()),
                ("--alpha", self.alpha.is_some()),
                ("--threshold", self.threshold.is_some()),
            ];
            refuse(options, "--method paper")?;
        }
        if self.method != Some(Name::Random) {
            refuse([("--seed", self.seed.is_some())], "--method random")?;
        }
        if self.boost == Some(BoostName::None) {
            let options =
                [("--alpha", self.alpha.is_some()), ("--threshold", self.threshold.is_some())];
            refuse(options, "--boost exp and --boost mult")?;
        }
        let method = self.method.map(|name| match name {
            Name::Earmark => Method::Earmark,
            Name::Paper => Method::Paper(self.paper()),
            Name::Lead => Method::Lead,
            Name::Longest => Method::Longest,
            Name::Random => Method::Random { seed: self.seed.unwrap_or(0) },
        });
        method.iter().try_for_each(Method::check).map_err(|error| Usage(error.to_string()))?;
        Ok(method)
    }

    fn paper(&self) -> Paper {
        let best = Paper::default();
        Paper {
            weighting: self.weighting.map_or(best.weighting, |name| match name {
                WeightingName::Freq => Weighting::Freq,
                WeightingName::Log => Weighting::Log,
                WeightingName::Smax => Weighting::Smax,
            }),
            normalized: self.normalized,
            lambda: self.lambda.unwrap_or(best.lambda),
            boost: match self.boost {
                None | Some(BoostName::Exp) => Boost::Exp(self.alpha.unwrap_or(EXP_ALPHA)),
                Some(BoostName::Mult) => Boost::Mult(self.alpha.unwrap_or(MULT_ALPHA)),
                Some(BoostName::None) => Boost::None,
            },
            threshold: self.threshold.unwrap_or(best.threshold),
        }
    }
}
