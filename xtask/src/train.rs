//! `cargo xtask train`: rebuilds the summarizer's embedded weights from the train splits.

mod boost;
mod descent;
mod example;
mod fit;
mod lessons;
mod phrases;
mod report;
mod sets;
mod vectors;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use earmark_transcript::Recording;
use rayon::prelude::*;

use self::example::Example;
use self::fit::Fitter;
use self::sets::Set;
use self::vectors::Vectors;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds earnings21, ami and ami-respoken
    corpora: PathBuf,
    /// The folder that xtask/recipes/word_vectors.py wrote
    #[arg(long, default_value = "target/vectors")]
    vectors: PathBuf,
    /// Write nothing, and print scores from four folds of the train splits, to tune by
    #[arg(long, conflicts_with = "ablate")]
    cross_validate: bool,
    /// Write nothing, and print scores on the test splits without each part or genre
    #[arg(long)]
    ablate: bool,
}

pub fn run(args: Args) -> Result<()> {
    let vectors = Vectors::read(&args.vectors)?;
    let mut recordings = sets::read(&args.corpora, "train")?;
    recordings.extend(sets::read(&args.corpora, "unlabelled")?);
    let train = examples(&recordings, &vectors)?;
    let train: Vec<&Example> = train.iter().collect();
    if args.cross_validate {
        print!("{}", report::cross_validation(&train, &vectors)?);
    } else if args.ablate {
        let recordings = sets::read(&args.corpora, "test")?;
        print!("{}", report::ablation(&train, &examples(&recordings, &vectors)?, &vectors)?);
    } else {
        write_weights(&train, &vectors)?;
    }
    Ok(())
}

fn examples<'a>(
    recordings: &'a [(&'static Set, Recording)],
    vectors: &Vectors,
) -> Result<Vec<Example<'a>>> {
    recordings
        .par_iter()
        .map(|(set, recording)| Example::new(set, recording, &vectors.blank))
        .collect()
}

fn write_weights(train: &[&Example], vectors: &Vectors) -> Result<()> {
    let english = Fitter::fit(train, Some(vectors), false)?.into_model();
    let other = Fitter::fit(train, None, false)?.into_model();
    let lexicon = english.lexicon.context("the English model has no lexicon")?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/summarize/weights");
    for (name, bytes) in [
        ("words.fst", lexicon.words.as_fst().to_vec()),
        ("priors.bytes", lexicon.table.into_owned()),
        ("english.phrases", postcard::to_allocvec(&english.phrasebook)?),
        ("english.forests", postcard::to_allocvec(&english.forests)?),
        ("other.forests", postcard::to_allocvec(&other.forests)?),
    ] {
        fs::write(folder.join(name), bytes).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}
