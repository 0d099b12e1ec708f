//! Writes the winning readings in the first transcript's turns, times and style.

mod style;

use std::ops::Range;

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Turn, Word, ends_sentence};

use self::style::Style;
use crate::vote::{Ballot, Reading};
use crate::witness::Panel;

/// Another reading of more words than this is no help to a reader.
const LONGEST_ALTERNATIVE: usize = 5;

/// The checked transcript's words, without confidences yet.
pub(crate) struct Draft<'a> {
    pub words: Vec<Word>,
    /// For each word, its turn in the first transcript.
    pub turns: Vec<usize>,
    /// The ballots that left words.
    pub rows: Vec<Row>,
    panel: &'a Panel<'a>,
    style: Style<'a>,
    /// How many of the first transcript's words have been kept or replaced.
    done: usize,
    /// Whether the word that began a sentence was taken out, so that the next one must.
    owes_capital: bool,
}

pub(crate) struct Row {
    pub ballot: usize,
    pub words: Range<usize>,
}

impl<'a> Draft<'a> {
    pub fn new(panel: &'a Panel<'a>, ballots: &[Ballot]) -> Self {
        let first = panel.first();
        let mut this = Self {
            words: Vec::with_capacity(first.words.len()),
            turns: Vec::with_capacity(first.words.len()),
            rows: Vec::with_capacity(ballots.len()),
            panel,
            style: Style::new(panel),
            done: 0,
            owes_capital: false,
        };
        for (at, ballot) in ballots.iter().enumerate() {
            let old = first.sources(&ballot.first().tokens);
            this.keep_until(old.start);
            let start = this.words.len();
            match ballot.winner {
                0 => this.keep_until(old.end),
                _ if ballot.won().tokens.is_empty() => this.remove(old),
                _ if old.is_empty() => this.insert(ballot.won()),
                _ => this.replace(old, ballot.won()),
            }
            if this.words.len() > start {
                this.rows.push(Row { ballot: at, words: start..this.words.len() });
            }
        }
        this.keep_until(first.words.len());
        this
    }

    fn push(&mut self, mut word: Word, turn: usize) {
        if std::mem::take(&mut self.owes_capital) {
            word.text = style::capitalized(&word.text);
        }
        self.words.push(word);
        self.turns.push(turn);
    }

    fn keep_until(&mut self, end: usize) {
        let first = self.panel.first();
        for at in self.done..end {
            self.push(first.words[at].clone(), first.turns[at]);
        }
        self.done = self.done.max(end);
    }

    fn remove(&mut self, old: Range<usize>) {
        let first = self.panel.first();
        let (turn, last) = (first.turns[old.start], first.words[old.end - 1]);
        let same_turn = self.turns.last() == Some(&turn);
        if let Some(before) = self.words.last_mut().filter(|_| same_turn) {
            let (own, lost) = (style::split(&before.text).2, style::split(&last.text).2);
            if own.is_empty() || ends_sentence(lost) && !ends_sentence(own) {
                before.text.truncate(before.text.len() - own.len());
                before.text.push_str(lost);
            }
        }
        self.owes_capital |= style::begins_sentence_with_capital(first, old.start);
        self.done = old.end;
    }

    fn replace(&mut self, old: Range<usize>, reading: &Reading) {
        let first = self.panel.first();
        let (from, to) = (first.words[old.start], first.words[old.end - 1]);
        let mut words = self.style.words(reading);
        self.owes_capital |= style::begins_sentence_with_capital(first, old.start);
        words[0].text.insert_str(0, style::split(&from.text).0);
        words[0].attached = from.attached;
        words.last_mut().into_iter().for_each(|it| it.text.push_str(style::split(&to.text).2));
        self.push_between(words, from.start, to.end, first.turns[old.start]);
        self.done = old.end;
    }

    /// At the end of a sentence or turn, the new words go on the side that their own transcript
    /// puts them.
    fn insert(&mut self, reading: &Reading) {
        let (first, text) = (self.panel.first(), &self.panel.texts[reading.text]);
        let mut words = self.style.words(reading);
        let next = first.words.get(self.done).map(|word| (word, first.turns[self.done]));
        let source = text.sources(&reading.tokens);
        let opens = |word| word == text.words.len() || style::begins_sentence(text, word);
        let goes_before = next.is_none() || opens(source.end) && !opens(source.start);
        let (mut start, mut end) =
            (self.words.last().and_then(|word| word.end), next.and_then(|(word, _)| word.start));
        let at_break = next.is_none() || style::begins_sentence(first, self.done);
        let turn = match (self.words.last_mut().zip(self.turns.last()), next) {
            (Some((before, &turn)), _) if goes_before => {
                let mark = CompactString::new(style::split(&before.text).2);
                before.text.truncate(before.text.len() - mark.len());
                words.last_mut().into_iter().for_each(|word| word.text.push_str(&mark));
                end = if at_break { start } else { end };
                turn
            }
            (_, Some((_, turn))) => {
                start = if at_break { end } else { start };
                turn
            }
            (_, None) => first.turns[self.done - 1],
        };
        let takes_capital = next.is_some_and(|(_, next_turn)| next_turn == turn)
            && !goes_before
            && style::begins_sentence_with_capital(first, self.done);
        self.owes_capital |= takes_capital;
        self.push_between(words, start, end, turn);
        if takes_capital {
            self.style.no_longer_begins.push(self.words.len());
        }
    }

