//! Kaldi's `text`: `utterance_id words…`

use earmark_transcript::{Turn, Word};

pub(crate) fn read(text: &str) -> Vec<Turn> {
    let utterance = |line: &str| {
        let mut fields = line.split_whitespace();
        let id = fields.next()?.into();
        Some(Turn { id: Some(id), words: fields.map(Word::new).collect(), ..Turn::default() })
    };
    text.lines().filter_map(utterance).collect()
}
