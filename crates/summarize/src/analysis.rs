//! The default method's steps, in order.

use crate::context::find_contexts;
use crate::model::Model;
use crate::query::query_scores;
use crate::relevance::{RelevanceInputs, is_judged};
use crate::reliability::Reliability;
use crate::selection::{
    Candidate, Composer, candidates, mark_gist, passages, select, worth_a_listen,
};
use crate::sentences::{Sentence, find_sentences};
use crate::series::{span_of, spans};
use crate::topics::{find_topics, name_topics};
use crate::words::{Evidence, Speech};
use crate::{Method, Options, Summary, Topic};

/// With [`Options::only_checked`], the share of a sentence's words that must have been checked.
const CHECKED: f32 = 0.8;

/// All that does not depend on the budget.
pub(crate) struct Analysis {
    topics: Vec<Topic>,
    pub doubtful: Vec<bool>,
    topic_words: Vec<usize>,
    candidates: Vec<Candidate>,
    query: Option<String>,
}

impl Analysis {
    pub(crate) fn new(
        speech: &Speech,
        model: &Model,
        options: &Options,
        given_topics: Option<&[usize]>,
    ) -> Self {
        let evidence = &Evidence::new(speech, model.vocabulary.as_ref());
        let ((mut candidates, starts), reliability) = rayon::join(
            || judge(evidence, model, options.query.as_deref(), given_topics),
            || Reliability::new(evidence, &model.risk),
        );
        let weigh = || {
            for candidate in &mut candidates {
                let words = candidate.sentence.shown(speech);
                let checked =
                    words.clone().filter(|&word| speech.confidences[word].is_some()).count();
                candidate.topic = span_of(&starts, candidate.sentence.opening);
                candidate.reliability = reliability.factor(evidence, words);
                if options.only_checked
                    && (checked as f32) < CHECKED * candidate.sentence.size as f32
                {
                    candidate.bar();
                }
            }
        };
        let (topics, ()) =
            rayon::join(|| name_topics(evidence, &starts, &reliability.doubtful), weigh);
        Self {
            topics,
            doubtful: reliability.doubtful,
            topic_words: spans(&starts, speech.len()).map(|span| span.len()).collect(),
            candidates,
            query: options.query.clone(),
        }
    }

    pub(crate) fn summary(&self, speech: &Speech, budget: usize) -> Summary {
        let Self { topics, doubtful, topic_words, candidates, query } = self;
        let composer = Composer { speech, topics, doubtful };
        let picked = select(speech, candidates, topic_words, budget, query.is_some());
        let doubted = match query {
            Some(_) => Vec::new(),
            None => worth_a_listen(speech, candidates, doubtful, &picked, budget),
        };
        let mut quoted = passages(&composer, candidates, picked);
        if query.is_none() {
            mark_gist(speech, candidates, &mut quoted);
        }
        let matches = || candidates.iter().filter(|candidate| candidate.matches_query()).count();
        Summary {
            worth_a_listen: passages(&composer, candidates, doubted),
            query: query.clone(),
            query_matches: query.as_ref().map(|_| matches()),
            ..composer.summary(&Method::Earmark, budget, quoted)
        }
    }
}

/// Every sentence with its relevance, and the first word of each topic.
fn judge(
    evidence: &Evidence,
    model: &Model,
    query: Option<&str>,
    given_topics: Option<&[usize]>,
) -> (Vec<Candidate>, Vec<usize>) {
    let mut sentences = find_sentences(evidence, &model.sentence_ends);
    let (places, judged): (Vec<usize>, Vec<Sentence>) = sentences
        .iter()
        .enumerate()
        .filter(|(_, sentence)| is_judged(evidence, sentence))
        .map(|(at, &sentence)| (at, sentence))
        .unzip();
    let (inputs, contexts) = rayon::join(
        || RelevanceInputs::new(evidence, &judged, &model.ngrams),
        || find_contexts(evidence, &mut sentences),
    );
    let outputs = inputs.judge(&model.relevance);
    // No topic begins with a sentence that cannot do without an earlier one.
    let may_open: Vec<bool> = places.iter().map(|&at| !contexts[at].needs_earlier(at)).collect();
    let topics = || {
        let openings = judged
            .iter()
            .zip(&outputs)
            .map(|(sentence, output)| (sentence.start(), output.topic_start));
        let openings = openings.zip(may_open).filter_map(|(opening, may)| may.then_some(opening));
        given_topics.map_or_else(|| find_topics(evidence, openings), <[usize]>::to_vec)
    };
    let candidates = || {
        let mut candidates =
            candidates(evidence, &sentences, contexts, (&places, &outputs, &inputs.features));
        for (candidate, score) in candidates
            .iter_mut()
            .zip(query.into_iter().flat_map(|query| query_scores(evidence, &sentences, query)))
        {
            candidate.query = score;
        }
        candidates
    };
    rayon::join(candidates, topics)
}
