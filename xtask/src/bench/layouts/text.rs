//! The formats of lines.

use super::seconds;
use crate::bench::speech::{Speech, Turn, Word};

fn turns(speech: &Speech, line: impl Fn(usize, &Turn) -> String) -> String {
    speech.turns.iter().enumerate().map(|(index, turn)| line(index, turn) + "\n").collect()
}

fn words(speech: &Speech, line: impl Fn(&Turn, &Word) -> String) -> String {
    speech.words().map(|(turn, word)| line(turn, word) + "\n").collect()
}

/// The fields that CTM and RTTM share.
fn timed(word: &Word) -> String {
    format!("call 1 {} {} {}", seconds(word.from), seconds(word.to - word.from), word.text)
}

pub fn ctm(speech: &Speech) -> String {
    words(speech, |_, word| format!("{} {}", timed(word), word.confidence))
}

pub fn rttm(speech: &Speech) -> String {
    words(speech, |turn, word| {
        format!("LEXEME {} lex s{} {}", timed(word), turn.speaker, word.confidence)
    })
}

pub fn nlp(speech: &Speech) -> String {
    let rows = words(speech, |turn, Word { text, from, to, .. }| {
        format!("{text}|{}|{}|{}||LC|[]|[]", turn.speaker, seconds(*from), seconds(*to))
    });
    format!("token|speaker|ts|endTs|punctuation|case|tags|wer_tags\n{rows}")
}

pub fn stm(speech: &Speech) -> String {
    turns(speech, |_, Turn { speaker, from, to, text, .. }| {
        format!("call 1 s{speaker} {} {} {text}", seconds(*from), seconds(*to))
    })
}

pub fn trn(speech: &Speech) -> String {
    turns(speech, |index, turn| format!("{} (s{}-{index})", turn.text, turn.speaker))
}

pub fn kaldi(speech: &Speech) -> String {
    turns(speech, |index, turn| format!("s{}-{index} {}", turn.speaker, turn.text))
}

pub fn srt(speech: &Speech) -> String {
    turns(speech, |index, turn| {
        format!("{}\n{}\nSpeaker {}: {}\n", index + 1, span(turn, ','), turn.speaker, turn.text)
    })
}

pub fn vtt(speech: &Speech) -> String {
    let cues = turns(speech, |_, turn| {
        format!("{}\n<v Speaker {}>{}\n", span(turn, '.'), turn.speaker, turn.text)
    });
    format!("WEBVTT\n\n{cues}")
}

fn span(turn: &Turn, point: char) -> String {
    let clock = |ms: u64| {
        let s = ms / 1000;
        format!("{:02}:{:02}:{:02}{point}{:03}", s / 3600, s / 60 % 60, s % 60, ms % 1000)
    };
    [turn.from, turn.to].map(clock).join(" --> ")
}

pub fn labelled(speech: &Speech) -> String {
    turns(speech, |_, turn| format!("Speaker {}: {}", turn.speaker, turn.text))
}

pub fn plain(speech: &Speech) -> String {
    turns(speech, |_, turn| turn.text.clone())
}
