use std::borrow::Cow;
use std::io::{self, Write};

use earmark_transcript::{Transcript, Word, join_words};

use super::one_line;
use crate::Format;
use crate::text::labels::{UNKNOWN, bracketed};
use crate::text::plain::{HEADING, has_speakers};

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
        out.write_all(render(transcript).as_bytes())?;
    }
    Ok(())
}

/// Writes `Name: text`, or else `[Name]: text` if the reader would split those lines otherwise, as
/// when a name is long or the speech itself looks like a label.
fn render(transcript: &Transcript) -> String {
    let words: Vec<&Word> = transcript.words().collect();
    let turns = transcript.speaker_turns().into_iter();
    let turns: Vec<_> = turns.map(|(name, range)| (name.map(one_line), range)).collect();
    let join = |label: &dyn Fn(Option<&str>) -> Cow<str>| {
        let mut text = String::new();
        for (name, range) in &turns {
            let speech = join_words(words[range.clone()].iter().copied());
            text.extend([&*label(name.as_deref()), &one_line(&speech), "\n"]);
        }
        text
    };
    // Among named speakers, a line without a label would continue the turn above it.
    let named = turns.iter().any(|(name, _)| name.is_some());
    let plain = join(&|name| match name {
        Some(name) => format!("{name}: ").into(),
        None if named => bracketed(UNKNOWN).into(),
        None => "".into(),
    });
    let speakers = turns.iter().map(|(name, _)| name.as_deref().or(named.then_some("")));
    if matches!(crate::detect(plain.as_bytes()), Ok(Format::Text)) && has_speakers(&plain, speakers)
    {
        return plain;
    }
    drop(plain);
    join(&|name| bracketed(name.unwrap_or(UNKNOWN)).into())
}
