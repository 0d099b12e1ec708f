//! A small file for each reader and layout, written from its makers' description.

use std::collections::HashSet;
use std::fs;

use earmark_formats::{Error, Format, detect, read};
use earmark_transcript::Transcript;
use serde_json::Value;

pub struct Fixture {
    pub name: String,
    pub bytes: Vec<u8>,
    pub format: Format,
}

impl Fixture {
    /// Reads `bytes` as a user would read this fixture.
    pub fn read(&self, bytes: &[u8]) -> Result<Vec<Transcript>, Error> {
        read(bytes, Some(self.format).filter(|&format| format == Format::Kaldi))
    }
}

pub fn all() -> Vec<Fixture> {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let fixtures = paths.iter().map(|path| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let bytes = fs::read(path).unwrap();
        let format = if name == "kaldi" { Format::Kaldi } else { detect(&bytes).unwrap() };
        Fixture { name, bytes, format }
    });
    fixtures.collect()
}

/// The model as an outline, with a line for each transcript, turn and word.
fn outline(value: &Value, depth: usize) -> String {
    let mut fields = value.as_object().unwrap().clone();
    let below = fields.remove("turns").or_else(|| fields.remove("words")).unwrap_or_default();
    let keys =
        ["recording", "language", "id", "speaker", "channel", "text", "start", "end", "confidence"];
    let known: Vec<_> = keys.iter().filter_map(|&key| fields.remove_entry(key)).collect();
    let shown: String =
        known.into_iter().chain(fields).map(|(key, value)| format!(" {key}={value}")).collect();
    let below: String =
        below.as_array().into_iter().flatten().map(|inner| outline(inner, depth + 1)).collect();
    format!("{}{shown}\n{below}", ["transcript", "  turn", "   "][depth])
}

#[test]
fn each_reads_as_its_snapshot() {
    for fixture in all() {
        let transcripts = fixture.read(&fixture.bytes).unwrap();
        let outlines: String =
            transcripts.iter().map(|one| outline(&serde_json::to_value(one).unwrap(), 0)).collect();
        insta::assert_snapshot!(fixture.name, format!("format={}\n{outlines}", fixture.format));
    }
}

#[test]
fn every_format_has_a_fixture_and_parses_from_its_name() {
    let found: HashSet<_> = all().iter().map(|fixture| fixture.format).collect();
    assert_eq!(found, Format::NAMES.iter().map(|name| name.parse().unwrap()).collect());
    assert_eq!("WhisperX".parse(), Ok(Format::Whisper));
    assert!(
        "docx".parse::<Format>().unwrap_err().to_string().contains("json, whisper, whisper-cpp")
    );
}
