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

#[test]
fn ctm_is_sorted_across_recordings() {
    let sandbox = Sandbox::with(&[("z.ctm", "b 1 0.0 0.5 two\na 1 0.0 0.5 one\n")]);
    let ctm = sandbox.run("convert z.ctm --format ctm").ok();
    assert_eq!(ctm, "a 1 0.000 0.500 one\nb 1 0.000 0.500 two\n");
}

#[test]
fn what_was_skipped_is_told_once_for_many_files() {
    let sandbox = Sandbox::with(&[("a.txt", "# First\nHello."), ("b.txt", "# Second\nBye.")]);
    let stderr = sandbox.run("convert a.txt b.txt").stderr;
    assert_eq!(stderr, "note: a.txt and 1 other file: line 1: skipped as a title: \"# First\"\n");
}

#[test]
fn an_rttm_that_covers_little_is_reported() {
    let sandbox = Sandbox::with(&[
        ("a.ctm", "a 1 0.0 0.5 one\na 1 60.0 0.5 two\n"),
        ("a.rttm", "SPEAKER a 1 0.0 1.0 <NA> <NA> ada\n"),
    ]);
    let run = sandbox.run("convert a.ctm --speakers a.rttm");
    assert_eq!(run.stdout, "ada: one\n[unknown speaker]: two\n");
    assert!(run.stderr.contains("50% of the words have no speaker"), "{run}");
}
