//! Bad input gets a message that says where, and what was expected.

use std::assert_matches;
use std::io;

use earmark_formats::{
    Error, Format, MAX_BYTES, MAX_SEGMENTS, MAX_WORDS, read, read_limited, read_reference,
};

#[test]
fn messages() {
    let deep_json = "[".repeat(100_000);
    let deep_trn = format!("{} (a_1)", "{ ".repeat(100));
    let inputs = [
        r#"{"segments": [{"text": "a", "words": [{"word": "a", "probability": NaN}]}]}"#,
        r#"{"segments": [{"text": "a", "words": [{"word": "a", "probability": 7}]}]}"#,
        r#"{"segments": [{"text": "a", "start": "soon"}]}"#,
        r#"{"segments": [{"text": "a", "start": -4}]}"#,
        r#"{"segments": [{"text": "cut sho"#,
        "{\"turns\": []}\n{\"turns\": [{\"speaker\": \"A\"}]}",
        r#"{"turns": [{"text": "a", "alternations": [{"words": {"start": 0, "end": 9}, "branches": []}]}]}"#,
        "{'text': 'Python'}",
        "LOG loading the model\n{\"text\": \"hello\"}",
        r#"{"title": "A recipe", "text": "Boil the water."}"#,
        r#"{"results": [{"name": "Ada"}]}"#,
        r#"["one", "two"]"#,
        r#"{"status": "queued", "acoustic_model": "default", "text": null, "words": null}"#,
        r#"{"status": "error", "error": "Download error", "audio_url": "x"}"#,
        r#"{"TranscriptionJob": {"TranscriptionJobStatus": "IN_PROGRESS"}}"#,
        r#"{"name": "12", "metadata": {"@type": "type.googleapis.com/x"}}"#,
        r#"{"err_code": "Bad Request", "err_msg": "corrupt audio"}"#,
        r#"{"job": {"status": "rejected"}}"#,
        "<?xml version=\"1.0\"?><Error>AccessDenied</Error>",
        "RIFF\0\0\0\0WAVE",
        "a 1 0.0 0.5 one 0.9\na 1 0.5 0.5 two NaN",
        "a 1 0.0 soon one\na 1 0.5 0.5 two",
        "a 1 0.0 0.5 one\na 1 0.5 -0.5 two",
        "a 1 0.0 0.5 one\na 1 0.5",
        "a 1 * * <ALT_BEGIN>\na 1 0.5 0.5 two",
        "a 1 ada 2.0 1.0 backwards",
        "one (a_1)\ntwo (a_2)\nthree",
        "one } (a_1)",
        "SPEAKER a 1 0.0 1.0 <NA> <NA> ada\nSPEAKER a 1 2.0",
        "1\n00:00:01,000 --> 00:00:02,000\nOne\n\n2\n00:00:0x,000 --> 00:00:04,000\nTwo",
        "token|speaker|ts\nOne|1|soon",
        &deep_json,
        &deep_trn,
    ];
    let explain = |input: &&str| {
        let error = read(input.as_bytes(), None).expect_err(input);
        format!("{:.100}\n  => {error}\n", input.escape_debug().to_string().replace("\\\"", "\""))
    };
    insta::assert_snapshot!(inputs.iter().map(explain).collect::<String>());
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let error = read_limited(io::repeat(b'a'), Some(MAX_BYTES as u64 + 1)).unwrap_err();
    assert_eq!(error.to_string(), "larger than the limit of 512 MiB for one file");
}

#[test]
fn too_many_words_or_lines_are_refused_before_they_are_read() {
    let words = "a ".repeat(MAX_WORDS + 2);
    let files = [
        (format!(r#"{{"text": "{words}"}}"#), Format::Whisper, "8 million words"),
        ("渡".repeat(MAX_WORDS + 2), Format::Text, "8 million words"),
        ("a.\n".repeat(MAX_SEGMENTS + 1), Format::Text, "2 million lines"),
        (words, Format::Text, "8 million words"),
    ];
    for (file, format, limit) in files {
        let error = read(file.as_bytes(), Some(format)).unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
    }
}

#[test]
fn the_wrong_format_is_not_read_as_silence() {
    let error = read(br#"{"segments": [{"text": "Hello."}]}"#, Some(Format::Google)).unwrap_err();
    assert_eq!(error.to_string(), "expected the format google, found whisper");
}

#[test]
fn json_must_be_unicode() {
    let error = read(b"{\"text\": \"caf\xE9\"}", None).unwrap_err();
    assert!(error.to_string().ends_with("save the file as UTF-8"), "{error}");
}

#[test]
fn an_annotation_must_fit() {
    let json = r#"{"turns": [{"text": "渡轮 走了"}], "annotations": [{}, {"relevant": [[0, 3]]}]}"#;
    assert_matches!(read_reference(json.as_bytes()), Err(Error::Annotation { index: 1, .. }));
}
