//! From scored sentences to a summary.

mod candidates;
mod composer;
mod gist;
mod greedy;
mod readability;
mod turns;
mod worth_a_listen;

pub(crate) use self::candidates::{Candidate, candidates};
pub(crate) use self::composer::Composer;
pub(crate) use self::gist::mark_gist;
pub(crate) use self::greedy::select;
pub(crate) use self::turns::{Order, Turns};
pub(crate) use self::worth_a_listen::worth_a_listen;
use crate::sentences::Span;
use crate::{Passage, Why};

/// The passages that the `picked` candidates make, in spoken order. Neighbours are joined where one
/// speaker is known to say both, or where the second goes on from the first.
pub(crate) fn passages(
    composer: &Composer,
    candidates: &[Candidate],
    mut picked: Vec<(usize, Why)>,
) -> Vec<Passage> {
    let speaker = |span: &Span| &composer.speech.segment(span.words.start).speaker;
    picked.sort_by_key(|&(at, _)| at);
    let mut joined: Vec<(Span, Why)> = Vec::new();
    for (at, why) in picked {
        let Candidate { sentence, context, topic, .. } = &candidates[at];
        let goes_on = || {
            let before = &candidates[at - 1];
            let is_bound = context.needs.contains(&(at as u32 - 1)) && !before.context.is_question;
            is_bound
                || before.topic == *topic
                    && (speaker(&sentence.span).is_some() || before.sentence.span.cut_after)
        };
        match joined.last_mut() {
            Some((last, last_why))
                if at > 0
                    && last.words.end == candidates[at - 1].sentence.end()
                    && speaker(last) == speaker(&sentence.span)
                    && composer.speech.shown_count(&(last.words.end..sentence.start())) == 0
                    && (last.words.end..sentence.start())
                        .all(|word| &composer.speech.segment(word).speaker == speaker(last))
                    && goes_on() =>
            {
                (last.words.end, last.cut_after) = (sentence.end(), sentence.span.cut_after);
                if why.rank < last_why.rank {
                    *last_why = why;
                }
            }
            _ => joined.push((sentence.span, why)),
        }
    }
    joined.into_iter().filter_map(|(span, why)| composer.passage(span, why)).collect()
}
