//! Many files, found at once and read one by one.

use earmark_formats::Format;
use earmark_transcript::Transcript;

use super::reader::Reader;
use super::seconds::Seconds;
use super::sources::{self, OutputFolder, Source};
use super::speakers::Speakers;
use super::{NamedTranscript, ReadOptions};
use crate::error::Context;
use crate::input::check_stdin;
use crate::{Input, Notice, Result};

/// The files that some inputs stand for. Each is read when it is asked for, on any thread.
///
/// ```no_run
/// use earmark::{Batch, SummarizeOptions, Summarized};
///
/// let (options, mut notices) = (SummarizeOptions::default(), Vec::new());
/// let batch = Batch::new(&["calls".into()], &options.read, None, &mut notices)?;
/// for source in batch.sources() {
///     for recording in batch.read(source, &mut notices)? {
///         println!("{}", Summarized::new(recording?, &options)?.summary().summary_words);
///     }
/// }
/// # Ok::<(), earmark::Error>(())
/// ```
pub struct Batch {
    sources: Vec<Source>,
    format: Option<Format>,
    speakers: Option<Speakers>,
    seconds: Seconds,
    reader: Reader,
    several: bool,
}

impl Batch {
    /// Finds the transcripts in any folders among `inputs`, and reads the speakers and the second
    /// transcripts. If results will be saved in an `output` folder, that is not searched.
    pub fn new(
        inputs: &[Input],
        options: &ReadOptions,
        output: Option<OutputFolder>,
        notices: &mut Vec<Notice>,
    ) -> Result<Self> {
        check_stdin(inputs.iter().chain(&options.speakers).chain(&options.seconds))?;
        let sources = sources::find(inputs, output, notices);
        let speakers = options.speakers.as_ref().map(|it| Speakers::read(it, notices));
        let (format, several) = (options.format, Self::is_several(inputs));
        let (speakers, reader) = (speakers.transpose()?, Reader::new(options));
        let seconds = Seconds::new(options, &reader, notices)?;
        seconds.check_count(sources.len() > 1)?;
        Ok(Self { sources, format, speakers, seconds, reader, several })
    }

    /// Whether `inputs` ask for several files, however many a folder turns out to hold.
    pub fn is_several(inputs: &[Input]) -> bool {
        inputs.len() > 1 || inputs.iter().any(Input::is_folder)
    }

    /// The transcripts' files, in the order given.
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Every file that the batch reads, so that none is overwritten.
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        let rttms = self.speakers.iter().flat_map(|speakers| &speakers.files);
        self.sources.iter().map(|source| &source.input).chain(rttms).chain(self.seconds.files())
    }

    /// Reads one of the sources. Each of its recordings can also fail alone.
    pub fn read(
        &self,
        source: &Source,
        notices: &mut Vec<Notice>,
    ) -> Result<Vec<Result<NamedTranscript>>> {
        let (transcripts, is_audio) = self.reader.read(&source.input, self.format, notices)?;
        let count = transcripts.len();
        let named = transcripts.into_iter().enumerate().map(|(at, transcript)| {
            let name = || transcript.recording.as_deref().map_or((at + 1).to_string(), Into::into);
            let part = (count > 1).then(name);
            let audio = is_audio.then(|| source.input.path().to_owned());
            let named = NamedTranscript { audio, ..name_after(source, part, transcript) };
            self.complete(source, named, notices)
        });
        Ok(named.collect())
    }

    /// Adds what other inputs tell about a recording.
    fn complete(
        &self,
        source: &Source,
        mut named: NamedTranscript,
        notices: &mut Vec<Notice>,
    ) -> Result<NamedTranscript> {
        if let Some(speakers) = &self.speakers {
            let several = self.several || named.part.is_some();
            let joined = speakers.join(&mut named.transcript, source.input.path(), several);
            notices.extend(joined.in_file(named.name())?.map(|it| it.in_file(named.name())));
        }
        let place = (source, named.part.is_some());
        self.seconds.check(&mut named.transcript, place, &self.reader, notices)?;
        Ok(named)
    }
}

fn name_after(source: &Source, part: Option<String>, transcript: Transcript) -> NamedTranscript {
    let file = source.input.to_string();
    let short =
        if source.input.is_stdin() { file.clone() } else { source.short.display().to_string() };
    let title = match transcript.recording.as_deref().or(part.as_deref()) {
        Some(name) if part.is_some() || !short.contains(name) => format!("{short} ({name})"),
        _ => short,
    };
    NamedTranscript {
        transcript,
        file,
        part,
        title,
        stem: source.stem.display().to_string(),
        audio: None,
    }
}
