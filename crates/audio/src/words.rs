//! Whisper's tokens to words with times and confidences.

use earmark_transcript::{Confidence, Turn, Word, ends_sentence, split_words};

use crate::error::time;
use crate::windows::Window;

/// A word takes at most this many seconds, and so many more for each byte. Before that was a pause.
const LONGEST: (f64, f64) = (0.3, 0.08);
/// A pause of this many seconds ends a turn at the end of a sentence, and this long a one anywhere.
const PAUSES: (f64, f64) = (0.3, 3.0);

/// A piece of Whisper's text, which may be part of a character.
pub(crate) struct Token {
    pub bytes: Vec<u8>,
    pub probability: f32,
    /// Seconds into the window.
    pub end: f64,
}

/// The words that were said. Whisper's notes on sounds, such as "[Music]" and "♪", are not among them.
pub(crate) fn words(tokens: &[Token], window: &Window) -> Vec<Word> {
    let bytes: Vec<u8> = tokens.iter().flat_map(|token| &token.bytes).copied().collect();
    let owners: Vec<usize> =
        tokens.iter().enumerate().flat_map(|(at, it)| it.bytes.iter().map(move |_| at)).collect();
    // Half a character becomes spaces, so that each byte keeps its place.
    let chunks =
        bytes.utf8_chunks().map(|it| it.valid().to_owned() + &" ".repeat(it.invalid().len()));
    let text = without_notes(chunks.collect());

    let (mut words, mut from) = (Vec::new(), 0);
    for word in split_words(&text) {
        let at = from + text[from..].find(&*word.text).unwrap_or(0);
        from = at + word.text.len();
        // A full stop's probability says nothing of the word, and its time is that of the pause.
        let Some(first) = word.text.find(char::is_alphanumeric) else { continue };
        let last = word.text.trim_end_matches(|c: char| !c.is_alphanumeric()).len() - 1;
        let (first, last) = (owners[at + first], owners[at + last]);
        let scores =
            tokens[first..=last].iter().map(|it| f64::from(it.probability).clamp(0.0, 1.0));
        let score = scores.sum::<f64>() / (last + 1 - first) as f64;

        let end = tokens[last].end;
        let after = first.checked_sub(1).map_or(0.0, |before| tokens[before].end);
        let start = after.max(end - LONGEST.0 - LONGEST.1 * word.text.len() as f64).min(end);
        let span = window.place(start..end);
        let [start, end] =
            [span.start, span.end].map(|it| Some(time((it * 100.0).round() / 100.0)));
        let confidence = Confidence::new((score * 1e4).round() / 1e4).ok();
        words.push(Word { start, end, confidence, ..word });
    }
    words
}

/// Blanks what is in brackets or between asterisks.
fn without_notes(mut text: String) -> String {
    for (open, close) in [('[', ']'), ('(', ')'), ('*', '*')] {
        let mut from = 0;
        while let Some(start) = text[from..].find(open).map(|at| from + at)
            && let Some(end) = text[start + 1..].find(close).map(|at| start + at + 2)
        {
            // Inside a sentence, round brackets hold what was said, and asterisks hide letters.
            let before = text[..start].trim_end();
            if open == '[' || before.is_empty() || ends_sentence(before) {
                text.replace_range(start..end, &" ".repeat(end - start));
            }
            from = end;
        }
    }
    text
}

pub(crate) fn turns(words: Vec<Word>) -> Vec<Turn> {
    let go_together = |before: &Word, word: &Word| {
        let pause = word.start.zip(before.end).map_or(0.0, |(a, b)| a.seconds() - b.seconds());
        pause < if ends_sentence(&before.text) { PAUSES.0 } else { PAUSES.1 }
    };
    words.chunk_by(go_together).map(|words| Turn::new(words.to_vec())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::windows::tests::pack;

    fn heard(tokens: &[(&[u8], f32, f64)]) -> Vec<(String, f64, f64, f64)> {
        let token = |&(bytes, probability, end): &(&[u8], _, _)| Token {
            bytes: bytes.into(),
            probability,
            end,
        };
        let tokens: Vec<_> = tokens.iter().map(token).collect();
        let shown = |word: Word| {
            let [start, end] = [word.start, word.end].map(|it| it.unwrap().seconds());
            (word.text.to_string(), start, end, word.confidence.unwrap().get())
        };
        words(&tokens, &pack(100..200, |_| 0.0)[0]).into_iter().map(shown).collect()
    }

    #[test]
    fn pieces_join_and_punctuation_does_not_count() {
        let words =
            heard(&[(b" Har", 0.5, 0.2), (b"bor", 1.0, 0.5), (b".", 0.1, 1.0), (b" Go", 0.9, 4.0)]);
        assert_eq!(words, [("Harbor.".into(), 10.0, 10.5, 0.75), ("Go".into(), 13.54, 14.0, 0.9)]);
    }

    #[test]
    fn a_character_may_span_tokens_or_be_cut_off() {
        let (we, half) = ("我们".as_bytes(), &"好".as_bytes()[..2]);
        let words = heard(&[(&we[..2], 0.5, 0.1), (&we[2..], 1.0, 0.4), (half, 0.2, 0.5)]);
        assert_eq!(words, [("我".into(), 10.0, 10.4, 0.75), ("们".into(), 10.1, 10.4, 1.0)]);
    }

    #[test]
    fn notes_on_sounds_are_dropped() {
        let text = " (upbeat music) ♪ Yes [BLANK_AUDIO] (and no), f**k. *laughs*";
        let words: Vec<_> =
            heard(&[(text.as_bytes(), 1.0, 1.0)]).into_iter().map(|it| it.0).collect();
        assert_eq!(words, ["Yes", "(and", "no),", "f**k."]);
    }
}
