//! The default method, from words to quotes.

use crate::candidates::{Candidate, Standing, assess};
use crate::compose::{Pick, Selection};
use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::keywords::name_topics;
use crate::model::Prior;
use crate::passages::find_units;
use crate::query::query_matches;
use crate::reliability::Reliability;
use crate::select::select;
use crate::speech::{Speech, spans};
use crate::topics::find_topics;
use crate::{Reason, Topic, Why};

/// Above this reliability a passage was heard clearly, and below the other it is in doubt.
const CLEAR: f32 = 1.25;
const IN_DOUBT: f32 = 0.75;
const MOST_WORTH_A_LISTEN: usize = 5;

/// All that does not depend on the budget.
pub(crate) struct Analysis {
    pub topics: Vec<Topic>,
    topic_words: Vec<usize>,
    candidates: Vec<Candidate>,
    has_query: bool,
    has_confidences: bool,
}

impl Analysis {
    pub(crate) fn new(
        evidence: &Evidence,
        reliability: &Reliability,
        given_topics: Option<&[usize]>,
        query: Option<&str>,
    ) -> Self {
        let speech = evidence.speech;
        let units = find_units(evidence);
        let starts = given_topics.map_or_else(|| find_topics(evidence, &units), <[usize]>::to_vec);
        let matches = query.map(|query| query_matches(speech, &units, query)).unwrap_or_default();
        let fitness = |word: usize| match evidence.cue(word) {
            Cue::Other if !reliability.doubtful[word] => {
                let particular = if evidence.phrasing.is_particular(word) { 1.0 } else { 0.3 };
                particular * (1.0 + evidence.priors.get(word, Prior::Relevant) / 100.0).max(0.5)
            }
            _ => 0.0,
        };
        Self {
            topics: name_topics(speech, &starts, fitness),
            topic_words: spans(&starts, speech.len()).map(|span| span.len()).collect(),
            candidates: assess(evidence, reliability, units, &starts, &matches),
            has_query: query.is_some(),
            has_confidences: reliability.mean_risk > 0.0,
        }
    }

    pub(crate) fn select(&self, speech: &Speech, budget: usize) -> Selection {
        let chosen = select(&self.candidates, &self.topic_words, budget);
        let dropped = self.dropped_for_doubt(speech, &chosen, budget);
        let matches = self
            .candidates
            .iter()
            .filter(|candidate| candidate.query > 0.0 && candidate.standing > Standing::Invented);
        Selection {
            picks: self.quotes(speech, &chosen),
            worth_a_listen: self.quotes(speech, &dropped),
            query_matches: self.has_query.then(|| matches.count()),
        }
    }

    /// The doubtful passages that relevance alone would have picked: each speaker's best, then the rest.
    fn dropped_for_doubt(
        &self,
        speech: &Speech,
        chosen: &[(usize, Option<Reason>)],
        budget: usize,
    ) -> Vec<(usize, Option<Reason>)> {
        let candidates = &self.candidates;
        let mut is_chosen = vec![false; candidates.len()];
        chosen.iter().for_each(|&(at, _)| is_chosen[at] = true);
        let mut by_relevance: Vec<usize> = (0..candidates.len())
            .filter(|&at| candidates[at].standing == Standing::Quotable)
            .collect();
        by_relevance.sort_by(|&a, &b| candidates[b].relevance.total_cmp(&candidates[a].relevance));
        let mut words = 0;
        let deserving = by_relevance.into_iter().take_while(|&at| {
            let had_room = words < budget;
            words += candidates[at].unit.size;
            had_room
        });
        let mut seen = foldhash::HashSet::default();
        let (firsts, others): (Vec<usize>, Vec<usize>) = deserving
            .filter(|&at| !is_chosen[at] && candidates[at].reliability < IN_DOUBT)
            .partition(|&at| seen.insert(&speech.segment(candidates[at].unit.start()).speaker));
        firsts.into_iter().chain(others).take(MOST_WORTH_A_LISTEN).map(|at| (at, None)).collect()
    }

    /// The sentences of `chosen`, with neighbours joined where one speaker is known to say both.
    fn quotes(&self, speech: &Speech, chosen: &[(usize, Option<Reason>)]) -> Vec<Pick> {
        let mut sentences: Vec<(Pick, usize, usize)> = Vec::new();
        for (order, &(at, rule)) in chosen.iter().enumerate() {
            let candidate = &self.candidates[at];
            let why = self.why(candidate, order + 1, rule);
            sentences.extend(candidate.unit.sentences.iter().map(|sentence| {
                let pick = Pick {
                    span: sentence.span.clone(),
                    cut_before: sentence.cut_before,
                    cut_after: sentence.cut_after,
                    why: why.clone(),
                };
                (pick, candidate.topic, at)
            }));
        }
        sentences.sort_by_key(|(pick, ..)| pick.span.start);
        sentences.dedup_by(|(next, next_topic, _), (last, topic, _)| {
            let speaker = &speech.segment(last.span.start).speaker;
            let adjoins = next.span.start == last.span.end
                && next_topic == topic
                && *speaker == speech.segment(next.span.start).speaker;
            let joins = adjoins && (speaker.is_some() || last.cut_after);
            if joins {
                (last.span.end, last.cut_after) = (next.span.end, next.cut_after);
                if next.why.rank < last.why.rank {
                    last.why = std::mem::take(&mut next.why);
                }
            }
            joins
        });
        sentences.into_iter().map(|(pick, ..)| pick).collect()
    }

    fn why(&self, candidate: &Candidate, rank: usize, rule: Option<Reason>) -> Why {
        let answered = candidate.unit.has_answer.then_some(Reason::Question);
        let clear = (candidate.reliability > CLEAR).then_some(Reason::Clear);
        Why {
            rank,
            relevance: Some(candidate.relevance),
            reliability: (self.has_confidences && candidate.query == 0.0)
                .then_some(candidate.reliability),
            reasons: rule
                .into_iter()
                .chain(answered)
                .chain(candidate.reasons.iter().copied())
                .chain(clear)
                .collect(),
        }
    }
}
