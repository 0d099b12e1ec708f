//! Which stretches two transcripts share, and which tokens match in them.

use std::collections::hash_map::Entry;
use std::ops::Range;

use earmark_align::{Error, Op, Pair, Weights, align};
use foldhash::HashMap;

/// So many tokens that each side has once, in the same order, tie the two together.
const LANDMARK: usize = 5;
/// So many matches in a row are seldom chance.
const ANCHOR: usize = 3;
/// Between two anchors, the second lacks a stretch if it is short of this many tokens and has
/// under a third as many. Fewer are a mishearing.
const MISSING: usize = 7;
/// The first lacks a stretch if the second has this many more. Fewer can be voted in.
const EXTRA: usize = 40;
/// The two speak of different things if this many tokens pass without an anchor, and under a
/// quarter of them match.
const UNRELATED: usize = 60;
/// A stretch with fewer matches, cut off from the rest, is a phrase that both happen to use.
const ISLAND: usize = 8;

/// Tokens of the first transcript, and the second's for the same speech.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stretch {
    pub first: Range<usize>,
    pub second: Range<usize>,
}

/// A second transcript set against the first.
pub(crate) struct Overlap {
    /// In order.
    pub stretches: Vec<Stretch>,
    /// For each token of the first, the equal token of the second that it is aligned with.
    pub partners: Vec<Option<usize>>,
}

impl Overlap {
    /// Aligns `second` with the `parts` of `first`, which are in order and apart.
    pub fn new(first: &[u32], parts: &[Range<usize>], second: &[u32]) -> Result<Self, Error> {
        let places: Vec<usize> = parts.iter().cloned().flatten().collect();
        let joined: Vec<u32> = places.iter().map(|&at| first[at]).collect();
        let mut this = Self { stretches: Vec::new(), partners: vec![None; first.len()] };
        let whole = Stretch { first: 0..joined.len(), second: 0..second.len() };
        let all_pairs = pairs(&joined, second, &whole)?;
        for shared in shared_stretches(&joined, second, &all_pairs) {
            let mut pairs =
                if shared == whole { all_pairs.clone() } else { pairs(&joined, second, &shared)? };
            pairs.iter_mut().for_each(|pair| pair.reference = pair.reference.map(|at| places[at]));
            this.add(&pairs, shared.second.start);
            if let Some(last) = this.stretches.last_mut().filter(|_| joined.len() == first.len()) {
                // Nothing was clipped, so the words at its ends are no margin.
                *last = shared;
            }
        }
        Ok(this)
    }

    /// Adds a stretch for each part that `pairs` reach into. What the second has between two parts
    /// is the margin of a clip, and belongs to neither.
    fn add(&mut self, pairs: &[Pair], start: usize) {
        let (known, mut next) = (self.stretches.len(), start);
        for pair in pairs {
            let second = next..pair.hypothesis.map_or(next, |at| at + 1);
            next = second.end;
            let Some(at) = pair.reference else { continue };
            self.partners[at] = pair.hypothesis.filter(|_| pair.op == Op::Correct);
            match self.stretches[known..].last_mut() {
                Some(last) if last.first.end == at => {
                    (last.first.end, last.second.end) = (at + 1, second.end);
                }
                _ => self.stretches.push(Stretch { first: at..at + 1, second }),
            }
        }
    }

    /// The stretch that holds all of `tokens` of the first.
    pub fn stretch(&self, tokens: &Range<usize>) -> Option<&Stretch> {
        let at = self.stretches.partition_point(|stretch| stretch.first.end < tokens.end);
        self.stretches.get(at).filter(|stretch| stretch.first.start <= tokens.start)
    }

    pub fn matches(&self) -> usize {
        self.partners.iter().flatten().count()
    }

    /// How many tokens of the first, and of the second, are in shared stretches.
    pub fn shared(&self) -> (usize, usize) {
        let add = |sum: (_, _), it: &Stretch| (sum.0 + it.first.len(), sum.1 + it.second.len());
        self.stretches.iter().fold((0, 0), add)
    }
}

