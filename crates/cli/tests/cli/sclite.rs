//! `wer --weights sclite` against the real sclite, from Debian's `sctk`.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;

use crate::sandbox::{Run, Sandbox, shared};

const KEYS: [&str; 4] = ["correct", "substitutions", "deletions", "insertions"];

/// Checks C, S, D and I, and returns them. `formats` are sclite's names for those of the files.
#[track_caller]
fn agreed_counts(reference: &Path, hypothesis: &Path, formats: [&str; 2]) -> [u64; 4] {
    let mut sclite = Command::new("sctk");
    sclite.args(["sclite", "-r"]).arg(reference).args([formats[0], "-h"]).arg(hypothesis);
    sclite.args([formats[1], "-i", "wsj", "-D", "-o", "rsum", "stdout"]);
    let table = sclite.output().expect("sctk is installed").stdout;
    let table = String::from_utf8_lossy(&table);
    let sum = table.lines().find(|line| line.contains("| Sum")).expect("sclite gives a total");
    let numbers = sum.split([' ', '|']).filter_map(|field| field.parse().ok());
    let expected: Vec<u64> = numbers.skip(2).take(4).collect();

    let sandbox = Sandbox::with(&[]);
    let mut earmark = sandbox.command("wer --weights sclite --format json");
    let json = Run::of(earmark.args([reference, hypothesis])).json();
    let counts = KEYS.map(|key| json[key].as_u64().unwrap());
    assert_eq!(counts[..], expected, "{}", reference.display());
    counts
}

/// Few words, so that ties abound; sclite folds the case of only A to Z.
fn word(random: &mut Rng) -> &'static str {
    random.choice(["a", "b", "c", "d", "A", "é", "É"]).unwrap()
}

/// Up to eight words, optional words and alternations.
fn utterance(random: &mut Rng) -> String {
    let piece = |_| match (random.u8(..12), word(random), word(random)) {
        (0, one, _) => format!("({one}) "),
        (1, one, other) => format!("{{ {one} / {other} }} "),
        (2, one, other) => format!("{{ {one} {other} / @ }} "),
        (_, one, _) => format!("{one} "),
    };
    [(); 8].map(piece)[..random.usize(..=8)].concat()
}

#[test]
#[ignore = "needs sclite"]
fn utterances_with_alternations_on_both_sides() {
    let mut random = Rng::with_seed(1);
    let mut trn = |prefix: &str| {
        let line = |id| format!("{}({prefix}{id:05})\n", utterance(&mut random));
        (0..400).map(line).collect::<String>()
    };
    let sandbox = Sandbox::with(&[("ref.trn", &trn("spk")), ("hyp.trn", &trn("SPK"))]);
    agreed_counts(&sandbox.path("ref.trn"), &sandbox.path("hyp.trn"), ["trn", "trn"]);
}

/// Segments with gaps, overlaps and ignored spans, on a grid that puts midpoints right on their ends.
#[test]
#[ignore = "needs sclite"]
fn timed_words_against_segments() {
    let mut random = Rng::with_seed(2);
    let (mut stm, mut ctm) = (String::new(), String::new());
    let seconds = |ticks: u32| format!("{:.2}", f64::from(ticks) * 0.35);
    for (call, channel) in (0..40).flat_map(|call| [(call, "a"), (call, "b")]) {
        let mut start = random.u32(..4);
        for _ in 0..random.u32(1..6) {
            let end = start + random.u32(3..9);
            let text = match random.u8(..6) {
                0 => "IGNORE_TIME_SEGMENT_IN_SCORING".to_owned(),
                _ => utterance(&mut random),
            };
            let (from, to) = (seconds(start), seconds(end));
            writeln!(stm, "call{call:02} {channel} {channel}{call} {from} {to} {text}").unwrap();
            start = end + random.u32(..6) - 2;
        }
        for tick in 0..start + 4 {
            let (from, length) = (seconds(tick), seconds(random.u32(..3)));
            let (channel, word) = (channel.to_uppercase(), word(&mut random));
            writeln!(ctm, "call{call:02} {channel} {from} {length} {word}").unwrap();
        }
    }
    let sandbox = Sandbox::with(&[("ref.stm", &stm), ("hyp.ctm", &ctm)]);
    agreed_counts(&sandbox.path("ref.stm"), &sandbox.path("hyp.ctm"), ["stm", "ctm"]);
}

#[test]
#[ignore = "needs sclite and reads the shared data"]
fn nists_own_examples() {
    let counts = |reference: &str, hypothesis: &str| {
        let path = |file| shared("formats").join(file);
        agreed_counts(&path(reference), &path(hypothesis), [&reference[..3], &hypothesis[..3]])
    };
    assert_eq!(counts("trn/csrnab.ref", "trn/csrnab.hyp"), [1263, 131, 12, 26]);
    assert_eq!(counts("stm/lvc_ref.stm", "ctm/lvc_hypc.ctm"), [1013, 540, 226, 171]);
    counts("trn/alternations.ref", "trn/alternations.hyp");
    counts("stm/cantonese.stm", "ctm/cantonese.ctm");
}
