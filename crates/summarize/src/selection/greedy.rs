//! Fills the budget: with what bears on the query, else with the best of each topic and then the
//! rest by MMR. A sentence is weighed and taken together with the context that it needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use earmark_scoring::Redundancy;
use ordered_float::OrderedFloat;

use super::candidates::{Candidate, Standing, with_context};
use crate::series::mean;
use crate::words::Speech;
use crate::{Reason, Why};

/// A sentence with this cosine to one already picked says the same again.
const SAME: f32 = 0.8;
/// Picks are compared with this many before them, which keeps a summary of days of speech linear.
const MEMORY: usize = 600;
/// The share of its score that a sentence loses for its cosine to a pick, for its topic having had
/// its share, for leaning on a sentence that is not quoted, and for lacking what it needs.
const OVERLAP: f32 = 0.15;
const CROWDING: f32 = 0.1;
const LEANING: f32 = 0.1;
const DANGLING: f32 = 0.7;
/// What relevance is raised to, for a sentence that bears on the query.
const RELEVANCE_IN_ANSWERS: f32 = 0.1;
/// The most sentences that are taken at once, and how far from a pick one may be that needs it.
const LARGEST_GROUP: usize = 24;
const NEEDS_REACH: usize = 8;
/// A queued score that has fallen to less than this share is queued again. Without some slack, each
/// pick would requeue all the sentences that tie with it.
const STALE: f32 = 0.99;
/// Once better sentences have not fitted, the last of the budget is not worth filling with scraps.
const FULL_ENOUGH: f32 = 0.9;
/// The words of a short passage. A topic whose share of the budget is less is not owed one.
const SHORT_PASSAGE: usize = 10;
/// A topic's best sentence must be this relevant, against a usual pick, less this much for the
/// topic's share of the recording, but no less than the last.
const TOPIC_BAR: f32 = 1.0;
const TOPIC_DISCOUNT: f32 = 3.0;
const LOWEST_TOPIC_BAR: f32 = 0.6;

/// A candidate's score and place. Of equal scores, the earlier is greater.
type Entry = (OrderedFloat<f32>, Reverse<usize>);

/// The places of the picked candidates, each with why.
pub(crate) fn select(
    speech: &Speech,
    candidates: &[Candidate],
    topic_words: &[usize],
    budget: usize,
    has_query: bool,
) -> Vec<(usize, Why)> {
    let mut picker = Picker::new(speech, candidates, topic_words, budget);
    let rule = has_query.then_some(Reason::Query);
    if has_query {
        picker.fill(Candidate::matches_query, rule);
    } else {
        picker.represent_topics();
        if picker.fill(|candidate| candidate.standing == Standing::Quotable, None)
            && picker.fill(|candidate| candidate.standing == Standing::Chatter, None)
        {
            picker.fill(|candidate| candidate.standing == Standing::Slight, None);
        }
    }
    if picker.picked.is_empty() {
        // Speech always gives a passage and a query its match, even over the budget.
        let all = (0..candidates.len()).filter(|&at| !has_query || candidates[at].matches_query());
        if let Some(best) = all.max_by_key(|&at| (candidates[at].standing, picker.entry(at))) {
            picker.take(&picker.group(best).unwrap_or(vec![best]), rule);
        }
    }
    picker.picked
}

/// The first of `ranked` that together reach `budget`.
pub(super) fn within<'a>(
    candidates: &'a [Candidate],
    ranked: &'a [usize],
    budget: usize,
) -> impl Iterator<Item = usize> {
    ranked.iter().scan(0, move |words, &at| {
        let had_room = *words < budget;
        *words += candidates[at].sentence.size;
        had_room.then_some(at)
    })
}

