use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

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
