//! Where a sentence stands in its recording and turn, and who says it.

use std::ops::Range;

use crate::network::Features;
use crate::sentences::Sentence;
use crate::series::{counts, span_of};
use crate::words::Evidence;

/// In words: a recording's opening and closing, and the stretch in which someone holds the floor.
const ENDS: usize = 400;
const FLOOR: usize = 150;
/// In words: longer distances are all alike.
const FAR: usize = 3000;

pub(super) fn add(features: &mut Features, evidence: &Evidence, sentences: &[Sentence]) {
    let Evidence { speakers, changes, .. } = evidence;
    let (words, each) = (speakers.len(), || sentences.iter().map(Sentence::words));
    let distance = |words: usize| (words.min(FAR) as f32).ln_1p();
    let is_change = |word: usize| word == 0 || speakers[word] != speakers[word - 1];
    let turn_starts: Vec<usize> = (0..words).filter(|&word| is_change(word)).collect();
    features.add("position", each().map(|own| own.start as f32 / words as f32));
    for (before, after, starts) in [
        ("words before", "words after", &[0][..]),
        ("turn words before", "turn words after", &turn_starts),
    ] {
        let until = |end: usize| starts.get(span_of(starts, end - 1) + 1).unwrap_or(&words) - end;
        features.add(
            before,
            each().map(|own| distance(own.start - starts[span_of(starts, own.start)])),
        );
        features.add(after, each().map(|own| distance(until(own.end))));
    }
    let skipped = |(own, previous_end): (Range<usize>, usize)| distance(own.start - previous_end);
    let ends = [0].into_iter().chain(each().map(|own| own.end));
    features.add("words skipped", each().zip(ends).map(skipped));

    features.add("changes before", each().map(|own| changes.before(own.start, 60).sqrt()));
    features.add("changes after", each().map(|own| changes.after(own.end, 60).sqrt()));
    features.add("changes around", each().map(|own| changes.around(own.start, ENDS).sqrt()));
    features.add("changes in all", each().map(|_| changes.overall().sqrt()));

    // Whoever opens and closes a recording chairs it, and whoever holds the floor is presenting.
    let windows = [0..words, 0..words.min(ENDS), words.saturating_sub(ENDS)..words];
    let [talk, opening, closing] = windows.map(|window| counts(&speakers[window]));
    let of = |counts: &[f32], word: usize| *counts.get(speakers[word] as usize).unwrap_or(&0.0);
    features.add("speaker's share", each().map(|own| of(&talk, own.start) / words as f32));
    let chairs = |word| (of(&opening, word) + of(&closing, word)) / words.min(ENDS) as f32;
    features.add("chairs", each().map(|own| chairs(own.start)));
    let share = |word: usize, window: Range<usize>| {
        let own = speakers[window.clone()].iter().filter(|&&speaker| speaker == speakers[word]);
        own.count() as f32 / window.len() as f32
    };
    features.add(
        "held the floor",
        each().map(|own| share(own.start, own.start.saturating_sub(FLOOR)..own.start + 1)),
    );
    features.add(
        "holds the floor",
        each().map(|own| share(own.start, own.end - 1..words.min(own.end + FLOOR))),
    );
    let mut said = vec![0.0; talk.len()];
    let progress = |own: Range<usize>| {
        let speaker = speakers[own.start] as usize;
        said[speaker] += own.len() as f32;
        said[speaker] / talk[speaker]
    };
    features.add("speaker's progress", each().map(progress));
}