struct Picker<'a> {
    speech: &'a Speech<'a>,
    candidates: &'a [Candidate],
    budget: usize,
    left: usize,
    picked: Vec<(usize, Why)>,
    is_picked: Vec<bool>,
    redundancy: Redundancy,
    /// Each candidate's highest cosine so far, and with how many picks it was compared.
    overlap: Vec<(f32, u32)>,
    /// The words that each topic would get in proportion, and those that it has.
    shares: Vec<f32>,
    taken: Vec<usize>,
}

impl<'a> Picker<'a> {
    fn new(
        speech: &'a Speech,
        candidates: &'a [Candidate],
        topic_words: &[usize],
        budget: usize,
    ) -> Self {
        let ratio = budget as f32 / speech.len() as f32;
        Self {
            speech,
            candidates,
            budget,
            left: budget,
            picked: Vec::new(),
            is_picked: vec![false; candidates.len()],
            redundancy: Redundancy::default(),
            overlap: vec![(0.0, 0); candidates.len()],
            shares: topic_words.iter().map(|&words| ratio * words as f32).collect(),
            taken: vec![0; topic_words.len()],
        }
    }

    /// The candidate at `at` first, then what it needs that is not picked yet.
    fn group(&self, at: usize) -> Option<Vec<usize>> {
        let group =
            with_context(self.candidates, at, LARGEST_GROUP, |other| self.is_picked[other])?;
        group
            .iter()
            .all(|&member| self.candidates[member].standing > Standing::Barred)
            .then_some(group)
    }

    fn size(&self, group: &[usize]) -> usize {
        group.iter().map(|&at| self.candidates[at].sentence.size).sum()
    }

    fn dangles(&self, group: &[usize]) -> bool {
        group.iter().any(|&at| self.candidates[at].context.dangles)
    }

    /// The mean worth of the words that a candidate would add.
    fn entry(&self, at: usize) -> Entry {
        let (seed, group) = (&self.candidates[at], self.group(at).unwrap_or_default());
        let members = || group.iter().map(|&member| &self.candidates[member]);
        let worth = |member: &Candidate| {
            // Doubt never hides a match, and an answer is worth as much as the question that matched.
            let worth = if seed.query > 0.0 {
                member.query.max(0.9 * seed.query) * member.relevance.powf(RELEVANCE_IN_ANSWERS)
            } else {
                member.relevance
            };
            let is_missing =
                |other: u32| !self.is_picked[other as usize] && !group.contains(&(other as usize));
            let leans = member.context.leans_on.is_some_and(is_missing);
            worth * member.sentence.size as f32 * (1.0 - LEANING * f32::from(leans))
        };
        let words = self.size(&group).max(1) as f32;
        let mut score = members().map(worth).sum::<f32>() / words;
        score *= 1.0 - DANGLING * f32::from(self.dangles(&group));
        if seed.query == 0.0 {
            // The geometric mean, so that a clear sentence does not carry a garbled one.
            let log_reliability = |member: &Candidate| {
                member.reliability.map_or(0.0, |factor| {
                    factor.max(f32::MIN_POSITIVE).ln() * member.sentence.size as f32
                })
            };
            score *= (members().map(log_reliability).sum::<f32>() / words).exp();
        }
        if seed.query == 0.0 && seed.standing == Standing::Quotable {
            let fed = self.taken[seed.topic] as f32
                / (self.shares[seed.topic] + 2.0 * SHORT_PASSAGE as f32);
            score /= 1.0 + CROWDING * fed;
        }
        (OrderedFloat(score * (1.0 - OVERLAP * self.overlap[at].0)), Reverse(at))
    }

    fn entries(&self, wanted: fn(&Candidate) -> bool) -> impl Iterator<Item = Entry> {
        (0..self.candidates.len())
            .filter(move |&at| wanted(&self.candidates[at]))
            .map(|at| self.entry(at))
    }

