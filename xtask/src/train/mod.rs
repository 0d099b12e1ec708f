//! `cargo xtask train`: rebuilds the summarizer's embedded weights from the train splits.

mod boost;
mod example;
mod fit;
mod lessons;
mod phrases;
mod sets;
mod vectors;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use earmark_eval::{Method, Protocol};
use rayon::prelude::*;

use self::example::Example;
use self::fit::Fitter;
use self::vectors::Vectors;

/// Rebuilds the summarizer's embedded weights from the train splits.
#[derive(clap::Args)]
pub struct Train {
    /// The folder that holds earnings21, ami and ami-respoken
    corpora: PathBuf,
    /// The folder that xtask/recipes/word_vectors.py wrote
    #[arg(long, default_value = "target/vectors")]
    vectors: PathBuf,
    /// tmp
    #[arg(long)]
    dev: bool,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let vectors = Vectors::read(&self.vectors)?;
        let mut recordings = sets::read(&self.corpora, "train")?;
        recordings.extend(sets::read(&self.corpora, "unlabelled")?);
        let examples: Vec<Example> = recordings
            .par_iter()
            .map(|(set, recording)| Example::new(set, recording, &vectors.blank))
            .collect::<Result<_>>()?;
        let examples: Vec<&Example> = examples.iter().collect();
        if self.dev {
            let mut fitter = None;
            for line in std::io::stdin().lines() {
                let line = line?;
                let t = std::time::Instant::now();
                let (stage, settings) = line.split_once(' ').unwrap_or((&line, ""));
                *earmark_summarize::training::TUNE.write().unwrap() =
                    format!("{},{settings}", std::env::var("BASE").unwrap_or_default());
                if fitter.is_none() || stage == "all" {
                    fitter = Some(Fitter::fit(&examples, Some(&vectors), true)?);
                } else if stage == "late" {
                    fitter.as_mut().unwrap().late()?;
                }
                let held = fitter.as_ref().unwrap().held_out();
                if stage == "dump" {
                    let mut out = String::new();
                    for (e, m) in held.iter().filter(|(e, _)| e.truth.has_relevance()) {
                        let s = e.summarizer(m)?;
                        let f = s.relevance_features();
                        let t = s.tokens();
                        let units = s.units();
                        let words: Vec<Vec<&str>> = units
                            .iter()
                            .map(|u| {
                                u.iter()
                                    .cloned()
                                    .flatten()
                                    .filter(|&w| !t.disfluent()[w])
                                    .map(|w| t.forms()[t.form_ids()[w] as usize].text.as_str())
                                    .collect()
                            })
                            .collect();
                        let y: Vec<_> = units
                            .iter()
                            .map(|u| {
                                let r = e.relevance(u);
                                [r.0, r.1]
                            })
                            .collect();
                        let fold = held.iter().position(|x| std::ptr::eq(x.1, *m)).unwrap();
                        out += &format!(
                            "({:?},{:?},{:?},{fold},{:?},{:?},{:?},{:?})\n",
                            e.set.corpus,
                            e.set.transcript,
                            e.truth.name(),
                            f.names,
                            f.columns,
                            words,
                            y
                        );
                    }
                    fs::write("/tmp/w/dump.txt", out)?;
                }
                let scores: Vec<_> = held
                    .par_iter()
                    .filter(|(e, _)| e.truth.has_relevance())
                    .map(|(e, m)| {
                        (
                            e.set,
                            Protocol::Whole
                                .score_with(&e.truth, &e.summarizer(m).unwrap(), &Method::Earmark)
                                .unwrap(),
                            e.summarizer(m).unwrap().summary(Default::default()).topics.len()
                                as f64
                                / e.truth.topics().len() as f64,
                        )
                    })
                    .collect();
                for set in &sets::SETS {
                    let m =
                        |f: &dyn Fn(&(&sets::Set, earmark_eval::Scores, f64)) -> Option<f64>| {
                            let v: Vec<f64> = scores
                                .iter()
                                .filter(|s| {
                                    s.0.corpus == set.corpus && s.0.transcript == set.transcript
                                })
                                .filter_map(f)
                                .collect();
                            v.iter().sum::<f64>() / v.len() as f64
                        };
                    print!(
                        "{:.3} {:4.1} t{:.2} p{:.0} k{:.3} n{:.1} | ",
                        m(&|s| s.1.accuracy),
                        100.0 * m(&|s| s.1.paper_wer),
                        m(&|s| s.1.topics),
                        m(&|s| s.1.passage),
                        m(&|s| s.1.pk),
                        m(&|s| Some(s.2))
                    );
                }
                println!("{line} {}s", t.elapsed().as_secs());
            }
            return Ok(());
        }
        let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/summarize/weights");
        let write = |name: &str, bytes: &[u8]| {
            fs::write(weights.join(name), bytes).with_context(|| format!("cannot write {name}"))
        };
        for (name, vectors) in [("english.forests", Some(&vectors)), ("other.forests", None)] {
            let model = Fitter::fit(&examples, vectors, false)?.into_model();
            write(name, &postcard::to_allocvec(&model.forests)?)?;
            if let Some(lexicon) = model.lexicon {
                write("words.fst", lexicon.words.as_fst().as_bytes())?;
                write("english.phrases", &postcard::to_allocvec(&model.phrasebook)?)?;
                write("priors.bytes", &lexicon.table)?;
            }
        }
        Ok(())
    }
}
