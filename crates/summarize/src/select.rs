//! Fills the budget: the query's matches, the best of each topic, then the rest by MMR.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use earmark_scoring::Redundancy;
use ordered_float::OrderedFloat;

use crate::Reason;
use crate::candidates::Candidate;
use crate::series::mean;
use crate::standing::Standing;

/// A passage with this cosine to one already picked says the same again.
const SAME: f32 = 0.8;
/// Picks are compared with this many before them, which keeps a summary of days of speech linear.
const MEMORY: usize = 600;
/// The share of its score that a passage loses for its cosine to a pick, for its topic having had
/// its share, and for pointing back to a sentence that is not quoted.
const OVERLAP: f32 = 0.15;
const CROWDING: f32 = 0.1;
const LEANING: f32 = 0.1;
/// Once better passages have not fitted, the last of the budget is not worth filling with scraps.
const FULL_ENOUGH: f32 = 0.93;
/// The words of a short passage. A topic whose share of the budget is less is not owed one.
const SHORT_PASSAGE: usize = 10;

/// A chosen candidate, with the rule that chose it if any did.
pub(crate) type Choice = (usize, Option<Reason>);

/// A candidate's score and place. Of equal scores, the earlier is greater.
type Entry = (OrderedFloat<f32>, Reverse<usize>);

/// The choices in the order made.
pub(crate) fn select(
    candidates: &[Candidate],
    topic_words: &[usize],
    budget: usize,
) -> Vec<Choice> {
    let mut chooser = Chooser::new(candidates, topic_words, budget);
    chooser.fill(Candidate::matches_query, Some(Reason::Query));
    let matched = !chooser.chosen.is_empty();
    if matched || !candidates.iter().any(Candidate::matches_query) {
        if !matched {
            chooser.represent_topics();
        }
        if chooser.fill(|candidate| candidate.standing == Standing::Quotable, None) {
            chooser.fill(|candidate| candidate.standing == Standing::Slight, None);
        }
    }
    if !chooser.chosen.is_empty() {
        return chooser.chosen;
    }
    // Speech always gives a passage and a query its match, even over the budget.
    let merit =
        |&at: &usize| (candidates[at].matches_query(), candidates[at].standing, chooser.entry(at));
    let best = (0..candidates.len()).max_by_key(merit);
    best.map(|at| (at, candidates[at].matches_query().then_some(Reason::Query)))
        .into_iter()
        .collect()
}

/// The first of `ranked` that together reach `budget`.
pub(crate) fn within<'a>(
    candidates: &'a [Candidate],
    ranked: &'a [usize],
    budget: usize,
) -> impl Iterator<Item = usize> {
    ranked.iter().scan(0, move |words, &at| {
        let had_room = *words < budget;
        *words += candidates[at].unit.size;
        had_room.then_some(at)
    })
}

struct Chooser<'a> {
    candidates: &'a [Candidate],
    budget: usize,
    left: usize,
    chosen: Vec<Choice>,
    is_chosen: Vec<bool>,
    picked: Redundancy,
    /// Each candidate's highest cosine so far, and with how many picks it was compared.
    overlap: Vec<(f32, usize)>,
    /// The words that each topic would get in proportion, and those that it has.
    shares: Vec<f32>,
    taken: Vec<usize>,
}

impl<'a> Chooser<'a> {
    fn new(candidates: &'a [Candidate], topic_words: &[usize], budget: usize) -> Self {
        let ratio = budget as f32 / topic_words.iter().sum::<usize>() as f32;
        Self {
            candidates,
            budget,
            left: budget,
            chosen: Vec::new(),
            is_chosen: vec![false; candidates.len()],
            picked: Redundancy::default(),
            overlap: vec![(0.0, 0); candidates.len()],
            shares: topic_words.iter().map(|&words| ratio * words as f32).collect(),
            taken: vec![0; topic_words.len()],
        }
    }

    fn entry(&self, at: usize) -> Entry {
        let Candidate { relevance, reliability, query, topic, leans_back, .. } =
            self.candidates[at];
        // Doubt never hides a match.
        let score = if query > 0.0 {
            query.powi(2) * relevance.sqrt()
        } else {
            let fed = self.taken[topic] as f32 / (self.shares[topic] + 2.0 * SHORT_PASSAGE as f32);
            let dangles = leans_back && !(at > 0 && self.is_chosen[at - 1]);
            relevance * reliability.unwrap_or(1.0) * (1.0 - LEANING * f32::from(dangles))
                / (1.0 + CROWDING * fed)
        };
        (OrderedFloat(score * (1.0 - OVERLAP * self.overlap[at].0)), Reverse(at))
    }

