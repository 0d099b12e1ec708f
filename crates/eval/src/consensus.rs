//! What a reference's annotators agree on.

use earmark_transcript::{Annotation, Recording};

/// For each word of the reference, the share of annotators who marked it relevant. `None` if
/// nobody marked relevance. Marks past the end are ignored.
pub fn relevance(recording: &Recording) -> Option<Vec<f64>> {
    let Recording { reference, annotations, .. } = recording;
    let voters: Vec<_> = annotations.iter().filter_map(|marks| marks.relevant.as_ref()).collect();
    let mut votes = vec![0_u32; reference.word_count()];
    for &ranges in &voters {
        let mut ranges = ranges.clone();
        ranges.sort_unstable();
        // A word counts once for an annotator, even if their ranges overlap.
        let mut counted = 0;
        for (start, end) in ranges {
            votes.iter_mut().take(end).skip(start.max(counted)).for_each(|votes| *votes += 1);
            counted = counted.max(end);
        }
    }
    let share = |votes| f64::from(votes) / voters.len() as f64;
    (!voters.is_empty()).then(|| votes.into_iter().map(share).collect())
}

/// The words at which at least half of the annotators start a later topic, in order. `None` if
/// nobody marked boundaries.
pub fn majority_boundaries(annotations: &[Annotation]) -> Option<Vec<usize>> {
    let voters: Vec<_> = annotations.iter().filter_map(|marks| marks.boundaries.as_ref()).collect();
    let mut votes: Vec<(usize, usize)> = voters
        .iter()
        .enumerate()
        .flat_map(|(voter, boundaries)| boundaries.iter().map(move |&word| (word, voter)))
        .filter(|&(word, _)| word > 0)
        .collect();
    votes.sort_unstable();
    votes.dedup();
    let agreed = votes.chunk_by(|a, b| a.0 == b.0).filter(|same| 2 * same.len() >= voters.len());
    (!voters.is_empty()).then(|| agreed.map(|same| same[0].0).collect())
}
