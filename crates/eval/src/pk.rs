//! How well found topic boundaries match the true ones.

/// Beeferman's Pk over `words` words: the chance that two words half a mean true topic apart are
/// wrongly put in one topic, or wrongly in two. 0 is perfect. Boundaries are the first words of
/// the later topics. `None` of fewer than two words.
pub fn pk(truth: &[usize], found: &[usize], words: usize) -> Option<f64> {
    if words < 2 {
        return None;
    }
    let (truth, found) = (topic_of_each(truth, words), topic_of_each(found, words));
    let topics = truth[words - 1] + 1;
    let span = ((words as f64 / topics as f64 / 2.0).round() as usize).clamp(1, words - 1);
    let parted = |topics: &[usize], at: usize| topics[at] != topics[at + span];
    let wrong = (0..words - span).filter(|&at| parted(&truth, at) != parted(&found, at)).count();
    Some(wrong as f64 / (words - span) as f64)
}

/// `count` boundaries that cut `words` words into equal parts.
pub(crate) fn evenly_spaced(count: usize, words: usize) -> Vec<usize> {
    (1..=count).map(|boundary| boundary * words / (count + 1)).collect()
}

fn topic_of_each(boundaries: &[usize], words: usize) -> Vec<usize> {
    let mut topics = vec![0; words];
    for &boundary in boundaries.iter().filter(|boundary| (1..words).contains(boundary)) {
        topics[boundary] = 1;
    }
    for word in 1..words {
        topics[word] += topics[word - 1];
    }
    topics
}
