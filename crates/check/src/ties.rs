//! Decides the ballots on which three or more transcripts all differ.

use earmark_align::{Weights, align};
use foldhash::HashMap;

use crate::slots::likeness;
use crate::vote::{Ballot, Reading, ids};
use crate::witness::Panel;

/// Fewer ballots with three voters do not show whom to believe, and the first transcript stands.
const FEWEST_BALLOTS: usize = 500;

// What speaks for a reading. The weights were chosen by WER on Earnings-21's training calls, where
// halving or doubling any of them changes little.
const RECORD: f32 = 2.0;
const PER_EDIT: f32 = -0.5;
const LIKENESS: f32 = 1.5;
const FAMILIARITY: f32 = 1.0;
const BEING_FIRST: f32 = 0.1;
/// A word that was agreed on this often is as familiar as can be.
const FAMILIAR: f32 = 3.0;

/// For each text, about the log-odds that another sides with it. With two texts they are equal.
pub(crate) fn records(panel: &Panel, ballots: &[Ballot]) -> Vec<f32> {
    // Each starts as a typical recognizer, so that a short text says little.
    let mut counts = vec![(80.0f32, 20.0f32); panel.texts.len()];
    for ballot in ballots.iter().filter(|ballot| ballot.readings.len() > 1) {
        for reading in &ballot.readings {
            let (together, alone) = &mut counts[reading.text];
            *if ballot.votes(reading) > 1 { together } else { alone } += 1.0;
        }
    }
    counts.iter().map(|(together, alone)| (together / alone).ln_1p()).collect()
}

/// Gives each such ballot to the reading that is nearest the others, comes from the transcript with
/// the best record, and has words that were agreed on elsewhere.
pub(crate) fn break_ties(panel: &Panel, ballots: &mut [Ballot]) {
    if ballots.iter().filter(|ballot| ballot.readings.len() > 2).count() < FEWEST_BALLOTS {
        return;
    }
    let records = records(panel, ballots);
    let mut agreed = HashMap::<u32, f32>::default();
    for ballot in ballots.iter().filter(|ballot| ballot.supporters().count() > 1) {
        ids(panel, ballot.won()).iter().for_each(|&id| *agreed.entry(id).or_default() += 1.0);
    }
    let merit = |own: &Reading, ballot: &Ballot| {
        let ours = ids(panel, own);
        let times = ours.iter().map(|id| agreed.get(id).copied().unwrap_or(0.0));
        let nearness = ballot.readings.iter().filter(|other| other.text != own.text).map(|other| {
            let theirs = ids(panel, other);
            let edits = align(ours, theirs, Weights::Unit).map_or(0, |it| it.counts().errors());
            let [ours, theirs] = [ours, theirs].map(|ids| panel.vocabulary.letters(ids));
            PER_EDIT * edits as f32 + LIKENESS * likeness(&ours, &theirs)
        });
        RECORD * records[own.text]
            + nearness.sum::<f32>()
            + FAMILIARITY * times.fold(FAMILIAR, f32::min).ln_1p()
            + BEING_FIRST * f32::from(own.text == 0)
    };
    for ballot in ballots {
        if ballot.readings.len() > 2 && ballot.supporters().count() == 1 && !ballot.is_fixed {
            let merits = ballot.readings.iter().map(|it| (merit(it, ballot), it.sides_with));
            ballot.winner =
                merits.rev().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |best| best.1);
        }
    }
}
