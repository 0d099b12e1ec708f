//! `cargo xtask check-examples`: what `xtask/training/check_network.py` fits the checker's weights on.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use earmark_check::Second;
use earmark_check::training::{Example, example};
use earmark_transcript::{Recording, Transcript};
use earmark_wer::{Op, Options, compare};
use fastrand::Rng;
use rayon::prelude::*;

/// The recognizers of Earnings-21's labelled calls.
const RECOGNIZERS: [&str; 6] = [
    "amazon.nlp",
    "google.nlp",
    "microsoft.nlp",
    "speechmatics.nlp",
    "rev-kaldi.ctm",
    "librispeech-kaldi.ctm",
];
/// How many seconds each of a first transcript's examples has, in each call.
const PANELS: [usize; 7] = [0, 1, 1, 1, 2, 2, 3];
/// The share of the rows that is kept, since each word comes up in many examples.
const SAMPLE: f32 = 0.3;
/// The shares of the examples that lose their words' times, and that are checked only in clips.
const UNTIMED: f32 = 0.3;
const IN_PART: f32 = 0.2;
const CLIP_WORDS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The earnings21 corpus folder
    corpus: PathBuf,
    /// The folder to write columns.json and rows.f32 in
    #[arg(long, default_value = "target/check")]
    output: PathBuf,
    /// The split to read
    #[arg(long, default_value = "train")]
    split: String,
}

pub fn run(args: Args) -> Result<()> {
    let calls = earmark_corpus::names(&args.corpus, Some(&args.split))?;
    let tables = calls.par_iter().enumerate().map(|(at, call)| table(&args.corpus, call, at));
    let tables: Vec<Table> = tables.collect::<Result<_>>()?;
    let names = &tables.first().context("the split has no recordings")?.features;
    let labels = ["call", "first", "seconds", "right", "complete"];
    fs::create_dir_all(&args.output)?;
    let columns = serde_json::json!({ "labels": labels, "features": names });
    fs::write(args.output.join("columns.json"), columns.to_string())?;
    let values = tables.iter().flat_map(|table| &table.values);
    let bytes: Vec<u8> = values.flat_map(|value| value.to_le_bytes()).collect();
    Ok(fs::write(args.output.join("rows.f32"), bytes)?)
}

#[derive(Default)]
struct Table {
    features: Vec<&'static str>,
    /// Row by row: the labels, then the features.
    values: Vec<f32>,
}

fn table(corpus: &Path, call: &str, number: usize) -> Result<Table> {
    let read = |name| earmark_corpus::recording(corpus, call, name);
    let heard: Vec<Recording> = RECOGNIZERS.into_iter().map(read).collect::<Result<_, _>>()?;
    let (mut table, mut random) = (Table::default(), Rng::with_seed(number as u64));
    for (first, recording) in heard.iter().enumerate() {
        for size in PANELS {
            let others = random.choose_multiple((0..heard.len()).filter(|&it| it != first), size);
            let (hypothesis, clips) = varied(&recording.hypothesis, &mut random);
            let second = |&at: &usize| {
                let second = Second::new(RECOGNIZERS[at], &heard[at].hypothesis);
                clips.as_ref().map_or(second, |clips| second.within(clips))
            };
            let seconds: Vec<_> = others.iter().map(second).collect();
            let Example { transcript, features, rows } = example(&hypothesis, &seconds)
                .with_context(|| format!("{call}: {}, {others:?}", RECOGNIZERS[first]))?;
            let (right, complete) = judge(&recording.reference, &transcript)?;
            // A bit for each recognizer.
            let panel: usize = others.iter().map(|at| 1 << at).sum();
            for (row, words) in rows.into_iter().enumerate() {
                let Some(words) = words.filter(|_| random.f32() < SAMPLE) else { continue };
                let all = |marks: &[bool]| f32::from(marks[words.clone()].iter().all(|&it| it));
                let labels =
                    [number as f32, first as f32, panel as f32, all(&right), all(&complete)];
                table.values.extend(labels);
                table.values.extend(features.columns.iter().map(|column| column[row]));
            }
            table.features = features.names;
        }
    }
    Ok(table)
}

/// A first transcript as users have them: often without the words' times, and checked in part.
fn varied(heard: &Transcript, random: &mut Rng) -> (Transcript, Option<Vec<Range<usize>>>) {
    let mut heard = heard.clone();
    if random.f32() < UNTIMED {
        let words = heard.turns.iter_mut().flat_map(|turn| &mut turn.words);
        words.for_each(|word| (word.start, word.end) = (None, None));
    }
    let clips = (random.f32() < IN_PART).then(|| {
        let starts = (0..heard.word_count()).step_by(CLIP_WORDS * random.usize(2..10));
        starts.map(|start| start..start + CLIP_WORDS).collect()
    });
    (heard, clips)
}

/// For each word, whether it was said, and whether what was said next is there.
fn judge(said: &Transcript, heard: &Transcript) -> Result<(Vec<bool>, Vec<bool>)> {
    let mut right = vec![true; heard.word_count()];
    let (mut complete, mut last) = (right.clone(), 0..0);
    for step in compare(said, heard, &Options::default())?.steps() {
        match step.hypothesis {
            Some(token) => {
                last = token.words();
                right[last.clone()].iter_mut().for_each(|it| *it &= step.op == Op::Correct);
            }
            None => complete[last.clone()].fill(false),
        }
    }
    Ok((right, complete))
}
