//! The sentences that matter but were heard too doubtfully to quote.

use foldhash::HashSet;

use super::candidates::{Candidate, Standing, with_context};
use super::greedy::within;
use crate::Why;
use crate::reliability::is_very_low;
use crate::series::{counts, mean};
use crate::words::Speech;

const MOST: usize = 5;
/// Below this reliability a sentence is in doubt.
const IN_DOUBT: f32 = 0.7;
/// A sentence is gibberish if fewer than this share of its words are distinct, or if more than this
/// share are doubtful and fewer than this share of its terms are said elsewhere, or if nearly all
/// were scored very low.
const FEWEST_DISTINCT: f32 = 0.6;
const MOST_DOUBTFUL: f32 = 0.35;
const FEWEST_RECURRING: f32 = 0.5;
const MOST_VERY_LOW: f32 = 0.7;
/// A speaker who is not quoted at all is listed for what a summary this many times as long would quote.
const UNQUOTED_SPEAKER: usize = 3;
/// The most sentences in one entry.
const LARGEST_GROUP: usize = 3;

/// The doubtful sentences that relevance alone would have picked: each speaker's best, then the rest.
pub(crate) fn worth_a_listen(
    speech: &Speech,
    candidates: &[Candidate],
    doubtful: &[bool],
    picked: &[(usize, Why)],
    budget: usize,
) -> Vec<(usize, Why)> {
    if candidates.iter().all(|candidate| candidate.reliability.is_none()) {
        return Vec::new();
    }
    let mut ranked: Vec<usize> =
        (0..candidates.len()).filter(|&at| candidates[at].standing == Standing::Quotable).collect();
    ranked.sort_by(|&a, &b| candidates[b].relevance.total_cmp(&candidates[a].relevance));
    let speaker = |at: usize| &speech.segment(candidates[at].sentence.opening).speaker;
    let mut shown: HashSet<usize> = picked.iter().map(|&(at, _)| at).collect();
    let quoted: HashSet<_> = shown.iter().map(|&at| speaker(at)).collect();
    let times_said = counts(speech.tokens.terms(0..speech.len()));
    let deserving = within(candidates, &ranked, budget).count();
    let (mut speakers, mut firsts, mut others) = (HashSet::default(), Vec::new(), Vec::new());
    for (place, at) in
        within(candidates, &ranked, budget.saturating_mul(UNQUOTED_SPEAKER)).enumerate()
    {
        let candidate = &candidates[at];
        if shown.contains(&at)
            || candidate.reliability >= Some(IN_DOUBT)
            || is_gibberish(speech, candidate, doubtful, &times_said)
        {
            continue;
        }
        if (place < deserving || !quoted.contains(speaker(at))) && speakers.insert(speaker(at)) {
            firsts.push(at);
        } else if place < deserving {
            others.push(at);
        }
    }
    let mut listed = Vec::new();
    for (rank, at) in (1..=MOST).zip(firsts.into_iter().chain(others)) {
        let group = with_context(candidates, at, LARGEST_GROUP, |other| shown.contains(&other));
        for member in group.into_iter().flatten() {
            if candidates[member].standing > Standing::Barred && shown.insert(member) {
                listed.push((member, candidates[at].why(rank, None)));
            }
        }
    }
    listed
}

/// `times_said` counts each term in the whole recording.
fn is_gibberish(
    speech: &Speech,
    Candidate { sentence, .. }: &Candidate,
    doubtful: &[bool],
    times_said: &[f32],
) -> bool {
    let share = |test: &dyn Fn(usize) -> bool| {
        mean(sentence.shown(speech).map(|word| f32::from(test(word))))
    };
    let distinct: HashSet<u32> =
        sentence.shown(speech).map(|word| speech.tokens.form_ids()[word]).collect();
    let terms = speech.tokens.terms(sentence.words()).iter();
    let recurring = mean(terms.map(|&term| f32::from(times_said[term as usize] > 1.0)));
    (distinct.len() as f32) < FEWEST_DISTINCT * sentence.size as f32
        || share(&|word| doubtful[word]) > MOST_DOUBTFUL && recurring < FEWEST_RECURRING
        || share(&|word| is_very_low(speech, word)) > MOST_VERY_LOW
}
