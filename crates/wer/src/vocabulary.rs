//! Numbers for strings, so that the aligner compares integers.

use earmark_transcript::CompactString;
use foldhash::HashMap;

/// Gives each distinct string a number, counting from 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    ids: HashMap<CompactString, u32>,
    texts: Vec<CompactString>,
}

impl Vocabulary {
    #[inline]
    pub fn id(&mut self, text: &str) -> u32 {
        self.ids.get(text).copied().unwrap_or_else(|| {
            let id = self.texts.len() as u32;
            self.ids.insert(text.into(), id);
            self.texts.push(text.into());
            id
        })
    }

    pub fn text(&self, id: u32) -> &str {
        &self.texts[id as usize]
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(CompactString::as_str)
    }
}
