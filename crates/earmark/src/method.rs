//! A summarizing method from its name and loose parameters.

use earmark_summarize::{Boost, Method, Paper, Weighting};

use crate::{Result, refuse};

/// A method and its parameters one by one, as a command line or keyword arguments give them.
/// In Rust it is simpler to build a [`Method`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MethodOptions {
    /// The method, as parsed from its name.
    pub method: Option<Method>,
    /// See [`Paper::weighting`].
    pub weighting: Option<Weighting>,
    /// See [`Paper::normalized`].
    pub normalized: bool,
    /// See [`Paper::lambda`].
    pub lambda: Option<f64>,
    /// See [`Paper::boost`].
    pub boost: Option<Boost>,
    /// The strength of the boost.
    pub alpha: Option<f64>,
    /// See [`Paper::threshold`].
    pub threshold: Option<f64>,
    /// The seed of [`Method::Random`].
    pub seed: Option<u64>,
}

impl MethodOptions {
    /// The method that was asked for, if any was. A parameter that it would ignore is an error.
    pub fn resolve(&self) -> Result<Option<Method>> {
        let of_boost =
            [("--alpha", self.alpha.is_some()), ("--threshold", self.threshold.is_some())];
        if !matches!(self.method, Some(Method::Paper(_))) {
            let of_paper = [
                ("--weighting", self.weighting.is_some()),
                ("--normalized", self.normalized),
                ("--lambda", self.lambda.is_some()),
                ("--boost", self.boost.is_some()),
            ];
            refuse(of_paper.into_iter().chain(of_boost), "--method paper")?;
        }
        if !matches!(self.method, Some(Method::Random { .. })) {
            refuse([("--seed", self.seed.is_some())], "--method random")?;
        }
        if self.boost == Some(Boost::None) {
            refuse(of_boost, "--boost exp and --boost mult")?;
        }
        let method = self.method.map(|method| match method {
            Method::Paper(paper) => Method::Paper(self.applied_to(paper)),
            Method::Random { seed } => Method::Random { seed: self.seed.unwrap_or(seed) },
            method => method,
        });
        method.iter().try_for_each(Method::check)?;
        Ok(method)
    }

    fn applied_to(&self, paper: Paper) -> Paper {
        let boost = self.boost.unwrap_or(paper.boost);
        Paper {
            weighting: self.weighting.unwrap_or(paper.weighting),
            normalized: self.normalized || paper.normalized,
            lambda: self.lambda.unwrap_or(paper.lambda),
            boost: self.alpha.map_or(boost, |alpha| boost.with_alpha(alpha)),
            threshold: self.threshold.unwrap_or(paper.threshold),
        }
    }
}
