use std::fs::File;

use crate::sandbox::{CTM, RTTM, Run, Sandbox};

/// Runs each command line, which must print nothing but a message and exit with `code`.
fn refusals(sandbox: &Sandbox, code: i32, lines: &[&str]) -> String {
    let refusal = |line: &&str| {
        let run = sandbox.run(line);
        assert_eq!((run.code, run.stdout.as_str()), (code, ""), "{line}\n{run}");
        format!("$ earmark {}\n{}\n", line.escape_debug(), run.stderr.lines().next().unwrap())
    };
    lines.iter().map(refusal).collect()
}

#[test]
#[cfg(unix)]
fn bad_input_exits_with_1_and_names_the_file() {
    let sandbox = Sandbox::with(&[
        ("call.ctm", CTM),
        ("other.rttm", &RTTM.replace("call", "other")),
        ("two.txt", "Ada: The bridge opens.\nBen: The toll doubles.\n"),
        ("empty.txt", ""),
        ("fillers.txt", "Uh, uh. Hmm."),
        ("broken.json", r#"{"turns": [{"text": "hello"#),
        ("unknown.json", r#"{"name": "a package"}"#),
        ("nan.ctm", &CTM.replace("0.97", "NaN")),
        ("photo.webp", "RIFF\0\0\0\0WEBPVP8 \0\0\0\0"),
        ("nothing/.hidden.txt", "hello"),
    ]);
    let lines = [
        "summarize missing.json",
        "summarize \x1b[2Jmissing\n.json",
        "summarize empty.txt",
        "summarize fillers.txt",
        "summarize broken.json",
        "summarize unknown.json",
        "summarize nan.ctm",
        "summarize photo.webp",
        "summarize nothing",
        "summarize two.txt --from ctm",
        "summarize call.ctm --speakers missing.rttm",
        "summarize call.ctm --speakers other.rttm",
        "summarize two.txt --speakers other.rttm",
        "summarize call.ctm --audio missing.wav -o page.html",
        "summarize call.ctm -o missing/summary.txt",
        "convert two.txt --format srt",
    ];
    insta::assert_snapshot!(refusals(&sandbox, 1, &lines));
}

#[test]
fn bad_usage_exits_with_2() {
    let sandbox = Sandbox::with(&[("call.ctm", CTM), ("two.ctm", CTM), ("call.wav", "")]);
    let lines = [
        "summarize call.ctm --ratio 2",
        "summarize call.ctm --ratio -0.1",
        "summarize call.ctm --ratio NaN",
        "summarize call.ctm --words 0",
        "summarize call.ctm --words 5 --ratio 0.1",
        "summarize call.ctm --language klingonese",
        "summarize call.ctm --query=",
        "summarize call.ctm --query toll --method lead",
        "summarize call.ctm --alpha 2",
        "summarize call.ctm --method paper --lambda 1.5",
        "summarize call.ctm --method paper --threshold -1",
        "summarize call.ctm --method paper --boost none --alpha 2",
        "summarize call.ctm --method paper --seed 1",
        "summarize call.ctm --audio call.wav",
        "summarize call.ctm --explain --format json",
        "summarize call.ctm two.ctm --audio call.wav --format html -o pages/",
        "summarize call.ctm two.ctm -o page.html",
        "summarize call.ctm -o summary.pdf",
        "summarize - --speakers -",
        "summarize call.ctm --\x1b]0;title\x07",
        "convert call.ctm --format html",
        "convert call.ctm --ratio 0.1",
    ];
    insta::assert_snapshot!(refusals(&sandbox, 2, &lines));
    assert_eq!(sandbox.list(""), ["call.ctm", "call.wav", "two.ctm"]);
}

#[test]
#[cfg(unix)]
fn a_file_past_the_limit_is_refused_also_on_standard_input() {
    let sandbox = Sandbox::with(&[]);
    let huge = File::create(sandbox.path("huge.txt")).unwrap();
    huge.set_len(earmark::crates::formats::MAX_BYTES as u64 + 1).unwrap();
    let stdin = File::open(sandbox.path("huge.txt")).unwrap();
    for run in [sandbox.run("convert huge.txt"), Run::of(sandbox.command("convert -").stdin(stdin))]
    {
        assert!(run.code == 1 && run.stderr.contains("larger than the limit of"), "{run}");
    }
}
