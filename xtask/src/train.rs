//! `cargo xtask train`: rebuilds the summarizer's embedded weights from the train splits.
//!
//! The summarizer's own code computes every feature, and the scripts in `xtask/training` fit the
//! weights with PyTorch, CatBoost and scikit-learn. A step whose result is in the work folder is not repeated.

mod export;
mod report;
mod sets;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use earmark_eval::Truth;
use earmark_summarize::training::{Extractor, Model};
use rayon::prelude::*;

use self::sets::{Example, FOLDS};

const NETWORKS: [&str; 3] = ["sentence-ends", "risk", "relevance"];

/// A file of weights. The summarizer borrows them for good, as it does the embedded ones.
type Weights = &'static [u8];

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds talks, earnings21, ami and ami-respoken
    corpora: PathBuf,
    /// A Python with the packages of xtask/training/requirements.txt
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// Where features and weights are kept between runs; empty it when the features change
    #[arg(long, default_value = "target/training")]
    work: PathBuf,
    /// Leave the embedded weights alone, and print scores from four folds of the train splits
    #[arg(long)]
    cross_validate: bool,
}

struct Trainer<'a> {
    args: &'a Args,
    examples: Vec<(&'a Example, Truth<'a>)>,
}

pub fn run(args: Args) -> Result<()> {
    let examples = sets::read(&args.corpora)?;
    let judged = examples.par_iter().map(|example| Ok((example, Truth::new(&example.recording)?)));
    let trainer = Trainer { args: &args, examples: judged.collect::<Result<_>>()? };
    let vocabulary = trainer.vocabulary()?;
    if args.cross_validate {
        let model = |fold| {
            let (ngrams, networks) = trainer.networks("english", Some(vocabulary), Some(fold))?;
            Ok(Model::read(ngrams.map(|ngrams| [vocabulary, ngrams]), networks)?)
        };
        let models: Vec<Model> = (0..FOLDS).map(model).collect::<Result<_>>()?;
        print!("{}", report::cross_validation(&trainer.examples, &models)?);
        return Ok(());
    }
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/summarize/weights");
    for (language, vocabulary) in [("english", Some(vocabulary)), ("other", None)] {
        let (ngrams, networks) = trainer.networks(language, vocabulary, None)?;
        let english =
            ["vocabulary", "ngrams"].into_iter().zip(vocabulary.into_iter().chain(ngrams));
        for (name, bytes) in NETWORKS.into_iter().zip(networks).chain(english) {
            fs::write(weights.join(language).join(name).with_extension("safetensors"), bytes)?;
        }
    }
    Ok(())
}

impl Trainer<'_> {
    fn vocabulary(&self) -> Result<Weights> {
        let (speech, path) =
            (self.args.work.join("speech.txt"), self.args.work.join("vocabulary.safetensors"));
        if !path.exists() {
            // Only this set has enough subjects to tell which words are rare.
            let talks = self.examples.iter().filter(|(example, _)| example.set.corpus == "talks");
            fs::create_dir_all(&self.args.work)?;
            fs::write(
                &speech,
                talks
                    .map(|(_, truth)| export::running_text(truth.transcript()))
                    .collect::<String>(),
            )?;
            self.script("vocabulary.py", |command| command.args([&speech, &path]))?;
        }
        Ok(fs::read(path)?.leak())
    }

    /// The n-grams and the [`NETWORKS`], trained without the `held_out` fold. All folds share the
    /// network that finds the sentences.
    fn networks(
        &self,
        language: &str,
        vocabulary: Option<Weights>,
        held_out: Option<usize>,
    ) -> Result<(Option<Weights>, [Weights; 3])> {
        let extractor = Extractor::new(vocabulary)?;
        let folder = self.args.work.join(language);
        let [ends, risk, relevance] = NETWORKS.map(|name| folder.join(name));
        let ends = self.fit(&ends, None, |example, truth, path| {
            export::sentence_ends(&extractor, example, truth, path)
        })?;
        let risk = self.fit(&risk, held_out, |example, truth, path| {
            export::risk(&extractor, example, truth, path)
        })?;
        let ngrams = |held_out| {
            let export = |example: &Example, truth: &Truth, path: &Path| {
                export::relevance(&extractor, (ends, None), example, truth, path)
            };
            vocabulary.map(|_| self.fit(&folder.join("ngrams"), held_out, export)).transpose()
        };
        // The n-grams' scores must be as they are on new recordings, so each fold's come from the others.
        let by_fold: Vec<_> = (0..FOLDS).map(|fold| ngrams(Some(fold))).collect::<Result<_>>()?;
        let relevance = self.fit(&relevance, held_out, |example, truth, path| {
            export::relevance(&extractor, (ends, by_fold[example.fold]), example, truth, path)
        })?;
        Ok((ngrams(held_out)?, [ends, risk, relevance]))
    }

    /// Exports every example to `folder`, and trains the network that the folder is named after.
    fn fit(
        &self,
        folder: &Path,
        held_out: Option<usize>,
        export: impl Fn(&Example, &Truth, &Path) -> Result<()> + Sync,
    ) -> Result<Weights> {
        let weights = folder.with_extension(
            held_out.map_or("safetensors".to_owned(), |fold| format!("{fold}.safetensors")),
        );
        if !weights.exists() {
            if !folder.exists() {
                fs::create_dir_all(folder)?;
                self.examples.par_iter().try_for_each(|(example, truth)| {
                    export(
                        example,
                        truth,
                        &folder.join(format!(
                            "{}.{}.{}",
                            example.fold,
                            example.set.name(),
                            truth.name()
                        )),
                    )
                })?;
            }
            let held_out = held_out.map(|fold| format!("--held-out={fold}"));
            self.script("train.py", |command| command.arg(folder).arg(&weights).args(held_out))?;
        }
        Ok(fs::read(weights)?.leak())
    }

    fn script(
        &self,
        name: &str,
        arguments: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<()> {
        let mut command = Command::new(&self.args.python);
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("training").join(name));
        let status = arguments(&mut command)
            .status()
            .with_context(|| format!("cannot run {}", self.args.python.display()))?;
        ensure!(status.success(), "{name} failed");
        Ok(())
    }
}
