//! The whole-recording protocol: the summary that a user would get.

use earmark_summarize::{self as summarize, Budget, Method, Passage, Summarizer, Summary};

use crate::{RATIOS, Scores, Truth, pk};

/// A topic is represented by this many words.
const TOPIC_WORDS: usize = 5;
/// A dropped word is a repetition if a quoted one this near is the same.
const REPETITION_REACH: usize = 4;

pub(super) fn sample_points(
    truth: &Truth,
    summarizer: &Summarizer,
    method: &Method,
) -> Result<Vec<Scores>, summarize::Error> {
    let point =
        |ratio| Ok(score(truth, &summarizer.summary_by(method, Budget::ratio(ratio)?)?, ratio));
    RATIOS.into_iter().map(point).collect()
}

fn score(truth: &Truth, summary: &Summary, ratio: f64) -> Scores {
    let Summary { passages, topics, .. } = summary;
    let words = passages.iter().flat_map(|passage| &passage.words).map(|word| word.index);
    let (shown, all) = (words.clone().count() as f64, truth.words().len());
    let left_out = passages.iter().map(|passage| left_out(truth, passage)).sum();
    let found: Vec<usize> = topics.iter().map(|topic| topic.first_word).collect();
    Scores {
        accuracy: truth.accuracy(words.clone()),
        paper_wer: truth.paper_wer_with(words.clone(), left_out),
        topics: coverage(truth, words),
        passage: (!passages.is_empty()).then(|| shown / passages.len() as f64),
        fill: Some(shown / (ratio * all as f64)),
        pk: truth.boundaries().and_then(|boundaries| pk(&boundaries, &found, all)),
    }
}

/// The tokens that `passage` drops from within, other than repetitions. Fillers have none.
fn left_out(truth: &Truth, passage: &Passage) -> u32 {
    let words = truth.words();
    let is_shown = |at: &usize| passage.words.binary_search_by_key(at, |word| word.index).is_ok();
    let is_repetition = |&at: &usize| {
        let near = at.saturating_sub(REPETITION_REACH)..=at + REPETITION_REACH;
        near.filter(is_shown).any(|other| words[other].spelling == words[at].spelling)
    };
    let dropped = passage.words.windows(2).flat_map(|pair| pair[0].index + 1..pair[1].index);
    dropped.filter(|at| !is_repetition(at)).map(|at| words[at].tokens).sum()
}

fn coverage(truth: &Truth, summary: impl Iterator<Item = usize>) -> Option<f64> {
    let mut taken = vec![0; truth.topics().len()];
    for word in summary.map(|at| truth.words()[at]).filter(|word| word.relevance.is_some()) {
        taken[word.topic] += 1;
    }
    let relevant = truth.topics().iter().zip(taken).filter(|(topic, _)| topic.is_relevant);
    let (covered, all) = relevant.fold((0_u32, 0_u32), |(covered, all), (_, taken)| {
        (covered + u32::from(taken >= TOPIC_WORDS), all + 1)
    });
    (all > 0).then(|| f64::from(covered) / f64::from(all))
}
