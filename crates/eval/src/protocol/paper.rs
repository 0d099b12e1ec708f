//! The paper's protocol: each true topic is summarized to a share of its own words.

use earmark_summarize::{self as summarize, Budget, Method, Summarizer};

use crate::{Error, Protocol, RATIOS, Scores, Truth};

/// The ratios at which a method is asked for a summary. The larger ones are slow, and are
/// needed only for topics that the smaller summaries took too few words from.
const STEPS: [f64; 8] = [0.05, 0.10, 0.15, 0.20, 0.25, 0.30, 0.50, 1.0];

/// The words that `method` takes from each true topic within `budget`, in the order taken.
///
/// Every method gets the same number of words of each topic, and the last turn or sentence is cut
/// to fit. A method's order is that in which words enter its summaries, with the true topics given,
/// as the budget rises in steps. For the methods that rank turns, that is their rank order.
pub fn topic_summaries(
    truth: &Truth,
    method: &Method,
    budget: Budget,
) -> Result<Vec<Vec<usize>>, Error> {
    let Some(summarizer) = Protocol::Paper.summarizer(truth)? else {
        return Ok(vec![Vec::new(); truth.topics().len()]);
    };
    rank(truth, &summarizer, method, budget).map_err(|error| Error::new(truth.name(), error))
}

pub(super) fn sample_points(
    truth: &Truth,
    summarizer: &Summarizer,
    method: &Method,
) -> Result<Vec<Scores>, summarize::Error> {
    let [.., longest] = RATIOS;
    let ranked = rank(truth, summarizer, method, Budget::ratio(longest)?)?;
    let mut points = Vec::new();
    for ratio in RATIOS {
        let budget = Budget::ratio(ratio)?;
        points.extend(truth.topics().iter().zip(&ranked).map(|(topic, words)| {
            let summary = words.iter().copied().take(budget.of(topic.words.len()));
            Scores {
                accuracy: truth.topic_accuracy(topic, summary.clone()),
                paper_wer: truth.paper_wer(summary),
                ..Scores::UNDEFINED
            }
        }));
    }
    Ok(points)
}

fn rank(
    truth: &Truth,
    summarizer: &Summarizer,
    method: &Method,
    budget: Budget,
) -> Result<Vec<Vec<usize>>, summarize::Error> {
    let sizes = truth.topics().iter().map(|topic| topic.words.len());
    let mut wanted: Vec<usize> = sizes.map(|words| budget.of(words).min(words)).collect();
    let mut ranked = vec![Vec::new(); wanted.len()];
    let mut taken = vec![false; truth.words().len()];
    for ratio in STEPS {
        let mut passages = summarizer.summary_by(method, Budget::ratio(ratio)?)?.passages;
        passages.sort_by_key(|passage| passage.why.rank);
        for word in passages.iter().flat_map(|passage| &passage.words).map(|word| word.index) {
            let topic = truth.words()[word].topic;
            if wanted[topic] > 0 && !std::mem::replace(&mut taken[word], true) {
                wanted[topic] -= 1;
                ranked[topic].push(word);
            }
        }
        if wanted.iter().all(|&words| words == 0) {
            break;
        }
    }
    Ok(ranked)
}
