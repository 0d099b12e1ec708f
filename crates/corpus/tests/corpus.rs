//! Opens small corpora, sound and broken.

use std::fs;

use earmark_corpus::open;
use tempfile::TempDir;

const REFERENCE: &str =
    r#"{"turns": [{"speaker": "A", "text": "We ship."}], "annotations": [{"relevant": [[0, 2]]}]}"#;
const RTTM: &str = "SPEAKER b 1 0 1 <NA> <NA> ada <NA>\nSPEAKER b 1 1 1 <NA> <NA> ben <NA>";

/// A corpus of the recordings `a` and `b`, with `changes` written over it.
fn corpus(changes: &[(&str, &str)]) -> TempDir {
    let files = [
        ("a/reference.json", REFERENCE),
        ("a/heard.ctm", "other 1 0 1 no\na 1 0 1 we\na 1 1 1 sheep"),
        ("b/reference.json", REFERENCE),
        ("b/heard.ctm", "b A 0 1 we\nb A 1 1 ship"),
        ("b/speakers.rttm", RTTM),
        ("notes/todo.txt", "not a recording"),
        ("test.txt", "\u{FEFF}b\r\n\r\nb\r\n"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files.iter().chain(changes) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

#[test]
fn speakers_are_joined_where_the_transcript_has_none() {
    let folder = corpus(&[]);
    let all = open(folder.path(), "heard.ctm", None).unwrap();
    assert_eq!(all.iter().map(|recording| &recording.name).collect::<Vec<_>>(), ["a", "b"]);
    assert_eq!(all[0].hypothesis.speaker_turns(), [(None, 0..2)]);
    assert_eq!(all[1].hypothesis.speaker_turns(), [(Some("ada"), 0..1), (Some("ben"), 1..2)]);

    let [test] = open(folder.path(), "reference.json", Some("test")).unwrap().try_into().unwrap();
    assert_eq!(test.hypothesis.speaker_turns(), [(Some("A"), 0..2)]);
    assert_eq!(test.annotations[0].relevant, Some(vec![(0, 2)]));
}

#[test]
fn errors_name_the_file() {
    let cases = [
        ("b/reference.json", &*REFERENCE.replace("2]", "3]"), "position 3 is past the end"),
        ("b/heard.ctm", "b 1 0 1 we\nb 1 x 1 ship", "line 2: expected a start"),
        ("b/heard.ctm", "c 1 0 1 we\nd 1 1 1 ship", "none is called \"b\""),
        ("b/speakers.rttm", &RTTM.replace(" b ", " c "), "no speakers for recording \"b\""),
        ("test.txt", "../a", "not a folder of the corpus"),
        ("test.txt", "", "no recordings"),
    ];
    for (file, content, message) in cases {
        let folder = corpus(&[(file, content)]);
        let error = open(folder.path(), "heard.ctm", Some("test")).unwrap_err();
        assert_eq!(error.path, folder.path().join(file));
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_missing_transcript_is_shown_beside_those_that_exist() {
    let error = open(corpus(&[]).path(), "herd.ctm", None).unwrap_err().to_string();
    assert!(error.ends_with(
        r#"herd.ctm: no such file; the files in its folder are ["heard.ctm", "reference.json"]"#
    ));
}
