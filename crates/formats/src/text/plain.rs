//! Plain text.

use earmark_transcript::{Transcript, Turn};

use crate::lines::lines;

pub(crate) fn read(text: &str) -> Transcript {
    let lines = lines(text).filter(|line| !line.text.is_empty());
    Transcript::new(lines.map(|line| Turn::from_text(line.text)).collect())
}
