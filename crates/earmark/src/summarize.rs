//! From a transcript to its quotes.

mod listen;
mod page;
mod render;

use std::fmt;
use std::path::PathBuf;

use earmark_report::{NO_MATCH, unchecked};
use earmark_summarize::{Options, Summarizer, Summary};
use earmark_transcript::Turn;

use crate::error::{Context, with_notices};
use crate::read::read_one;
use crate::{Error, Input, NamedTranscript, Notice, NoticeKind, ReadOptions, Result};

/// How to summarize a file. The default needs no tuning.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SummarizeOptions {
    /// How to read it.
    pub read: ReadOptions,
    /// The method, budget, query and language.
    pub summary: Options,
    /// Whether text, Markdown and HTML say why each passage was picked. JSON always does.
    pub explain: bool,
    /// The audio or video file that a page plays. By default it is the input, if that is one.
    pub audio: Option<PathBuf>,
    /// Whether to check the passages that could be quoted against `audio`, and quote only those.
    /// It needs the feature `audio`, and a transcript with times.
    pub listen: bool,
}

impl SummarizeOptions {
    /// Checks that the options are in range and fit each other, before anything is read.
    pub fn check(&self) -> Result<()> {
        if self.listen && self.audio.is_none() {
            return Err(Error::usage("--listen needs the recording: give it with --audio"));
        }
        Ok(self.summary.check()?)
    }

    /// How to read a transcript for this summary: as `read` says, in the summary's language.
    pub fn reading(&self) -> ReadOptions {
        ReadOptions { language: self.read.language.or(self.summary.language), ..self.read.clone() }
    }
}

/// Summarizes one recording. For several, [`read`](crate::read()) them, and give each to
/// [`Summarized::new`].
///
/// ```
/// use earmark::{Budget, Input, SummarizeOptions};
///
/// let input = Input::bytes("call.txt", "Ada: Hello. We will open the new bridge in March.");
/// let mut options = SummarizeOptions::default();
/// options.summary.budget = Budget::words(8)?;
/// let summarized = earmark::summarize(input, &options)?;
/// assert_eq!(summarized.summary().passages[0].text, "We will open the new bridge in March.");
/// # Ok::<(), earmark::Error>(())
/// ```
pub fn summarize(input: impl Into<Input>, options: &SummarizeOptions) -> Result<Summarized> {
    options.check()?;
    let (mut summarized, notices) = with_notices(|notices| {
        Summarized::new(read_one(&input.into(), &options.reading(), notices)?, options)
    })?;
    summarized.notices.splice(..0, notices);
    Ok(summarized)
}

self_cell::self_cell! {
    /// A transcript with the summarizer that borrows it, which a page asks for other lengths.
    struct Analysed {
        owner: NamedTranscript,
        #[covariant]
        dependent: Summarizer,
    }
}

/// A recording's summary, with all that it takes to [render](crate::Report) it.
pub struct Summarized {
    summary: Summary,
    notices: Vec<Notice>,
    analysed: Analysed,
    options: SummarizeOptions,
}

impl Summarized {
    /// Summarizes a transcript that is already read.
    pub fn new(recording: NamedTranscript, options: &SummarizeOptions) -> Result<Self> {
        options.check()?;
        let (mut this, notices) =
            with_notices(|notices| Self::of(recording, options.clone(), notices))?;
        this.notices = notices;
        Ok(this)
    }

    fn of(
        mut recording: NamedTranscript,
        mut options: SummarizeOptions,
        notices: &mut Vec<Notice>,
    ) -> Result<Self> {
        let (name, turns) = (recording.name(), &recording.transcript.turns);
        let is_only_a_speaker = |turn: &Turn| turn.speaker.is_some() && turn.words.is_empty();
        if !turns.is_empty() && turns.iter().all(is_only_a_speaker) {
            let message =
                "nothing to summarize: it has speakers but no words; an RTTM goes after --speakers";
            return Err(Error::unsuitable(message).in_file(name));
        }
        if let Some(audio) = options.audio.as_ref().filter(|_| options.listen) {
            listen::listen(&mut recording, &audio.into(), &options, notices)?;
            options.summary.only_checked = true;
        }
        options.audio = options.audio.or_else(|| recording.audio.clone());
        let analysed =
            Analysed::try_new(recording, |it| Summarizer::new(&it.transcript, &options.summary));
        let analysed = analysed.in_file(&name)?;
        let summary = analysed.borrow_dependent().summary();
        notices.extend(caveats(&summary).map(|notice| notice.in_file(&name)));
        Ok(Self { summary, notices: Vec::new(), analysed, options })
    }

    /// The quotes, topics and speakers.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// What was summarized.
    pub fn recording(&self) -> &NamedTranscript {
        self.analysed.borrow_owner()
    }

    /// Gives summaries of other lengths, without analysing the transcript again.
    pub fn summarizer(&self) -> &Summarizer<'_> {
        self.analysed.borrow_dependent()
    }
}

impl fmt::Debug for Summarized {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Summarized");
        fields.field("summary", &self.summary).field("notices", &self.notices);
        fields.finish_non_exhaustive()
    }
}

/// Why the summary may be less than the user expects.
fn caveats(summary: &Summary) -> impl Iterator<Item = Notice> {
    let unchecked = unchecked(summary.confidence_level)
        .map(|sentences| Notice::new(NoticeKind::Unchecked, sentences.join(" ")));
    let not_found = (summary.query_matches == Some(0))
        .then(|| Notice::new(NoticeKind::QueryNotFound, NO_MATCH));
    unchecked.into_iter().chain(not_found)
}
