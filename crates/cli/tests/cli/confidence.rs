use insta::assert_snapshot;
use serde_json::Value;

use crate::sandbox::{CTM, Run, Sandbox, shared};

const SAID: &str = "The bridge opens in March. The bridge toll doubles.";

#[test]
fn on_a_fixture() {
    let sandbox = Sandbox::with_fixture("harbor");
    assert_snapshot!(sandbox.run("confidence reference.json whisper-base.json"));
}

#[test]
fn json_has_the_measures_and_null_where_they_are_undefined() {
    let sandbox = Sandbox::with(&[("said.txt", SAID), ("call.ctm", CTM)]);
    let check = sandbox.run("confidence said.txt call.ctm --format json").json();
    // The one wrong word, "tall", has the lowest confidence.
    assert_eq!(check["auc"], 1.0);
    assert_eq!(check["best_threshold"]["threshold"], 0.21);
    // The eight right words fall 0.73 short of 1 in all, and the wrong one is 0.21 above 0.
    assert!((check["ece"].as_f64().unwrap() - 0.94 / 9.0).abs() < 1e-9);
    assert!(check["nce"].as_f64().unwrap() > 0.0);
    for metric in ["sum", "avg", "count", "avgth", "geomean"] {
        assert_eq!(
            check["correlations"].get(metric),
            Some(&Value::Null),
            "nine words are no bucket"
        );
    }
}

#[test]
fn folders_give_the_total_with_the_parts_inside() {
    let sandbox = Sandbox::with(&[
        ("said/a.txt", SAID),
        ("said/b.txt", &SAID.replace("toll", "tall")),
        ("heard/a.ctm", &CTM.replace("call", "a")),
        ("heard/b.ctm", &CTM.replace("call", "b")),
    ]);
    let check = sandbox.run("confidence said heard --format json").json();
    assert_eq!(check["words"], 18);
    assert_eq!(check["recordings"][0]["auc"], 1.0);
    assert_eq!(check["recordings"][1]["auc"], Value::Null);
    assert_snapshot!(sandbox.run("confidence said heard --format markdown"));
}

#[test]
fn a_hypothesis_without_confidences_is_refused() {
    let sandbox = Sandbox::with(&[("said.txt", SAID), ("call.ctm", CTM), ("empty.txt", "")]);
    assert_snapshot!(sandbox.run("confidence call.ctm said.txt"));
    assert_snapshot!(sandbox.run("confidence said.txt empty.txt"), @r"
    [stderr] error: empty.txt: no recognized words to check against the reference
    [exit 1]
    ");
}

#[test]
#[ignore = "reads the shared data"]
fn nce_of_nists_example_is_sclites() {
    let formats = shared("formats");
    let sandbox = Sandbox::with(&[]);
    let mut command = sandbox.command("confidence --weights sclite --format json");
    command.args(["stm/lvc_ref.stm", "ctm/lvc_hypc.ctm"].map(|file| formats.join(file)));
    assert_eq!(format!("{:.3}", Run::of(&mut command).json()["nce"].as_f64().unwrap()), "0.205");
}
