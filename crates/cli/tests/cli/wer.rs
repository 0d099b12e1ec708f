mod cases;
mod rules;
mod speakers;
mod tables;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::sandbox::{CTM, Run, Sandbox};

const SAID: &str = "\
Ada: Um, the bridge opens in March, and it's going to cost $5.2 million to finish.
Ben: Then the toll doubles.
Ada: It does.
Ben: Right.
";
const HEARD: &str = "the bridge opens in march and it is going to cost five point two billion \
    dollars to finish then toll doubles it does oh right";

fn errors(json: &Value) -> [u64; 4] {
    ["reference_words", "substitutions", "deletions", "insertions"]
        .map(|key| json[key].as_u64().unwrap())
}

#[test]
fn the_alignment_wraps_and_can_show_errors_only() {
    let sandbox = Sandbox::with(&[("said.txt", SAID), ("heard.txt", HEARD)]);
    let run = |flags| {
        Run::of(sandbox.command(&format!("wer said.txt heard.txt {flags}")).env("COLUMNS", "60"))
    };
    assert_snapshot!(run("--align").ok() + "\n=====\n\n" + &run("--errors --top 0").ok());
}

#[test]
fn json_has_the_total_with_the_parts_inside() {
    let stm = "call 1 Ada 0 2 the bridge opens in (early) march\ncall 1 Ben 4 7 the { toll / fee } doubles\n";
    let sandbox = Sandbox::with(&[("call.stm", stm), ("call.ctm", CTM)]);
    let json = sandbox.run("wer call.stm call.ctm --format json --errors").json();
    assert_snapshot!(format!("{json:#}"));
}

#[test]
fn several_hypotheses_are_tested_against_the_first() {
    let lines = |wrong: usize| "see you son\n".repeat(wrong) + &"see you soon\n".repeat(30 - wrong);
    let sandbox = Sandbox::with(&[
        ("said", &lines(0)),
        ("old", &lines(15)),
        ("new", &lines(3)),
        ("same", &lines(14)),
    ]);
    assert_snapshot!(sandbox.run("wer said old new same --lines --top 0").ok());
    let json = sandbox.run("wer said old new --lines --format json").json();
    assert!(json["hypotheses"][1]["against_first"]["p_value"].as_f64().unwrap() < 0.01);
}

#[test]
fn folders_pair_files_by_name_and_name_the_rest() {
    let sandbox = Sandbox::with(&[
        ("said/call.txt", "The bridge opens in March. The bridge toll doubles."),
        ("said/day/two.ref.txt", "one two three"),
        ("said/lost.txt", "nobody heard this"),
        ("heard/call.ctm", CTM),
        ("heard/day/two.hyp.txt", "one two three"),
        ("heard/stray.txt", "nobody said this"),
    ]);
    assert_snapshot!(sandbox.run("wer said heard --top 0"));
}

#[test]
fn a_file_of_many_recordings_pairs_with_a_folder() {
    let stm = "one 1 Ada 0 2 good morning\ntwo 1 Ada 0 2 good night\n";
    let sandbox = Sandbox::with(&[
        ("all.stm", stm),
        ("heard/two.txt", "good knight"),
        ("heard/one.txt", "good morning"),
    ]);
    assert_eq!(errors(&sandbox.run("wer all.stm heard -f json").json()), [4, 1, 0, 0]);
}

#[test]
fn lines_keep_their_places_and_their_labels() {
    let sandbox = Sandbox::with(&[
        ("said.txt", "\u{FEFF}Ada: yes\r\n\r\nAda: no\r\nAda: well\r\n"),
        ("heard.txt", "Ada: yes\nso\nBen: no\n"),
    ]);
    let run = sandbox.run("wer said.txt heard.txt --lines --normalize none -f json");
    assert!(run.stderr.contains("1 line without a hypothesis, counted as deletions: 4"), "{run}");
    assert_eq!(errors(&run.json()), [6, 1, 2, 1]);
}

#[test]
fn lines_says_when_it_does_not_apply() {
    let sandbox = Sandbox::with(&[("call.ctm", CTM)]);
    assert!(sandbox.run("wer call.ctm call.ctm --lines").stderr.contains("does not apply"));
    assert_eq!(sandbox.run("wer call.ctm call.ctm --lines --from text").stderr, "");
}

