//! Where a passage stands in its recording, topic and turn, and who says it.

use crate::evidence::Evidence;
use crate::model::Features;
use crate::passages::Unit;
use crate::series::counts;
use crate::speech::span_of;

pub(super) fn add(
    features: &mut Features,
    evidence: &Evidence,
    units: &[Unit],
    topic_starts: &[usize],
) {
    let (words, speakers) = (evidence.speech.len(), &evidence.speakers);
    let is_change = |word: usize| word == 0 || speakers[word] != speakers[word - 1];
    let turn_starts: Vec<usize> = (0..words).filter(|&word| is_change(word)).collect();
    let each = || units.iter();
    features.add("position", each().map(|unit| unit.start() as f32 / words as f32));
    for (before, after, starts) in [
        ("words before", "words after", &[0][..]),
        ("topic words before", "topic words after", topic_starts),
        ("turn words before", "turn words after", &turn_starts),
    ] {
        let end = |word| starts.get(span_of(starts, word) + 1).copied().unwrap_or(words);
        features.add(
            before,
            each().map(|unit| {
                (unit.start() - starts[span_of(starts, unit.start())]).min(3000) as f32
            }),
        );
        features.add(
            after,
            each().map(|unit| (end(unit.extent().end - 1) - unit.extent().end).min(2000) as f32),
        );
    }
    let changes = &evidence.changes;
    features.add("changes of speaker before", each().map(|unit| changes.before(unit.start(), 60)));
    features
        .add("changes of speaker after", each().map(|unit| changes.after(unit.extent().end, 60)));
    features.add("changes of speaker around", each().map(|unit| changes.around(unit.start(), 400)));

    let talk = counts(speakers);
    features.add(
        "speaker's share",
        each().map(|unit| talk[speakers[unit.start()] as usize] / words as f32),
    );
    // Whoever opens and closes a recording chairs it, and whoever holds the floor is presenting.
    let share = |speaker: u32, window: &[u32]| {
        window.iter().filter(|&&own| own == speaker).count() as f32 / window.len() as f32
    };
    let (opening, closing) =
        (counts(&speakers[..words.min(400)]), counts(&speakers[words.saturating_sub(400)..]));
    let of = |counts: &[f32], unit: &Unit| {
        counts.get(speakers[unit.start()] as usize).copied().unwrap_or(0.0)
    };
    features.add("chairs", each().map(|unit| of(&opening, unit) + of(&closing, unit)));
    features.add(
        "held the floor",
        each().map(|unit| {
            share(
                speakers[unit.start()],
                &speakers[unit.start().saturating_sub(150)..=unit.start()],
            )
        }),
    );
    features.add(
        "holds the floor",
        each().map(|unit| {
            share(
                speakers[unit.start()],
                &speakers[unit.extent().end - 1..words.min(unit.extent().end + 150)],
            )
        }),
    );
    let sizes = |offset: isize| {
        (0..units.len()).map(move |unit| {
            units.get(unit.wrapping_add_signed(offset)).map_or(0.0, |unit| unit.size as f32)
        })
    };
    features.add("words of the previous", sizes(-1));
    features.add("words of the next", sizes(1));
    let mut said = vec![0.0; talk.len()];
    features.add(
        "speaker's progress",
        each().map(|unit| {
            let speaker = speakers[unit.start()] as usize;
            said[speaker] += unit.size as f32;
            said[speaker] / talk[speaker]
        }),
    );
}
