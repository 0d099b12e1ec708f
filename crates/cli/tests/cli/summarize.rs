use insta::assert_snapshot;
use serde_json::json;

use crate::sandbox::{CTM, RTTM, Run, Sandbox};

const HARBOR: &str = "summarize whisper-base.json --speakers speakers.rttm";

fn call() -> Sandbox {
    Sandbox::with(&[("call.ctm", CTM), ("call.rttm", RTTM)])
}

#[test]
fn the_papers_method_on_a_fixture() {
    assert_snapshot!(Sandbox::with_fixture("harbor").run(&format!("{HARBOR} --method paper")));
}

#[test]
fn the_readmes_first_command() {
    let arguments = "summarize whisper-base.json --speakers speakers.rttm --words 90";
    assert_snapshot!(Sandbox::with_fixture("sleep").run(arguments));
}

#[test]
fn the_default_method_quotes_the_words_that_convert_lists() {
    let sandbox = Sandbox::with_fixture("harbor");
    let listed = sandbox.run("convert whisper-base.json --format json").json();
    let turns = listed["turns"].as_array().unwrap();
    let words: Vec<_> = turns.iter().flat_map(|turn| turn["words"].as_array().unwrap()).collect();
    let summary = sandbox.run(&format!("{HARBOR} --format json")).json();
    let passages = summary["passages"].as_array().unwrap();
    let quoted: Vec<_> = passages.iter().flat_map(|one| one["words"].as_array().unwrap()).collect();
    assert_eq!(summary["method"], "earmark");
    assert!((words.len() / 10..=words.len() * 15 / 100).contains(&quoted.len()));
    for word in quoted {
        assert_eq!(word["text"], words[word["index"].as_u64().unwrap() as usize]["text"]);
    }
}

#[test]
fn markdown() {
    let line =
        "summarize call.ctm -s call.rttm --method paper --words 7 --format markdown --explain";
    assert_snapshot!(call().run(line));
}

#[test]
fn json() {
    let summary = call().run("summarize call.ctm -s call.rttm -m paper --words 5 -f json").json();
    assert_snapshot!(serde_json::to_string_pretty(&summary).unwrap());
}

#[test]
fn each_option_of_the_papers_method_changes_its_scores() {
    let sandbox = Sandbox::with_fixture("harbor");
    let run =
        |options| sandbox.run(&format!("{HARBOR} -f json -r 0.5 --method paper{options}")).ok();
    let best = run("");
    assert_eq!(run(" --weighting log --lambda 0.95 --boost exp --alpha 3 --threshold 0.95"), best);
    let options = [
        " --weighting freq",
        " --weighting smax",
        " --normalized",
        " --lambda 0.01",
        " --boost mult",
        " --boost none",
        " --alpha 1",
        " --threshold 0.5",
    ];
    for option in options {
        assert_ne!(run(option), best, "{option}");
    }
}

#[test]
fn words_without_confidences_are_said_to_be_unchecked() {
    let segment = json!({"start": 0, "end": 2, "text": "The toll doubles.", "avg_logprob": -0.2});
    let other = json!({"start": 2, "end": 4, "text": "So we hear.", "avg_logprob": -0.6});
    let whisper = json!({"text": "", "segments": [segment, other]}).to_string();
    let sandbox = Sandbox::with(&[("plain.txt", "The toll doubles."), ("whisper.json", &whisper)]);
    for (file, lack) in [("plain.txt", "no confidences"), ("whisper.json", "segment-level")] {
        let says_so = |text: &str| {
            [lack, "were not checked", "--word_timestamps True"].iter().all(|s| text.contains(s))
        };
        for format in ["text", "markdown", "html"] {
            assert!(says_so(&sandbox.run(&format!("summarize {file} -f {format}")).ok()));
        }
        let run = sandbox.run(&format!("summarize {file} -f json"));
        assert!(says_so(&run.stderr) && run.json_lines().len() == 1, "{run}");
    }
}

#[test]
fn a_query_that_matches_nothing_is_said() {
    let said = "Nothing in the transcript matches the query";
    assert!(call().run("summarize call.ctm --query zebras").ok().contains(said));
    assert!(call().run("summarize call.ctm --query zebras -f json").stderr.contains(said));
    assert!(!call().run("summarize call.ctm --query bridge").ok().contains(said));
}

#[test]
fn standard_input_gives_what_the_file_does() {
    let from_stdin = call().run_with_stdin("summarize - --format json", CTM).ok();
    assert_eq!(from_stdin, call().run("summarize call.ctm --format json").ok());
}

#[test]
fn text_wraps_at_the_width_asked_for() {
    let text = Run::of(Sandbox::with_fixture("harbor").command(HARBOR).env("COLUMNS", "50")).ok();
    let widest = text.lines().map(|line| line.chars().count()).max().unwrap();
    assert!((45..=50).contains(&widest), "{text}");
}

#[test]
#[cfg(unix)]
fn audio_is_linked_from_where_the_page_is_saved() {
    let sandbox =
        Sandbox::with(&[("call.ctm", CTM), ("media/a#1?%é:\".wav", ""), ("b/c/.keep", "")]);
    let line = "summarize call.ctm --format html --audio media/a#1?%é:\".wav";
    let link = |up: &str| format!(r#"src="{up}media/a%231%3F%25%C3%A9%3A%22.wav""#);
    assert!(sandbox.run(line).ok().contains(&link("")));

    sandbox.run(&format!("{line} -o b/c/../page.html")).ok();
    assert!(sandbox.read("b/page.html").contains(&link("../")));
    sandbox.run(&format!("{line} -o new/folder/")).ok();
    assert!(sandbox.read("new/folder/call.summary.html").contains(&link("../../")));

    if cfg!(target_os = "linux") {
        let redirected = std::fs::File::create(sandbox.path("b/c/page.html")).unwrap();
        Run::of(sandbox.command(line).stdout(redirected)).ok();
        assert!(sandbox.read("b/c/page.html").contains(&link("../../")));
    }
}
