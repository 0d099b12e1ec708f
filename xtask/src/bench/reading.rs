//! How fast each reader turns bytes into a transcript.

use anyhow::{Context, Result, ensure};
use earmark_report::{Cell, Table};

use super::layouts::{LAYOUTS, Layout};
use super::measure;
use super::speech::{Shape, Speech};

const WORDS: usize = 100_000;

pub fn run() -> Result<String> {
    let speech = Speech::new(Shape::Meeting, WORDS, 1);
    let mut table = Table::new(["Format", "MB", "Time", "MB/s", "Million words/s"]);
    for layout in LAYOUTS {
        let file = (layout.write)(&speech);
        let (cost, ()) = measure::call(0.3, || read(layout, &file, WORDS))?;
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

/// Fails unless the file is read as `words` words, since a misread file may be a quick one.
fn read(layout: &Layout, file: &str, words: usize) -> Result<()> {
    let format = layout.from.map(str::parse).transpose()?;
    let transcripts = earmark_formats::read(file.as_bytes(), format).context(layout.name)?;
    let found: usize = transcripts.iter().map(|transcript| transcript.word_count()).sum();
    ensure!(found == words, "{}: read {found} words of {words}", layout.name);
    Ok(())
}

#[test]
fn every_layout_is_read_whole() {
    for shape in [Shape::Meeting, Shape::TinyTurns, Shape::Chinese, Shape::Repeated] {
        let speech = Speech::new(shape, 500, 1);
        for layout in LAYOUTS {
            read(layout, &(layout.write)(&speech), 500).unwrap();
        }
    }
}
