//! `--speakers`: finding each recording's own spans.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use earmark_transcript::{Diarization, Transcript};

use crate::input;

pub struct Speakers {
    given: String,
    pub files: Vec<PathBuf>,
    diarizations: Vec<Diarization>,
    /// The place of the diarization that has a name, or `None` if several have it.
    places: HashMap<String, Option<usize>>,
}

impl Speakers {
    /// Reads an RTTM file, or all those in a folder.
    pub fn read(path: &Path) -> Result<Self> {
        let files = match path.is_dir() {
            true => input::files_under(path).filter(|f| input::has_extension(f, "rttm")).collect(),
            false => vec![path.to_owned()],
        };
        let (mut diarizations, mut places) = (Vec::new(), HashMap::new());
        for file in &files {
            let read = earmark_formats::read_speakers(&input::read_bytes(file)?);
            let read = read.with_context(|| input::name(file))?;
            // Diarizers often give every recording the same name, so the file's counts too.
            let alias = (read.len() == 1).then(|| stem(file));
            for diarization in read {
                let place = Some(diarizations.len());
                for name in alias.clone().into_iter().chain([diarization.recording.to_string()]) {
                    let known = places.entry(name).or_insert(place);
                    *known = known.filter(|_| *known == place);
                }
                diarizations.push(diarization);
            }
        }
        let given = input::name(path);
        ensure!(!diarizations.is_empty(), "{given}: expected RTTM's SPEAKER lines, found none");
        Ok(Self { given, files, diarizations, places })
    }

    /// Joins them to the transcript from `file`. Without a name of its own, it goes by that of the
    /// file or its folder; if it is not one of `several`, any name will do.
    pub fn join(&self, transcript: &mut Transcript, file: &Path, several: bool) -> Result<()> {
        let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let name = transcript.recording.as_deref().map_or_else(|| stem(file), str::to_owned);
        let by_folder = || self.places.get(&*folder).filter(|_| transcript.recording.is_none());
        let candidates = match self.places.get(&name).or_else(by_folder) {
            Some(&Some(place)) => slice::from_ref(&self.diarizations[place]),
            Some(None) => bail!("{} has several RTTM files for recording {name:?}", self.given),
            None if several && transcript.recording.is_none() && self.diarizations.len() == 1 => {
                bail!("{} has no speakers for recording {name:?}", self.given)
            }
            None => &self.diarizations,
        };
        let joined = transcript.join_speakers(candidates, &name);
        joined.with_context(|| format!("cannot join {}", self.given))
    }
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
