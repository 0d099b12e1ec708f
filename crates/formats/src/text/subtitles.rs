//! SRT and WebVTT: from cues to turns.

use earmark_transcript::{CompactString, Transcript, Turn, split_words};
use html_escape::decode_html_entities;

use super::cues::{self, Cue};
use super::labels::{self, Speakers};
use super::markup::{GUARD, Run, runs, without_sounds};
use crate::Error;
use crate::words::{is_speech, unspaced_sides};

/// YouTube holds each finished line in a cue of its own, for about 0.01 seconds.
const HOLDING_SECONDS: f64 = 0.05;

type Lines<'a> = Vec<Vec<Run<'a>>>;

pub(crate) fn read(text: &str) -> Result<Transcript, Error> {
    let cues = cues::read(text)?;
    let mut texts: Vec<Lines> =
        cues.iter().map(|cue| cue.lines.iter().map(|line| runs(line)).collect()).collect();
    drop_rolled_lines(&cues, &mut texts);

    let has_voices = texts.iter().flatten().flatten().any(|run| run.voice.is_some());
    let labels = texts.iter().flat_map(|lines| {
        lines
            .iter()
            .enumerate()
            .map(|(at, line)| (labels::split(split_change(&line[0].text).1), at == 0))
    });
    let speakers = (!has_voices).then(|| Speakers::new(labels));

    let mut turns = Vec::new();
    let mut speaker = None;
    for (cue, lines) in cues.iter().zip(&texts) {
        // A label holds until the next one, and a voice for its cue.
        speaker.take_if(|_| has_voices);
        let begin = |speaker: &Option<_>| Turn {
            speaker: speaker.clone(),
            start: Some(cue.start),
            end: Some(cue.end),
            ..Turn::default()
        };
        turns.push(begin(&speaker));
        let word_times = lines.iter().flatten().any(|run| run.start.is_some());
        let mut start = word_times.then_some(cue.start);
        for line in lines {
            let mut in_word = false;
            for (at, run) in line.iter().enumerate() {
                let (changes, mut text) =
                    if at == 0 { split_change(&run.text) } else { (false, &*run.text) };
                let label = labels::split(text)
                    .filter(|label| at == 0 && speakers.as_ref().is_some_and(|s| s.accepts(label)));
                text = label.map_or(text, |label| label.text);
                let name = run.voice.or(label.map(|label| label.name));
                if name.is_some() || changes {
                    speaker = name
                        .filter(|name| !name.is_empty())
                        .map(|name| CompactString::from(decode(name)));
                    turns.push(begin(&speaker));
                }
                start = run.start.or(start);
                if let Some(turn) = turns.last_mut() {
                    let count = turn.words.len();
                    add_words(turn, text, &mut in_word);
                    turn.words
                        .iter_mut()
                        .skip(count)
                        .take(1)
                        .for_each(|word| word.start = start.take());
                }
            }
        }
    }
    turns.retain(|turn| !turn.words.is_empty());
    Ok(Transcript { language: cues::language(text).map(Into::into), ..Transcript::new(turns) })
}

fn decode(text: &str) -> String {
    decode_html_entities(&text.replace(GUARD, "")).into_owned()
}

/// Adds a run's words. `in_word` tells whether the run before it ended without a space.
fn add_words(turn: &mut Turn, text: &str, in_word: &mut bool) {
    let speech = without_sounds(text);
    // What a sound leaves behind, such as the stop in `[Music].`, is no word.
    if speech.len() < text.len() && !is_speech(&speech) {
        return;
    }
    let speech = decode(&speech);
    let mut words = split_words(&speech);
    if let Some(last) = turn.words.last_mut()
        && let Some(mut first) = words.next()
    {
        let joins = *in_word && !speech.starts_with(char::is_whitespace);
        let unspaced = unspaced_sides(&last.text, &first.text);
        if joins && unspaced == [false; 2] {
            last.text.push_str(&first.text);
        } else {
            first.attached =
                joins || unspaced == [true; 2] && !speech.starts_with(char::is_whitespace);
            turn.words.push(first);
        }
    }
    turn.words.extend(words);
    *in_word = speech.ends_with(|c: char| !c.is_whitespace());
}

/// Whether a line starts with a dialogue dash or `>>`, which mark a change of speaker, and its rest.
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
    let characters =
        |line: &[Run]| line.iter().flat_map(|run| run.text.split_whitespace()).collect::<String>();
    let repeats: Vec<_> = (1..cues.len())
        .filter(|&at| {
            texts[at]
                .first()
                .zip(texts[at - 1].last())
                .is_some_and(|(a, b)| characters(a) == characters(b))
        })
        .collect();
    let is_holding =
        |at: usize| cues[at].end.seconds() - cues[at].start.seconds() <= HOLDING_SECONDS;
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
