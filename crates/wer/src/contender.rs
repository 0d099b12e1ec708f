//! Several hypotheses of one reference, side by side.

use serde::Serialize;

use crate::{Analysis, Comparison, Detail, Difference, Error};

/// One hypothesis among those of a reference.
#[derive(Clone, Debug, Serialize)]
pub struct Contender {
    /// What it is called.
    #[serde(rename = "hypothesis")]
    pub name: String,
    /// Its alignment.
    #[serde(skip)]
    pub comparison: Comparison,
    /// Its total and parts.
    #[serde(flatten)]
    pub analysis: Analysis,
    /// How it differs from the first hypothesis, unless it is the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against_first: Option<Difference>,
}

impl Contender {
    /// Analyses each named comparison, and tests each against the first.
    pub fn all(
        comparisons: impl IntoIterator<Item = (String, Comparison)>,
        detail: Detail,
    ) -> Result<Vec<Self>, Error> {
        let mut all: Vec<Self> = Vec::new();
        for (name, comparison) in comparisons {
            let analysis = Analysis::new(&comparison, detail)?;
            let against_first = all.first().map(|first| comparison.against(&first.comparison));
            all.push(Self { name, comparison, analysis, against_first });
        }
        Ok(all)
    }
}
