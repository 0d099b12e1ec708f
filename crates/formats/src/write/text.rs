use std::io::{self, Write};

use earmark_transcript::Transcript;

use super::one_line;

pub(super) fn write(transcripts: &[Transcript], out: &mut dyn Write) -> io::Result<()> {
    for turn in transcripts.iter().flat_map(|transcript| &transcript.turns) {
        if let Some(speaker) = &turn.speaker {
            write!(out, "{}: ", one_line(speaker))?;
        }
        writeln!(out, "{}", one_line(&turn.text()))?;
    }
    Ok(())
}
