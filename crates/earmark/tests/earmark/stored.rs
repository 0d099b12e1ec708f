//! What users stored with earlier releases still opens whole.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use earmark::crates::corpus;
use earmark::{Notice, NoticeKind};
use serde::Serialize;
use serde_json::Value;

/// Every key that `convert` could write in 0.1.0, under the key of the list that holds its object.
const KEYS: [(&str, &str); 5] = [
    ("", "file language recording turns"),
    ("turns", "alternations channel confidence end id ignored speaker start words"),
    ("words", "attached confidence end optional start text"),
    ("alternations", "branches words"),
    ("branches", "confidence end optional start text"),
];

fn stored(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/written-by-0.1.0").join(path)
}

fn converted_files() -> impl Iterator<Item = PathBuf> {
    fs::read_dir(stored("convert")).unwrap().map(|entry| entry.unwrap().path())
}

fn lines(path: &Path) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// By way of text, since `to_value` would widen an `f32` and show more digits.
fn as_json(value: &impl Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn collect_keys(value: &Value, parent: &str, keys: &mut BTreeSet<(String, String)>) {
    for item in value.as_array().into_iter().flatten() {
        collect_keys(item, parent, keys);
    }
    for (key, item) in value.as_object().into_iter().flatten() {
        keys.insert((parent.to_owned(), key.clone()));
        collect_keys(item, key, keys);
    }
}

#[test]
fn the_stored_json_has_every_key() {
    let mut found = BTreeSet::new();
    for document in converted_files().flat_map(|file| lines(&file)) {
        collect_keys(&document, "", &mut found);
    }
    let pairs = KEYS.iter().flat_map(|&(parent, keys)| keys.split(' ').map(move |it| (parent, it)));
    assert_eq!(found, pairs.map(|(parent, key)| (parent.to_owned(), key.to_owned())).collect());
}

#[test]
fn converted_json_opens_whole() {
    for file in converted_files() {
        let read = earmark::read(&file, &Default::default()).unwrap();
        let is_harmless = |notice: &Notice| notice.kind == NoticeKind::Empty;
        assert!(read.notices.iter().all(is_harmless), "{:?}", read.notices);
        let written = lines(&file);
        assert_eq!(read.recordings.len(), written.len(), "{}", file.display());
        for (recording, mut written) in read.recordings.iter().zip(written) {
            // It tells which input of a batch the line came from, and is no part of the transcript.
            written.as_object_mut().unwrap().remove("file");
            assert_eq!(as_json(&recording.transcript), written, "{}", file.display());
        }
    }
}

#[test]
fn a_corpus_opens_whole() {
    let written = lines(&stored("corpus.jsonl"));
    for (split, written) in
        [(None, &written[..]), (Some("test"), &written[..1]), (Some("train"), &written[1..])]
    {
        let recordings = corpus::open(&stored("corpus"), "heard.ctm", split).unwrap();
        assert_eq!(as_json(&recordings), Value::from(written));
    }
}
