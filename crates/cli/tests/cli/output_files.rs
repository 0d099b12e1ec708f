use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::sandbox::{CTM, RTTM, Run, Sandbox};

fn call() -> Sandbox {
    Sandbox::with(&[("call.ctm", CTM), ("call.rttm", RTTM), ("call.wav", "audio")])
}

#[test]
fn no_input_is_overwritten_under_any_name() {
    let sandbox = call();
    symlink("call.ctm", sandbox.path("soft")).unwrap();
    fs::hard_link(sandbox.path("call.ctm"), sandbox.path("hard")).unwrap();
    let line = "summarize call.ctm --speakers call.rttm --audio call.wav --format html -o";
    let runs = ["call.ctm", "./call.ctm", "soft", "hard", "call.rttm", "call.wav"]
        .map(|output| sandbox.run(&format!("{line} {output}")));
    let stdin = File::open(sandbox.path("call.ctm")).unwrap();
    let from_stdin = Run::of(sandbox.command("convert - -o call.ctm").stdin(stdin));
    for run in runs.into_iter().chain([from_stdin]) {
        assert!(run.code == 1 && run.stderr.contains("it is an input"), "{run}");
    }
    let contents = ["call.ctm", "hard", "call.rttm", "call.wav"].map(|name| sandbox.read(name));
    assert_eq!(contents, [CTM, CTM, RTTM, "audio"]);
}

#[test]
fn a_failed_run_leaves_the_old_output_and_no_draft() {
    let sandbox = Sandbox::with(&[("untimed.txt", "The toll doubles."), ("out.srt", "old")]);
    assert_eq!(sandbox.run("convert untimed.txt -o out.srt").code, 1);
    assert_eq!(sandbox.read("out.srt"), "old");
    assert_eq!(sandbox.list(""), ["out.srt", "untimed.txt"]);
}

#[test]
fn an_old_file_keeps_its_permissions_and_a_new_one_gets_the_usual() {
    let sandbox = call();
    let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
    sandbox.write("old.txt", "old");
    fs::set_permissions(sandbox.path("old.txt"), Permissions::from_mode(0o640)).unwrap();
    sandbox.run("convert call.ctm -o old.txt").ok();
    sandbox.run("convert call.ctm -o new.txt").ok();
    assert_eq!(sandbox.read("old.txt"), sandbox.read("new.txt"));
    assert_eq!([mode("old.txt"), mode("new.txt")], [0o640, mode("call.ctm")]);
}

#[test]
fn a_link_is_written_through() {
    let sandbox = call();
    symlink("target.txt", sandbox.path("link.txt")).unwrap();
    sandbox.run("convert call.ctm -o link.txt").ok();
    assert!(sandbox.path("link.txt").is_symlink());
    assert!(sandbox.read("target.txt").contains("bridge"));
}

#[test]
fn devices_and_redirections_are_written_to_and_not_replaced() {
    let sandbox = call();
    assert_eq!(sandbox.run("convert call.ctm -o /dev/null").ok(), "");
    assert!(sandbox.run("convert call.ctm -o /dev/stdout").ok().starts_with("the bridge"));
    sandbox.write("log", "earlier\n");
    let log = File::options().append(true).open(sandbox.path("log")).unwrap();
    Run::of(sandbox.command("convert call.ctm -o /dev/stdout").stdout(log)).ok();
    assert!(sandbox.read("log").starts_with("earlier\nthe bridge"));
}

#[test]
fn a_name_that_earmark_chose_replaces_no_other_file() {
    let sandbox = Sandbox::with(&[("call.ctm", CTM), ("call.txt", "Corrected by hand.")]);
    let refused = sandbox.run("convert call.ctm -o .");
    assert!(refused.code == 1 && refused.stderr.contains("--force"), "{refused}");
    assert_eq!(sandbox.read("call.txt"), "Corrected by hand.");
    sandbox.run("convert call.ctm -o . --force").ok();
    assert!(sandbox.read("call.txt").starts_with("the bridge"));
    sandbox.run("convert call.ctm -o .").ok();

    sandbox.write("call.summary.txt", "An earlier summary.");
    assert_eq!(sandbox.run("summarize call.ctm -o .").code, 0);
    assert!(sandbox.read("call.summary.txt").contains("bridge"));
}

#[test]
fn a_report_replaces_no_transcript() {
    let files = [
        ("first.json", r#"{"segments": [{"text": "The toll doubles."}]}"#),
        ("first.txt", "The toll doubles."),
        ("first.md", "Ada: The toll doubles.\nBen: Does it?"),
        ("first.ref", "the toll doubles (a_1)"),
        ("first.mp3", "audio"),
    ];
    let sandbox = call();
    for (name, content) in files {
        sandbox.write(name, content);
        for command in ["summarize call.ctm", "wer call.ctm call.ctm"] {
            let run = sandbox.run(&format!("{command} --format json -o {name}"));
            assert!(run.code == 1 && run.stderr.contains("--force"), "{run}");
            assert_eq!(sandbox.read(name), content);
        }
    }
    assert_eq!(
        sandbox.run("convert call.ctm -o first.json").code,
        1,
        "earmark never writes Whisper's"
    );
    assert_eq!(sandbox.run("summarize call.ctm -o first.json --force").code, 0);
}

#[test]
fn a_report_replaces_an_earlier_report() {
    let sandbox = call();
    sandbox.write("said.txt", "the bridge opens in June");
    let runs = [
        ("summarize call.ctm --speakers call.rttm", "text json markdown html"),
        ("summarize call.ctm said.txt", "text json markdown"),
        ("summarize call.ctm --query zebra", "text json"),
        ("wer said.txt call.ctm", "text json html"),
        ("wer said.txt call.ctm call.ctm", "text json"),
        ("wer said.txt call.ctm --align", "text"),
        ("confidence said.txt call.ctm", "text json markdown csv html"),
    ];
    for (command, formats) in runs {
        for format in formats.split(' ') {
            let run = sandbox.run(&format!("{command} --format {format} -o out.txt"));
            assert_eq!(run.code, 0, "{command} as {format}: {run}");
        }
    }
    assert_eq!(sandbox.run("summarize call.ctm -o out.txt").code, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_draft() {
    // The draft is begun after the first files, and then waits for standard input.
    let sandbox = Sandbox::with(&[("call.ctm", CTM), ("out.txt", "old")]);
    let convert = sandbox.command(&format!("convert {} - -o out.txt", ["call.ctm"; 8].join(" ")));
    // A background job ignores Ctrl-C, and the program would inherit that from these tests.
    let mut command = Command::new("env");
    command.arg("--default-signal").arg(convert.get_program()).args(convert.get_args());
    command.current_dir(sandbox.path(""));
    let mut child = command.env("RAYON_NUM_THREADS", "1").stdin(Stdio::piped()).spawn().unwrap();
    let _open = child.stdin.take();
    let has_draft = || sandbox.list("").len() == 3;
    assert!((0..3000).any(|_| has_draft() || {
        sleep(Duration::from_millis(10));
        false
    }));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.list(""), ["call.ctm", "out.txt"]);
    assert_eq!(sandbox.read("out.txt"), "old");
}
