//! Times for the formats that cannot do without them.

use earmark_transcript::{Time, Transcript, Turn};

use super::WriteError;

/// The pace assumed after the last known time.
pub(super) const SECONDS_PER_WORD: f64 = 0.4;

/// A word's start and end, in seconds.
pub(super) type Span = [f64; 2];

pub(super) fn milliseconds(seconds: f64) -> u64 {
    (seconds * 1e3).round() as u64
}

/// Each word's span. Words without times share evenly what lies between the nearest known ones. No
/// word starts before the one before it in its turn, so that sorting by time keeps sentences whole.
pub(super) fn spans(transcript: &Transcript) -> Result<Vec<Span>, WriteError> {
    let edges: Vec<_> = transcript.turns.iter().flat_map(known_edges).collect();
    if !edges.is_empty() && edges.iter().all(Option::is_none) {
        return Err(WriteError::NoTimes);
    }
    // Edges alternate: a start, an end. Time passes only from a start to its end.
    let words_until = |edge: usize| edge.div_ceil(2) as f64;
    let mut filled: Vec<f64> = Vec::with_capacity(edges.len());
    let known = edges
        .iter()
        .enumerate()
        .filter_map(|(at, edge)| Some((at, Some(edge.as_ref()?.seconds()))));
    for (at, time) in known.chain([(edges.len(), None)]) {
        let from = filled.len().saturating_sub(1);
        let since = filled.last().copied().unwrap_or(0.0);
        let words = (words_until(at) - words_until(from)).max(1.0);
        let pace = time.map_or(SECONDS_PER_WORD, |time| (time - since).max(0.0) / words);
        filled.extend(
            (filled.len()..at).map(|edge| since + pace * (words_until(edge) - words_until(from))),
        );
        filled.extend(time);
    }
    let mut spans: Vec<Span> = filled.as_chunks().0.to_vec();
    for (_, range) in transcript.turn_ranges() {
        let mut latest = 0.0;
        for [start, end] in &mut spans[range] {
            latest = start.max(latest);
            (*start, *end) = (latest, end.max(latest));
        }
    }
    Ok(spans)
}

fn known_edges(turn: &Turn) -> impl Iterator<Item = Option<Time>> {
    turn.words.iter().zip(1..).flat_map(|(word, count)| {
        let start = word.start.or(turn.start.filter(|_| count == 1));
        [start, word.end.or(turn.end.filter(|_| count == turn.words.len()))]
    })
}
