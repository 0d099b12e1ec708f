//! The default method, from words to quotes.

use foldhash::HashSet;

use crate::candidates::{Candidate, assess};
use crate::compose::{Pick, Selection};
use crate::evidence::Evidence;
use crate::keywords::name_topics;
use crate::passages::find_units;
use crate::query::query_matches;
use crate::relevance::relevance_features;
use crate::reliability::Reliability;
use crate::select::{Choice, select, within};
use crate::speech::{Speech, spans};
use crate::standing::Standing;
use crate::topics::find_topics;
use crate::{Reason, Topic, Why};

/// Above this reliability a passage was heard clearly, and below the other it is in doubt.
const CLEAR: f32 = 1.25;
const IN_DOUBT: f32 = 0.7;
const MOST_WORTH_A_LISTEN: usize = 5;

/// All that does not depend on the budget.
pub(crate) struct Analysis {
    pub topics: Vec<Topic>,
    pub doubtful: Vec<bool>,
    topic_words: Vec<usize>,
    candidates: Vec<Candidate>,
    /// The quotable candidates, most relevant first.
    by_relevance: Vec<usize>,
    query: Option<String>,
    query_matches: Option<usize>,
}

impl Analysis {
    pub(crate) fn new(
        evidence: &Evidence,
        given_topics: Option<&[usize]>,
        query: Option<&str>,
    ) -> Self {
        let speech = evidence.speech;
        let passages = || {
            let units = find_units(evidence);
            let topics =
                || given_topics.map_or_else(|| find_topics(evidence, &units), <[usize]>::to_vec);
            (relevance_features(evidence, &units, topics), units)
        };
        let (((features, starts), units), reliability) =
            rayon::join(passages, || Reliability::new(evidence));
        let matches = query.map(|query| query_matches(speech, &units, query)).unwrap_or_default();
        let (mut candidates, topics) = rayon::join(
            || assess(evidence, units, &features, &starts),
            || name_topics(evidence, &starts, &reliability.doubtful),
        );
        for (at, candidate) in candidates.iter_mut().enumerate() {
            candidate.reliability = reliability.factor(candidate.unit.shown(speech));
            candidate.query = matches.get(at).copied().unwrap_or(0.0);
        }
        let mut by_relevance: Vec<usize> = (0..candidates.len())
            .filter(|&at| candidates[at].standing == Standing::Quotable)
            .collect();
        by_relevance.sort_by(|&a, &b| candidates[b].relevance.total_cmp(&candidates[a].relevance));
        Self {
            topics,
            doubtful: reliability.doubtful,
            topic_words: spans(&starts, speech.len()).map(|span| span.len()).collect(),
            query: query.map(str::to_owned),
            query_matches: query
                .map(|_| candidates.iter().filter(|candidate| candidate.matches_query()).count()),
            candidates,
            by_relevance,
        }
    }

    pub(crate) fn select(&self, speech: &Speech, budget: usize) -> Selection {
        let chosen = select(&self.candidates, &self.topic_words, budget);
        Selection {
            picks: self.quotes(speech, &chosen),
            worth_a_listen: self.quotes(speech, &self.dropped_for_doubt(speech, &chosen, budget)),
            query: self.query.clone(),
            query_matches: self.query_matches,
        }
    }

    /// The doubtful passages that relevance alone would have picked: each speaker's best, then the
    /// rest. The best of a speaker who is not quoted at all need only have come close.
    fn dropped_for_doubt(&self, speech: &Speech, chosen: &[Choice], budget: usize) -> Vec<Choice> {
        let candidates = &self.candidates;
        let speaker = |at: usize| &speech.segment(candidates[at].unit.start()).speaker;
        let chosen: HashSet<usize> = chosen.iter().map(|&(at, _)| at).collect();
        let quoted: HashSet<_> = chosen.iter().map(|&at| speaker(at)).collect();
        let deserving = within(candidates, &self.by_relevance, budget).count();
        let (mut listed, mut firsts, mut others) = (HashSet::default(), Vec::new(), Vec::new());
        for (place, at) in
            within(candidates, &self.by_relevance, budget.saturating_mul(3)).enumerate()
        {
            if chosen.contains(&at)
                || candidates[at].reliability.is_none_or(|factor| factor >= IN_DOUBT)
            {
                continue;
            }
            if (place < deserving || !quoted.contains(speaker(at))) && listed.insert(speaker(at)) {
                firsts.push(at);
            } else if place < deserving {
                others.push(at);
            }
        }
        firsts.into_iter().chain(others).take(MOST_WORTH_A_LISTEN).map(|at| (at, None)).collect()
    }

    /// The sentences of `chosen`, with neighbours joined where one speaker is known to say both.
    fn quotes(&self, speech: &Speech, chosen: &[Choice]) -> Vec<Pick> {
        let mut sentences: Vec<(Pick, usize)> = Vec::new();
        for (rank, &(at, rule)) in (1..).zip(chosen) {
            let candidate = &self.candidates[at];
            for sentence in &candidate.unit.sentences {
                let (cut_before, cut_after) = (sentence.cut_before, sentence.cut_after);
                let why = why(candidate, rank, rule);
                sentences.push((
                    Pick { span: sentence.span.clone(), cut_before, cut_after, why },
                    candidate.topic,
                ));
            }
        }
        sentences.sort_by_key(|(pick, _)| pick.span.start);
        sentences.dedup_by(|(next, next_topic), (last, topic)| {
            let [speaker, next_speaker] =
                [&last, &next].map(|pick| &speech.segment(pick.span.start).speaker);
            let adjoins =
                next.span.start == last.span.end && next_topic == topic && speaker == next_speaker;
            let joins = adjoins && (speaker.is_some() || last.cut_after);
            if joins {
                (last.span.end, last.cut_after) = (next.span.end, next.cut_after);
                if next.why.rank < last.why.rank {
                    last.why = std::mem::take(&mut next.why);
                }
            }
            joins
        });
        sentences.into_iter().map(|(pick, _)| pick).collect()
    }
}

fn why(candidate: &Candidate, rank: usize, rule: Option<Reason>) -> Why {
    let reliability = candidate.reliability.filter(|_| !candidate.matches_query());
    let answered = candidate.unit.has_answer.then_some(Reason::Question);
    let clear = reliability.filter(|&factor| factor > CLEAR).map(|_| Reason::Clear);
    let reasons =
        rule.into_iter().chain(answered).chain(candidate.reasons()).chain(clear).collect();
    Why { rank, relevance: Some(candidate.relevance), reliability, reasons }
}
