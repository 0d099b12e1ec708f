use std::path::Path;

use insta::assert_snapshot;

use crate::sandbox::{CTM, Run, Sandbox};

const MARKED: &str = r#"{"turns": [{"text": "The bridge opens in March. The bridge toll doubles."}],
    "annotations": [{"relevant": [[0, 5]], "boundaries": [5]}]}"#;
const UNMARKED: &str = r#"{"turns": [{"text": "The bridge opens in March."}]}"#;

fn on_fixtures(options: &str) -> Run {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
    let line = format!("evaluate --transcript whisper-base.json {options}");
    Run::of(Sandbox::with(&[]).command(&line).arg(fixtures))
}

fn corpus() -> Sandbox {
    Sandbox::with(&[
        ("corpus/marked/reference.json", MARKED),
        ("corpus/marked/call.ctm", CTM),
        ("corpus/unmarked/reference.json", UNMARKED),
        ("corpus/unmarked/call.ctm", CTM),
        ("corpus/bare.txt", "unmarked"),
    ])
}

#[test]
fn the_papers_method_by_its_own_protocol() {
    assert_snapshot!(on_fixtures("--method paper"));
}

/// The fixtures are of no genre that the weights were trained on.
#[test]
fn the_default_methods_accuracy_and_wer_on_the_fixtures() {
    assert_snapshot!(on_fixtures("--method earmark --protocol whole"));
}

#[test]
fn the_whole_recording_protocol_as_markdown() {
    assert_snapshot!(on_fixtures("--method longest --protocol whole --format markdown"));
}

#[test]
fn without_a_method_all_are_scored_and_the_default_beats_chance() {
    for protocol in ["paper", "whole"] {
        let evaluation = on_fixtures(&format!("--protocol {protocol} --format json")).json();
        let methods = evaluation["methods"].as_array().unwrap();
        let names: Vec<_> = methods.iter().map(|method| method["name"].as_str().unwrap()).collect();
        assert_eq!(names, ["earmark", "paper", "lead", "longest", "random"]);
        let accuracy = |at: usize| methods[at]["accuracy"]["mean"].as_f64().unwrap();
        assert!(accuracy(0) > accuracy(4));
    }
}

#[test]
fn recordings_without_marks_have_no_accuracy() {
    let sandbox = corpus();
    assert_snapshot!(sandbox.run("evaluate corpus -t call.ctm --method lead"));
    assert_snapshot!(sandbox.run("evaluate corpus -t call.ctm --method lead --split bare -f csv"), @r"
    method,row,recording,accuracy,paper_wer
    lead,mean,,,0
    lead,low,,,
    lead,high,,,
    lead,recording,unmarked,,0
    [exit 0]
    ");
}

#[test]
fn a_mark_past_the_end_is_bad_input() {
    let sandbox = corpus();
    sandbox.write("corpus/marked/reference.json", MARKED.replace("[0, 5]", "[0, 50]"));
    let run = sandbox.run("evaluate corpus -t call.ctm");
    assert!(run.code == 1 && run.stderr.contains("past the end"), "{run}");
}

#[test]
fn a_corpus_without_speech_is_bad_input() {
    let sandbox = corpus();
    sandbox.write("corpus/unmarked/call.ctm", "");
    let run = sandbox.run("evaluate corpus -t call.ctm --split bare");
    assert!(run.code == 1 && run.stderr.contains("nothing to summarize"), "{run}");
}

#[test]
fn the_output_does_not_overwrite_the_corpus() {
    let sandbox = corpus();
    for file in ["corpus/unmarked/reference.json", "corpus/bare.txt"] {
        let before = sandbox.read(file);
        let run = sandbox.run(&format!("evaluate corpus -t call.ctm --split bare -o {file}"));
        assert_ne!(run.code, 0);
        assert_eq!(sandbox.read(file), before);
    }
}
