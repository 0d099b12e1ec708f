//! Where a passage stands in its recording, topic and turn, and who says it.

use std::ops::Range;

use crate::evidence::Evidence;
use crate::model::Features;
use crate::passages::Unit;
use crate::series::{counts, shifted};
use crate::speech::span_of;

/// In words: a recording's opening and closing, and the stretch in which someone holds the floor.
const ENDS: usize = 400;
const FLOOR: usize = 150;

pub(super) fn add(
    features: &mut Features,
    evidence: &Evidence,
    units: &[Unit],
    topic_starts: &[usize],
) {
    let extents: Vec<Range<usize>> = units.iter().map(Unit::extent).collect();
    add_position(features, evidence, &extents, topic_starts);
    add_floor(features, evidence, &extents);

    let sizes: Vec<f32> = units.iter().map(|unit| unit.size as f32).collect();
    features.add("words of the previous", shifted(&sizes, -1));
    features.add("words of the next", shifted(&sizes, 1));
    let talk = counts(&evidence.speakers);
    let mut said = vec![0.0; talk.len()];
    let progress = |unit: &Unit| {
        let speaker = evidence.speakers[unit.start()] as usize;
        said[speaker] += unit.size as f32;
        said[speaker] / talk[speaker]
    };
    features.add("speaker's progress", units.iter().map(progress));
}

fn add_position(
    features: &mut Features,
    evidence: &Evidence,
    units: &[Range<usize>],
    topic_starts: &[usize],
) {
    let (words, speakers) = (evidence.speech.len(), &evidence.speakers);
    let is_change = |word: usize| word == 0 || speakers[word] != speakers[word - 1];
    let turn_starts: Vec<usize> = (0..words).filter(|&word| is_change(word)).collect();
    features.add("position", units.iter().map(|unit| unit.start as f32 / words as f32));
    for (before, after, starts) in [
        ("words before", "words after", &[0][..]),
        ("topic words before", "topic words after", topic_starts),
        ("turn words before", "turn words after", &turn_starts),
    ] {
        let since = |word| word - starts[span_of(starts, word)];
        let until = |end: usize| starts.get(span_of(starts, end - 1) + 1).unwrap_or(&words) - end;
        features.add(before, units.iter().map(|unit| since(unit.start).min(3000) as f32));
        features.add(after, units.iter().map(|unit| until(unit.end).min(2000) as f32));
    }
}

/// Whoever opens and closes a recording chairs it, and whoever holds the floor is presenting.
fn add_floor(features: &mut Features, evidence: &Evidence, units: &[Range<usize>]) {
    let Evidence { speakers, changes, .. } = evidence;
    let (words, each) = (speakers.len(), || units.iter());
    features.add("changes before", each().map(|unit| changes.before(unit.start, 60)));
    features.add("changes after", each().map(|unit| changes.after(unit.end, 60)));
    features.add("changes around", each().map(|unit| changes.around(unit.start, 400)));

    let windows = [0..words, 0..words.min(ENDS), words.saturating_sub(ENDS)..words];
    let [talk, opening, closing] = windows.map(|window| counts(&speakers[window]));
    let of = |counts: &[f32], word: usize| *counts.get(speakers[word] as usize).unwrap_or(&0.0);
    features.add("speaker's share", each().map(|unit| of(&talk, unit.start) / words as f32));
    features.add("chairs", each().map(|unit| of(&opening, unit.start) + of(&closing, unit.start)));

    let share = |word: usize, window: Range<usize>| {
        let own = speakers[window.clone()].iter().filter(|&&speaker| speaker == speakers[word]);
        own.count() as f32 / window.len() as f32
    };
    let held =
        |&Range { start, .. }: &Range<usize>| share(start, start.saturating_sub(FLOOR)..start + 1);
    let holds =
        |&Range { start, end }: &Range<usize>| share(start, end - 1..words.min(end + FLOOR));
    features.add("held the floor", each().map(held));
    features.add("holds the floor", each().map(holds));
}
