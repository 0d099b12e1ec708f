//! Several hypotheses of one reference, side by side.

use serde::Serialize;

use crate::pairing::common_folder_len;
use crate::{Analysis, Comparison, Detail, Difference, Error, Label, Level, Utterance};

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
    /// Takes from the utterances' ids the folder that they share, for a report that is passed on.
    pub fn hide_folders(&mut self) {
        let extents = self.comparison.batches.iter_mut().flat_map(|batch| &mut batch.utterances);
        let mut ids: Vec<_> = extents
            .filter_map(
                |extent| if let Label::Id(id) = &mut extent.label { Some(id) } else { None },
            )
            .collect();
        let folder = common_folder_len(&ids.iter().map(|id| id.as_str()).collect::<Vec<_>>());
        ids.iter_mut().for_each(|id| id.replace_range(..folder, ""));
        for worst in &mut self.analysis.worst_utterances {
            let utterance = self.comparison.utterance(worst.position);
            worst.part.name = utterance.map(Utterance::name).unwrap_or_default();
        }
        for lone in self.analysis.unmatched.iter_mut().filter(|it| it.level == Level::Utterance) {
            lone.name.replace_range(..common_folder_len(&[&lone.name]), "");
        }
    }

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
