use crate::sandbox::{CTM, RTTM, Sandbox};

const TEXT: &str = "The toll doubles in March.";

#[test]
fn json_lines_keep_the_order_given_and_go_on_past_a_bad_file() {
    let sandbox = Sandbox::with(&[("bad.json", "{\"turns\": [")]);
    let names: Vec<String> = (0..100).rev().map(|n| format!("{n}.txt")).collect();
    for (at, name) in names.iter().enumerate() {
        sandbox.write(name, TEXT.repeat(1 + at % 7 * 50));
    }
    let run = sandbox.run(&format!("summarize bad.json {} --format json", names.join(" ")));
    assert_eq!(run.json_lines().iter().map(|line| line["file"].clone()).collect::<Vec<_>>(), names);
    assert_eq!(run.code, 1);
    let messages: Vec<&str> = run.stderr.lines().collect();
    assert_eq!(messages.len(), 2, "{messages:?}");
    assert!(messages[0].starts_with("error: bad.json: "));
    assert!(messages[1].starts_with("note: 99.txt and 99 other files: "));
}

#[test]
fn several_summaries_as_text_each_have_a_title() {
    let sandbox = Sandbox::with(&[("in/a.ctm", CTM), ("in/b/c.ctm", CTM)]);
    insta::assert_snapshot!(sandbox.run("summarize in --method lead --words 5"));
}

#[test]
fn files_without_a_match_are_counted_in_one_line() {
    let (ferry, bridge) = ("The ferry leaves at noon.", "The bridge opens in March.");
    let sandbox = Sandbox::with(&[("in/a.txt", bridge), ("in/b.txt", ferry), ("in/c.txt", bridge)]);
    insta::assert_snapshot!(sandbox.run("summarize in --query ferry"));
}

#[test]
fn a_folder_may_hold_other_things_and_its_own_summaries() {
    let sandbox = Sandbox::with(&[
        ("in/call.ctm", CTM),
        ("in/call.rttm", RTTM),
        ("in/call.wav", "RIFF\0"),
        ("in/.notes.txt", TEXT),
        ("in/.git/config", TEXT),
    ]);
    for _ in 0..2 {
        let run = sandbox.run("summarize in --format json -o in");
        assert!(run.code == 0 && run.stderr.contains("skipped in/call.rttm and"), "{run}");
        sandbox.run("summarize in -o in/summary.json").ok();
    }
    let new = |name: &String| name.contains("summary");
    assert!(sandbox.list("in").into_iter().filter(new).eq(["call.summary.json", "summary.json"]));
}

#[test]
fn an_output_folder_inside_the_input_is_not_read() {
    let sandbox = Sandbox::with(&[("in/call.ctm", CTM)]);
    for _ in 0..2 {
        sandbox.run("convert in --format srt -o in/subtitles").ok();
    }
    assert_eq!(sandbox.list("in"), ["call.ctm", "subtitles/call.srt"]);
}

#[test]
fn converting_a_folder_into_itself_again_adds_no_files() {
    let sandbox = Sandbox::with(&[("in/call.ctm", CTM)]);
    sandbox.run("convert in --format srt -o in").ok();
    let run = sandbox.run("convert in --format srt -o in");
    assert!(run.code == 1 && run.stderr.contains("call.srt: not written"), "{run}");
    assert_eq!(sandbox.list("in"), ["call.ctm", "call.srt"]);
}

#[test]
fn files_of_one_name_get_outputs_of_their_own() {
    let files = [("x/a.ctm", CTM), ("x/a.txt", TEXT), ("y/a.ctm", CTM), ("y/v1.2.txt", TEXT)];
    let sandbox = Sandbox::with(&files);
    sandbox.run("summarize x y/a.ctm y/v1.2.txt --format markdown -o out").ok();
    let expected =
        ["x/a.ctm.summary.md", "x/a.txt.summary.md", "y/a.summary.md", "y/v1.2.summary.md"];
    assert_eq!(sandbox.list("out"), expected);
}

#[test]
fn no_output_overwrites_another_or_leaves_its_folder() {
    let two = CTM.replace("call", "../a") + &CTM.replace("call", "..|a").replace("bridge", "ferry");
    let sandbox = Sandbox::with(&[("two.ctm", &two)]);
    let run = sandbox.run("convert two.ctm -o out/");
    assert!(run.code == 1 && run.stderr.contains("another output"), "{run}");
    assert_eq!(sandbox.list(""), ["out/two.___a.txt", "two.ctm"]);
    assert!(sandbox.read("out/two.___a.txt").contains("bridge"));
}

#[test]
fn no_output_overwrites_an_input_that_is_yet_to_be_read() {
    let sandbox = Sandbox::with(&[("a.ctm", CTM), ("b.txt", TEXT)]);
    let run = sandbox.run("convert . -o .");
    assert!(run.code == 1 && run.stderr.contains("b.txt: not written"), "{run}");
    assert_eq!(sandbox.read("b.txt"), TEXT);
    assert!(sandbox.read("a.txt").contains("bridge"));
}

#[test]
fn speakers_join_only_their_own_recordings() {
    let unnamed = r#"{"turns": [{"start": 0, "end": 2, "text": "The toll doubles."}]}"#;
    let sandbox = Sandbox::with(&[
        ("in/call/heard.json", unnamed),
        ("in/call/speakers.rttm", RTTM),
        ("in/stranger.json", unnamed),
    ]);
    let run = sandbox.run("convert in --speakers in --format json");
    let lines = run.json_lines();
    assert!(lines.len() == 1 && lines[0]["turns"][0]["speaker"] == "Ada", "{run}");
    assert!(
        run.code == 1 && run.stderr.contains("no speakers for recording \"stranger\""),
        "{run}"
    );
}

#[test]
fn rttm_files_that_all_name_one_recording_pair_by_their_own_names() {
    let unnamed = r#"{"turns": [{"start": 0, "end": 2, "text": "The toll doubles."}]}"#;
    let other = RTTM.replace("Ada", "Cy");
    let files = [("a.json", unnamed), ("a.rttm", RTTM), ("b.json", unnamed), ("b.rttm", &other)];
    let lines = Sandbox::with(&files).run("convert . --speakers . --format json").json_lines();
    assert!(lines.iter().map(|line| &line["turns"][0]["speaker"]).eq(["Ada", "Cy"].iter()));
}
