//! Speakers' names in text and SRT, which have only a convention for them.

use earmark_transcript::Transcript;

pub(super) struct Line {
    /// What comes before the name.
    pub(super) above: String,
    pub(super) speaker: Option<String>,
    /// With its line end.
    pub(super) text: String,
}

/// Writes `Name: text` if that reads back as `transcript`. If not, as when a name is long or the
/// speech itself looks like a label, writes `[Name]: text`, and `[]: text` for an unknown speaker.
pub(super) fn render(lines: &[Line], transcript: &Transcript) -> String {
    let join = |label: fn(Option<&str>) -> String| {
        let mut text = String::new();
        for line in lines {
            text.extend([&*line.above, &label(line.speaker.as_deref()), &line.text]);
        }
        text
    };
    let plain = join(|name| name.map(|name| format!("{name}: ")).unwrap_or_default());
    match crate::read(plain.as_bytes(), None).as_deref() {
        Ok([read]) if speech(read).eq(speech(transcript)) => plain,
        _ => join(|name| format!("[{}]: ", name.unwrap_or_default().replace("]:", "] :"))),
    }
}

/// Each character that is not white space, and who says it.
fn speech(transcript: &Transcript) -> impl Iterator<Item = (Option<&str>, char)> {
    transcript.turns.iter().flat_map(|turn| {
        let characters = turn.words.iter().flat_map(|word| word.text.chars());
        let shown = characters.filter(|&c| {
            !c.is_whitespace() && !super::is_unsafe(c) && c != char::REPLACEMENT_CHARACTER
        });
        shown.map(|c| (turn.speaker.as_deref(), c))
    })
}
