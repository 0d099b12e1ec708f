//! Lines up several readings of a short stretch: ROVER's word transition network (Fiscus 1997).
//! Unlike ROVER it weighs spelling, so that "fifteen" meets "fifty" and not the word beside it.

use earmark_align::{Weights, align};

use crate::text::Vocabulary;

/// What it costs to set a token against none. Two tokens with no letter in common cost
/// `DIFFERENT + UNLIKE`, which is less than two gaps.
const GAP: f32 = 0.75;
const DIFFERENT: f32 = 0.7;
const UNLIKE: f32 = 0.6;
/// A larger table is left to the plain aligner, so that time stays linear.
const MOST_CELLS: usize = 10_000;

/// A token or none from each reading.
pub(crate) type Slot = Vec<Option<u32>>;

/// Which of a slot and a token one step of an alignment takes.
type Step = (bool, bool);

pub(crate) fn line_up(readings: &[&[u32]], vocabulary: &Vocabulary) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    for (earlier, tokens) in readings.iter().enumerate() {
        let steps = if slots.len() * tokens.len() > MOST_CELLS {
            plain_steps(&slots, tokens)
        } else {
            steps(&slots, tokens, vocabulary)
        };
        let (mut old, mut tokens) = (slots.into_iter(), tokens.iter().copied());
        let merge = |(takes_slot, takes_token): Step| {
            let slot = takes_slot.then(|| old.next()).flatten();
            let mut slot = slot.unwrap_or_else(|| vec![None; earlier]);
            slot.push(takes_token.then(|| tokens.next()).flatten());
            slot
        };
        slots = steps.into_iter().map(merge).collect();
    }
    slots
}

/// From 0, for spellings with nothing in common, to 1.
pub(crate) fn likeness(a: &str, b: &str) -> f32 {
    strsim::normalized_levenshtein(a, b) as f32
}

/// The alignment with the least mean cost against the earlier readings.
fn steps(slots: &[Slot], tokens: &[u32], vocabulary: &Vocabulary) -> Vec<Step> {
    let cost = |slot: &Slot, token: Option<u32>| {
        let each = slot.iter().map(|&other| match (other, token) {
            _ if other == token => 0.0,
            (Some(a), Some(b)) => {
                let likeness = likeness(vocabulary.spelling(a), vocabulary.spelling(b));
                DIFFERENT + UNLIKE * (1.0 - likeness)
            }
            _ => GAP,
        });
        each.sum::<f32>() / slot.len() as f32
    };
    let width = tokens.len() + 1;
    let mut table = vec![(0.0, (false, false)); (slots.len() + 1) * width];
    for cell in 1..table.len() {
        let slot = (cell / width).checked_sub(1).map(|at| &slots[at]);
        let token = (cell % width).checked_sub(1).map(|at| tokens[at]);
        let offers = [
            slot.filter(|_| token.is_some())
                .map(|slot| (table[cell - width - 1].0 + cost(slot, token), (true, true))),
            slot.map(|slot| (table[cell - width].0 + cost(slot, None), (true, false))),
            token.map(|_| (table[cell - 1].0 + GAP, (false, true))),
        ];
        let best = offers.into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0));
        table[cell] = best.expect("every cell but the first has a way in");
    }
    let (mut steps, mut cell) = (Vec::new(), table.len() - 1);
    while cell > 0 {
        let step = table[cell].1;
        steps.push(step);
        cell -= usize::from(step.0) * width + usize::from(step.1);
    }
    steps.reverse();
    steps
}

fn plain_steps(slots: &[Slot], tokens: &[u32]) -> Vec<Step> {
    let earliest: Vec<u32> =
        slots.iter().filter_map(|slot| slot.iter().find_map(|it| *it)).collect();
    let alignment = align(&earliest, tokens, Weights::Unit).expect("longer texts were aligned");
    alignment.pairs().map(|pair| (pair.reference.is_some(), pair.hypothesis.is_some())).collect()
}
