//! How fast each reader turns bytes into a transcript.

use anyhow::{Context, Result, ensure};
use earmark_report::{Cell, Table};
use earmark_transcript::Transcript;

use super::layouts::{LAYOUTS, Layout};
use super::measure;
use super::speech::{Shape, Speech};

const WORDS: usize = 100_000;

pub fn run() -> Result<String> {
    let speech = Speech::new(Shape::Meeting, WORDS, 1);
    let mut table = Table::new(["Format", "MB", "Time", "MB/s", "Million words/s"]);
    for layout in LAYOUTS {
        let file = (layout.write)(&speech);
        let (cost, transcripts) = measure::call(0.3, || read(layout, &file))?;
        // A reader that loses words could look fast, so check what it read.
        ensure!(is_whole(&transcripts, &speech), "{} was misread", layout.name);
        let megabytes = file.len() as f64 / 1e6;
        table.row([
            layout.name.into(),
            Cell::decimal(megabytes, 1),
            cost.time(),
            Cell::decimal(megabytes / cost.seconds, 0),
            Cell::decimal(WORDS as f64 / 1e6 / cost.seconds, 1),
        ]);
    }
    Ok(table.markdown())
}

fn read(layout: &Layout, file: &str) -> Result<Vec<Transcript>> {
    let format = layout.from.map(str::parse).transpose()?;
    earmark_formats::read(file.as_bytes(), format).context(layout.name)
}

fn is_whole(transcripts: &[Transcript], speech: &Speech) -> bool {
    let read = transcripts.iter().flat_map(Transcript::words).flat_map(|word| word.text.chars());
    read.eq(speech.words().flat_map(|(_, word)| word.text.chars()))
}

#[test]
fn every_layout_is_read_whole() {
    use Shape::*;
    for shape in [Meeting, OneTurn, TinyTurns, Chinese, Repeated] {
        let speech = Speech::new(shape, 500, 1);
        for layout in LAYOUTS {
            let transcripts = read(layout, &(layout.write)(&speech)).unwrap();
            assert!(is_whole(&transcripts, &speech), "{shape:?} as {}", layout.name);
        }
    }
}
