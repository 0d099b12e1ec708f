use std::io::Write;

use anyhow::Result;
use earmark_formats::Output as Syntax;
use earmark_report::{escape, write_json};

use crate::batch::{BatchArgs, Item, Job, JsonLine};
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark convert meeting.json
  earmark convert call.ctm --speakers call.rttm -o call.vtt
  earmark convert calls/ --format srt -o subtitles/")]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Ctm,
    Srt,
    #[value(alias = "webvtt")]
    Vtt,
}

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    args.batch.run(&output, &output.format)
}

impl Job for Format {
    fn extension(&self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Json => "json",
            Self::Ctm => "ctm",
            Self::Srt => "srt",
            Self::Vtt => "vtt",
        }
    }

    fn separator(&self) -> Option<&'static str> {
        match self {
            Self::Text => Some("\n"),
            Self::Json | Self::Ctm => Some(""),
            Self::Srt | Self::Vtt => None,
        }
    }

    fn render(&self, mut item: Item, out: &mut Vec<u8>) -> Result<Vec<String>> {
        // CTM always names its recordings, and JSON Lines must if they are to stay apart.
        if item.among_others.is_some() || matches!(self, Self::Ctm) {
            item.transcript.recording.get_or_insert_with(|| item.stem.to_string_lossy().into());
        }
        let is_empty = item.transcript.word_count() == 0;
        let notes = Vec::from_iter(is_empty.then(|| "it has no words".to_owned()));
        let syntax = match self {
            Self::Json => {
                write_json(out, &JsonLine { file: item.among_others, result: &item.transcript })?;
                return Ok(notes);
            }
            Self::Text if item.among_others.is_some() => {
                writeln!(out, "==> {} <==", escape::terminal(&item.title))?;
                Syntax::Text
            }
            Self::Text => Syntax::Text,
            Self::Ctm => Syntax::Ctm,
            Self::Srt => Syntax::Srt,
            Self::Vtt => Syntax::Vtt,
        };
        earmark_formats::write(&[item.transcript], syntax, out)?;
        Ok(notes)
    }
}
