//! Real files from each format's makers, against counts that a separate script made.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use earmark_formats::{Format, read};
use earmark_transcript::{Confidence, ConfidenceLevel, Transcript};

/// Where we differ from `EXPECTED.tsv` on purpose: the file, the column, and our value.
const DIFFERENCES: &[(&str, &str, &str)] = &[
    // The table counts word pieces as they stand; joined, they are the running text's words.
    ("whisper/words_nobel_lecture.json", "words", "4120"),
    ("whisper/words_nobel_lecture.json", "mean_confidence", "0.8813"),
    // Its list of words is cut short, and its text is whole.
    ("openai-verbose/words_only_galileo.json", "words", "23"),
    ("faster-whisper/words_ca.json", "words", "62"),
    ("faster-whisper/words_ca.json", "mean_confidence", "0.8797"),
    // Its score never varies.
    ("elevenlabs/short.json", "confidence_level", "none"),
    ("elevenlabs/short.json", "mean_confidence", ""),
    // Channels merge by time, as speakers.
    ("ctm/lvc_hypc.ctm", "speakers", "2"),
    ("stm/lvc_ref.stm", "first_three_words", "um all right"),
];

fn folder() -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    env::var_os("EARMARK_SHARED").map_or_else(beside, PathBuf::from).join("formats")
}

/// The columns after `file`, counted as the samples' README says.
fn count(transcripts: &[Transcript]) -> [String; 6] {
    let turns = || transcripts.iter().flat_map(|transcript| &transcript.turns);
    let all = turns().flat_map(|turn| turn.words.iter().map(move |word| (turn, word)));
    let words: Vec<_> = all.filter(|(_, word)| word.text.contains(char::is_alphanumeric)).collect();
    let speakers: HashSet<_> = turns().filter_map(|turn| turn.speaker.as_ref()).collect();
    let level = match transcripts[0].confidence_level() {
        ConfidenceLevel::Word => "word",
        ConfidenceLevel::Segment => "segment",
        ConfidenceLevel::None => "none",
    };
    let mean = Confidence::mean(
        words.iter().filter_map(|(turn, word)| word.confidence.or(turn.confidence)),
    );
    let first = words
        .iter()
        .take(3)
        .map(|(_, word)| word.text.trim_matches(|c: char| !c.is_alphanumeric()));
    let end = words.iter().filter_map(|(_, word)| word.end).max();
    let end = end.or_else(|| {
        turns()
            .filter(|turn| words.is_empty() || !turn.words.is_empty())
            .filter_map(|turn| turn.end)
            .max()
    });
    [
        words.len().to_string(),
        speakers.len().to_string(),
        level.to_owned(),
        mean.map(|mean| format!("{:.4}", mean.get())).unwrap_or_default(),
        first.collect::<Vec<_>>().join(" ").to_lowercase(),
        end.map(|end| format!("{:.3}", end.seconds())).unwrap_or_default(),
    ]
}

#[test]
#[ignore = "reads the shared data"]
fn every_row_agrees() {
    let table = fs::read_to_string(folder().join("EXPECTED.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 1);
    let mut differences = Vec::new();
    for row in &rows[1..] {
        let format = row[0].starts_with("kaldi-text/").then_some(Format::Kaldi);
        let transcripts = read(&fs::read(folder().join(row[0])).unwrap(), format);
        let counts = count(&transcripts.unwrap_or_else(|error| panic!("{}: {error}", row[0])));
        for ((ours, expected), column) in counts.into_iter().zip(&row[1..]).zip(&rows[0][1..]) {
            if ours != expected.trim_matches('-') {
                differences.push((row[0], *column, ours));
            }
        }
    }
    let differences: Vec<_> =
        differences.iter().map(|(file, column, ours)| (*file, *column, ours.as_str())).collect();
    assert_eq!(differences, DIFFERENCES);
}
