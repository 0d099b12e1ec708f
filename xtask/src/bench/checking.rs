//! Three transcripts combined, beside SCTK's `rover`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use earmark_report::{Cell, Table, number};

use super::speech::{Shape, Speech};
use super::{Bench, layouts, measure};

/// The shares of the words that each recognizer mishears, and leaves out.
const MISHEARD: f64 = 0.09;
const LEFT_OUT: f64 = 0.03;
const SECONDS: &str = "a.ctm --second b.ctm --second c.ctm";
const ROVER: &str = "rover -h a.ctm ctm -h b.ctm ctm -h c.ctm ctm -m meth1 -f 0 -o rover.ctm";

pub fn run(bench: &Bench) -> Result<String> {
    let mut table = Table::new(["Three transcripts of", "Command", "Time", "Memory", "WER"]);
    for (length, words) in [("ten minutes", 1500), ("an hour", 9000), ("ten hours", 90_000)] {
        let said = layouts::ctm(&Speech::new(Shape::Meeting, words, 1));
        for (name, seed) in [("a.ctm", 1), ("b.ctm", 2), ("c.ctm", 3)] {
            bench.write(name, &heard(&said, seed))?;
        }
        let mut row = |name: &str, cost: measure::Cost, result: Option<&str>| -> Result<()> {
            let wer = result.map(|result| wer(&said, result)).transpose()?;
            let wer = wer.map_or_else(Cell::default, |it| Cell::number(it, number::percent(it, 1)));
            table.row([length.into(), name.into(), cost.time(), cost.memory(), wer]);
            Ok(())
        };
        let convert = bench.command(&format!("convert {SECONDS} --format ctm"));
        let (cost, combined) = measure::command(1.0, &convert)?;
        row("earmark convert", cost, Some(&combined))?;
        let (cost, _) = measure::command(1.0, &bench.command(&format!("summarize {SECONDS}")))?;
        row("earmark summarize", cost, None)?;
        // Without long pauses to split at, rover takes minutes for an hour.
        if words < 2000 {
            let mut rover = Command::new("sctk");
            rover.args(ROVER.split(' ')).current_dir(&bench.inputs);
            let (cost, _) = measure::command(1.0, &rover)?;
            row("rover", cost, Some(&fs::read_to_string(bench.inputs.path().join("rover.ctm"))?))?;
        }
    }
    Ok(table.markdown())
}

/// A CTM file with errors that are independent of any other seed's.
fn heard(said: &str, seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let lines: Vec<Vec<&str>> = said.lines().map(|line| line.split(' ').collect()).collect();
    let mishear = |line: &Vec<&str>| {
        let (mut line, luck) = (line.clone(), random.f64());
        if luck < MISHEARD {
            line[4] = lines[random.usize(..lines.len())][4];
        }
        (luck < 1.0 - LEFT_OUT).then(|| line.join(" ") + "\n")
    };
    lines.iter().filter_map(mishear).collect()
}

fn wer(said: &str, heard: &str) -> Result<f64> {
    let [said, heard] = [said, heard].map(|ctm| {
        ctm.lines().filter_map(|line| line.split_whitespace().nth(4)).collect::<Vec<_>>().join(" ")
    });
    earmark_wer::wer(&said, &heard)?.context("nothing was said")
}
