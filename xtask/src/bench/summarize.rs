//! `earmark summarize` with its defaults, beside a plain summarizer in Python.

pub mod extractors;

use std::fs;

use anyhow::{Result, ensure};
use earmark_report::{Cell, Table, number};

use super::peers::{Peer, Peers};
use super::speech::{Shape, Speech};
use super::{Bench, layouts, measure};

/// An hour of talk.
const HOUR_WORDS: usize = 9000;
const RECORDINGS: usize = 1000;
/// The folder repeats this many different recordings, to spare the disk.
const DIFFERENT: usize = 50;

pub fn run(bench: &Bench, peers: &Peers) -> Result<String> {
    let mut table = Table::new(Peer::HEADER);
    for words in [10_000, 100_000, 1_000_000] {
        let speech = Speech::new(Shape::Meeting, words, 1);
        let text = bench.write("talk.txt", &layouts::plain(&speech))?;
        bench.write("talk.json", &layouts::whisper(&speech))?;
        let peer = peers.run("summarize", &[text], 0)?;
        for (file, kind) in [("talk.txt", "plain text"), ("talk.json", "Whisper JSON")] {
            let (cost, _) = measure::command(1.0, &bench.command(&format!("summarize {file}")))?;
            let input = format!("{} words, {kind}", number::count(words));
            table.row(peer.row(&input, cost));
        }
    }

    let mut files = Vec::new();
    for index in 0..RECORDINGS {
        let name = format!("folder/{index}.json");
        if index < DIFFERENT {
            let speech = Speech::new(Shape::Meeting, HOUR_WORDS, index as u64);
            files.push(bench.write(&name, &layouts::whisper(&speech))?);
        } else {
            fs::hard_link(&files[index % DIFFERENT], bench.inputs.path().join(name))?;
        }
    }
    let (cost, output) = measure::command(1.0, &bench.command("summarize folder --format json"))?;
    ensure!(output.lines().count() == RECORDINGS, "some recordings were not summarized");
    let input = format!("{} hour-long Whisper files", number::count(RECORDINGS));
    let row = [input.into(), cost.time(), cost.memory()];
    table.row(row.into_iter().chain(std::iter::repeat_n(Cell::default(), 4)));
    Ok(table.markdown())
}
