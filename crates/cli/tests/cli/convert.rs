use crate::sandbox::{CTM, RTTM, Sandbox};

#[test]
fn each_format_is_chosen_by_the_outputs_name() {
    let sandbox = Sandbox::with(&[("call.ctm", CTM), ("call.rttm", RTTM)]);
    let converted = ["out.txt", "out.json", "out.ctm", "out.SRT", "out.vtt"].map(|name| {
        assert_eq!(
            sandbox.run(&format!("convert call.ctm --speakers call.rttm -o {name}")).ok(),
            ""
        );
        format!("--- {name}\n{}", sandbox.read(name))
    });
    insta::assert_snapshot!(converted.concat());
}

#[test]
fn format_overrules_the_outputs_name() {
    let sandbox = Sandbox::with(&[("call.ctm", CTM)]);
    sandbox.run("convert call.ctm --format vtt -o out.json").ok();
    assert!(sandbox.read("out.json").starts_with("WEBVTT"));
}

#[test]
fn an_rttm_in_a_transcripts_place_does_not_pass_in_silence() {
    let sandbox = Sandbox::with(&[("call.rttm", RTTM)]);
    assert_eq!(sandbox.run("convert call.rttm").stderr, "note: call.rttm: it has no words\n");
    let run = sandbox.run("summarize call.rttm");
    assert!(run.code == 1 && run.stderr.contains("after --speakers"), "{run}");
}

#[test]
fn from_overrules_detection() {
    let sandbox = Sandbox::with(&[("call.ctm", CTM)]);
    assert!(sandbox.run("convert call.ctm").ok().starts_with("the bridge"));
    assert!(sandbox.run("convert call.ctm --from text").ok().starts_with("call 1 0.0"));
}

#[test]
fn json_lines_read_back_as_separate_recordings() {
    let sandbox = Sandbox::with(&[("a.txt", "The bridge opens."), ("b.txt", "The toll doubles.")]);
    sandbox.run("convert a.txt b.txt -o both.jsonl").ok();
    sandbox.run("convert both.jsonl -o parts/").ok();
    assert_eq!(sandbox.list("parts"), ["both.a.txt", "both.b.txt"]);
    assert_eq!(sandbox.read("parts/both.b.txt"), "The toll doubles.\n");
}
