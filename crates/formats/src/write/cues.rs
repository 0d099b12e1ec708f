//! Cuts a transcript into cues, and cues into lines.

use earmark_transcript::{Time, Transcript, Turn, Word, is_cjk};

use super::WriteError;
use super::times::{self, SECONDS_PER_WORD, Span, milliseconds};
use crate::turns::{ends_sentence, unspaced_sides};

/// The usual length of a subtitle's line. A Chinese or Japanese character counts as two.
const LINE_CHARS: usize = 42;
const CUE_LINES: usize = 2;
/// The longest, in seconds, that a cue of timed words stays up.
const CUE_SECONDS: f64 = 7.0;

pub(super) struct Cue<'a> {
    pub(super) speaker: Option<&'a str>,
    /// In milliseconds.
    pub(super) span: [u64; 2],
    pub(super) words: &'a [Word],
}

/// The cues in the order of their starts. `indent` gives the width of a speaker's label.
pub(super) fn cues(
    transcript: &Transcript,
    indent: fn(Option<&str>) -> usize,
) -> Result<Vec<Cue<'_>>, WriteError> {
    let spans = times::spans(transcript)?;
    let mut cues = Vec::new();
    for (turn, range) in transcript.turn_ranges() {
        let (spans, speaker) = (&spans[range], turn.speaker.as_deref());
        let mut from = 0;
        while from < spans.len() {
            let to = from + cue_len(turn, &turn.words[from..], &spans[from..], indent(speaker));
            let start = turn
                .start
                .filter(|_| from == 0)
                .map_or(spans[from][0], |it| it.seconds().min(spans[0][0]));
            let end =
                turn.end.filter(|_| to == spans.len()).map_or(spans[to - 1][1], Time::seconds);
            cues.push(Cue {
                speaker,
                span: [start, end].map(milliseconds),
                words: &turn.words[from..to],
            });
            from = to;
        }
    }
    cues.sort_by_key(|cue| cue.span[0]);
    // A cue of no length is never shown. It gets the time to be read, or what there is before the next.
    let mut next = u64::MAX;
    for same_start in cues.chunk_by_mut(|a, b| a.span[0] == b.span[0]).rev() {
        for Cue { span: [start, end], words, .. } in same_start.iter_mut() {
            if end <= start {
                *end = next.min(*start + milliseconds(SECONDS_PER_WORD * words.len() as f64));
            }
        }
        next = same_start[0].span[0];
    }
    Ok(cues)
}

/// How many of `words` the next cue takes: all that fit, or those up to a sentence's end.
fn cue_len(turn: &Turn, words: &[Word], spans: &[Span], indent: usize) -> usize {
    // Cutting a cue or segment of untimed words invents times, so only a long one is cut.
    let keep_whole = words[0].start.is_none() && turn.end.is_some();
    let (most_lines, most_seconds) =
        if keep_whole { (5 * CUE_LINES, f64::INFINITY) } else { (CUE_LINES, CUE_SECONDS) };
    let room = wrap(words, indent, LINE_CHARS).take(most_lines).map(<[Word]>::len).sum();
    let fitting = spans[..room].iter().take_while(|[_, end]| end - spans[0][0] <= most_seconds);
    match fitting.count() {
        all if all == words.len() => all,
        some => words[..some].iter().rposition(ends_sentence).map_or(some.max(1), |last| last + 1),
    }
}

/// The fewest lines that hold `words`, about equal in length. The first is `indent` shorter.
pub(super) fn lines(words: &[Word], indent: usize) -> impl Iterator<Item = &[Word]> {
    let count = wrap(words, indent, LINE_CHARS).count();
    let least = if count == 1 {
        LINE_CHARS
    } else {
        (indent + words.iter().map(|it| width(&it.text)).sum::<usize>()) / count
    };
    let even = (least..LINE_CHARS).find(|&limit| wrap(words, indent, limit).count() == count);
    wrap(words, indent, even.unwrap_or(LINE_CHARS))
}

fn wrap(mut words: &[Word], mut used: usize, limit: usize) -> impl Iterator<Item = &[Word]> {
    std::iter::from_fn(move || {
        used += width(&words.first()?.text);
        let overflow = words.array_windows().position(|[last, word]| {
            used += usize::from(!word.attached) + width(&word.text);
            // A line break is read as a space, except in scripts that have none.
            used > limit
                && (!word.attached
                    || unspaced_sides(&last.text, &word.text) == [true; 2]
                    || used > 2 * limit)
        });
        used = 0;
        words.split_off(..overflow.map_or(words.len(), |at| at + 1))
    })
}

pub(super) fn width(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.chars().map(|c| 1 + usize::from(is_cjk(c))).sum()
    }
}
