//! Whatever is skipped or guessed is told, and a clean file has nothing to tell.

use earmark_formats::{NoticeKind, read, read_with_notices};

use crate::{notices, one, script, srt};

#[test]
fn each_skip_and_guess_is_told() {
    let files = [
        srt(&["[horn] Go.", "♪ la la ♪", "<laugh> Stop. [BANG]"]),
        format!("Harbour talk\n\n{}", srt(&["Go."])),
        "WEBVTT\nKind: captions\n\nNOTE fine\n\nSaid too early.\n\n00:01.000 --> 00:02.000\nGo."
            .into(),
        srt(&["one", "one\ntwo", "two\nthree"]),
        "Ada: Go.\nBen: No.\nCy: Why?\nThe plan: stay.\nAda: Fine.".into(),
        "[Ada] 14:02:10\nGo.".into(),
        "a 1 0.0 0.5 one -1.5\na 1 0.5 0.5 two -0.1".into(),
        r#"{"segments": [{"text": "Go on now.", "start": 1000, "end": 2200}]}"#.into(),
        r#"{"text": "Do not go.", "segments": [{"text": "Do go."}]}"#.into(),
        r#"{"segments": [{"text": "Do not go.", "words": [{"word": "Do"}, {"word": "go."}]}]}"#
            .into(),
        r#"{"audio_filepath": "a.wav", "text": "go", "pred_text": "no"}"#.into(),
    ];
    let told = |file: &String| {
        format!("{:.70}\n  {}\n", file.escape_debug().to_string(), notices(file).join("\n  "))
    };
    insta::assert_snapshot!(files.iter().map(told).collect::<String>());
}

#[test]
fn a_clean_file_has_none() {
    for file in [
        &srt(&["Ada: Go.", "Ben: <i>No.</i>"]),
        "Ada: Go.\nBen: No.",
        "start\tend\ttext\n0\t900\tGo on.",
    ] {
        assert_eq!(notices(file), [""; 0], "{file}");
    }
}

#[test]
fn an_encoding_that_is_not_clean_utf_8_is_told() {
    let legacy = encoding_rs::WINDOWS_1252.encode("Oui.\nLe café est fermé à côté.").0;
    assert_eq!(notices(legacy), ["line 2: not UTF-8, so the file was read as windows-1252"]);
    let marked = ["\u{FEFF}Да.\n".as_bytes(), b"\x98", " Нет.".as_bytes()].concat();
    assert_eq!(notices(&marked), ["line 2: replaced bytes that are not UTF-8"]);
    assert_eq!(script(&read(&marked, None).unwrap()[0]), ["|Да.", "|\u{FFFD} Нет."]);
}

#[test]
fn a_failed_file_in_a_google_batch_is_told() {
    let failed = r#""gs://a/bad.wav": {"error": {"code": 3, "message": "Bad audio."}}"#;
    let done = r#""gs://a/good.wav": {"transcript": {"results": [{"alternatives": [{"transcript": "Go."}]}]}}"#;
    for files in [[failed, done], [done, failed]] {
        let batch = format!(r#"{{"results": {{{}}}}}"#, files.join(","));
        let reading = read_with_notices(batch.as_bytes(), None).unwrap();
        assert_eq!(script(&reading.transcripts[0]), ["|Go."]);
        assert_eq!(reading.notices[0].kind, NoticeKind::Failed);
        assert_eq!(notices(batch), [r#"no transcript of "gs://a/bad.wav": "error 3: Bad audio.""#]);
    }
    let error = read(format!(r#"{{"results": {{{failed}}}}}"#).as_bytes(), None).unwrap_err();
    assert!(error.to_string().contains("Bad audio."), "{error}");
}

#[test]
fn brackets_inside_a_sentence_are_speech() {
    let cases = [
        ("[He] said no.", "|[He] said no."),
        ("He would\n[not] sign.", "|He would [not] sign."),
        ("He would sign [the deal]", "|He would sign [the deal]"),
        ("so we went [Music] home [ __ ] now", "|so we went home now"),
        ("Go. [door slams] [dog barks] Stop.", "|Go. Stop."),
        ("[whispering]\nGo.", "|Go."),
    ];
    for (cue, expected) in cases {
        assert_eq!(script(&one(&srt(&[cue]))), [expected]);
    }
}

#[test]
fn repeated_cues_are_read_once_and_repeated_speech_twice() {
    let said = |cues: &[&str]| script(&one(&srt(cues))).concat();
    let highlighted =
        ["<u>No</u> way.", "No way.", "No <u>way.</u>", "<u>No</u> way.", "No <u>way.</u>"];
    assert_eq!(said(&highlighted), "|No way.|No way.");
    assert_eq!(
        said(&["<b>Go</b> on\nnow", "<b>Go on</b>\nnow", "Go on\n<b>now</b>"]),
        "|Go on now"
    );
    assert_eq!(
        said(&["we", "we should", "we should sell", "we should sell it", "Why"]),
        "|we should sell it|Why"
    );
    assert_eq!(said(&["a", "a\nb", "a\nb\nc", "b\nc\nd", "c\nd", "d"]), "|a|b|c|d");
    assert_eq!(said(&["<u>No.</u>", "<u>No.</u>", "No.", "No. Never."]), "|No.|No.|No.|No. Never.");
    let starts: Vec<_> =
        one(&srt(&highlighted)).words().map(|it| it.start.unwrap().seconds()).collect();
    assert_eq!(starts, [1.0, 3.0, 4.0, 5.0]);
}

#[test]
fn an_edited_segment_keeps_the_times_of_its_other_words() {
    let transcript = one(r#"{"segments": [{"text": " We will not sail.", "words": [
        {"word": " We", "start": 0, "end": 1, "probability": 0.9},
        {"word": " um", "start": 1, "end": 1.5, "probability": 0.3},
        {"word": " will", "start": 1.5, "end": 2, "probability": 0.8},
        {"word": " sail.", "start": 2, "end": 3, "probability": 0.7}]}]}"#);
    let words: Vec<_> = transcript.words().map(|it| (&*it.text, it.start.map(f64::from))).collect();
    assert_eq!(
        words,
        [("We", Some(0.0)), ("will", Some(1.5)), ("not", None), ("sail.", Some(2.0))]
    );
}
