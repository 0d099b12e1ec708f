//! The order in which every format shows a summary's passages. Each is shown once.

use std::collections::BTreeMap;

use earmark_summarize::{Passage, Summary};

pub(super) struct Outline<'a> {
    pub gist: Vec<&'a Passage>,
    /// The other passages, by topic.
    pub topics: BTreeMap<usize, Vec<&'a Passage>>,
    /// The topics that have none of those.
    pub other_topics: Vec<usize>,
}

impl<'a> Outline<'a> {
    pub fn new(summary: &'a Summary) -> Self {
        let (gist, rest): (Vec<_>, Vec<_>) = summary.passages.iter().partition(|it| it.gist);
        let mut topics = BTreeMap::<_, Vec<_>>::new();
        for passage in rest {
            topics.entry(passage.topic).or_default().push(passage);
        }
        let other_topics =
            (0..summary.topics.len()).filter(|at| !topics.contains_key(at)).collect();
        Self { gist, topics, other_topics }
    }
}
