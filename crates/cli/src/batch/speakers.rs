//! `--speakers`: finding each recording's own spans.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use earmark_transcript::{Diarization, Transcript};

use crate::input;

pub struct Speakers {
    given: String,
    pub files: Vec<PathBuf>,
    diarizations: Vec<Diarization>,
}

impl Speakers {
    /// Reads an RTTM file, or all those in a folder.
    pub fn read(path: &Path) -> Result<Self> {
        let files = match path.is_dir() {
            true => input::files_under(path).filter(|f| input::has_extension(f, "rttm")).collect(),
            false => vec![path.to_owned()],
        };
        let mut diarizations = Vec::new();
        for file in &files {
            let read = earmark_formats::read_speakers(&input::read_bytes(file)?);
            for diarization in read.with_context(|| input::name(file))? {
                let name = &diarization.recording;
                ensure!(
                    diarizations.iter().all(|other: &Diarization| other.recording != name),
                    "{}: another RTTM file is also about recording {name:?}",
                    input::name(file)
                );
                diarizations.push(diarization);
            }
        }
        let given = input::name(path);
        ensure!(!diarizations.is_empty(), "{given}: expected RTTM's SPEAKER lines, found none");
        Ok(Self { given, files, diarizations })
    }

    /// Joins them to the transcript from `file`. Without a name of its own, it goes by that of the
    /// file or its folder; if it is not one of `several`, any name will do.
    pub fn join(&self, transcript: &mut Transcript, file: &Path, several: bool) -> Result<()> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let is_known = |name: &&str| self.diarizations.iter().any(|one| one.recording == name);
        let known = [&*stem, &*folder].into_iter().find(is_known);
        ensure!(
            known.is_some() || transcript.recording.is_some() || !several,
            "{} has no speakers for recording {stem:?}",
            self.given
        );
        transcript
            .join_speakers(&self.diarizations, known.unwrap_or(&stem))
            .with_context(|| format!("cannot join {}", self.given))
    }
}
