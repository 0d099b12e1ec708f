//! Turns a public set, as its makers publish it, into a corpus folder.

mod ami;
mod earnings21;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use earmark_transcript::{Annotation, Time, Turn};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    set: Set,
    /// The unpacked original
    source: PathBuf,
    /// The corpus folder to make; it must be new or empty
    out: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Set {
    /// The AMI manual annotations 1.6.2: the folder with `words` and `dialogueActs`
    Ami,
    /// Earnings-21: the folder with `transcripts`, `output` and `rttms`
    Earnings21,
}

/// What differs between the sets.
struct Importer {
    /// Each split's name and list of recordings.
    splits: &'static [(&'static str, &'static str)],
    licence: &'static str,
    /// Reads a recording from the source, if it is there.
    read: fn(&Path, &str) -> Result<Option<Imported>>,
}

struct Imported {
    turns: Vec<Turn>,
    annotations: Vec<Annotation>,
    /// Files to copy, and their names in the corpus.
    files: Vec<(PathBuf, &'static str)>,
}

#[derive(Serialize)]
struct Reference<'a> {
    turns: Vec<WrittenTurn<'a>>,
    annotations: &'a [Annotation],
}

#[derive(Serialize)]
struct WrittenTurn<'a> {
    speaker: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Time>,
    text: String,
}

pub fn run(Args { set, source, out }: Args) -> Result<()> {
    let importer = match set {
        Set::Ami => ami::IMPORTER,
        Set::Earnings21 => earnings21::IMPORTER,
    };
    let is_free = fs::read_dir(&out).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_free, "{} is not empty", out.display());
    let mut total = 0;
    for (split, listed) in importer.splits {
        let mut found = String::new();
        for name in listed.lines() {
            let imported =
                (importer.read)(&source, name).with_context(|| format!("reading {name}"))?;
            if let Some(imported) = imported {
                write(&imported, &out.join(name)).with_context(|| format!("writing {name}"))?;
                found.extend([name, "\n"]);
            }
        }
        let count = found.lines().count();
        eprintln!("{split}: {count} of {} recordings", listed.lines().count());
        if count > 0 {
            fs::write(out.join(split).with_extension("txt"), found)?;
        }
        total += count;
    }
    ensure!(
        total > 0,
        "{} holds none of the set's recordings; see --help for its layout",
        source.display()
    );
    if source.join(importer.licence).exists() {
        copy(&source.join(importer.licence), &out.join(importer.licence))?;
    }
    Ok(())
}

fn write(imported: &Imported, folder: &Path) -> Result<()> {
    let words = imported.turns.iter().map(|turn| turn.words.len()).sum();
    imported.annotations.iter().try_for_each(|annotation| annotation.check(words))?;
    let turns = imported.turns.iter().map(|turn| WrittenTurn {
        speaker: turn.speaker.as_deref(),
        start: turn.start,
        end: turn.end,
        text: turn.text(),
    });
    let reference = Reference { turns: turns.collect(), annotations: &imported.annotations };
    fs::create_dir_all(folder)?;
    fs::write(folder.join("reference.json"), serde_json::to_vec(&reference)?)?;
    imported.files.iter().try_for_each(|(from, name)| copy(from, &folder.join(name)))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

/// Unlike `fs::copy`, this leaves the copy of a read-only file writable.
fn copy(from: &Path, to: &Path) -> Result<()> {
    Ok(fs::write(to, read(from)?)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(set: Set, original: &str, corpus: &str, transcripts: &[&str]) {
        let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
        let shared = std::env::var_os("EARMARK_SHARED").map_or_else(beside, PathBuf::from);
        let out = tempfile::tempdir().unwrap();
        let source = shared.join("originals").join(original);
        run(Args { set, source, out: out.path().to_owned() }).unwrap();
        for transcript in transcripts {
            let imported = earmark_corpus::open(out.path(), transcript, None).unwrap();
            assert_eq!(imported.len(), 2);
            for ours in imported {
                let folder = shared.join("corpus").join(corpus);
                let theirs = earmark_corpus::recording(&folder, &ours.name, transcript).unwrap();
                for (ours, theirs) in ours.reference.turns.iter().zip(&theirs.reference.turns) {
                    assert_eq!(
                        (ours.text(), ours.start, ours.end),
                        (theirs.text(), theirs.start, theirs.end)
                    );
                }
                assert_eq!(ours.annotations, theirs.annotations);
                assert!(ours == theirs, "{} differs", ours.name);
            }
        }
    }

    #[test]
    #[ignore = "reads the shared data"]
    fn ami_is_the_corpus_that_the_docs_report() {
        check(Set::Ami, "ami_public_manual_1.6.2", "ami", &["reference.json"]);
    }

    #[test]
    #[ignore = "reads the shared data"]
    fn earnings21_is_the_corpus_that_the_docs_report() {
        check(
            Set::Earnings21,
            "earnings21",
            "earnings21",
            &["rev-kaldi.ctm", "librispeech-kaldi.ctm"],
        );
    }
}
