//! Times are in the right unit and in order, and words lie inside their segment.

use std::assert_matches;

use earmark_formats::{Error, read};

use crate::{notices, one, script};

fn spans(text: &str) -> Vec<[f64; 2]> {
    one(text)
        .turns
        .iter()
        .map(|turn| [turn.start, turn.end].map(|it| it.unwrap().seconds()))
        .collect()
}

fn segments(unit: f64) -> String {
    let segment = |at: f64| {
        format!(
            r#"{{"start": {}, "end": {}, "text": "one two three four five"}}"#,
            at * unit,
            (at + 2.0) * unit
        )
    };
    format!("[{}, {}]", segment(1.0), segment(4.0))
}

#[test]
fn the_pace_tells_seconds_from_milliseconds() {
    let words = "one two three four five";
    let files = [
        segments(1.0),
        segments(1e3),
        format!("start,end,text\n1,3,{words}\n4,6,{words}"),
        format!("start,end,text\n1.0,3.0,{words}\n4.0,6.0,{words}"),
        format!("start,end,text\n1000,3000,{words}\n4000,6000,{words}"),
        format!("Begin;Stop;Sentence\n1000;3000;{words}\n4000;6000;{words}"),
        format!("start, end, text\n1000, 3000, {words}\n4000, 6000, {words}"),
        format!("Timestamp\tText\n0:01 - 0:03\t{words}\n0:04 - 0:06\t{words}"),
        format!("a 1 ada 1000 3000 {words}\na 1 ada 4000 6000 {words}"),
    ];
    for file in files {
        assert_eq!(spans(&file), [[1.0, 3.0], [4.0, 6.0]], "{file}");
    }
}

#[test]
fn other_units_are_refused() {
    for unit in [1e-3, 1e2, 1e6, 1e7] {
        assert_matches!(read(segments(unit).as_bytes(), None), Err(Error::Pace(_)), "{unit}");
    }
}

#[test]
fn slow_speech_and_made_up_ends_keep_their_times() {
    let window =
        |at| format!(r#"{{"start": {at}, "end": {}, "text": "you", "avg_logprob": -1}}"#, at + 30);
    assert_eq!(spans(&format!("[{}, {}]", window(30), window(60))), [[30.0, 60.0], [60.0, 90.0]]);
    let whole = "a 1 ada 0 9999 one two";
    assert_eq!((spans(whole), notices(whole)), (vec![[0.0, 9999.0]], vec![]));
}

#[test]
fn zooms_times_of_day_count_from_the_first() {
    let transcript = one("[Ada] 23:59:58\nGo.\n\n[Ben] 00:00:03\nNo.");
    assert!(transcript.turns.iter().map(|turn| turn.start.unwrap().seconds()).eq([0.0, 5.0]));
}

#[test]
fn whisper_cpps_tokens_move_into_their_segment() {
    let token = |text, from: u32| {
        format!(r#"{{"text": "{text}", "offsets": {{"from": {from}, "to": {}}}}}"#, from + 1000)
    };
    let tokens = [token(" Go", 2000), token(" on", 3000), token(" now", 4000)].join(",");
    let file = format!(
        r#"{{"transcription": [{{"offsets": {{"from": 4000, "to": 7000}}, "text": " Go on now", "tokens": [{tokens}]}}]}}"#
    );
    assert!(one(&file).words().map(|word| word.start.unwrap().seconds()).eq([4.0, 5.0, 6.0]));
}

#[test]
fn an_alternation_moves_as_a_whole_among_ctm_lines() {
    let late = "a 1 0.9 0.1 last\n";
    let early = "a 1 0.0 0.3 first\na 1 * * <ALT_BEGIN>\na 1 0.3 0.2 is\na 1 0.5 0.2 it\na 1 * * <ALT>\n\
                 a 1 0.3 0.4 isn't\na 1 * * <ALT_END>\n";
    let sorted = one(&[late, early].concat());
    assert_eq!(script(&sorted), ["|first is it last"]);
    assert_eq!(sorted, one(&[early, late].concat()));
}