    /// Brings a candidate's overlap up to date, and says whether it has anything to add.
    fn is_new(&mut self, at: usize) -> bool {
        let ((known, compared), picks) = (self.overlap[at], self.redundancy.added());
        let skip = (compared as usize).max(picks.saturating_sub(MEMORY));
        let terms = self.candidates[at].sentence.terms(self.speech);
        let overlap = known.max(self.redundancy.closest(&terms, skip) as f32);
        self.overlap[at] = (overlap, picks as u32);
        overlap <= SAME
    }

    /// The sentences of a group share the rank and the reasons of its first.
    fn take(&mut self, group: &[usize], rule: Option<Reason>) {
        let rank = self.picked.last().map_or(0, |(_, why)| why.rank) + 1;
        for &at in group {
            let Candidate { sentence, topic, .. } = &self.candidates[at];
            self.left = self.left.saturating_sub(sentence.size);
            self.taken[*topic] += sentence.size;
            self.redundancy.add(&sentence.terms(self.speech));
            self.is_picked[at] = true;
            self.picked.push((at, self.candidates[group[0]].why(rank, rule)));
        }
    }

    /// Takes the best of the `wanted` while they fit, and says whether all did.
    fn fill(&mut self, wanted: fn(&Candidate) -> bool, rule: Option<Reason>) -> bool {
        let mut queue: BinaryHeap<Entry> = self.entries(wanted).collect();
        let mut all_fitted = true;
        // Scores fall as others are taken, so only the top of the queue needs bringing up to date.
        while let Some(entry @ (_, Reverse(at))) = queue.pop() {
            let Some(group) = self.group(at).filter(|_| !self.is_picked[at]) else { continue };
            let size = self.size(&group);
            if size > self.left {
                all_fitted = false;
                if self.left as f32 <= (1.0 - FULL_ENOUGH) * self.budget as f32 {
                    break;
                }
                continue;
            }
            // It would be picked only because it is small.
            let is_scrap =
                !all_fitted && rule.is_none() && !self.picked.is_empty() && size < SHORT_PASSAGE;
            if is_scrap || !self.is_new(at) {
                continue;
            }
            let current = self.entry(at);
            if current.0 < entry.0 * STALE {
                queue.push(current);
                continue;
            }
            self.take(&group, rule);
            // The scores that can rise are those of sentences that needed these.
            for other in
                at.saturating_sub(NEEDS_REACH)..self.candidates.len().min(at + NEEDS_REACH + 1)
            {
                let candidate @ Candidate { context, .. } = &self.candidates[other];
                let mut used = context.needs.iter().chain(&context.leans_on);
                if !self.is_picked[other]
                    && wanted(candidate)
                    && used.any(|&used| group.contains(&(used as usize)))
                {
                    queue.push(self.entry(other));
                }
            }
        }
        all_fitted
    }

    /// Takes the best sentence of each substantial topic, if it scores well enough: in a small topic
    /// more than a usual pick, and in a large one less.
    fn represent_topics(&mut self) {
        let candidates = self.candidates;
        let mut entries: Vec<Entry> =
            self.entries(|candidate| candidate.standing == Standing::Quotable).collect();
        entries.sort_unstable_by_key(|&entry| Reverse(entry));
        let ranked: Vec<usize> = entries.iter().map(|&(_, Reverse(at))| at).collect();
        let picks = within(candidates, &ranked, self.budget).count();
        let usual = mean(entries[..picks].iter().map(|(score, _)| score.0));
        for (OrderedFloat(score), Reverse(at)) in entries {
            let topic = candidates[at].topic;
            let share = self.shares[topic];
            let bar =
                (TOPIC_BAR - TOPIC_DISCOUNT * share / self.budget as f32).max(LOWEST_TOPIC_BAR);
            if self.taken[topic] == 0
                && share >= SHORT_PASSAGE as f32
                && score >= bar * usual
                && let Some(group) = self.group(at)
                && self.size(&group) <= self.left
                && !self.dangles(&group)
                && self.is_new(at)
            {
                self.take(&group, Some(Reason::BestOfTopic));
            }
        }
    }
}
