use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use earmark::ReportFormat::{Csv, Html, Json, Markdown, Text};
use earmark::{
    Budget, Notice, NoticeKind, RenderOptions, Report, SummarizeOptions, Summarized, refuse,
};

use crate::batch::{BatchArgs, Item, Job};
use crate::method::MethodArgs;
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark summarize meeting.json
  earmark summarize call.ctm --speakers call.rttm --words 200 --query \"profit margins\"
  earmark summarize meeting.json --audio meeting.mp3 -o summary.html
  earmark summarize teams.vtt --second whisper.json
  earmark summarize talk.mp3 --model ggml-base.bin -o talk.html
  earmark summarize teams.vtt --audio meeting.mp4 --listen
  earmark summarize calls/ --format markdown -o notes/")]
pub struct Args {
    /// The share of the transcript's words to keep, above 0 and at most 1 [default: 0.15]
    #[arg(short, long, value_name = "R", value_parser = ratio, allow_negative_numbers = true)]
    ratio: Option<Budget>,

    /// The number of words to keep
    #[arg(short, long, value_name = "N", value_parser = words, allow_negative_numbers = true)]
    #[arg(conflicts_with = "ratio")]
    words: Option<Budget>,

    /// Steer the summary to a subject
    #[arg(short, long, value_name = "TEXT")]
    query: Option<String>,

    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    output: OutputArgs<Summarized>,

    /// Say why each passage was picked
    #[arg(long)]
    explain: bool,

    /// The recording, as an audio or video file: html plays each quote from it
    #[arg(long, value_name = "FILE")]
    audio: Option<PathBuf>,

    /// Hear the passages that could be quoted in the --audio, and check the quotes against that
    #[arg(long)]
    listen: bool,

    #[command(flatten)]
    method: MethodArgs,
}

fn ratio(text: &str) -> Result<Budget> {
    Ok(Budget::ratio(text.parse()?)?)
}

fn words(text: &str) -> Result<Budget> {
    Ok(Budget::words(text.parse()?)?)
}

struct Summarize {
    options: SummarizeOptions,
    render: RenderOptions,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let mut options = SummarizeOptions::default();
    options.read = args.batch.options();
    options.summary.method = args.method.resolve()?.unwrap_or_default();
    options.summary.budget = args.ratio.or(args.words).unwrap_or_default();
    options.summary.query = args.query;
    options.summary.language = args.batch.language;
    options.explain = args.explain;
    options.audio = args.audio;
    options.listen = args.listen;
    options.check()?;
    let is_unused = options.audio.is_some() && output.format != Html && !options.listen;
    refuse([("--audio", is_unused)], "--format html and --listen")?;
    refuse(
        [("--explain", options.explain && output.format == Json)],
        "text, Markdown and HTML; JSON always has each passage's \"why\"",
    )?;
    let job = Summarize { options, render: output.render_options() };
    args.batch.run(&job.options.read, &output, &job)
}

impl Job for Summarize {
    fn extension(&self) -> &'static str {
        match self.render.format {
            Text => "summary.txt",
            Json => "summary.json",
            Markdown => "summary.md",
            Csv => "summary.csv",
            Html => "summary.html",
        }
    }

    fn separator(&self) -> Option<&'static str> {
        match self.render.format {
            Text | Markdown => Some("\n"),
            Json => Some(""),
            Csv | Html => None,
        }
    }

    fn audio(&self) -> Option<&Path> {
        self.options.audio.as_deref()
    }

    fn render(&self, item: Item, out: &mut Vec<u8>, notices: &mut Vec<Notice>) -> Result<()> {
        let mut render = self.render.clone();
        render.among_others = item.among_others;
        render.saved_as = item.saved_as.map(Path::to_owned).or_else(redirected_to);
        let summarized = Summarized::new(item.recording, &self.options)?;
        let is_unmatched = |it: &&Notice| it.kind == NoticeKind::QueryNotFound;
        if let Some(notice) = summarized.notices().iter().find(is_unmatched)
            && item.among_others
            && render.format != Json
        {
            // Over many files, those without a match are only counted.
            notices.push(notice.clone());
            return Ok(());
        }
        summarized.write(out, &render)?;

        // A report on the screen already says these things.
        let is_shown = render.format != Json && item.saved_as.is_none();
        let is_in_report =
            |it: &Notice| matches!(it.kind, NoticeKind::Unchecked | NoticeKind::QueryNotFound);
        let unsaid = summarized.notices().iter().filter(|it| !(is_shown && is_in_report(it)));
        notices.extend(unsaid.cloned());
        Ok(())
    }
}

/// The file that the shell sent standard output to, if it did.
fn redirected_to() -> Option<PathBuf> {
    fs::canonicalize("/dev/stdout").ok().filter(|path| path.is_file())
}
