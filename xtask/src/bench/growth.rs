//! Every command, method, reader and output format, as its input grows or takes an odd shape.

use std::iter;

use anyhow::Result;
use earmark_report::{Cell, Table};
use serde_json::json;

use super::Bench;
use super::layouts::{self, LAYOUTS, Layout};
use super::measure::{self, Cost};
use super::speech::{Shape, Speech};

/// A number of words, and the title of its column if it is shown.
type Size = (usize, Option<&'static str>);

/// Each size is ten times the one before.
const SERIES: &[(Shape, &[Size])] = &[
    (
        Shape::Meeting,
        &[
            (10_000, Some("10,000 words")),
            (100_000, Some("100,000")),
            (1_000_000, Some("1,000,000")),
        ],
    ),
    (Shape::OneTurn, &[(20_000, None), (200_000, Some("One turn"))]),
    (Shape::TinyTurns, &[(20_000, None), (200_000, Some("Tiny turns"))]),
    (Shape::Chinese, &[(20_000, None), (200_000, Some("Chinese"))]),
    (Shape::Repeated, &[(20_000, None), (200_000, Some("One sentence"))]),
];

/// Ten times the input may cost this much more: caches and sorting take a little beyond ten.
const FAIR_GROWTH: f64 = 20.0;

/// A command, the files that it is given, and the options to try it with.
const COMMANDS: &[(&str, &str, &[&str])] = &[
    (
        "summarize",
        "hyp.json",
        &[
            "",
            "--query bridge",
            "--explain",
            "--method paper",
            "--method lead",
            "--method longest",
            "--method random",
            "--format json",
            "--format markdown",
            "--format html",
        ],
    ),
    ("convert", "hyp.json", &["--format json", "--format ctm", "--format srt", "--format vtt"]),
    (
        "wer",
        "ref.json hyp.json",
        &["", "--normalize basic", "--weights sclite", "--format json", "--format html"],
    ),
    ("wer", "ref.txt hyp.txt", &["--lines", "--lines --unit char"]),
    ("wer", "ref.stm hyp.ctm", &["--weights sclite"]),
    ("confidence", "ref.json hyp.json", &["", "--format json", "--format html"]),
    (
        "evaluate",
        "corpus --transcript hyp.json",
        &["", "--method paper", "--format json", "--format markdown", "--format csv"],
    ),
];

struct Job {
    name: String,
    arguments: String,
    /// For a reader, the layout of its input.
    layout: Option<&'static Layout>,
    cells: Vec<Cell>,
    /// Its cost on the last, smaller input of the same shape.
    before: Option<Cost>,
}

fn jobs() -> impl Iterator<Item = Job> {
    let job =
        |name, arguments, layout| Job { name, arguments, layout, cells: Vec::new(), before: None };
    let commands = COMMANDS.iter().flat_map(move |(command, files, options)| {
        options.iter().map(move |options| {
            let kind = if files.contains(".stm") { " STM CTM" } else { "" };
            let name = format!("{command}{kind} {options}").trim_end().to_owned();
            job(name, format!("{command} {files} {options}"), None)
        })
    });
    commands.chain(LAYOUTS.iter().map(move |layout| {
        let from = layout.from.map(|format| format!("--from {format}")).unwrap_or_default();
        job(format!("convert from {}", layout.name), format!("convert input {from}"), Some(layout))
    }))
}

pub fn run(bench: &Bench, only: Option<&str>) -> Result<String> {
    let mut jobs: Vec<_> = jobs().filter(|job| job.name.contains(only.unwrap_or(""))).collect();
    let mut header = vec!["Job"];
    for &(shape, sizes) in SERIES {
        jobs.iter_mut().for_each(|job| job.before = None);
        for &(words, title) in sizes {
            let (said, heard) = Speech::pair(shape, words, 1);
            write_inputs(bench, &said, &heard)?;
            header.extend(title);
            for job in &mut jobs {
                if let Some(layout) = job.layout {
                    bench.write("input", &(layout.write)(&heard))?;
                }
                let cell = job.measure(bench);
                job.cells.extend(title.map(|_| cell));
            }
        }
    }
    let mut table = Table::new(header);
    for job in jobs {
        table.row(iter::once(job.name.into()).chain(job.cells));
    }
    Ok(table.markdown())
}

impl Job {
    /// A failure is reported and shown, and the other jobs go on.
    fn measure(&mut self, bench: &Bench) -> Cell {
        let result = measure::command(0.05, &bench.command(&self.arguments));
        let cost = result.inspect_err(|error| eprintln!("{}: {error:#}", self.name)).ok();
        let cost = cost.map(|(cost, _)| cost);
        let before = std::mem::replace(&mut self.before, cost);
        let Some(cost) = cost else { return Cell::from("failed").strong(true) };
        let too_fast = before.is_some_and(|before| outgrows(before, cost));
        Cell::number(cost.seconds, cost.to_string()).strong(too_fast)
    }
}

fn outgrows(small: Cost, large: Cost) -> bool {
    large.seconds > small.seconds * FAIR_GROWTH
        || large.megabytes > small.megabytes.map(|megabytes| megabytes * FAIR_GROWTH)
}

fn write_inputs(bench: &Bench, said: &Speech, heard: &Speech) -> Result<()> {
    let (reference, hypothesis) = (annotated(said), layouts::earmark(heard));
    for (name, contents) in [
        ("ref.json", &reference),
        ("hyp.json", &hypothesis),
        ("corpus/call/reference.json", &reference),
        ("corpus/call/hyp.json", &hypothesis),
        ("ref.txt", &layouts::plain(said)),
        ("hyp.txt", &layouts::plain(heard)),
        ("ref.stm", &layouts::stm(said)),
        ("hyp.ctm", &layouts::ctm(heard)),
    ] {
        bench.write(name, contents)?;
    }
    Ok(())
}

/// A corpus's reference, with marks at even distances.
fn annotated(speech: &Speech) -> String {
    let turns = speech
        .turns
        .iter()
        .map(|turn| json!({"speaker": turn.speaker.to_string(), "text": turn.text}));
    // Marks count space-separated words, so a whole Chinese turn counts as one.
    let words: usize = speech.turns.iter().map(|turn| turn.text.split(' ').count()).sum();
    let relevant: Vec<_> = (15..words).step_by(100).map(|end| [end - 15, end]).collect();
    let boundaries: Vec<_> = (0..words).step_by(1200).skip(1).collect();
    let annotation = json!({"by": "generator", "relevant": relevant, "boundaries": boundaries});
    json!({"turns": turns.collect::<Vec<_>>(), "annotations": [annotation]}).to_string()
}
