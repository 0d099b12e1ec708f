mod page;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use earmark_report::{NO_MATCH, SummaryReport, Terminal, unchecked, write_json};
use earmark_summarize::{Budget, Language, Method, Options, Summarizer};

use crate::batch::{BatchArgs, Item, Job, JsonLine};
use crate::message::{Usage, refuse};
use crate::method::MethodArgs;
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark summarize meeting.json
  earmark summarize call.ctm --speakers call.rttm --words 200 --query \"profit margins\"
  earmark summarize meeting.json --audio meeting.mp3 -o summary.html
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

    /// The language of the speech, such as en or German [default: the file's, else detected]
    #[arg(short, long)]
    language: Option<Language>,

    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    output: OutputArgs<Format>,

    /// Say why each passage was picked
    #[arg(long)]
    explain: bool,

    /// For html: play each quote from this audio or video file
    #[arg(long, value_name = "FILE")]
    audio: Option<PathBuf>,

    #[command(flatten)]
    method: MethodArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "htm")]
    Html,
}

fn ratio(text: &str) -> Result<Budget> {
    Ok(Budget::ratio(text.parse()?)?)
}

fn words(text: &str) -> Result<Budget> {
    Ok(Budget::words(text.parse()?)?)
}

struct Summarize {
    options: Options,
    format: Format,
    terminal: Terminal,
    explain: bool,
    audio: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    let (format, method) = (output.format, args.method.validate()?.unwrap_or_default());
    refuse([("--audio", args.audio.is_some() && format != Format::Html)], "--format html")?;
    refuse([("--query", args.query.is_some() && method != Method::Earmark)], "--method earmark")?;
    refuse(
        [("--explain", args.explain && format == Format::Json)],
        "text, Markdown and HTML; JSON always has each passage's \"why\"",
    )?;
    if args.query.as_ref().is_some_and(|query| query.trim().is_empty()) {
        return Err(Usage("--query needs at least one word".to_owned()).into());
    }
    let budget = args.ratio.or(args.words).unwrap_or_default();
    let mut options = Options::default().with_method(method).with_budget(budget);
    (options.query, options.language) = (args.query, args.language);
    let job = Summarize {
        options,
        format,
        terminal: output.terminal(),
        explain: args.explain,
        audio: args.audio,
    };
    args.batch.run(&output, &job)
}

impl Job for Summarize {
    fn extension(&self) -> &'static str {
        match self.format {
            Format::Text => "summary.txt",
            Format::Json => "summary.json",
            Format::Markdown => "summary.md",
            Format::Html => "summary.html",
        }
    }

    fn separator(&self) -> Option<&'static str> {
        match self.format {
            Format::Text | Format::Markdown => Some("\n"),
            Format::Json => Some(""),
            Format::Html => None,
        }
    }

    fn audio(&self) -> Option<&Path> {
        self.audio.as_deref()
    }

    fn render(&self, item: Item, out: &mut Vec<u8>) -> Result<Vec<String>> {
        let turns = &item.transcript.turns;
        ensure!(
            turns.is_empty() || turns.iter().any(|it| it.speaker.is_none() || !it.words.is_empty()),
            "nothing to summarize: it has speakers but no words; an RTTM goes after --speakers"
        );
        let summarizer = Summarizer::new(&item.transcript, &self.options)?;
        let summary = summarizer.summary();
        let report = SummaryReport { summary: &summary, explain: self.explain };
        match self.format {
            Format::Text => {
                let title = item.among_others.as_ref().map(|_| item.title.as_str());
                out.extend(report.text(title, self.terminal).as_bytes());
            }
            Format::Markdown => out.extend(report.markdown(&item.title).as_bytes()),
            Format::Html => page::write(self, &item, &summarizer, out)?,
            Format::Json => {
                write_json(out, &JsonLine { file: item.among_others, result: &summary })?;
            }
        }
        // The reports say these things themselves, but a saved one is not in front of the user.
        let mut notes = Vec::new();
        if self.format == Format::Json || item.saved_as.is_some() {
            notes.extend(unchecked(summary.confidence_level).map(|sentences| sentences.join(" ")));
            notes.extend((summary.query_matches == Some(0)).then(|| NO_MATCH.to_owned()));
        }
        Ok(notes)
    }
}
