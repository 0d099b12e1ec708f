//! The recordings to learn from, and those to report on.

use std::path::Path;

use anyhow::Result;
use earmark_transcript::Recording;

/// One transcript of every recording in a corpus.
#[derive(PartialEq)]
pub struct Set {
    pub corpus: &'static str,
    pub transcript: &'static str,
    pub genre: &'static str,
    /// How much each of its words counts towards relevance. The sets with few recordings count for more.
    pub weight: f32,
    /// One word in this many is a row for the forests that judge single words.
    pub stride: usize,
}

pub const REFERENCE: &str = "reference.json";
pub const GENRES: [&str; 2] = ["calls", "meetings"];
#[rustfmt::skip]
pub const SETS: [Set; 5] = [
    Set { corpus: "earnings21", transcript: "rev-kaldi.ctm", genre: GENRES[0], weight: 1.8, stride: 2 },
    Set { corpus: "earnings21", transcript: "librispeech-kaldi.ctm", genre: GENRES[0], weight: 1.2, stride: 4 },
    Set { corpus: "earnings21", transcript: REFERENCE, genre: GENRES[0], weight: 1.2, stride: 1 },
    Set { corpus: "ami-respoken", transcript: "whisper-base.json", genre: GENRES[1], weight: 2.5, stride: 1 },
    Set { corpus: "ami", transcript: REFERENCE, genre: GENRES[1], weight: 1.0, stride: 8 },
];

impl Set {
    pub fn name(&self) -> String {
        format!("{} {}", self.corpus, self.transcript.split('.').next().unwrap_or_default())
    }
}

/// The recordings of `split`, from every set that has such a split.
pub fn read(corpora: &Path, split: &str) -> Result<Vec<(&'static Set, Recording)>> {
    let mut found = Vec::new();
    for set in &SETS {
        let folder = corpora.join(set.corpus);
        if split != "unlabelled"
            || set.transcript != REFERENCE && folder.join("unlabelled.txt").exists()
        {
            let recordings = earmark_corpus::open(&folder, set.transcript, Some(split))?;
            found.extend(recordings.into_iter().map(|recording| (set, recording)));
        }
    }
    Ok(found)
}
