//! Cuts the transcripts into ballots, and counts them.

use std::cmp::Reverse;
use std::ops::Range;

use crate::slots::line_up;
use crate::ties::break_ties;
use crate::witness::Panel;

/// What one transcript has in some place.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    /// Its place in [`Panel::texts`].
    pub text: usize,
    /// Those of whole words; empty if it has nothing there.
    pub tokens: Range<usize>,
    /// The place in [`Ballot::readings`] of the earliest that says the same.
    pub sides_with: usize,
}

/// The shortest stretch that is whole words in every transcript. Mostly that is one word.
#[derive(Debug)]
pub(crate) struct Ballot {
    /// The first transcript's, then those of the witnesses that have this stretch.
    pub readings: Vec<Reading>,
    /// The place in `readings` of the one that goes into the result.
    pub winner: usize,
    /// Whether any witness has this stretch.
    pub is_checked: bool,
    /// Whether the first's words must stay, since an alternation in their turn names them by place.
    pub is_fixed: bool,
}

impl Ballot {
    pub fn first(&self) -> &Reading {
        &self.readings[0]
    }

    pub fn won(&self) -> &Reading {
        &self.readings[self.winner]
    }

    pub fn supporters(&self) -> impl Iterator<Item = &Reading> + Clone {
        self.readings.iter().filter(|reading| reading.sides_with == self.winner)
    }

    pub fn opponents(&self) -> impl Iterator<Item = &Reading> + Clone {
        self.readings.iter().filter(|reading| reading.sides_with != self.winner)
    }

    pub fn votes(&self, reading: &Reading) -> usize {
        self.readings.iter().filter(|other| other.sides_with == reading.sides_with).count()
    }

    /// The losing reading with the most votes. Among equals, words go before nothing.
    pub fn runner_up(&self) -> Option<&Reading> {
        self.opponents().min_by_key(|it| (Reverse(self.votes(it)), it.tokens.is_empty()))
    }
}

/// The ballots in order. Each token of the first transcript is on exactly one.
pub(crate) fn ballots(panel: &Panel) -> Vec<Ballot> {
    let first = panel.first();
    let mut ballots = Vec::with_capacity(first.len());
    let (mut settled, mut start) = (0, 0);
    for end in (1..=first.len()).filter(|&end| first.is_between_words(end)) {
        if let Some(readings) = undisputed(panel, start..end) {
            settle(panel, settled..start, &mut ballots);
            ballots.push(count(panel, readings));
            settled = end;
        }
        start = end;
    }
    settle(panel, settled..first.len(), &mut ballots);
    break_ties(panel, &mut ballots);
    ballots
}

/// The readings of a word, if every witness that has its stretch has it too, as whole words.
fn undisputed(panel: &Panel, tokens: Range<usize>) -> Option<Vec<Reading>> {
    let mut readings = Vec::with_capacity(panel.texts.len());
    readings.push(Reading { text: 0, tokens: tokens.clone(), sides_with: 0 });
    for (witness, text) in panel.witnesses.iter().zip(1..) {
        if witness.overlap.stretch(&tokens).is_none() {
            continue;
        }
        let partners = &witness.overlap.partners[tokens.clone()];
        let theirs = partners[0].map(|start| start..start + tokens.len())?;
        let is_whole = partners.iter().copied().eq(theirs.clone().map(Some))
            && [theirs.start, theirs.end].iter().all(|&at| panel.texts[text].is_between_words(at));
        readings.push(is_whole.then_some(Reading { text, tokens: theirs, sides_with: 0 })?);
    }
    Some(readings)
}

/// Adds the ballots for `tokens`, which lie between two undisputed words and may be none.
fn settle(panel: &Panel, tokens: Range<usize>, ballots: &mut Vec<Ballot>) {
    let witnesses = panel.witnesses.iter().zip(1..).filter_map(|(witness, text)| {
        let (stretch, partners) = (witness.overlap.stretch(&tokens)?, &witness.overlap.partners);
        let at_start = tokens.start == stretch.first.start;
        let start = if at_start { stretch.second.start } else { partners[tokens.start - 1]? + 1 };
        let at_end = tokens.end == stretch.first.end;
        let end = if at_end { stretch.second.end } else { partners[tokens.end]? };
        Some(Reading { text, tokens: start..end, sides_with: 0 })
    });
    if tokens.is_empty() && witnesses.clone().all(|reading| reading.tokens.is_empty()) {
        return;
    }
    let ours = Reading { text: 0, tokens: tokens.clone(), sides_with: 0 };
    let mut readings: Vec<Reading> = [ours].into_iter().chain(witnesses).collect();
    let whole = count(panel, readings.clone());
    if whole.opponents().next().is_none() && !tokens.is_empty() {
        return ballots.push(whole);
    }

    let ids: Vec<_> = readings.iter().map(|reading| ids(panel, reading)).collect();
    let slots = line_up(&ids, &panel.vocabulary);
    readings.iter_mut().for_each(|reading| reading.tokens.end = reading.tokens.start);
    for (at, slot) in slots.iter().enumerate() {
        for (reading, token) in readings.iter_mut().zip(slot) {
            reading.tokens.end += usize::from(token.is_some());
        }
        let is_whole = |it: &Reading| panel.texts[it.text].is_between_words(it.tokens.end);
        if at + 1 == slots.len() || readings.iter().all(is_whole) {
            ballots.push(count(panel, readings.clone()));
            readings.iter_mut().for_each(|reading| reading.tokens.start = reading.tokens.end);
        }
    }
}

pub(crate) fn ids<'a>(panel: &'a Panel, reading: &Reading) -> &'a [u32] {
    &panel.texts[reading.text].ids[reading.tokens.clone()]
}

fn count(panel: &Panel, mut readings: Vec<Reading>) -> Ballot {
    let is_checked = readings.len() > 1;
    let say_the_same = |a: &Reading, b: &Reading| {
        let (a, b) = (ids(panel, a), ids(panel, b));
        a == b || a.len() != b.len() && panel.vocabulary.letters(a) == panel.vocabulary.letters(b)
    };
    let first = readings[0].clone();
    readings.retain(|it| {
        it.text == 0 || !(panel.witnesses[it.text - 1].is_edited_copy && say_the_same(&first, it))
    });
    for at in 1..readings.len() {
        let earlier = readings[..at].iter().position(|other| say_the_same(other, &readings[at]));
        readings[at].sides_with = earlier.unwrap_or(at);
    }
    let text = panel.first();
    let turn = text.turns[text.sources(&first.tokens).start.min(text.words.len() - 1)];
    let is_fixed = !text.transcript.turns[turn].alternations.is_empty();
    let mut ballot = Ballot { readings, winner: 0, is_checked, is_fixed };
    if !is_fixed {
        let most = ballot.readings.iter().min_by_key(|it| Reverse(ballot.votes(it)));
        ballot.winner = most.map_or(0, |reading| reading.sides_with);
    }
    ballot
}
