//! whisper.cpp. It may cut a word, or a character's bytes, between tokens and between segments.

use std::borrow::Cow;

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Turn, Word};
use serde::Deserialize;

use super::Transcripts;
use super::values::{milliseconds, score};
use crate::notice::{NoticeKind, Notices};
use crate::respell::follow_edits;
use crate::sounds::SILENCE;
use crate::text::labels::UNSURE;
use crate::turns::unspaced_sides;
use crate::words::{Words, entry, is_speech};

#[derive(Deserialize)]
#[serde(expecting = "an object with `transcription`")]
struct Reply {
    result: Option<Outcome>,
    transcription: Vec<Segment>,
}

#[derive(Deserialize)]
struct Outcome {
    language: Option<CompactString>,
}

#[derive(Deserialize)]
#[serde(expecting = "a segment")]
struct Segment {
    #[serde(with = "serde_bytes")]
    text: Vec<u8>,
    #[serde(default)]
    offsets: Offsets,
    #[serde(default)]
    tokens: Vec<Token>,
    speaker: Option<CompactString>,
    #[serde(default)]
    speaker_turn_next: bool,
}

#[derive(Deserialize)]
#[serde(expecting = "a token")]
struct Token {
    #[serde(with = "serde_bytes")]
    text: Vec<u8>,
    #[serde(default)]
    offsets: Offsets,
    #[serde(default, deserialize_with = "score")]
    p: Option<Confidence>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Offsets {
    #[serde(deserialize_with = "milliseconds")]
    from: Option<Time>,
    #[serde(deserialize_with = "milliseconds")]
    to: Option<Time>,
}

pub(crate) fn read(bytes: &[u8], notices: &mut Notices) -> Transcripts {
    super::recordings(bytes, |reply: Reply| Transcript {
        language: reply.result.and_then(|result| result.language),
        ..Transcript::new(turns(mend_cuts(reply.transcription), notices))
    })
}

/// Drops what is not speech, and moves the end of a cut word or character back to its start.
fn mend_cuts(mut segments: Vec<Segment>) -> Vec<Segment> {
    segments.retain(|segment| ![b"", SILENCE.as_bytes()].contains(&segment.text.trim_ascii()));
    let has_spaces = segments.first().is_some_and(|segment| segment.text.starts_with(b" "));
    let mut mended: Vec<Segment> = Vec::new();
    for mut segment in segments {
        segment.tokens.retain(|token| !is_special(&token.text));
        if let Some(last) = mended.last_mut() {
            let text = String::from_utf8_lossy(&segment.text);
            let in_word = has_spaces && unspaced_sides("", &text) == [false; 2];
            let continues = |byte: &u8| if in_word { *byte != b' ' } else { byte & 0xC0 == 0x80 };
            let bytes = segment.text.iter().take_while(|byte| continues(byte)).count();
            let tokens = segment
                .tokens
                .iter()
                .take_while(|token| token.text.first().is_some_and(continues))
                .count();
            last.text.extend(segment.text.drain(..bytes));
            last.tokens.extend(segment.tokens.drain(..tokens));
            if segment.text.is_empty() {
                if is_speech(&String::from_utf8_lossy(&last.text[last.text.len() - bytes..])) {
                    last.offsets.to = segment.offsets.to;
                }
                last.speaker_turn_next |= segment.speaker_turn_next;
                continue;
            }
        }
        mended.push(segment);
    }
    mended
}

fn is_special(text: &[u8]) -> bool {
    text.starts_with(b"[_") && text.ends_with(b"]")
        || text.starts_with(b"<|") && text.ends_with(b"|>")
}

fn turns(segments: Vec<Segment>, notices: &mut Notices) -> Vec<Turn> {
    // With `-ml 1` each segment is a word, or a few characters where there are no spaces.
    let one_word_each = segments.len() > 1
        && segments.iter().all(|Segment { text, .. }| {
            !text.trim_ascii().contains(&b' ') && (text.starts_with(b" ") || text.len() <= 15)
        });
    let (mut turns, mut words) = (Vec::new(), Words::default());
    for Segment { text, offsets, tokens, speaker, speaker_turn_next } in segments {
        let text = String::from_utf8_lossy(&text);
        if let Cow::Owned(text) = &text {
            notices.count(
                NoticeKind::Repaired,
                None,
                "replaced bytes that are not UTF-8",
                text.trim(),
            );
        }
        words.speaker(speaker.filter(|speaker| speaker != UNSURE));
        add_tokens(&mut words, &tokens);
        if !one_word_each {
            let segment = Turn { start: offsets.from, end: offsets.to, ..Turn::default() };
            let mut parts = std::mem::take(&mut words).into_segment(segment, &text);
            follow_edits(&mut parts, &text, notices);
            turns.extend(parts);
        } else if tokens.is_empty() {
            words.word(entry(text, offsets.from, offsets.to, None));
        }
        if speaker_turn_next {
            words.end_turn();
        }
    }
    turns.extend(words.into_turns());
    turns
}

fn add_tokens(words: &mut Words, tokens: &[Token]) {
    let piece =
        |text: &str, token: &Token| entry(text, token.offsets.from, token.offsets.to, token.p);
    let starts_in_character =
        |token: &Token| token.text.first().is_some_and(|byte| byte & 0xC0 == 0x80);
    let mut bytes = Vec::new();
    for whole in tokens.chunk_by(|_, next| starts_in_character(next)) {
        bytes.clear();
        whole.iter().for_each(|token| bytes.extend(&token.text));
        let text = String::from_utf8_lossy(&bytes);
        // Where there are no spaces, only punctuation ends a word.
        let after_mark = words
            .last()
            .ends_with(|c: char| !c.is_alphanumeric() && (c.is_ascii() || c >= '\u{2000}'));
        if text.starts_with(' ') {
            words.first_piece(piece(&text, &whole[0]));
        } else if after_mark && unspaced_sides(words.last(), &text).contains(&true) {
            words.word(Word { attached: true, ..piece(&text, &whole[0]) });
        } else {
            words.piece(piece(&text, &whole[0]));
        }
        if is_speech(&text) {
            whole[1..].iter().for_each(|token| words.weigh(&piece("", token)));
        }
    }
}
