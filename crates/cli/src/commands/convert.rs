use anyhow::Result;
use earmark::{Input, Notice, TranscriptFormat};

use crate::batch::{BatchArgs, Item, Job};
use crate::output::{Formats, OutputArgs};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  earmark convert meeting.json
  earmark convert call.ctm --speakers call.rttm -o call.vtt
  earmark convert teams.vtt --second whisper.json --second youtube.srt -o best.json
  earmark convert talk.mp3 --model ggml-base.bin -o talk.srt
  earmark convert calls/ --format srt -o subtitles/")]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    output: OutputArgs<Convert>,
}

struct Convert(TranscriptFormat);

pub fn run(args: Args) -> Result<()> {
    let output = args.output.validate()?;
    args.batch.run(&args.batch.options(), &output, &Convert(output.format))
}

impl Formats for Convert {
    type Format = TranscriptFormat;

    const DEFAULT: TranscriptFormat = TranscriptFormat::Text;

    fn offers(_: &TranscriptFormat) -> bool {
        true
    }

    fn spares(file: &Input) -> bool {
        file.is_foreign_transcript()
    }
}

impl Job for Convert {
    fn extension(&self) -> &'static str {
        match self.0 {
            TranscriptFormat::Text => "txt",
            TranscriptFormat::Json => "json",
            TranscriptFormat::Ctm => "ctm",
            TranscriptFormat::Srt => "srt",
            TranscriptFormat::Vtt => "vtt",
        }
    }

    fn separator(&self) -> Option<&'static str> {
        match self.0 {
            TranscriptFormat::Text => Some("\n"),
            TranscriptFormat::Json | TranscriptFormat::Ctm => Some(""),
            TranscriptFormat::Srt | TranscriptFormat::Vtt => None,
        }
    }

    fn is_sorted(&self) -> bool {
        self.0 == TranscriptFormat::Ctm
    }

    fn render(&self, item: Item, out: &mut Vec<u8>, notices: &mut Vec<Notice>) -> Result<()> {
        Ok(item.recording.write(out, self.0, item.among_others, notices)?)
    }
}
