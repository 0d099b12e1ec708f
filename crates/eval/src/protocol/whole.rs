//! The whole-recording protocol: the summary that a user would get.

use earmark_summarize::{self as summarize, Budget, Method, Passage, Summarizer, Summary};

use crate::{RATIOS, Scores, Truth, pk};

/// A topic counts as covered if the summary takes this many of its words.
const TOPIC_WORDS: usize = 5;
/// A dropped word is a repetition if a quoted one this near is the same.
const REPETITION_REACH: usize = 4;

pub(super) fn sample_points(
    truth: &Truth,
    summarizer: &Summarizer,
    method: &Method,
) -> Result<Vec<Scores>, summarize::Error> {
    let texts: Vec<&str> = truth.transcript().words().map(|word| word.text.as_str()).collect();
    let point = |ratio| {
        let summary = summarizer.summary_by(method, Budget::ratio(ratio)?)?;
        Ok(score(truth, &texts, &summary, ratio))
    };
    RATIOS.into_iter().map(point).collect()
}

fn score(truth: &Truth, texts: &[&str], summary: &Summary, ratio: f64) -> Scores {
    let Summary { passages, topics, .. } = summary;
    let words = passages.iter().flat_map(|passage| &passage.words).map(|word| word.index);
    let (shown, all) = (words.clone().count() as f64, truth.words().len());
    let left_out = passages.iter().flat_map(|passage| left_out(texts, passage));
    let deletions = left_out.map(|word| truth.words()[word].tokens).sum();
    let found: Vec<usize> = topics.iter().map(|topic| topic.first_word).collect();
    Scores {
        accuracy: truth.accuracy(words.clone()),
        paper_wer: truth.paper_wer_with(words.clone(), deletions),
        topics: coverage(truth, words),
        passage: (!passages.is_empty()).then(|| shown / passages.len() as f64),
        fill: Some(shown / (ratio * all as f64)),
        pk: truth.boundaries().and_then(|boundaries| pk(&boundaries, &found, all)),
    }
}

/// The words that `passage` drops from within, other than broken-off ones and repetitions. It
/// does not use the summarizer's rules for disfluencies, so that their mistakes count as errors.
fn left_out(texts: &[&str], passage: &Passage) -> impl Iterator<Item = usize> {
    let bare = |at: usize| texts[at].trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let is_shown = |at: &usize| passage.words.binary_search_by_key(at, |word| word.index).is_ok();
    let is_repetition = move |at: usize| {
        let near = at.saturating_sub(REPETITION_REACH)..=at + REPETITION_REACH;
        near.filter(is_shown).any(|other| bare(other) == bare(at))
    };
    let dropped = passage.words.array_windows().flat_map(|[word, next]| word.index + 1..next.index);
    dropped.filter(move |&at| !texts[at].ends_with('-') && !is_repetition(at))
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
