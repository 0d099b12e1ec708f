//! Finding each recording's own speaker spans among RTTM files.

use std::collections::HashMap;
use std::path::Path;
use std::slice;

use earmark_report::number;
use earmark_transcript::{Coverage, Diarization, Transcript};

use crate::error::Context;
use crate::input::{folder, has_extension, without_extension};
use crate::{Error, Input, Notice, NoticeKind, Result};

pub struct Speakers {
    given: String,
    pub files: Vec<Input>,
    diarizations: Vec<Diarization>,
    /// The place of the diarization that has a name, or `None` if several have it.
    places: HashMap<String, Option<usize>>,
}

impl Speakers {
    /// Reads an RTTM file, or all those in a folder.
    pub fn read(input: &Input, notices: &mut Vec<Notice>) -> Result<Self> {
        let files = if input.is_folder() {
            let all = folder::files(input.path(), notices).into_iter();
            all.filter(|file| has_extension(file, "rttm")).map(Input::from).collect()
        } else {
            vec![input.clone()]
        };
        let (mut diarizations, mut places) = (Vec::new(), HashMap::new());
        for file in &files {
            let read = earmark_formats::read_speakers(&file.read_bytes()?).in_file(file)?;
            // Diarizers often give every recording the same name, so the file's counts too.
            let alias = (read.len() == 1).then(|| stem(file.path()));
            for diarization in read {
                let place = Some(diarizations.len());
                for name in alias.clone().into_iter().chain([diarization.recording.to_string()]) {
                    let known = places.entry(name).or_insert(place);
                    *known = known.filter(|_| *known == place);
                }
                diarizations.push(diarization);
            }
        }
        if diarizations.is_empty() {
            return Err(
                Error::unsuitable("expected RTTM's SPEAKER lines, found none").in_file(input)
            );
        }
        Ok(Self { given: input.to_string(), files, diarizations, places })
    }

    /// Joins them to the transcript from `file`. Without a name of its own, it goes by that of the
    /// file or its folder; if it is not one of `several`, any name will do. Gives a notice, for the
    /// caller to name the file in, if they leave a tenth of the words without a speaker.
    pub fn join(
        &self,
        transcript: &mut Transcript,
        file: &Path,
        several: bool,
    ) -> Result<Option<Notice>> {
        let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let name = transcript.recording.as_deref().map_or_else(|| stem(file), str::to_owned);
        let by_folder = || self.places.get(&*folder).filter(|_| transcript.recording.is_none());
        let refuse =
            |what| Error::unsuitable(format!("{} has {what} for recording {name:?}", self.given));
        let candidates = match self.places.get(&name).or_else(by_folder) {
            Some(&Some(place)) => slice::from_ref(&self.diarizations[place]),
            Some(None) => return Err(refuse("several RTTM files")),
            None if several && transcript.recording.is_none() && self.diarizations.len() == 1 => {
                return Err(refuse("no speakers"));
            }
            None => &self.diarizations,
        };
        let joined = transcript.join_speakers(candidates, &name);
        let Coverage { words, without_speaker, .. } =
            joined.context(format_args!("cannot join {}", self.given))?;
        Ok((10 * without_speaker >= words.max(1)).then(|| {
            let (given, share) =
                (&self.given, number::percent(without_speaker as f64 / words as f64, 0));
            let message =
                format!("{share} of the words have no speaker: {given} has no span near them");
            Notice::new(NoticeKind::Unmatched, message)
        }))
    }
}

fn stem(file: &Path) -> String {
    without_extension(file).file_name().unwrap_or_default().to_string_lossy().into_owned()
}