    fn entries(&self, wanted: fn(&Candidate) -> bool) -> impl Iterator<Item = Entry> {
        (0..self.candidates.len())
            .filter(move |&at| wanted(&self.candidates[at]))
            .map(|at| self.entry(at))
    }

    /// Brings a candidate's overlap up to date, and says whether it has anything to add.
    fn is_new(&mut self, at: usize) -> bool {
        let ((known, compared), picks) = (self.overlap[at], self.picked.added());
        let skip = compared.max(picks.saturating_sub(MEMORY));
        let overlap = known.max(self.picked.closest(&self.candidates[at].unit.terms, skip) as f32);
        self.overlap[at] = (overlap, picks);
        overlap <= SAME
    }

    /// Whether a candidate would be picked only because it is small.
    fn is_scrap(&self, at: usize) -> bool {
        !self.chosen.is_empty() && 2 * self.candidates[at].unit.size < SHORT_PASSAGE
    }

    fn take(&mut self, at: usize, reason: Option<Reason>) {
        let Candidate { unit, topic, .. } = &self.candidates[at];
        self.left -= unit.size;
        self.taken[*topic] += unit.size;
        self.picked.add(&unit.terms);
        self.is_chosen[at] = true;
        self.chosen.push((at, reason));
    }

    /// Takes the best of the `wanted` while they fit, and says whether all did.
    fn fill(&mut self, wanted: fn(&Candidate) -> bool, reason: Option<Reason>) -> bool {
        let mut queue: BinaryHeap<Entry> = self.entries(wanted).collect();
        let mut all_fitted = true;
        // Scores fall as others are taken, so only the top of the queue needs bringing up to date.
        while let Some(entry @ (_, Reverse(at))) = queue.pop() {
            if self.is_chosen[at] {
                continue;
            }
            if self.candidates[at].unit.size > self.left {
                all_fitted = false;
                if reason.is_none() && self.left as f32 <= (1.0 - FULL_ENOUGH) * self.budget as f32
                {
                    break;
                }
            } else if (all_fitted || reason.is_some() || !self.is_scrap(at)) && self.is_new(at) {
                if self.entry(at) < entry {
                    queue.push(self.entry(at));
                    continue;
                }
                self.take(at, reason);
                // The one score that can rise: that of a sentence that leans on this one.
                if self.candidates.get(at + 1).is_some_and(|next| next.leans_back && wanted(next)) {
                    queue.push(self.entry(at + 1));
                }
            }
        }
        all_fitted
    }

    /// Takes the best passage of each substantial topic.
    fn represent_topics(&mut self) {
        let mut ranked: Vec<Entry> =
            self.entries(|candidate| candidate.standing == Standing::Quotable).collect();
        ranked.sort_unstable_by_key(|&entry| Reverse(entry));
        let ranked: Vec<usize> = ranked.into_iter().map(|(_, Reverse(at))| at).collect();
        let substantial = self.substantial_topics(&ranked);
        let mut waiting = substantial.iter().filter(|&&is| is).count();
        for at in ranked {
            let Candidate { topic, ref unit, .. } = self.candidates[at];
            let is_waiting = substantial[topic] && self.taken[topic] == 0;
            // Room is kept for the other topics still waiting.
            if is_waiting
                && unit.size + (waiting - 1) * SHORT_PASSAGE <= self.left
                && self.is_new(at)
            {
                self.take(at, Some(Reason::BestOfTopic));
                waiting -= 1;
            }
        }
    }

    /// A small topic needs a passage as relevant as a usual pick, and a quarter of the recording hardly any.
    /// How well it was heard does not count.
    fn substantial_topics(&self, ranked: &[usize]) -> Vec<bool> {
        let candidates = self.candidates;
        let usual =
            mean(within(candidates, ranked, self.budget).map(|at| candidates[at].relevance));
        let mut best = vec![0.0f32; self.shares.len()];
        for &Candidate { topic, relevance, .. } in ranked.iter().map(|&at| &candidates[at]) {
            best[topic] = best[topic].max(relevance);
        }
        let needed = |share: f32| usual * (1.0 - 3.0 * share / self.budget as f32).max(0.2);
        self.shares
            .iter()
            .zip(best)
            .map(|(&share, best)| share >= SHORT_PASSAGE as f32 && best >= needed(share))
            .collect()
    }
}
