//! Numbers for strings, so that the aligner compares integers.

use earmark_transcript::CompactString;
use foldhash::HashMap;

/// How many bytes are read at once. A shorter string is its own key, with its length as the last byte.
const WINDOW: usize = size_of::<u128>();
const EACH_BYTE: u128 = u128::MAX / 0xFF;

/// Gives each distinct string a number, counting from 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    short: HashMap<(u64, u64), u32>,
    long: HashMap<CompactString, u32>,
    texts: Vec<CompactString>,
}

/// Something that is worked out once for each id.
pub(crate) struct Memo<T>(Vec<Option<T>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Memo<T> {
    #[inline]
    pub fn get(&mut self, id: u32, work: impl FnOnce() -> T) -> T {
        if self.0.len() <= id as usize {
            self.0.resize(id as usize + 1, None);
        }
        *self.0[id as usize].get_or_insert_with(work)
    }
}

impl Vocabulary {
    /// With room for the words of a short pair.
    pub fn new() -> Self {
        const WORDS: usize = 48;
        let short = HashMap::with_capacity_and_hasher(WORDS, Default::default());
        Self { short, long: HashMap::default(), texts: Vec::with_capacity(WORDS) }
    }

    #[inline]
    pub fn id(&mut self, text: &str) -> u32 {
        if text.len() < WINDOW {
            let mut window = [0; WINDOW];
            window[..text.len()].copy_from_slice(text.as_bytes());
            return self.short_id(u128::from_le_bytes(window), text.len(), || text);
        }
        *self.long.entry(text.into()).or_insert_with(|| add(&mut self.texts, text))
    }

    /// Appends the id of each white-space-separated word of `text`.
    ///
    /// Scoring short utterances is bound by this loop. It finds the end of an ASCII word and makes
    /// its key from one load, without a branch on the word's length.
    pub fn split(&mut self, text: &str, ids: &mut Vec<u32>) {
        let bytes = text.as_bytes();
        let Some(last_window) = bytes.len().checked_sub(WINDOW) else {
            return ids.extend(text.split_whitespace().map(|word| self.id(word)));
        };
        let mut at = 0;
        while at < bytes.len() {
            let from = at.min(last_window);
            let Some(&window) = bytes[from..].first_chunk() else { break };
            let window = u128::from_le_bytes(window) >> (8 * (at - from));
            // The top bit of the first byte that is a space, a control character or not ASCII.
            let stops = (window.wrapping_sub(EACH_BYTE * 0x21) | window) & (EACH_BYTE * 0x80);
            let len = stops.trailing_zeros() as usize / 8;
            if len < WINDOW && matches!(bytes.get(at + len).unwrap_or(&b' '), b' ' | b'\n') {
                if len > 0 {
                    let word = window & ((1 << (8 * len)) - 1);
                    ids.push(self.short_id(word, len, || &text[at..at + len]));
                }
                at += len + 1;
            } else {
                let rest = text[at..].trim_start();
                let word = rest.split_whitespace().next();
                ids.extend(word.map(|word| self.id(word)));
                at = bytes.len() - rest.len() + word.map_or(0, str::len);
            }
        }
    }

    #[inline]
    fn short_id<'a>(&mut self, bytes: u128, len: usize, text: impl FnOnce() -> &'a str) -> u32 {
        let key = (bytes as u64, (bytes >> 64) as u64 | (len as u64) << 56);
        match self.short.get(&key) {
            Some(&id) => id,
            None => *self.short.entry(key).or_insert(add(&mut self.texts, text())),
        }
    }

    pub fn text(&self, id: u32) -> &str {
        &self.texts[id as usize]
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(CompactString::as_str)
    }
}

#[cold]
fn add(texts: &mut Vec<CompactString>, text: &str) -> u32 {
    texts.push(text.into());
    texts.len() as u32 - 1
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn split_is_split_whitespace(text in "([ab]{0,18}[ \n\t\0é!\u{7F}\u{A0}\u{3000}]{0,2}){0,12}") {
            let (mut vocabulary, mut ids) = (Vocabulary::default(), Vec::new());
            vocabulary.split(&text, &mut ids);
            let words: Vec<&str> = text.split_whitespace().collect();
            prop_assert_eq!(&ids.iter().map(|&id| vocabulary.text(id)).collect::<Vec<_>>(), &words);
            prop_assert_eq!(words.iter().map(|word| vocabulary.id(word)).collect::<Vec<_>>(), ids);
        }
    }
}
