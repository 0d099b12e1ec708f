//! The commonest substitutions, deletions and insertions.

use std::cmp::Reverse;

use rayon::prelude::*;
use serde::Serialize;

use crate::Comparison;
use crate::batch::{Batch, NIL};
use crate::vocabulary::Vocabulary;

/// The commonest errors of each kind, most frequent first and then in alphabetical order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Confusions {
    /// One token heard as another.
    pub substitutions: Vec<Confusion>,
    /// Tokens that were missed.
    pub deletions: Vec<Confusion>,
    /// Tokens that were not said.
    pub insertions: Vec<Confusion>,
}

/// One error, and how often it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Confusion {
    /// What was said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// What was heard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hypothesis: Option<String>,
    /// How often.
    pub count: usize,
}

impl Comparison {
    /// The `top` commonest errors of each kind.
    pub fn confusions(&self, top: usize) -> Confusions {
        if top == 0 {
            return Confusions::default();
        }
        // Each batch numbered its tokens on its own.
        let mut vocabulary = Vocabulary::default();
        let mut renumber =
            |batch: &Batch| batch.vocabulary.texts().map(|it| vocabulary.id(it)).collect();
        let ids: Vec<Vec<u32>> = self.batches.iter().map(&mut renumber).collect();
        let mut errors = Vec::with_capacity(self.counts().errors());
        for (batch, ids) in self.batches.iter().zip(&ids) {
            let id = |id: u32| u64::from(ids.get(id as usize).copied().unwrap_or(NIL));
            errors.extend(batch.errors.iter().map(|&[said, heard]| id(said) << 32 | id(heard)));
        }
        errors.par_sort_unstable();

        let mut kinds = [Vec::new(), Vec::new(), Vec::new()];
        for same in errors.chunk_by(|a, b| a == b) {
            let (said, heard) = ((same[0] >> 32) as u32, same[0] as u32);
            let kind = usize::from(heard == NIL) + 2 * usize::from(said == NIL);
            kinds[kind].push((Reverse(same.len()), said, heard));
        }
        let text = |id| (id != NIL).then(|| vocabulary.text(id));
        let [substitutions, deletions, insertions] = kinds.map(|mut tallies| {
            if tallies.len() > top {
                let rarest = tallies.select_nth_unstable_by_key(top - 1, |it| it.0).1.0;
                tallies.retain(|it| it.0 <= rarest);
            }
            tallies.sort_unstable_by_key(|&(count, said, heard)| (count, text(said), text(heard)));
            let confusion = |(Reverse(count), said, heard)| Confusion {
                reference: text(said).map(str::to_owned),
                hypothesis: text(heard).map(str::to_owned),
                count,
            };
            tallies.into_iter().take(top).map(confusion).collect()
        });
        Confusions { substitutions, deletions, insertions }
    }
}