    /// Adds words that share the time from `start` to `end`. Their own transcript's clock may differ.
    fn push_between(
        &mut self,
        words: Vec<Word>,
        start: Option<Time>,
        end: Option<Time>,
        turn: usize,
    ) {
        let count = words.len() as f64;
        let time = |part: usize| {
            let (start, end) = (start?.seconds(), end.max(start)?.seconds());
            Time::new(start + (end - start) * part as f64 / count).ok()
        };
        for (at, word) in words.into_iter().enumerate() {
            self.push(Word { start: time(at), end: end.and(time(at + 1)), ..word }, turn);
        }
    }

    /// Gives the words of each row their chance of being right and their other reading.
    pub fn finish(mut self, ballots: &[Ballot], chances: &[f32]) -> Transcript {
        let first = self.panel.first().transcript;
        self.style.lower_former_beginnings(&mut self.words);
        if first.checked_against.is_empty() {
            // A recognizer's own score would pass for the result of a check.
            self.words.iter_mut().for_each(|word| word.confidence = None);
        }
        for (at, (row, &chance)) in self.rows.iter().zip(chances).enumerate() {
            if !ballots[row.ballot].is_checked {
                continue;
            }
            // Fillers and tags are on no ballot, and go with the word before.
            let start = if at == 0 { 0 } else { row.words.start };
            let end = self.rows.get(at + 1).map_or(self.words.len(), |next| next.words.start);
            let chance = (f64::from(chance) * 1e3).round().clamp(1.0, 999.0) / 1e3;
            self.words[start..end]
                .iter_mut()
                .for_each(|it| it.confidence = Confidence::new(chance).ok());
            if let Some(alternative) = self.alternative(ballots, at) {
                self.words[row.words.end - 1].alternative = Some(Box::new(alternative));
            }
        }

        let mut words = self.turns.iter().zip(self.words).peekable();
        let turns = first.turns.iter().enumerate().filter_map(|(at, turn)| {
            let own = std::iter::from_fn(|| Some(words.next_if(|(turn, _)| **turn == at)?.1));
            let words: Vec<Word> = own.collect();
            let was_voted_out = words.is_empty() && !turn.words.is_empty() && turn.id.is_none();
            (!was_voted_out).then(|| Turn { words, confidence: None, ..turn.clone() })
        });
        let mut checked_against = first.checked_against.clone();
        let names = self.panel.witnesses.iter().map(|witness| CompactString::new(witness.name));
        checked_against.extend(names.filter(|name| !first.checked_against.contains(name)));
        Transcript {
            recording: first.recording.clone(),
            language: first.language.clone(),
            checked_against,
            turns: turns.collect(),
        }
    }

    /// What the runner-up has for a row. Words that only it has, on either side, are part of that:
    /// "entire" may be "in tire", and "is" may be "is not".
    fn alternative(&self, ballots: &[Ballot], row: usize) -> Option<CompactString> {
        let ballot_of = |row: Option<usize>| Some(self.rows.get(row?)?.ballot);
        let (own, before, after) =
            (self.rows[row].ballot, ballot_of(row.checked_sub(1)), ballot_of(Some(row + 1)));
        let is_disputed = |ballot: usize| ballots[ballot].runner_up().is_some();
        let start = match before {
            Some(before) if is_disputed(own) && !is_disputed(before) => before + 1,
            Some(_) => own,
            None => 0,
        };
        let end = match after {
            Some(after) if is_disputed(after) && !is_disputed(own) => own + 1,
            Some(after) => after,
            None => ballots.len(),
        };
        let rival = ballots[own].runner_up();
        let rival = rival.or_else(|| ballots[start..end].iter().find_map(Ballot::runner_up))?.text;
        let readings = ballots[start..end].iter().flat_map(|ballot| &ballot.readings);
        let mut theirs = readings.filter(|reading| reading.text == rival);
        let mut reading = theirs.next()?.clone();
        reading.tokens.end = theirs.next_back().map_or(reading.tokens.end, |last| last.tokens.end);
        let words = self.style.words(&reading);
        (1..=LONGEST_ALTERNATIVE)
            .contains(&words.len())
            .then(|| earmark_transcript::join_words(&words).into())
    }
}
