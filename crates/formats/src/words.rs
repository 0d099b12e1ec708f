//! Builds words and turns from a recognizer's entries: words, pieces of words and punctuation.

use std::mem::take;

use earmark_transcript::{CompactString, Confidence, Time, Turn, Word};

use crate::turns::{cut_at_pauses, unspaced_sides};

/// Marks that belong to the word after them.
const OPENING: [char; 14] =
    ['(', '[', '{', '¿', '¡', '“', '‘', '«', '„', '「', '『', '$', '£', '#'];
/// Signs that are spoken as words.
const SPOKEN: [&str; 4] = ["&", "+", "=", "@"];

/// A recognizer's entry, before it is known to be a word.
pub(crate) fn entry(
    text: impl Into<CompactString>,
    start: Option<Time>,
    end: Option<Time>,
    confidence: Option<Confidence>,
) -> Word {
    Word { start, end, confidence, ..Word::new(text) }
}

pub(crate) fn is_speech(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}

/// Whether `text` is a transcriber's note, such as `<inaudible>`.
pub(crate) fn is_tag(text: &str) -> bool {
    text.starts_with('<') && text.ends_with('>')
}

/// Collects entries into turns, with a new turn wherever the speaker changes.
#[derive(Default)]
pub(crate) struct Words {
    turns: Vec<Turn>,
    speaker: Option<CompactString>,
    words: Vec<Word>,
    /// The sum and count of the scores of the last word's pieces, once it has several.
    pieces: Option<(f64, f64)>,
    /// Marks that wait for their word.
    opening: CompactString,
    /// A token of marks after a space. The next token shows which word it belongs to.
    loose: Option<CompactString>,
}

impl Words {
    /// Names who says the next words. Where nobody is named, the last speaker goes on.
    pub(crate) fn speaker(&mut self, speaker: Option<impl Into<CompactString>>) {
        let speaker = speaker.map(Into::into).filter(|speaker| !speaker.is_empty());
        if speaker.is_some() && speaker != self.speaker {
            self.end_turn();
            self.speaker = speaker;
        }
    }

    /// Adds an entry that stands alone. The words of one that has several share its times.
    pub(crate) fn word(&mut self, entry: Word) {
        self.attach_loose();
        // Nearly every entry is one ASCII word, after a space or not.
        let text = entry.text.strip_prefix(' ').unwrap_or(&entry.text);
        if text.bytes().all(|byte| byte.is_ascii_graphic()) {
            let is_whole = text.len() == entry.text.len();
            return self.push(if is_whole { entry } else { Word { text: text.into(), ..entry } });
        }
        for text in entry.text.split_whitespace() {
            self.push(Word { text: text.into(), alternative: None, ..entry });
        }
    }

    /// Adds an entry of Whisper's kind, where only a leading space starts a word. In scripts
    /// without spaces each entry stays a word.
    pub(crate) fn token(&mut self, entry: Word) {
        match self.words.last() {
            _ if entry.text.starts_with(char::is_whitespace) => self.first_piece(entry),
            Some(last) if unspaced_sides(&last.text, &entry.text).contains(&true) => {
                self.word(Word { attached: true, ..entry });
            }
            _ => self.piece(entry),
        }
    }

    /// Begins a word that more pieces may continue.
    pub(crate) fn first_piece(&mut self, entry: Word) {
        if is_speech(&entry.text) || SPOKEN.contains(&entry.text.trim()) {
            return self.word(entry);
        }
        self.attach_loose();
        self.loose = Some(entry.text);
    }

    #[inline]
    fn attach_loose(&mut self) {
        if let Some(marks) = self.loose.take() {
            self.word(Word::new(marks));
        }
    }

    /// Continues the last word.
    pub(crate) fn piece(&mut self, mut entry: Word) {
        if let Some(marks) = self.loose.take() {
            entry.text.insert_str(0, &marks);
            return self.first_piece(entry);
        }
        if let Some(last) = self.words.last_mut().filter(|_| self.opening.is_empty()) {
            let end = entry.text.find(char::is_whitespace).unwrap_or(entry.text.len());
            let rest = entry.text.split_off(end);
            last.text.push_str(&entry.text);
            if is_speech(&entry.text) {
                self.weigh(&entry);
            }
            entry.text = rest;
        }
        self.word(entry);
    }

    /// Counts a piece towards the last word's times, and its confidence: the mean of its pieces'.
    pub(crate) fn weigh(&mut self, piece: &Word) {
        let Some(last) = self.words.last_mut() else { return };
        let (sum, count) =
            self.pieces.get_or_insert(last.confidence.map_or((0.0, 0.0), |c| (c.get(), 1.0)));
        if let Some(confidence) = piece.confidence {
            *sum += confidence.get();
            *count += 1.0;
        }
        last.confidence = Confidence::new(*sum / *count).ok();
        last.start = last.start.or(piece.start);
        last.end = last.end.max(piece.end);
    }

    /// The last word so far, or nothing at a turn's start.
    pub(crate) fn last(&self) -> &str {
        self.words.last().map_or("", |word| &word.text)
    }

    /// Adds punctuation to the word that it belongs to. Its times and scores mean nothing.
    pub(crate) fn mark(&mut self, mark: &str) {
        let mark = mark.trim();
        match self.words.last_mut() {
            Some(last) if self.opening.is_empty() && !mark.starts_with(OPENING) => {
                last.text.push_str(mark);
            }
            _ => self.open(mark),
        }
    }

    /// Adds punctuation to the next word.
    pub(crate) fn open(&mut self, mark: &str) {
        self.opening.push_str(mark.trim());
    }

    fn push(&mut self, mut word: Word) {
        if !is_speech(&word.text) && !SPOKEN.contains(&word.text.as_str()) {
            // Stars alone are a masked word.
            return self.mark(word.text.trim_matches('*'));
        }
        if !self.opening.is_empty() {
            word.text.insert_str(0, &take(&mut self.opening));
        }
        word.attached = self.words.last().is_some_and(|last| {
            word.attached
                || !word.text.is_ascii() && unspaced_sides(&last.text, &word.text) == [true; 2]
        });
        // A word cannot end before it starts, though whisper.cpp's tokens may.
        word.end = word.end.map(|end| word.start.map_or(end, |start| end.max(start)));
        self.pieces = None;
        self.words.push(word);
    }

    /// Ends the turn, though the speaker may go on.
    pub(crate) fn end_turn(&mut self) {
        self.attach_loose();
        if !self.words.is_empty() {
            self.turns
                .push(Turn { speaker: self.speaker.clone(), ..Turn::new(take(&mut self.words)) });
        }
    }

    /// The turns of a format that has only words: cut at speaker changes, or else at pauses.
    pub(crate) fn into_turns(mut self) -> Vec<Turn> {
        self.end_turn();
        cut_at_pauses(self.turns)
    }

    /// The turns of one of the file's own segments, with its times, score and channel. If no entry
    /// was speech, the words come from `text`.
    pub(crate) fn into_segment(mut self, segment: Turn, text: &str) -> Vec<Turn> {
        self.end_turn();
        if self.turns.is_empty() && is_speech(text) {
            self.turns.push(Turn { speaker: self.speaker, ..Turn::from_text(text) });
        }
        if let Some(first) = self.turns.first_mut() {
            first.start = segment.start.or(first.start);
        }
        if let Some(last) = self.turns.last_mut() {
            last.end = segment.end.or(last.end);
        }
        for turn in &mut self.turns {
            turn.confidence = segment.confidence;
            turn.channel.clone_from(&segment.channel);
        }
        self.turns
    }
}
