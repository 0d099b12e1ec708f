//! No input makes a reader or writer panic, and whatever is read survives our JSON.

use std::{env, io, panic};

use earmark_formats::{Format, Output, read, read_speakers, write};
use fastrand::Rng;

use crate::fixtures::{self, Fixture};

const SPLINTERS: [&str; 30] = [
    "\n",
    "\n\n",
    " ",
    "\t",
    ":",
    "：",
    "-->",
    "<",
    ">",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "/",
    ";",
    "\\",
    "\"",
    "|",
    "*",
    "é",
    "渡",
    "\u{3000}",
    "-1",
    "1e308",
    "NaN",
    "null",
    "<ALT_END>",
    "99999999999",
];

fn exercise(bytes: &[u8], format: Format) {
    let outcome = panic::catch_unwind(|| {
        let speakers =
            read_speakers(bytes).or_else(|_| read_speakers(b"SPEAKER file 1 0.3 1 <NA> <NA> ada"));
        for mut transcripts in
            [None, Some(format)].into_iter().flat_map(|format| read(bytes, format))
        {
            for output in [Output::Text, Output::Ctm, Output::Srt, Output::Vtt] {
                write(&transcripts, output, io::sink()).ok();
            }
            transcripts[0].join_speakers(speakers.as_ref().unwrap(), "").ok();
            let mut json = Vec::new();
            write(&transcripts, Output::Json, &mut json).unwrap();
            assert_eq!(read(&json, None).unwrap(), transcripts);
        }
    });
    assert!(outcome.is_ok(), "as {format}: \"{}\"", bytes.escape_ascii());
}

fn mangle(fixture: &Fixture, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = fixture.bytes.clone();
    for _ in 0..rng.usize(1..8) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..12) * rng.usize(..3));
        let from = rng.usize(..fixture.bytes.len());
        let replacement = match rng.u8(..8) {
            0 => vec![rng.u8(1..)],
            1 => Vec::new(),
            2 | 3 => fixture.bytes[from..].iter().take(rng.usize(..60)).copied().collect(),
            _ => rng.choice(SPLINTERS).unwrap().into(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

#[test]
fn truncated() {
    for Fixture { bytes, format, .. } in fixtures::all() {
        (0..bytes.len()).for_each(|len| exercise(&bytes[..len], format));
    }
}

/// For a long run, set `EARMARK_FUZZ_ROUNDS`.
#[test]
fn mangled() {
    let rounds = env::var("EARMARK_FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let (fixtures, mut rng) = (fixtures::all(), Rng::with_seed(rounds));
    for fixture in (0..rounds).flat_map(|_| &fixtures) {
        exercise(&mangle(fixture, &mut rng), fixture.format);
    }
}