fn shared_stretches(first: &[u32], second: &[u32], pairs: &[Pair]) -> Vec<Stretch> {
    let mut anchors = anchors(pairs);
    anchors.push(Stretch { first: first.len()..first.len(), second: second.len()..second.len() });
    let matched = pairs.iter().filter(|pair| pair.op == Op::Correct);
    let matched: Vec<usize> = matched.filter_map(|pair| pair.reference).collect();
    let matches = |tokens: &Range<usize>| {
        let before = |end| matched.partition_point(|&at| at < end);
        before(tokens.end) - before(tokens.start)
    };

    let (mut found, mut open) = (Vec::new(), Stretch { first: 0..0, second: 0..0 });
    for mut anchor in anchors {
        // Across a long gap, the aligner may as well pair a token with a far copy as with the near one.
        let (ours, theirs) =
            (open.first.end..anchor.first.start, open.second.end..anchor.second.start);
        let (ours, theirs) = (&first[ours], &second[theirs]);
        let ahead = agreeing(ours.iter().zip(theirs));
        let back = agreeing(ours[ahead..].iter().rev().zip(theirs[ahead..].iter().rev()));
        (open.first.end, open.second.end) = (open.first.end + ahead, open.second.end + ahead);
        anchor.first.start -= back;
        anchor.second.start -= back;

        let gap = open.first.end..anchor.first.start;
        let (ours, theirs) = (gap.len(), anchor.second.start - open.second.end);
        let is_missing = ours >= theirs + MISSING && ours > 3 * theirs;
        let is_unrelated = ours >= UNRELATED && 4 * matches(&gap) < ours;
        if is_missing || is_unrelated || theirs >= ours + EXTRA {
            found.push(std::mem::replace(&mut open, anchor));
        } else {
            (open.first.end, open.second.end) = (anchor.first.end, anchor.second.end);
        }
    }
    let fewest =
        if found.is_empty() { 0 } else { ISLAND.min(first.len().min(second.len()).div_ceil(2)) };
    found.push(open);
    found.retain(|stretch| matches(&stretch.first) >= fewest);
    found
}

/// How many of `pairs` are equal from the start, but for single ones that two equal ones follow.
fn agreeing<'a>(pairs: impl Iterator<Item = (&'a u32, &'a u32)>) -> usize {
    let (mut count, mut owed) = (0, 0u8);
    for (at, (a, b)) in pairs.enumerate() {
        match (a == b, owed) {
            (true, _) => owed = owed.saturating_sub(1),
            (false, 0) => owed = 2,
            (false, _) => break,
        }
        if owed == 0 {
            count = at + 1;
        }
    }
    count
}

fn anchors(pairs: &[Pair]) -> Vec<Stretch> {
    let runs = pairs.chunk_by(|a, b| a.op == b.op);
    runs.filter(|run| run[0].op == Op::Correct && run.len() >= ANCHOR)
        .filter_map(|run| {
            let (ours, theirs) = (run[0].reference?, run[0].hypothesis?);
            Some(Stretch { first: ours..ours + run.len(), second: theirs..theirs + run.len() })
        })
        .collect()
}

/// Aligns a stretch from landmark to landmark. Aligned whole, two transcripts that overlap by less
/// than half would be paired from start to end, since that takes fewer edits.
fn pairs(first: &[u32], second: &[u32], stretch: &Stretch) -> Result<Vec<Pair>, Error> {
    let (first, second) = (&first[stretch.first.clone()], &second[stretch.second.clone()]);
    let (mut pairs, mut from) = (Vec::with_capacity(first.len()), (0, 0));
    for to in landmarks(first, second).into_iter().chain([(first.len(), second.len())]) {
        let alignment = align(&first[from.0..to.0], &second[from.1..to.1], Weights::Unit)?;
        pairs.extend(alignment.pairs().map(|pair| Pair {
            op: pair.op,
            reference: pair.reference.map(|at| stretch.first.start + from.0 + at),
            hypothesis: pair.hypothesis.map(|at| stretch.second.start + from.1 + at),
        }));
        from = to;
    }
    Ok(pairs)
}

/// The middles of the longest chain of landmarks that rises on both sides, as in patience diff.
fn landmarks(first: &[u32], second: &[u32]) -> Vec<(usize, usize)> {
    let [ours, theirs] = [first, second].map(unique_phrases);
    let shared = first.array_windows().filter_map(|phrase| {
        Some(((*ours.get(phrase)?)? + LANDMARK / 2, (*theirs.get(phrase)?)? + LANDMARK / 2))
    });
    let shared: Vec<(usize, usize)> = shared.collect();
    // The last landmark of the best chain of each length, and the one before each landmark.
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (at, landmark) in shared.iter().enumerate() {
        let length = ends.partition_point(|&end| shared[end].1 < landmark.1);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = at,
            None => ends.push(at),
        }
    }
    let chain = std::iter::successors(ends.last().copied(), |&at| before[at]);
    let mut chain: Vec<_> = chain.map(|at| shared[at]).collect();
    chain.reverse();
    chain
}

/// Where each phrase begins, or `None` if it does so more than once.
fn unique_phrases(tokens: &[u32]) -> HashMap<&[u32; LANDMARK], Option<usize>> {
    let mut places = HashMap::with_capacity_and_hasher(tokens.len(), Default::default());
    for (at, phrase) in tokens.array_windows().enumerate() {
        match places.entry(phrase) {
            Entry::Occupied(mut entry) => *entry.get_mut() = None,
            Entry::Vacant(entry) => _ = entry.insert(Some(at)),
        }
    }
    places
}
