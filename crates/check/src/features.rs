//! Describes each ballot that left words. Nothing here knows a language or a recognizer.

use std::hash::Hash;

use earmark_transcript::{Confidence, ConfidenceLevel, Word, ends_sentence};
use foldhash::HashMap;

use crate::draft::Draft;
use crate::slots::likeness;
use crate::text::Text;
use crate::ties::records;
use crate::vote::{Ballot, Reading, ids};
use crate::witness::Panel;

/// Only this share of a recognizer's scores, the lowest, says much by its rank.
const LOW_SCORES: f32 = 0.25;

/// Named columns, with a row for each ballot that left words.
#[derive(Clone, Debug, Default)]
pub struct Features {
    /// Each column's name.
    pub names: Vec<&'static str>,
    /// Each column's values.
    pub columns: Vec<Vec<f32>>,
}

/// The rows, and what several groups of features need.
struct Table<'a> {
    panel: &'a Panel<'a>,
    draft: &'a Draft<'a>,
    all: &'a [Ballot],
    ballots: Vec<&'a Ballot>,
    /// The share of each ballot's other voters who are against its winner.
    dissent: Vec<f32>,
    features: Features,
}

impl Features {
    pub(crate) fn new(panel: &Panel, all: &[Ballot], draft: &Draft) -> Self {
        let ballots: Vec<_> = draft.rows.iter().map(|row| &all[row.ballot]).collect();
        let dissent = ballots.iter().map(|ballot| dissent(ballot)).collect();
        let mut table = Table { panel, draft, all, ballots, dissent, features: Self::default() };
        table.votes();
        table.surroundings();
        table.own_confidences();
        table.recurrence();
        table.delivery();
        table.features
    }
}

impl<'a> Table<'a> {
    fn add(&mut self, name: &'static str, values: impl IntoIterator<Item = f32>) {
        self.features.names.push(name);
        self.features.columns.push(values.into_iter().collect());
    }

