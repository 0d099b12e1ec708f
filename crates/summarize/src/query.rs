//! How much each sentence bears on a question or phrase: BM25 over the sentence and over the talk
//! around it, where a word may match by its stem, its sound or its meaning.

mod keywords;
mod matching;

use self::keywords::Query;
use self::matching::matches;
use crate::network::cosine;
use crate::relevance::sentence_vector;
use crate::sentences::Sentence;
use crate::series::span_of;
use crate::words::Evidence;

/// BM25's saturation of term frequency, and its length normalization.
const K1: f32 = 1.2;
const B: f32 = 0.4;
/// In words: a mention's weight for the sentences around it falls to a third at this distance.
const DECAY: f32 = 150.0;
/// What a sentence's score gains from the talk around it, from its vector's cosine to the query's,
/// and for a pair of the query's words in their order. Its own words weigh 1.
const SURROUNDINGS: f32 = 4.0;
const MEANING: f32 = 0.5;
const PHRASE: f32 = 0.15;
/// What a score is multiplied by where the query names the speaker.
const NAMED_SPEAKER: f32 = 1.15;
/// A sentence bears on the query if it has this share of the best score, and if the talk around it
/// covers this share of the query's weight.
const OF_THE_BEST: f32 = 0.62;
const COVERAGE: f32 = 0.25;
/// It must also mention a keyword: by a word that matches this well, against the closest one's match.
const MENTION: f32 = 0.45;

/// For each sentence, from 0 if it does not bear on `query` to 1 for the best.
pub(crate) fn query_scores(evidence: &Evidence, sentences: &[Sentence], query: &str) -> Vec<f32> {
    let query = Query::new(evidence, query);
    let starts: Vec<usize> = sentences.iter().map(Sentence::start).collect();
    let usual_size = crate::series::mean(sentences.iter().map(|sentence| sentence.size as f32));
    let zeros = || vec![0.0; sentences.len()];
    let (mut own, mut around, mut coverage, mut total) = (zeros(), zeros(), zeros(), 0.0);
    let mut is_mentioned = vec![false; sentences.len()];
    let mut previous: Vec<(usize, f32)> = Vec::new();
    for keyword in &query.keywords {
        let found = matches(evidence, keyword);
        let mut frequencies = zeros();
        found.iter().for_each(|&(word, strength)| frequencies[span_of(&starts, word)] += strength);
        let closest = found.iter().map(|&(_, strength)| strength).fold(0.0, f32::max);
        for &(word, strength) in &found {
            is_mentioned[span_of(&starts, word)] |= strength >= MENTION * closest.max(0.5);
        }
        let nearby = smoothed(&frequencies, &starts);
        let weight = keyword.weight * idf(&frequencies);
        for (at, sentence) in sentences.iter().enumerate() {
            let length = 1.0 - B + B * sentence.size as f32 / usual_size;
            own[at] += weight * frequencies[at] / (frequencies[at] + K1 * length);
            around[at] += weight * nearby[at] / (nearby[at] + K1);
            coverage[at] += weight * (2.0 * nearby[at]).min(1.0);
        }
        for &(word, strength) in &found {
            if previous.binary_search_by_key(&word.wrapping_sub(1), |&(word, _)| word).is_ok() {
                own[span_of(&starts, word)] += PHRASE * weight * strength;
            }
        }
        (previous, total) = (found, total + weight);
    }

    let score = |(at, sentence): (usize, &Sentence)| {
        let is_named = query.speakers.contains(&evidence.speakers[sentence.opening]);
        if query.keywords.is_empty() {
            return f32::from(is_named);
        }
        if !is_mentioned[at] || coverage[at] < COVERAGE * total {
            return 0.0;
        }
        let meaning =
            cosine(&query.vector, &sentence_vector(evidence, sentence.shown(evidence.speech)));
        let score = (own[at] + SURROUNDINGS * around[at]) / total + MEANING * meaning.max(0.0);
        if is_named { NAMED_SPEAKER * score } else { score }
    };
    let scores: Vec<f32> = sentences.iter().enumerate().map(score).collect();
    let best = scores.iter().copied().fold(f32::EPSILON, f32::max);
    // However seldom its neighbours do, a sentence that has the whole query bears on it.
    let bears = |at: usize| scores[at] >= OF_THE_BEST * best || own[at] >= total / (1.0 + 2.0 * K1);
    (0..scores.len()).map(|at| if bears(at) { scores[at] / best } else { 0.0 }).collect()
}

/// A keyword that the recording lacks weighs as one that it has once.
fn idf(frequencies: &[f32]) -> f32 {
    let having: f32 = frequencies.iter().map(|frequency| frequency.min(1.0)).sum();
    (frequencies.len() as f32 / (having.max(1.0) + 0.5)).ln_1p()
}

/// Each sentence's value with those of all others, which fade with their distance in words.
fn smoothed(values: &[f32], starts: &[usize]) -> Vec<f32> {
    let fading: Vec<f32> = starts
        .array_windows()
        .map(|[start, next]| (-((next - start) as f32) / DECAY).exp())
        .collect();
    let (mut sums, mut later) = (values.to_vec(), 0.0);
    for (at, fading) in fading.iter().enumerate() {
        sums[at + 1] += fading * sums[at];
    }
    for (at, fading) in fading.iter().enumerate().rev() {
        later = fading * (later + values[at + 1]);
        sums[at] += later;
    }
    sums
}
