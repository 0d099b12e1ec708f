//! The JSON formats. Generated words need no escaping.

use super::seconds;
use crate::bench::speech::{Speech, Turn, Word};

fn list<T>(items: impl IntoIterator<Item = T>, fields: impl FnMut(T) -> String) -> String {
    format!("[{{{}}}]", items.into_iter().map(fields).collect::<Vec<_>>().join("},{"))
}

fn span(from: u64, to: u64) -> String {
    format!(r#""start":{},"end":{}"#, seconds(from), seconds(to))
}

/// A word in seconds, under a format's own keys for its text and its score.
fn word(word: &Word, text: &str, space: &str, score: &str) -> String {
    let span = span(word.from, word.to);
    format!(r#""{text}":"{space}{}",{span},"{score}":{}"#, word.text, word.confidence)
}

fn whole_text(speech: &Speech) -> String {
    speech.turns.iter().map(|turn| &*turn.text).collect::<Vec<_>>().join(speech.space)
}

pub fn earmark(speech: &Speech) -> String {
    let turns = list(&speech.turns, |Turn { speaker, from, to, words, .. }| {
        let words = list(words, |it| word(it, "text", "", "confidence"));
        format!(r#""speaker":"S{speaker}",{},"words":{words}"#, span(*from, *to))
    });
    format!(r#"{{"turns":{turns}}}"#)
}

pub fn whisper(speech: &Speech) -> String {
    let segments = list(&speech.turns, |Turn { from, to, text, words, .. }| {
        let words = list(words, |it| word(it, "word", speech.space, "probability"));
        format!(r#"{},"text":" {text}","avg_logprob":-0.3,"words":{words}"#, span(*from, *to))
    });
    format!(r#"{{"text":"{}","segments":{segments}}}"#, whole_text(speech))
}

pub fn whisper_cpp(speech: &Speech) -> String {
    let piece = |text: &str, from: u64, to: u64| {
        format!(r#""text":"{}{text}","offsets":{{"from":{from},"to":{to}}}"#, speech.space)
    };
    let segments = list(&speech.turns, |turn| {
        let tokens = list(&turn.words, |it| {
            format!(r#"{},"id":1,"p":{}"#, piece(&it.text, it.from, it.to), it.confidence)
        });
        format!(r#"{},"tokens":{tokens}"#, piece(&turn.text, turn.from, turn.to))
    });
    format!(r#"{{"transcription":{segments}}}"#)
}

pub fn assemblyai(speech: &Speech) -> String {
    let words = list(speech.words(), |(turn, Word { text, from, to, confidence })| {
        let rest = format!(r#""confidence":{confidence},"speaker":"{}""#, turn.speaker);
        format!(r#""text":"{text}","start":{from},"end":{to},{rest}"#)
    });
    format!(r#"{{"status":"completed","text":"{}","words":{words}}}"#, whole_text(speech))
}

pub fn aws(speech: &Speech) -> String {
    let items = list(speech.words(), |(turn, Word { text, from, to, confidence })| {
        let span = format!(r#""start_time":"{}","end_time":"{}""#, seconds(*from), seconds(*to));
        let best =
            format!(r#""alternatives":[{{"confidence":"{confidence}","content":"{text}"}}]"#);
        format!(r#""type":"pronunciation",{span},"speaker_label":"spk_{}",{best}"#, turn.speaker)
    });
    let transcripts = format!(r#"[{{"transcript":"{}"}}]"#, whole_text(speech));
    format!(r#"{{"results":{{"transcripts":{transcripts},"items":{items}}},"status":"COMPLETED"}}"#)
}

pub fn azure(speech: &Speech) -> String {
    let ticks = |from: u64, to: u64| {
        format!(r#""offsetInTicks":{},"durationInTicks":{}"#, from * 10_000, (to - from) * 10_000)
    };
    let phrases = list(&speech.turns, |Turn { speaker, from, to, text, words }| {
        let words = list(words, |it| {
            format!(
                r#""word":"{}",{},"confidence":{}"#,
                it.text,
                ticks(it.from, it.to),
                it.confidence
            )
        });
        let best =
            format!(r#""confidence":0.9,"lexical":"{text}","display":"{text}","words":{words}"#);
        let (speaker, ticks) = (speaker + 1, ticks(*from, *to));
        format!(r#""recognitionStatus":"Success","speaker":{speaker},{ticks},"nBest":[{{{best}}}]"#)
    });
    format!(r#"{{"recognizedPhrases":{phrases}}}"#)
}

pub fn deepgram(speech: &Speech) -> String {
    let words = list(speech.words(), |(turn, it)| {
        let word = word(it, "word", "", "confidence");
        format!(r#"{word},"speaker":{},"punctuated_word":"{}""#, turn.speaker, it.text)
    });
    let best = format!(r#""transcript":"{}","words":{words}"#, whole_text(speech));
    format!(r#"{{"results":{{"channels":[{{"alternatives":[{{{best}}}]}}]}}}}"#)
}

pub fn elevenlabs(speech: &Speech) -> String {
    let words = list(speech.words(), |(turn, Word { text, from, to, confidence })| {
        let rest =
            format!(r#""speaker_id":"speaker_{}","logprob":{:.4}"#, turn.speaker, confidence.ln());
        format!(r#""text":"{text}",{},"type":"word",{rest}"#, span(*from, *to))
    });
    format!(r#"{{"text":"{}","words":{words}}}"#, whole_text(speech))
}

pub fn google(speech: &Speech) -> String {
    let results = list(&speech.turns, |Turn { text, words, .. }| {
        let words = list(words, |Word { text, from, to, confidence }| {
            let span =
                format!(r#""startTime":"{}s","endTime":"{}s""#, seconds(*from), seconds(*to));
            format!(r#"{span},"word":"{text}","confidence":{confidence}"#)
        });
        format!(r#""alternatives":[{{"transcript":"{text}","confidence":0.9,"words":{words}}}]"#)
    });
    format!(r#"{{"results":{results}}}"#)
}

pub fn revai(speech: &Speech) -> String {
    let space = format!(r#""type":"punct","value":"{}""#, speech.space);
    let monologues = list(&speech.turns, |turn| {
        let elements = turn.words.iter().flat_map(|Word { text, from, to, confidence }| {
            let span = format!(r#""ts":{},"end_ts":{}"#, seconds(*from), seconds(*to));
            [
                format!(r#""type":"text","value":"{text}",{span},"confidence":{confidence}"#),
                space.clone(),
            ]
        });
        format!(r#""speaker":{},"elements":{}"#, turn.speaker, list(elements, |fields| fields))
    });
    format!(r#"{{"monologues":{monologues}}}"#)
}

pub fn speechmatics(speech: &Speech) -> String {
    let results = list(speech.words(), |(turn, Word { text, from, to, confidence })| {
        let span = format!(r#""start_time":{},"end_time":{}"#, seconds(*from), seconds(*to));
        let best = format!(
            r#""content":"{text}","confidence":{confidence},"speaker":"S{}""#,
            turn.speaker
        );
        format!(r#""type":"word",{span},"alternatives":[{{{best}}}]"#)
    });
    format!(r#"{{"format":"2.9","results":{results}}}"#)
}

pub fn vosk(speech: &Speech) -> String {
    list(&speech.turns, |Turn { text, words, .. }| {
        format!(r#""result":{},"text":"{text}""#, list(words, |it| word(it, "word", "", "conf")))
    })
}
