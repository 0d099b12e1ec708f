//! Fills the budget: the query's matches, the best of each topic, then the rest by MMR.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use earmark_scoring::Redundancy;
use ordered_float::OrderedFloat;

use crate::Reason;
use crate::candidates::{Candidate, Standing};
use crate::model::tune;

/// A passage this close to one already picked says the same again.
const SAME: f32 = 0.8;
/// Once better passages have not fitted, the last of the budget is not worth filling with scraps.
const FULL_ENOUGH: f32 = 0.93;

/// The chosen candidates in the order of choice, each with the rule that chose it, if any did.
pub(crate) fn select(
    candidates: &[Candidate],
    topic_words: &[usize],
    budget: usize,
) -> Vec<(usize, Option<Reason>)> {
    let ratio = budget as f32 / topic_words.iter().sum::<usize>() as f32;
    let mut chooser = Chooser {
        candidates,
        budget,
        left: budget,
        chosen: Vec::new(),
        settled: vec![false; candidates.len()],
        picked: Redundancy::default(),
        overlap: vec![(0.0, 0); candidates.len()],
        shares: topic_words.iter().map(|&words| ratio * words as f32).collect(),
        taken: vec![0; topic_words.len()],
        tune: [tune("MU", 0.15), tune("SPREAD", 0.1), tune("LEAN", 0.1)],
        is_taken: vec![false; candidates.len()],
    };
    let with = |wanted: fn(&Candidate) -> bool| {
        (0..candidates.len()).filter(move |&at| wanted(&candidates[at]))
    };
    chooser.fill(with(|c| c.query > 0.0 && c.standing > Standing::Invented), Some(Reason::Query));
    if chooser.chosen.is_empty() {
        chooser.represent_topics();
    }
    if chooser.fill(with(|c| c.standing == Standing::Quotable), None) {
        chooser.fill(with(|c| c.standing == Standing::Slight), None);
    }
    // Speech always gives a passage, even one over the budget; and a query its match.
    let best = (0..candidates.len()).max_by_key(|&at| {
        let candidate = &candidates[at];
        (
            candidate.query > 0.0 && candidate.standing > Standing::Invented,
            candidate.standing,
            chooser.entry(at),
        )
    });
    let matched = |at: usize| candidates[at].query > 0.0;
    match best {
        Some(best)
            if chooser.chosen.is_empty() || matched(best) && !matched(chooser.chosen[0].0) =>
        {
            vec![(best, matched(best).then_some(Reason::Query))]
        }
        _ => chooser.chosen,
    }
}

struct Chooser<'a> {
    candidates: &'a [Candidate],
    budget: usize,
    left: usize,
    chosen: Vec<(usize, Option<Reason>)>,
    /// Whether each candidate has been taken or found to repeat one that was.
    settled: Vec<bool>,
    is_taken: Vec<bool>,
    picked: Redundancy,
    /// Each candidate's highest cosine so far, and with how many picks it was compared.
    overlap: Vec<(f32, usize)>,
    /// The words that each topic would get in proportion, and those that it has.
    shares: Vec<f32>,
    taken: Vec<usize>,
    tune: [f32; 3],
}

impl Chooser<'_> {
    fn entry(&self, at: usize) -> (OrderedFloat<f32>, Reverse<usize>) {
        let candidate = &self.candidates[at];
        let [mu, spread, lean] = self.tune;
        let novelty = 1.0 - mu * self.overlap[at].0;
        if candidate.query > 0.0 {
            return (
                OrderedFloat(candidate.query.powi(2) * candidate.relevance.sqrt() * novelty),
                Reverse(at),
            );
        }
        let crowding = 1.0
            + spread * self.taken[candidate.topic] as f32 / (self.shares[candidate.topic] + 20.0);
        let alone = candidate.leans_back && !(at > 0 && self.is_taken[at - 1]);
        let score = candidate.relevance * candidate.reliability * novelty / crowding
            * if alone { 1.0 - lean } else { 1.0 };
        (OrderedFloat(score), Reverse(at))
    }

    fn compare(&mut self, at: usize) {
        let (known, compared) = self.overlap[at];
        let overlap =
            known.max(self.picked.closest(&self.candidates[at].unit.terms, compared) as f32);
        self.overlap[at] = (overlap, self.picked.added());
        self.settled[at] |= overlap > SAME;
    }

    fn take(&mut self, at: usize, reason: Option<Reason>) {
        let candidate = &self.candidates[at];
        self.left -= candidate.unit.size;
        self.taken[candidate.topic] += candidate.unit.size;
        self.picked.add(&candidate.unit.terms);
        (self.settled[at], self.is_taken[at]) = (true, true);
        self.chosen.push((at, reason));
    }

    /// Takes the best of `pool` while they fit, and says whether all did.
    fn fill(&mut self, pool: impl Iterator<Item = usize>, reason: Option<Reason>) -> bool {
        let mut queue: BinaryHeap<_> = pool.map(|at| self.entry(at)).collect();
        let mut all_fitted = true;
        // Scores fall as others are taken, so only the top of the queue needs bringing up to date.
        while let Some((score, Reverse(at))) = queue.pop() {
            if self.settled[at] {
                continue;
            }
            if self.candidates[at].unit.size > self.left {
                all_fitted = false;
                if reason.is_none() && self.left as f32 <= (1.0 - FULL_ENOUGH) * self.budget as f32
                {
                    break;
                }
                continue;
            }
            self.compare(at);
            if self.settled[at] {
                continue;
            }
            if self.entry(at).0 < score {
                queue.push(self.entry(at));
                continue;
            }
            self.take(at, reason);
            // The one score that can rise: a sentence that leans on this one.
            let follows = self
                .candidates
                .get(at + 1)
                .is_some_and(|next| next.leans_back && next.standing == Standing::Quotable);
            if follows && reason.is_none() {
                queue.push(self.entry(at + 1));
            }
        }
        all_fitted
    }

    /// Takes one passage from each topic that is long enough for one and has something to say.
    fn represent_topics(&mut self) {
        let candidates = self.candidates;
        let mut quotable: Vec<usize> = (0..candidates.len())
            .filter(|&at| candidates[at].standing == Standing::Quotable)
            .collect();
        quotable.sort_unstable_by_key(|&at| Reverse(self.entry(at)));
        let mut best_relevance = vec![0.0f32; self.shares.len()];
        for &at in &quotable {
            let best = &mut best_relevance[candidates[at].topic];
            *best = best.max(candidates[at].relevance);
        }
        let mut words = 0;
        let would_fit = quotable.iter().take_while(|&&at| {
            words += candidates[at].unit.size;
            words <= self.budget
        });
        let usual = crate::series::mean(would_fit.map(|&at| candidates[at].relevance));
        let (least_share, least_relevance) = (tune("SHARE", 12.0), tune("WORTH", 0.9));
        let substantial: Vec<bool> = self
            .shares
            .iter()
            .zip(best_relevance)
            .map(|(&share, best)| {
                share >= least_share
                    && best
                        >= (least_relevance - tune("SLOPE", 2.5) * share / self.budget as f32)
                            .max(0.2)
                            * usual
            })
            .collect();
        let mut waiting = substantial.iter().filter(|&&is| is).count();
        for at in quotable {
            let Candidate { topic, ref unit, .. } = candidates[at];
            // Room is kept for the topics still waiting.
            if substantial[topic]
                && self.taken[topic] == 0
                && unit.size + (waiting - 1) * least_share as usize <= self.left
            {
                self.compare(at);
                if !self.settled[at] {
                    self.take(at, Some(Reason::BestOfTopic));
                    waiting -= 1;
                }
            }
        }
    }
}