#[test]
fn text_that_looks_like_records_is_text_by_line_and_named_otherwise() {
    let sandbox = Sandbox::with(&[
        ("said.txt", "we met (2019)\nwe left (2020)\n"),
        ("heard.txt", "we met 2019\nwe left 2020\n"),
    ]);
    let by_line = sandbox.run("wer said.txt heard.txt --lines --normalize basic -f json");
    assert_eq!(errors(&by_line.json()), [6, 0, 0, 0]);
    let sandbox = Sandbox::with(&[("said.txt", "yes (u1)\nno (u2)\n")]);
    assert!(sandbox.run("wer said.txt said.txt").stderr.contains("said.txt: read as trn"));
}

#[test]
fn from_text_spares_the_side_that_is_named_for_its_format() {
    let said = "The bridge opens in March. The bridge toll doubles.";
    let sandbox = Sandbox::with(&[("said.txt", said), ("call.ctm", CTM)]);
    let score =
        |flags| errors(&sandbox.run(&format!("wer said.txt call.ctm -f json{flags}")).json());
    assert_eq!(score(" --from text"), score(""));
}

#[test]
fn kaldi_text_is_pointed_out_and_pairs_with_a_ctm() {
    let sandbox = Sandbox::with(&[
        ("text", "utt1 good morning\nutt2 good night\n"),
        ("heard", "utt2 good night\nutt1 good morning\n"),
        ("heard.ctm", "utt2 1 0.0 0.5 good\nutt2 1 0.5 0.5 knight\nutt1 1 0.0 0.5 morning\n"),
    ]);
    assert!(sandbox.run("wer text heard").stderr.contains("--from kaldi"));
    assert_eq!(errors(&sandbox.run("wer text heard --from kaldi -f json").json()), [4, 0, 0, 0]);
    assert_eq!(
        errors(&sandbox.run("wer text heard.ctm --from kaldi -f json").json()),
        [4, 1, 1, 0]
    );
}

#[test]
fn an_empty_file_is_valid() {
    let sandbox = Sandbox::with(&[("empty.txt", ""), ("call.ctm", CTM)]);
    let no_reference = sandbox.run("wer empty.txt call.ctm -f json").json();
    assert_eq!((errors(&no_reference), &no_reference["wer"]), ([0, 0, 0, 9], &Value::Null));
    assert_eq!(sandbox.run("wer call.ctm empty.txt -f json").json()["wer"], json!(1.0));
    assert!(sandbox.run("wer empty.txt empty.txt").ok().starts_with("WER undefined"));
}

#[test]
fn scripts_without_spaces_are_labelled() {
    let sandbox = Sandbox::with(&[("said.txt", "我们明天开会。")]);
    assert_snapshot!(sandbox.run_with_stdin("wer said.txt - --align", "我们 今天 开会").ok());
}

#[test]
fn text_from_files_cannot_steer_the_terminal() {
    let sandbox = Sandbox::with(&[("said.txt", "a \x1b[2Jb"), ("heard.txt", "a \x1b]0;c\x07")]);
    let report = sandbox.run("wer said.txt heard.txt --normalize none --align").ok();
    assert!(report.contains("[2Jb") && !report.contains(['\x1b', '\x07']), "{report:?}");
}

#[test]
fn bad_input_names_its_cause() {
    let sandbox =
        Sandbox::with(&[("twice.trn", "yes (u1)\nno (u1)\n"), ("once.trn", "yes (u1)\n")]);
    assert_snapshot!(sandbox.run("wer twice.trn once.trn"), @r#"
    [stderr] error: once.trn against twice.trn: the reference has the utterance "u1" twice; --pair-by order disregards ids
    [exit 1]
    "#);
    assert_eq!(sandbox.run("wer once.trn missing.trn").code, 1);
    assert_ne!(sandbox.run("wer once.trn once.trn -o once.trn").code, 0);
    assert_eq!(sandbox.read("once.trn"), "yes (u1)\n");
    assert_eq!(sandbox.run("wer - -").code, 2);
}
