use std::io::{self, Write};

use earmark_transcript::{Transcript, Word, join_words};

use super::labelled::{self, Line};
use super::one_line;
use crate::text::plain::HEADING;

pub(super) fn write(transcripts: &[Transcript], out: &mut dyn Write) -> io::Result<()> {
    for (transcript, number) in transcripts.iter().zip(1..) {
        if transcripts.len() > 1 {
            let name = transcript
                .recording
                .clone()
                .unwrap_or_else(|| format!("recording-{number}").into());
            let gap = if number > 1 { "\n" } else { "" };
            writeln!(out, "{gap}{}{}{}", HEADING[0], one_line(&name), HEADING[1])?;
        }
        let words: Vec<&Word> = transcript.words().collect();
        let lines = transcript.speaker_turns().into_iter().map(|(speaker, range)| Line {
            above: String::new(),
            speaker: speaker.map(|name| one_line(name).into_owned()),
            text: one_line(&join_words(words[range].iter().copied())).into_owned() + "\n",
        });
        out.write_all(labelled::render(&lines.collect::<Vec<_>>(), transcript).as_bytes())?;
    }
    Ok(())
}
