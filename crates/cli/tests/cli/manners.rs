use serde_json::json;

use crate::sandbox::{CTM, Run, Sandbox};

#[test]
fn every_commands_help_has_an_example() {
    let sandbox = Sandbox::with(&[]);
    for command in ["summarize", "wer", "confidence", "evaluate", "convert", "completions"] {
        let help = sandbox.run(&format!("{command} --help")).ok();
        assert!(help.contains(&format!("\n  earmark {command} ")), "{help}");
    }
}

#[test]
fn completions_know_the_options() {
    assert!(Sandbox::with(&[]).run("completions bash").ok().contains("--speakers"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::with(&[("call.ctm", CTM)]);
    for line in ["summarize call.ctm", "convert call.ctm call.ctm -f json", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(sandbox.command(line).stdout(writer));
        assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{line}");
    }
}

#[test]
#[cfg(unix)]
fn hostile_text_reaches_no_terminal() {
    let hostile = "bridge\x1b]0;x\x07\u{9b}2J\u{202e}toll";
    let turn = |speaker| json!({"speaker": speaker, "start": 0, "end": 1, "text": hostile});
    let transcript = json!({"recording": hostile, "turns": [turn(hostile), turn("Ada")]});
    let file = format!("{hostile}.json");
    let sandbox = Sandbox::with(&[(&file, &transcript.to_string())]);
    let lines = [
        "summarize -r 1 -f text . .",
        "summarize -r 1 -f markdown . .",
        "summarize -r 1 -f json . .",
        &format!("summarize -r 1 -f html {file}"),
        &format!("wer --align --normalize none {file} {file}"),
        &format!("wer --normalize none -f html {file} {file}"),
        "convert -f text . .",
        "convert -f json . .",
        "convert -f ctm . .",
        &format!("convert -f srt {file}"),
        &format!("convert -f vtt {file}"),
    ];
    for line in lines {
        let run = sandbox.run(line);
        assert!(run.code == 0 && run.stdout.contains("toll"), "{line}: {run}");
        assert!(!run.to_string().contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{line:?}");
    }
}
