//! cpWER and tcpWER.

use std::fmt::Write;
use std::process::Command;

use fastrand::Rng;
use insta::assert_snapshot;
use serde_json::json;

use super::errors;
use crate::sandbox::{Run, Sandbox};

const SAID: &str = "\
m 1 Ada 0 4 shall we start with the budget
m 1 Ben 4 6 yes go ahead
m 1 Cy 7 9 it is too high
";

#[test]
fn an_rttm_gives_the_hypothesis_its_speakers() {
    let words = "shall we start with the budget yes go ahead it is so high".split(' ');
    let starts = [0.0, 0.5, 1.0, 2.0, 3.0, 3.5, 4.1, 4.6, 5.2, 7.0, 7.5, 8.0, 8.5];
    let ctm: String =
        words.zip(starts).map(|(word, at)| format!("m 1 {at} 0.4 {word}\n")).collect();
    let rttm = [("0 4", "s1"), ("4 2", "s2"), ("7 2", "s1")]
        .map(|(span, name)| format!("SPEAKER m 1 {span} <NA> <NA> {name} <NA> <NA>\n"));
    let sandbox = Sandbox::with(&[("r.stm", SAID), ("h.ctm", &ctm), ("h.rttm", &rttm.concat())]);
    let runs = ["--speakers h.rttm --top 0", "--by-speaker", "--collar 5"];
    assert_snapshot!(
        runs.map(|it| sandbox.run(&format!("wer r.stm h.ctm {it}")).to_string()).join("\n")
    );
}

#[test]
fn a_collar_counts_words_at_the_wrong_time() {
    let late = SAID.replace("Cy 7 9", "Cy 27 29");
    let sandbox = Sandbox::with(&[("r.stm", SAID), ("h.stm", &late)]);
    let run = |flags| {
        errors(&sandbox.run(&format!("wer r.stm h.stm -f json --by-speaker{flags}")).json())
    };
    assert_eq!(
        [run(""), run(" --collar 30"), run(" --collar 5")],
        [[13, 0, 0, 0], [13, 0, 0, 0], [13, 0, 4, 4]]
    );
}

/// A meeting, a speaker, the start and the end, and the words.
type Segment = (String, String, f64, f64, String);

/// Meetings with overlap, out of order, whose hypothesis has wrong words, speakers and times.
fn meetings(random: &mut Rng) -> [Vec<Segment>; 2] {
    let (mut said, mut heard) = (Vec::new(), Vec::new());
    let word = |random: &mut Rng| {
        (0..random.usize(1..4)).map(|_| random.char('a'..='d')).collect::<String>()
    };
    for meeting in 0..30 {
        let (speakers, found, mut at) = (random.usize(1..7), random.usize(1..7), 10.0);
        for _ in 0..random.usize(1..80) {
            let words: Vec<_> = (0..random.usize(1..15)).map(|_| word(random)).collect();
            let (speaker, length) = (random.usize(..speakers), random.u32(1..24) as f64 / 4.0);
            said.push((
                format!("m{meeting}"),
                format!("r{speaker}"),
                at,
                at + length,
                words.join(" "),
            ));
            let mut words: Vec<_> = words
                .into_iter()
                .map(|it| if random.u8(..5) == 0 { word(random) } else { it })
                .collect();
            words.truncate(random.usize(1..30));
            let speaker = if random.u8(..5) == 0 { random.usize(..found) } else { speaker % found };
            let start = at + random.i32(-8..=8) as f64 / 4.0;
            heard.push((
                format!("m{meeting}"),
                format!("h{speaker}"),
                start,
                start + length,
                words.join(" "),
            ));
            at += random.u32(..20) as f64 / 4.0;
        }
    }
    [said, heard]
}

#[test]
#[ignore = "needs a Python with meeteval, in EARMARK_PYTHON"]
fn totals_equal_meetevals() {
    const SCRIPT: &str = "import sys, meeteval.wer as w; _, r, h, *c = sys.argv; \
        all = w.tcpwer(r, h, collar=int(c[0])) if c else w.cpwer(r, h); \
        print(sum(it.errors for it in all.values()), sum(it.length for it in all.values()))";
    let sandbox = Sandbox::with(&[]);
    for (side, segments) in ["r", "h"].into_iter().zip(meetings(&mut Rng::with_seed(1))) {
        let (mut stm, mut list) = (String::new(), Vec::new());
        for (id, speaker, start, end, words) in segments {
            writeln!(stm, "{id} 1 {speaker} {start} {end} {words}").unwrap();
            list.push(json!({"session_id": id, "speaker": speaker, "start_time": start, "end_time": end, "words": words}));
        }
        sandbox.write(&format!("{side}.stm"), stm);
        sandbox.write(&format!("{side}.json"), json!(list).to_string());
    }
    let python = std::env::var_os("EARMARK_PYTHON").unwrap_or("python3".into());
    for (extension, collar) in
        [("stm", None), ("json", None), ("stm", Some("0")), ("stm", Some("1")), ("json", Some("5"))]
    {
        let files = ["r", "h"].map(|side| format!("{side}.{extension}"));
        let mut meeteval = Command::new(&python);
        meeteval.args(["-c", SCRIPT]).args(&files).args(collar).current_dir(sandbox.path(""));
        let mut earmark = sandbox.command("wer --by-speaker --normalize none -f json");
        earmark.args(&files).args(collar.map(|seconds| format!("--collar={seconds}")));
        let [words, wrong @ ..] = errors(&Run::of(&mut earmark).json());
        let ours = format!("{} {words}", wrong.iter().sum::<u64>());
        assert_eq!(ours, Run::of(&mut meeteval).ok().trim(), "{extension}, collar {collar:?}");
    }
}
