//! The recordings to learn from.

use std::fs;
use std::path::Path;

use anyhow::Result;
use earmark_transcript::Recording;
use rayon::prelude::*;

/// One transcript of every recording in a corpus.
#[derive(PartialEq)]
pub struct Set {
    pub corpus: &'static str,
    pub transcript: &'static str,
}

const REFERENCE: &str = "reference.json";
pub const SETS: [Set; 6] = [
    Set { corpus: "talks", transcript: REFERENCE },
    Set { corpus: "earnings21", transcript: "rev-kaldi.ctm" },
    Set { corpus: "earnings21", transcript: "librispeech-kaldi.ctm" },
    Set { corpus: "earnings21", transcript: REFERENCE },
    Set { corpus: "ami-respoken", transcript: "whisper-base.json" },
    Set { corpus: "ami", transcript: REFERENCE },
];
pub const FOLDS: usize = 4;

pub struct Example {
    pub set: &'static Set,
    pub recording: Recording,
    /// The ranges of words that no summary should quote, where they are marked.
    pub chatter: Option<Vec<(usize, usize)>>,
    pub fold: usize,
}

impl Set {
    pub fn name(&self) -> String {
        format!("{}.{}", self.corpus, self.transcript.split('.').next().unwrap_or_default())
    }

    pub fn is_recognized(&self) -> bool {
        self.transcript != REFERENCE
    }
}

impl Example {
    pub fn is_chatter(&self, word: usize) -> Option<bool> {
        Some(self.chatter.as_ref()?.iter().any(|&(start, end)| (start..end).contains(&word)))
    }
}

/// The train split of every set, and a recognizer's transcripts of the unlabelled recordings.
pub fn read(corpora: &Path) -> Result<Vec<Example>> {
    let mut names = Vec::new();
    for set in &SETS {
        let folder = corpora.join(set.corpus);
        let has_unlabelled = set.is_recognized() && folder.join("unlabelled.txt").exists();
        for split in ["train"].into_iter().chain(has_unlabelled.then_some("unlabelled")) {
            names.extend(
                earmark_corpus::names(&folder, Some(split))?
                    .into_iter()
                    .map(|name| (set, split, name)),
            );
        }
    }
    // The meetings of a series share people and words, and names that differ only in a last letter.
    let series = |split, name: &str| (split, name.trim_end_matches(char::is_lowercase).to_owned());
    let mut all: Vec<_> = names.iter().map(|(_, split, name)| series(*split, name)).collect();
    all.sort_unstable();
    all.dedup();
    let example = |&(set, split, ref name): &(&'static Set, &'static str, String)| {
        let folder = corpora.join(set.corpus);
        let chatter = fs::read(folder.join(name).join("chatter.json")).ok();
        Ok(Example {
            set,
            recording: earmark_corpus::recording(&folder, name, set.transcript)?,
            chatter: chatter.map(|json| serde_json::from_slice(&json)).transpose()?,
            fold: all.partition_point(|other| *other < series(split, name)) % FOLDS,
        })
    };
    names.par_iter().map(example).collect()
}
