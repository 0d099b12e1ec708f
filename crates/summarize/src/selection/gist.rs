//! The few passages of a long summary that best tell what the recording is about.

use earmark_scoring::{Redundancy, TermCounts};

use super::candidates::Candidate;
use crate::Passage;
use crate::series::mean;
use crate::words::Speech;

/// In words: a summary this long has a gist of three passages, and one more for each step, up to five.
const LONG: usize = 300;
const STEP: usize = 400;
const FEWEST: usize = 3;
const MOST: usize = 5;
/// In words: a passage of the gist is best within this range.
const EASY: std::ops::Range<f32> = 14.0..45.0;
/// How much a passage's cosine to the recording counts, as an exponent of e.
const CENTRALITY: f32 = 1.5;
/// The share of its score that a passage keeps if it is hard to follow alone or another needs it,
/// and for each passage of its topic that the gist has.
const TIED: f32 = 0.3;
const LEANING: f32 = 0.7;
const SAME_TOPIC: f32 = 0.75;
/// The share that it keeps for each doubtful word.
const DOUBT: f32 = 0.6;

/// Sets [`Passage::gist`] on some of `passages`, which are in spoken order.
pub(crate) fn mark_gist(speech: &Speech, candidates: &[Candidate], passages: &mut [Passage]) {
    let words: usize = passages.iter().map(|passage| passage.words.len()).sum();
    if words <= LONG || passages.len() <= FEWEST {
        return;
    }
    let place =
        |word: usize| candidates.partition_point(|candidate| candidate.sentence.end() <= word);
    let members: Vec<_> = passages
        .iter()
        .map(|passage| place(passage.span().start)..place(passage.span().end - 1) + 1)
        .collect();
    let mut scores: Vec<f32> = passages
        .iter()
        .zip(&members)
        .map(|(passage, members)| score(passage, &candidates[members.clone()]))
        .collect();
    // The gist is read apart from the rest, so it should not be one half of a question and its answer.
    for (at, own) in members.iter().enumerate() {
        let needs = candidates[own.clone()].iter().flat_map(|candidate| &candidate.context.needs);
        for needed in needs.map(|&needed| needed as usize).filter(|needed| !own.contains(needed)) {
            scores[at] *= TIED * TIED;
            if let Some(score) =
                scores.get_mut(members.partition_point(|other| other.end <= needed))
            {
                *score *= TIED;
            }
        }
    }

    let terms: Vec<_> = passages
        .iter()
        .map(|passage| TermCounts::new(speech.tokens.terms(passage.span()).iter().copied()))
        .collect();
    let mut told = Redundancy::default();
    for _ in 0..(FEWEST + (words - LONG) / STEP).min(MOST).min(passages.len() - 1) {
        let left = (0..passages.len()).rev().filter(|&at| !passages[at].gist);
        let scored = left.map(|at| (scores[at] * (1.0 - told.closest(&terms[at], 0) as f32), at));
        let Some((_, best)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        passages[best].gist = true;
        told.add(&terms[best]);
        for (score, passage) in scores.iter_mut().zip(&*passages) {
            *score *= if passage.topic == passages[best].topic { SAME_TOPIC } else { 1.0 };
        }
    }
}

fn score(passage: &Passage, members: &[Candidate]) -> f32 {
    let worth = |member: &Candidate| {
        member.relevance
            * member.reliability.unwrap_or(1.0).min(1.0)
            * (CENTRALITY * member.centrality).exp()
    };
    let words = passage.words.len() as f32;
    let length = (words / EASY.start).min(EASY.end / words).min(1.0);
    let leans = members[0].context.leans_on.is_some() || passage.cut_before || passage.cut_after;
    let dangles = members.iter().any(|member| member.context.dangles);
    let doubts = passage.words.iter().filter(|word| word.doubtful).count();
    mean(members.iter().map(worth))
        * length
        * DOUBT.powi(doubts as i32)
        * if leans { LEANING } else { 1.0 }
        * if dangles { TIED } else { 1.0 }
}
