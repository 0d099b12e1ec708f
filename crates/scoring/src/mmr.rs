use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;
use ordered_float::OrderedFloat;
use serde::{Deserialize, Serialize};

use crate::{Boost, Redundancy, TermCounts, Weighting};

/// The settings of the paper's ranking. The default is its best.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mmr {
    /// How the query's terms are weighted.
    pub weighting: Weighting,
    /// Whether similarity to the query is a cosine, not an inner product.
    pub normalized: bool,
    /// From 0 to 1: the weight of similarity to the query against that to ranked turns.
    pub lambda: f64,
    /// How confidence counts.
    pub boost: Boost,
}

/// A setting or input out of range.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// λ is outside 0 to 1.
    #[error("lambda must be from 0 to 1, not {0}")]
    Lambda(f64),
    /// α is negative or not finite.
    #[error("alpha must be 0 or more, not {0}")]
    Alpha(f64),
    /// An avgth is outside 0 to 1.
    #[error("a share of confident words must be from 0 to 1, not {0}")]
    Avgth(f64),
}

/// A turn in its place in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    /// Its place among the turns given.
    pub index: usize,
    /// Its similarity to the query, before boosting (equation 2).
    pub similarity: f64,
    /// What boosting multiplied that by.
    pub boost: f64,
}

impl Default for Mmr {
    fn default() -> Self {
        Self { weighting: Weighting::Log, normalized: false, lambda: 0.95, boost: Boost::BEST_EXP }
    }
}

impl Mmr {
    /// Checks that λ and α are in range.
    pub fn check(&self) -> Result<(), Error> {
        if !(0.0..=1.0).contains(&self.lambda) {
            return Err(Error::Lambda(self.lambda));
        }
        let alpha = self.boost.alpha();
        if (0.0..f64::INFINITY).contains(&alpha) { Ok(()) } else { Err(Error::Alpha(alpha)) }
    }

    /// Ranks the turns of one topic, best first, against the query of all their terms (equation 1).
    ///
    /// `avgth` holds each turn's share of confident words; turns past its end are not boosted. Ties go
    /// to the earlier turn. The work is done as the ranking is read.
    pub fn rank<'a>(
        &self,
        turns: &'a [TermCounts],
        avgth: &[f64],
    ) -> Result<impl Iterator<Item = Ranked> + use<'a>, Error> {
        self.check()?;
        if let Some(&share) = avgth.iter().find(|share| !(0.0..=1.0).contains(*share)) {
            return Err(Error::Avgth(share));
        }
        let candidates = self.similarities(turns).enumerate().map(|(index, similarity)| {
            let boost = avgth.get(index).map_or(1.0, |&share| self.boost.factor(share));
            Ranked { index, similarity, boost }
        });
        Ok(Ranking::new(turns, candidates.collect(), self.lambda))
    }

    fn similarities(&self, turns: &[TermCounts]) -> impl Iterator<Item = f64> {
        let each = |&(term, count): &(u32, u32)| std::iter::repeat_n(term, count as usize);
        let topic =
            TermCounts::new(turns.iter().flat_map(|turn| turn.counts().iter().flat_map(each)));
        let most = topic.counts().iter().map(|&(_, count)| count).max().unwrap_or(0);
        let weights =
            topic.counts().iter().map(|&(term, count)| (term, self.weighting.weight(count, most)));
        let squared_norm: f64 = weights.clone().map(|(_, weight)| weight * weight).sum();
        let query: HashMap<u32, f64> = weights.collect();
        turns.iter().map(move |turn| {
            let products =
                turn.counts().iter().map(|(term, count)| query[term] * f64::from(*count));
            let dot = products.fold(0.0, |sum, product| sum + product);
            if self.normalized && dot > 0.0 {
                dot / (squared_norm * turn.squared_norm()).sqrt()
            } else {
                dot
            }
        })
    }
}

/// Lazy greedy selection: a turn's score can only fall as others are ranked, so only the turn at
/// the top of the queue needs its score computed again.
struct Ranking<'a> {
    turns: &'a [TermCounts],
    candidates: Vec<Ranked>,
    lambda: f64,
    queue: BinaryHeap<(OrderedFloat<f64>, Reverse<usize>)>,
    /// For each turn, its highest cosine so far, and with how many ranked turns it was compared.
    overlap: Vec<(f64, usize)>,
    ranked: Redundancy,
}

impl<'a> Ranking<'a> {
    fn new(turns: &'a [TermCounts], candidates: Vec<Ranked>, lambda: f64) -> Self {
        let overlap = vec![(0.0, 0); turns.len()];
        let mut ranking = Self {
            turns,
            candidates,
            lambda,
            queue: BinaryHeap::new(),
            overlap,
            ranked: Redundancy::default(),
        };
        ranking.queue = (0..turns.len()).map(|index| ranking.entry(index)).collect();
        ranking
    }

    fn entry(&self, index: usize) -> (OrderedFloat<f64>, Reverse<usize>) {
        let Ranked { similarity, boost, .. } = self.candidates[index];
        let score = self.lambda * similarity * boost - (1.0 - self.lambda) * self.overlap[index].0;
        (OrderedFloat(score), Reverse(index))
    }
}

impl Iterator for Ranking<'_> {
    type Item = Ranked;

    fn next(&mut self) -> Option<Ranked> {
        loop {
            let (_, Reverse(index)) = self.queue.pop()?;
            let (known, compared) = self.overlap[index];
            let overlap =
                if known < 1.0 { self.ranked.closest(&self.turns[index], compared) } else { known };
            self.overlap[index] = (overlap.max(known), self.ranked.added());
            if overlap > known {
                self.queue.push(self.entry(index));
                continue;
            }
            // A turn with the same terms as a ranked one cannot raise any other turn's redundancy.
            if known < 1.0 {
                self.ranked.add(&self.turns[index]);
            }
            return Some(self.candidates[index]);
        }
    }
}
