//! The topics and speakers that fit on the first screen. The timeline has them all.

use std::cmp::Reverse;

use earmark_summarize::{SpeakerShare, Summary};

const MOST_TOPICS: usize = 8;
const MOST_SPEAKERS: usize = 5;

pub(super) struct Overview<'a> {
    /// The most quoted topics, in spoken order.
    pub topics: Vec<usize>,
    /// Those who speak the most, in that order.
    pub speakers: Vec<&'a SpeakerShare>,
}

impl<'a> Overview<'a> {
    pub fn new(summary: &'a Summary) -> Self {
        let mut quoted_words = vec![0; summary.topics.len()];
        for passage in &summary.passages {
            if let Some(words) = quoted_words.get_mut(passage.topic) {
                *words += passage.words.len();
            }
        }
        let mut topics: Vec<usize> = (0..summary.topics.len()).collect();
        topics.sort_by_key(|&topic| Reverse(quoted_words[topic]));
        topics.truncate(MOST_TOPICS);
        topics.sort_unstable();

        let mut speakers: Vec<_> = summary.speakers.iter().collect();
        speakers.sort_by(|a, b| b.speech.total_cmp(&a.speech));
        speakers.truncate(MOST_SPEAKERS);
        Self { topics, speakers }
    }
}