    fn each(&self, value: impl Fn(&'a Ballot) -> f32) -> Vec<f32> {
        self.ballots.iter().map(|&ballot| value(ballot)).collect()
    }

    fn votes(&mut self) {
        let (panel, weights) = (self.panel, records(self.panel, self.all));
        let weight = |reading: &Reading| weights[reading.text];
        // Each vote adds less than the one before, also in panels larger than any in training.
        let damped = |votes: usize| 1.0 - 0.5f32.powi(votes as i32);
        self.add("support", self.each(|it| damped(it.supporters().count() - 1)));
        self.add("opposition", self.each(|it| damped(it.opponents().count())));
        self.add("dissent", self.dissent.clone());
        self.add("weight for", self.each(|it| it.supporters().map(weight).sum::<f32>().ln_1p()));
        self.add("weight against", self.each(|it| it.opponents().map(weight).sum::<f32>().ln_1p()));
        self.add(
            "runner-up's votes",
            self.each(|it| damped(it.runner_up().map_or(0, |r| it.votes(r)))),
        );
        self.add("replaces the first", self.each(|it| f32::from(it.winner != 0)));
        self.add("the first lacks it", self.each(|it| f32::from(it.first().tokens.is_empty())));
        let lacks_it = |it: &Ballot| it.opponents().filter(|r| r.tokens.is_empty()).count();
        self.add("others lack it", self.each(|it| damped(lacks_it(it))));
        let letters = |reading| panel.vocabulary.letters(ids(panel, reading));
        let alike = |it: &'a Ballot| Some(likeness(&letters(it.won()), &letters(it.runner_up()?)));
        self.add("likeness to the runner-up", self.each(|it| alike(it).unwrap_or(0.0)));
        let spelling = |reading: &'a Reading| panel.texts[reading.text].spelling(&reading.tokens);
        let is_respelled =
            |it: &'a Ballot| it.supporters().skip(1).any(|r| spelling(r).ne(spelling(it.won())));
        self.add("spelled otherwise", self.each(|it| f32::from(is_respelled(it))));
        self.add("tokens", self.each(|it| (it.won().tokens.len() as f32).ln()));
        self.add("letters", self.each(|it| (letters(it.won()).chars().count() as f32).ln_1p()));
        let their_letters =
            |it: &'a Ballot| it.runner_up().map_or(0, |r| letters(r).chars().count());
        self.add("runner-up's letters", self.each(|it| (their_letters(it) as f32).ln_1p()));
    }

    fn surroundings(&mut self) {
        let dissent = self.dissent.clone();
        self.add("dissent before", shifted(&dissent, -1));
        self.add("dissent after", shifted(&dissent, 1));
        let checked = self.each(|ballot| f32::from(ballot.is_checked));
        for (name, reach) in [
            ("dissent within 2", 2),
            ("dissent within 6", 6),
            ("dissent within 20", 20),
            ("dissent within 100", 100),
            ("dissent overall", usize::MAX / 2),
        ] {
            let means = sums(&dissent, reach).zip(sums(&checked, reach));
            self.add(
                name,
                means.map(|(sum, count)| (sum / count.max(1.0)).sqrt()).collect::<Vec<_>>(),
            );
        }
        let replaced = self.each(|ballot| f32::from(ballot.winner != 0));
        self.add("replacements within 6", nearby(&replaced, 6));

        // Ballots between rows are words that some transcript has and the result does not.
        let ends = self.draft.rows.iter().skip(1).map(|row| row.ballot).chain([self.all.len()]);
        let between =
            self.draft.rows.iter().zip(ends).map(|(row, end)| &self.all[row.ballot + 1..end]);
        let extra: Vec<f32> =
            between.map(|it| it.iter().map(self::dissent).sum::<f32>().ln_1p()).collect();
        self.add("extra words before", shifted(&extra, -1));
        self.add("extra words within 6", nearby(&extra, 6));
        self.add("extra words after", extra);
    }

    fn own_confidences(&mut self) {
        let texts = &self.panel.texts;
        let doubts: Vec<_> = texts.iter().map(doubts).collect();
        let doubt = |reading: &Reading, kind: usize| {
            let doubts = doubts[reading.text].as_ref()?;
            let words = texts[reading.text].sources(&reading.tokens);
            doubts[words].iter().map(|doubt| doubt[kind]).reduce(f32::max)
        };
        let own =
            |it: &Ballot, kind| it.supporters().filter_map(|r| doubt(r, kind)).reduce(f32::max);
        let other =
            |it: &Ballot, kind| it.opponents().filter_map(|r| doubt(r, kind)).reduce(f32::min);
        self.add("has a score", self.each(|it| f32::from(own(it, 0).is_some())));
        self.add("the other has a score", self.each(|it| f32::from(other(it, 0).is_some())));
        let names = [("shortfall", "the other's shortfall"), ("low rank", "the other's low rank")];
        for (kind, (ours, theirs)) in names.into_iter().enumerate() {
            self.add(ours, self.each(|it| own(it, kind).unwrap_or(0.0)));
            self.add(theirs, self.each(|it| other(it, kind).unwrap_or(0.0)));
        }
        let low = self.each(|it| own(it, 1).unwrap_or(0.0));
        self.add("low rank within 1", nearby(&low, 1));
        self.add("low rank within 6", nearby(&low, 6));
    }

    /// A word, or a pair of words, that all agree on elsewhere was seldom invented here.
    fn recurrence(&mut self) {
        let panel = self.panel;
        let won: Vec<&[u32]> = self.ballots.iter().map(|it| ids(panel, it.won())).collect();
        let lost: Vec<_> =
            self.ballots.iter().map(|it| Some(ids(panel, it.runner_up()?))).collect();
        let agreed =
            self.each(|it| f32::from(it.readings.len() > 1 && it.opponents().next().is_none()));
        let (rows, dissent) = (0..won.len(), self.dissent.clone());

        let times = totals(won.iter().copied().zip(std::iter::repeat(1.0)));
        let dissents = totals(won.iter().copied().zip(dissent.iter().copied()));
        let elsewhere =
            |row: usize| (dissents[won[row]] - dissent[row] + 0.3) / (times[won[row]] + 1.0);
        self.add("its dissent elsewhere", rows.clone().map(elsewhere));
        let share = |row: usize| (1e3 * times[won[row]] / won.len().max(1000) as f32).ln_1p();
        self.add("its share of the words", rows.clone().map(share));
        self.add("repeats", rows.clone().map(|row| f32::from(row > 0 && won[row - 1] == won[row])));
        self.add(
            "is repeated",
            rows.clone().map(|row| f32::from(won.get(row + 1) == Some(&won[row]))),
        );

        let singles = totals(won.iter().copied().zip(agreed.iter().copied()));
        let single = |ids| singles.get(ids).copied().unwrap_or(0.0);
        self.add("agreed on", rows.clone().map(|row| (single(won[row]) - agreed[row]).ln_1p()));
        self.add("runner-up agreed on", lost.iter().map(|it| it.map_or(0.0, single).ln_1p()));

        let both: Vec<f32> = agreed.array_windows().map(|[a, b]| a * b).collect();
        let pairs = totals(won.array_windows().copied().zip(both.iter().copied()));
        let pair = |pair| pairs.get(&pair).copied().unwrap_or(0.0);
        let own = won.array_windows().zip(&both).map(|(&it, own)| (pair(it) - own).ln_1p());
        let after: Vec<f32> = own.chain([0.0]).take(won.len()).collect();
        self.add("pair before", shifted(&after, -1));
        self.add("pair after", after);
        let before = |row: usize| Some(pair([won[row.checked_sub(1)?], lost[row]?]));
        self.add(
            "runner-up's pair before",
            rows.clone().map(|row| before(row).unwrap_or(0.0).ln_1p()),
        );
        let after = |row: usize| Some(pair([lost[row]?, *won.get(row + 1)?]));
        self.add("runner-up's pair after", rows.map(|row| after(row).unwrap_or(0.0).ln_1p()));
    }

    /// Recognizers go wrong together where a speaker falters, and where speakers change.
    fn delivery(&mut self) {
        let (draft, turns) = (self.draft, &self.panel.first().transcript.turns);
        let each = |value: &dyn Fn(usize, &Word) -> f32| -> Vec<f32> {
            draft
                .rows
                .iter()
                .map(|row| row.words.end - 1)
                .map(|at| value(at, &draft.words[at]))
                .collect()
        };
        let pause = each(&|at, word| {
            let pause = || Some(draft.words.get(at + 1)?.start?.seconds() - word.end?.seconds());
            pause().unwrap_or(0.0).clamp(0.0, 1.0).sqrt() as f32
        });
        self.add("pause before", shifted(&pause, -1));
        self.add("pause after", pause);
        let seconds = |word: &Word| Some((word.end?.seconds() - word.start?.seconds()) as f32);
        self.add("is timed", each(&|_, word| f32::from(seconds(word).is_some())));
        let slowness =
            |word: &Word| Some(10.0 * seconds(word)? / (2 + word.text.chars().count()) as f32);
        self.add("slowness", each(&|_, word| slowness(word).unwrap_or(0.0).clamp(0.0, 2.0)));
        self.add("ends a sentence", each(&|_, word| f32::from(ends_sentence(&word.text))));
        self.add("has a digit", each(&|_, word| f32::from(word.text.contains(char::is_numeric))));
        let is_name = |at: usize, word: &Word| {
            word.text.starts_with(char::is_uppercase)
                && word.text.contains(char::is_lowercase)
                && at > 0
                && !ends_sentence(&draft.words[at - 1].text)
        };
        self.add("is a name", each(&|at, word| f32::from(is_name(at, word))));
        let speaker = |word: usize| draft.turns.get(word).map(|&turn| &turns[turn].speaker);
        let changes = each(&|at, _| f32::from(speaker(at) != speaker(at + 1)));
        self.add("changes of speaker within 4", nearby(&changes, 4));
        let fillers =
            draft.rows.array_windows().map(|[a, b]| f32::from(a.words.end < b.words.start));
        let fillers: Vec<f32> = fillers.chain([0.0]).take(draft.rows.len()).collect();
        self.add("fillers within 1", nearby(&fillers, 1));
        self.add("fillers within 20", nearby(&fillers, 20));
    }
}

fn dissent(ballot: &Ballot) -> f32 {
    ballot.opponents().count() as f32 / (ballot.readings.len() - 1).max(1) as f32
}

/// For each word, how far its recognizer's score falls short of the median, and how low it ranks.
/// Both are 0 for most words, whatever the recognizer's scale.
fn doubts(text: &Text) -> Option<Vec<[f32; 2]>> {
    let scores: Vec<_> = text.transcript.confidences().collect();
    let mut sorted: Vec<Confidence> = scores.iter().flatten().copied().collect();
    sorted.sort_unstable();
    if sorted.first()? == sorted.last()? {
        return None;
    }
    let median = sorted[sorted.len() / 2].get();
    // A segment's score is shared by good words and bad, so its rank says less of each.
    let strength =
        if text.transcript.confidence_level() == ConfidenceLevel::Word { 1.0 } else { 0.5 };
    let doubt = |score: Confidence| {
        let rank = sorted.partition_point(|&other| other <= score) as f32 / sorted.len() as f32;
        [(median - score.get()).max(0.0) as f32, strength * (1.0 - rank / LOW_SCORES).max(0.0)]
    };
    Some(scores.into_iter().map(|score| score.map_or([0.0; 2], doubt)).collect())
}

fn totals<K: Eq + Hash>(items: impl Iterator<Item = (K, f32)>) -> HashMap<K, f32> {
    let mut totals = HashMap::with_capacity_and_hasher(items.size_hint().0 / 2, Default::default());
    items.for_each(|(key, value)| *totals.entry(key).or_default() += value);
    totals
}

/// For each row, the value `offset` rows on, or 0 past the ends.
fn shifted(values: &[f32], offset: isize) -> Vec<f32> {
    let value = |row: usize| values.get(row.wrapping_add_signed(offset)).copied().unwrap_or(0.0);
    (0..values.len()).map(value).collect()
}

/// For each row, the sum of the values within `reach` rows of it.
fn sums(values: &[f32], reach: usize) -> impl Iterator<Item = f32> {
    let mut before = vec![0.0];
    values.iter().for_each(|&value| before.push(before[before.len() - 1] + f64::from(value)));
    let rows = values.len();
    (0..rows).map(move |row| {
        (before[(row + reach + 1).min(rows)] - before[row.saturating_sub(reach)]) as f32
    })
}

fn nearby(values: &[f32], reach: usize) -> Vec<f32> {
    sums(values, reach).map(f32::ln_1p).collect()
}
