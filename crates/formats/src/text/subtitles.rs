//! SRT and WebVTT: from cues to turns.

use std::borrow::Cow;

use earmark_transcript::{CompactString, Time, Transcript, Turn, Word, split_words};
use html_escape::decode_html_entities;

use super::cues::{self, Cue};
use super::labels::{self, Layout, Speakers};
use super::markup::{GUARD, Run, mend_wrapped_sounds, runs, without_sounds};
use crate::Error;
use crate::words::{is_speech, unspaced_sides};

/// YouTube holds each finished line in a cue of its own, for 0.01 seconds after the line's cue.
const HOLDING_SECONDS: f64 = 0.05;

type Lines<'a> = Vec<Vec<Run<'a>>>;

pub(crate) fn read(text: &str) -> Result<Transcript, Error> {
    let cues = cues::read(text)?;
    let mut texts: Vec<Lines> =
        cues.iter().map(|cue| cue.lines.iter().map(|line| runs(line)).collect()).collect();
    drop_rolled_lines(&cues, &mut texts);
    texts.iter_mut().for_each(|lines| mend_wrapped_sounds(lines));

    let has_voices = texts.iter().flatten().flatten().any(|run| run.voice.is_some());
    let labels = texts.iter().flat_map(|lines| {
        lines
            .iter()
            .enumerate()
            .map(|(at, line)| (labels::split(split_change(&line[0].text).1), at == 0))
    });
    let labels = (!has_voices).then(|| Speakers::new(labels, Layout::Cues));

    let mut script = Script { labels, ..Script::default() };
    cues.iter().zip(&texts).for_each(|(cue, lines)| script.add_cue(cue, lines));
    Ok(Transcript {
        language: cues::language(text).map(Into::into),
        ..Transcript::new(script.turns)
    })
}

/// Collects cues into turns.
#[derive(Default)]
struct Script<'a> {
    /// None in a file that has voice tags.
    labels: Option<Speakers<'a>>,
    turns: Vec<Turn>,
    speaker: Option<CompactString>,
    words: Vec<Word>,
    /// When the next word begins, if the cue times its words.
    start: Option<Time>,
    /// Whether the last run ended without a space.
    in_word: bool,
}

impl Script<'_> {
    fn add_cue(&mut self, cue: &Cue, lines: &Lines) {
        // A label holds until the next one, and a voice for its cue.
        self.speaker.take_if(|_| self.labels.is_none());
        self.start = lines.iter().flatten().any(|run| run.start.is_some()).then_some(cue.start);
        for (at, run) in lines.iter().flat_map(|line| line.iter().enumerate()) {
            let (name, text) =
                if at == 0 { self.split_speaker(&run.text) } else { (None, &*run.text) };
            if let Some(name) = run.voice.or(name) {
                self.end_turn(cue);
                self.speaker = (!name.is_empty()).then(|| decode(name).into());
            }
            self.in_word &= at > 0;
            self.start = run.start.or(self.start);
            for (at, part) in split_at_changes(text).enumerate() {
                if at > 0 {
                    self.end_turn(cue);
                    self.speaker = None;
                }
                self.add_words(part);
            }
        }
        self.end_turn(cue);
    }

    /// Splits a line from who begins to speak on it; their name is empty if it is not given.
    fn split_speaker<'a>(&self, line: &'a str) -> (Option<&'a str>, &'a str) {
        let (changes, text) = split_change(line);
        // Broadcast captions write `>> NAME:`, though the name may never recur.
        let is_announced = |name: &str| {
            changes && !name.contains(char::is_lowercase) && name.contains(char::is_uppercase)
        };
        let label = self.labels.as_ref().and_then(|all| {
            labels::split(text).filter(|label| all.accepts(label) || is_announced(label.name))
        });
        label.map_or((changes.then_some(""), text), |label| (Some(label.name), label.text))
    }

    fn add_words(&mut self, text: &str) {
        let speech = without_sounds(text);
        // What a sound leaves behind, such as the stop in `[Music].`, is no word.
        if speech.len() < text.len() && !is_speech(&speech) {
            return;
        }
        let speech = decode(&speech);
        let mut words = split_words(&speech);
        if let Some(first) = words.next() {
            let spaced = speech.starts_with(char::is_whitespace);
            let joins = self.in_word && !spaced;
            let unspaced =
                unspaced_sides(self.words.last().map_or("", |last| &last.text), &first.text);
            match self.words.last_mut() {
                Some(last) if joins && unspaced == [false; 2] => last.text.push_str(&first.text),
                last => {
                    let attached = last.is_some() && (joins || !spaced && unspaced == [true; 2]);
                    self.words.push(Word { attached, start: self.start.take(), ..first });
                }
            }
        }
        self.words.extend(words);
        self.in_word = speech.ends_with(|c: char| !c.is_whitespace());
    }

    fn end_turn(&mut self, cue: &Cue) {
        if !self.words.is_empty() {
            let (speaker, words) = (self.speaker.clone(), std::mem::take(&mut self.words));
            self.turns.push(Turn {
                speaker,
                start: Some(cue.start),
                end: Some(cue.end),
                words,
                ..Turn::default()
            });
        }
    }
}

