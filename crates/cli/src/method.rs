//! `--method` and each method's own options.

use earmark::{Boost, Method, MethodOptions, Weighting};

use crate::names;

#[derive(clap::Args)]
#[command(next_help_heading = "Method")]
pub struct MethodArgs {
    /// How passages are picked [default: earmark]
    #[arg(short, long, value_name = "NAME", value_parser = names::any::<Method>())]
    method: Option<Method>,

    /// For paper: how terms are weighted [default: log]
    #[arg(long, value_parser = names::any::<Weighting>())]
    weighting: Option<Weighting>,

    /// For paper: normalize similarities by length
    #[arg(long)]
    normalized: bool,

    /// For paper: MMR's weight on relevance against novelty, from 0 to 1 [default: 0.95]
    #[arg(long, allow_negative_numbers = true)]
    lambda: Option<f64>,

    /// For paper: how confidence raises a turn's score [default: exp]
    #[arg(long, value_parser = names::any::<Boost>())]
    boost: Option<Boost>,

    #[arg(long, allow_negative_numbers = true, help = format!(
        "For paper: the strength of the boost [default: {} for exp, {} for mult]",
        Boost::BEST_EXP.alpha(),
        Boost::BEST_MULT.alpha(),
    ))]
    alpha: Option<f64>,

    /// For paper: a word is confident if its score is above this [default: 0.95]
    #[arg(long, allow_negative_numbers = true)]
    threshold: Option<f64>,

    /// For random: the same seed gives the same summary [default: 0]
    #[arg(long)]
    seed: Option<u64>,
}

impl MethodArgs {
    /// The method that was asked for, if any was.
    pub fn resolve(self) -> earmark::Result<Option<Method>> {
        let mut options = MethodOptions::default();
        options.method = self.method;
        options.weighting = self.weighting;
        options.normalized = self.normalized;
        options.lambda = self.lambda;
        options.boost = self.boost;
        options.alpha = self.alpha;
        options.threshold = self.threshold;
        options.seed = self.seed;
        options.resolve()
    }
}
