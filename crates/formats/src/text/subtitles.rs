//! SRT, WebVTT and SBV: from cues to turns.

use std::borrow::Cow;

use earmark_transcript::{CompactString, Time, Transcript, Turn, Word, split_words};
use html_escape::decode_html_entities;

use super::cues::{self, Cue};
use super::markup::{Lines, WORD_JOINER, mend_wrapped_sounds, runs};
use super::speakers::{Layout, Speakers, Speech};
use super::{labels, repeats};
use crate::Error;
use crate::notice::Notices;
use crate::sounds::{self, Context, GUARD};
use crate::turns::unspaced_sides;
use crate::words::is_speech;

pub(crate) fn read(text: &str, notices: &mut Notices) -> Result<Transcript, Error> {
    let mut cues = cues::read(text, notices)?;
    let mut texts: Vec<Lines> = (cues.iter())
        .map(|cue| cue.lines.iter().map(|line| runs(line, cue.line, notices)).collect())
        .collect();
    repeats::remove(&mut cues, &mut texts, notices);
    texts.iter_mut().for_each(|lines| mend_wrapped_sounds(lines));

    let has_voices = texts.iter().flatten().flatten().any(|run| run.voice.is_some())
        || cues.iter().any(|cue| cue.speaker.is_some());
    let speech = cues.iter().zip(&texts).flat_map(|(cue, lines)| {
        lines.iter().enumerate().map(|(at, runs)| {
            let label = labels::split(split_change(&runs[0].text).1);
            Speech { line: cue.line, label, text: &runs[runs.len() - 1].text, opens_block: at == 0 }
        })
    });
    let labels = (!has_voices).then(|| Speakers::new(speech, Layout::Cues, notices));

    let mut script = Script { labels, ..Script::default() };
    cues.iter().zip(&texts).for_each(|(cue, lines)| script.add_cue(cue, lines, notices));
    Ok(Transcript {
        language: cues::language(text).map(Into::into),
        ..Transcript::new(script.turns)
    })
}

/// Collects cues into turns.
#[derive(Default)]
struct Script<'a> {
    /// None in a file that names its speakers in voice tags, or on lines of their own.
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
    fn add_cue(&mut self, cue: &Cue, lines: &Lines, notices: &mut Notices) {
        // A label holds until the next one, and a voice for its cue.
        if self.labels.is_none() {
            self.speaker = cue.speaker.map(Into::into);
        }
        self.start = lines.iter().flatten().any(|run| run.start.is_some()).then_some(cue.start);
        let mut all = lines.iter().flat_map(|line| line.iter().enumerate()).peekable();
        while let Some((at, run)) = all.next() {
            let (name, text) =
                if at == 0 { self.split_speaker(&run.text) } else { (None, &*run.text) };
            if let Some(name) = run.voice.or(name) {
                self.end_turn(cue);
                self.speaker = (!name.is_empty()).then(|| decode(name).into());
            }
            self.in_word &= at > 0;
            self.start = run.start.or(self.start);
            let after = all.peek().map_or("", |(_, next)| &next.text);
            for (at, part) in split_at_changes(text).enumerate() {
                if at > 0 {
                    self.end_turn(cue);
                    self.speaker = None;
                }
                let before = self.words.last().map_or("", |word| &word.text);
                let speech =
                    sounds::remove(part, Context { line: Some(cue.line), before, after }, notices);
                // What a sound leaves behind, such as the stop in `[Music].`, is no word.
                if speech.len() == part.len() || is_speech(&speech) {
                    self.add_words(&decode(&speech));
                }
            }
        }
        self.end_turn(cue);
    }

    /// Splits off the speaker who begins on this line, if one does. An unnamed one has an empty name.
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

    fn add_words(&mut self, speech: &str) {
        let mut words = split_words(speech);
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

/// Decodes entities, and takes out what our writers put in to keep speech from acting as markup.
fn decode(text: &str) -> Cow<'_, str> {
    if memchr::memchr3(b'&', GUARD as u8, b'\\', text.as_bytes()).is_none() {
        return text.into();
    }
    let decoded: String = text.split(GUARD).map(decode_html_entities).collect();
    decoded.replace(&format!("\\{WORD_JOINER}"), "\\").into()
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