fn decode(text: &str) -> Cow<'_, str> {
    match memchr::memchr2(b'&', GUARD as u8, text.as_bytes()) {
        Some(_) => decode_html_entities(&text.replace(GUARD, "")).into_owned().into(),
        None => text.into(),
    }
}

/// Splits a line at each `>>` that stands between its words.
fn split_at_changes(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let mut marks = memchr::memchr2_iter(b'>', b'&', text.as_bytes());
        let change = marks.find_map(|at| {
            let after = [">> ", "&gt;&gt; "].iter().find_map(|mark| text[at..].strip_prefix(mark));
            Some((text[..at].strip_suffix(' ')?, after?))
        });
        rest = change.map(|(_, after)| after);
        Some(change.map_or(text, |(before, _)| before))
    })
}

/// Whether a line starts with a dialogue dash or `>>`, a change of speaker; and the rest of it.
fn split_change(line: &str) -> (bool, &str) {
    let line = line.trim_start();
    let dash = line
        .strip_prefix(['-', '–'])
        .filter(|rest| rest.starts_with(|c: char| c == ' ' || c == '[' || c.is_uppercase()));
    let rest = dash.or_else(|| line.strip_prefix(">>")).or_else(|| line.strip_prefix("&gt;&gt;"));
    (rest.is_some(), rest.map_or(line, |rest| rest.trim_start_matches('>').trim_start()))
}

/// In rolling captions, each cue shows the line before again. Two cues that happen to say the same
/// are told from those by how the whole file behaves.
fn drop_rolled_lines(cues: &[Cue], texts: &mut [Lines]) {
    fn characters<'a>(line: &'a [Run]) -> impl Iterator<Item = char> + 'a {
        line.iter().flat_map(|run| run.text.chars()).filter(|c| !c.is_whitespace())
    }
    let repeats: Vec<_> = (1..cues.len())
        .filter(|&at| {
            texts[at]
                .first()
                .zip(texts[at - 1].last())
                .is_some_and(|(a, b)| characters(a).eq(characters(b)))
        })
        .collect();
    let is_holding = |at: usize| {
        let is_near =
            |time: Time| (cues[at].end.seconds() - time.seconds()).abs() <= HOLDING_SECONDS;
        is_near(cues[at].start) && is_near(cues[at - 1].end)
    };
    let is_stacked = |at: usize| cues[at].lines.len() > 1;
    let held = repeats.iter().filter(|&&at| is_holding(at)).count();
    let stacked = repeats.iter().filter(|&&at| is_stacked(at)).count();
    let rolling =
        held > 0 && 5 * repeats.len() >= cues.len() || stacked > 1 && 2 * stacked >= cues.len();
    for at in repeats.into_iter().filter(|_| rolling) {
        if is_holding(at) || is_stacked(at) || held > 0 && !cues[at].padded {
            texts[at].remove(0);
        }
    }
}
