//! Files as people bring them. Each folder of `tests/cases` has a `case.json` with the command that
//! once got it wrong, and the right result.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use earmark_align::{Weights, align};
use earmark_formats::{Error, read};
use earmark_transcript::{Transcript, Turn};
use serde_json::{Value, json};

/// The cases that are refused, with what the message must say. The others must be read.
const REFUSED: [(&str, &str); 5] = [
    ("ass", "found SubStation Alpha"),
    ("ibm-watson", "found IBM Watson"),
    ("podcast-html", "found HTML"),
    ("stray-byte", "line 10: expected UTF-8"),
    ("textgrid", "found a Praat TextGrid"),
];

fn bare(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn said(turns: &[Turn]) -> String {
    turns.iter().map(Turn::text).collect::<Vec<_>>().join(" ")
}

/// The turns of each file that the command names.
fn read_files(folder: &Path, case: &Value) -> Result<Vec<Vec<Turn>>, Error> {
    let paths = case["run"].as_array().unwrap().iter().map(|it| folder.join(it.as_str().unwrap()));
    let turns = |all: Vec<Transcript>| all.into_iter().flat_map(|one| one.turns).collect();
    paths
        .filter(|path| path.is_file())
        .map(|path| read(&fs::read(path)?, None).map(turns))
        .collect()
}

fn check(name: &str, case: &Value, files: &[Vec<Turn>]) {
    let (turns, text) = (&files[0], said(&files[0]));
    for (key, wanted) in case.as_object().unwrap() {
        let found = match key.as_str() {
            "run" | "may_refuse" => continue,
            "says" => {
                assert_eq!(bare(&text), bare(wanted.as_str().unwrap()), "{name}");
                continue;
            }
            "span" => {
                let words = turns.iter().flat_map(|turn| &turn.words).map(|it| [it.start, it.end]);
                let all =
                    turns.iter().map(|it| [it.start, it.end]).chain(words).flatten().flatten();
                for (at, time) in [all.clone().min(), all.max()].into_iter().enumerate() {
                    let off = time.unwrap().seconds() - wanted[at].as_f64().unwrap();
                    assert!(off.abs() < 0.3, "{name}: {time:?} for {wanted}");
                }
                continue;
            }
            "has" => {
                let parts = wanted.as_array().unwrap().iter().cloned();
                parts.filter(|part| text.contains(part.as_str().unwrap())).collect()
            }
            "speakers" => {
                json!(turns.iter().flat_map(|it| &it.speaker).collect::<HashSet<_>>().len())
            }
            "turns" => json!(turns.len()),
            "errors" => {
                let alignment = align(&bare(&text), &bare(&said(&files[1])), Weights::Unit);
                json!(alignment.unwrap().counts().errors())
            }
            other => panic!("{name}: unknown key {other}"),
        };
        assert_eq!(&found, wanted, "{name}: {key} in {text:?}");
    }
}

#[test]
fn each_is_read_right_or_refused_with_its_cause() {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let folders: Vec<_> = folders.map(|entry| entry.unwrap().path()).collect();
    assert!(folders.len() >= 49);
    for folder in folders {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let case: Value =
            serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap();
        match (read_files(&folder, &case), REFUSED.iter().find(|(refused, _)| *refused == name)) {
            (Ok(files), None) => check(name, &case, &files),
            (Err(error), Some((_, cause))) => {
                assert!(error.to_string().contains(cause), "{name}: {error}")
            }
            (other, _) => panic!("{name}: {other:?}"),
        }
    }
}
