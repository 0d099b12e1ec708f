//! Cuts runs of words into turns, and merges channels.

use earmark_transcript::{
    CompactString, Diarization, SpeakerSpan, Time, Transcript, Turn, Word, is_unspaced,
};

/// The silence, in seconds, that ends a turn where no speaker is known.
const PAUSE: f64 = 0.7;
/// The silence, in seconds, in which another channel's words may come between a channel's own.
const OPENING: f64 = 0.45;

fn silence_before(words: &[Word], at: usize) -> f64 {
    let last = words[at - 1].end.or(words[at - 1].start);
    last.zip(words[at].start).map_or(0.0, |(end, start)| start.seconds() - end.seconds())
}

pub(crate) fn ends_sentence(word: &Word) -> bool {
    earmark_transcript::ends_sentence(&word.text)
}

/// Whether `before` ends, and whether `after` begins, in a script without spaces.
pub(crate) fn unspaced_sides(before: &str, after: &str) -> [bool; 2] {
    let letter = |c: &char| c.is_alphanumeric();
    // The search is short, or a long run of punctuation would be searched once for each mark.
    let sides = [before.chars().rev().take(8).find(letter), after.chars().find(letter)];
    sides.map(|side| side.is_some_and(is_unspaced))
}

/// Cuts the turns that have no speaker at pauses.
pub(crate) fn cut_at_pauses(turns: Vec<Turn>) -> Vec<Turn> {
    let cut = |turn: Turn| match turn.speaker {
        Some(_) => vec![turn],
        None => turn.split_where(|words, at| silence_before(words, at) >= PAUSE),
    };
    turns.into_iter().flat_map(cut).collect()
}

/// Merges one recording's turns by time, if they lie on several channels, and names unknown
/// speakers after their channel. A channel keeps its order, and is interrupted only at a silence or
/// a sentence's end, so that people who talk at once do not alternate word by word.
pub(crate) fn merge_channels(mut turns: Vec<Turn>) -> Vec<Turn> {
    if turns.iter().all(|turn| turn.channel == turns[0].channel) {
        return turns;
    }
    turns.sort_by(|a, b| a.channel.cmp(&b.channel));
    let opens = |words: &[Word], at: usize| {
        at == 0 || silence_before(words, at) >= OPENING || ends_sentence(&words[at - 1])
    };
    let mut openings = Vec::new();
    for Turn { words, channel, .. } in &turns {
        let starts = (0..words.len()).filter(|&at| opens(words, at)).map(|at| words[at].start);
        openings.extend(starts.map(|start| (start, channel.clone())));
    }
    openings.sort_unstable();

    let mut merged = Vec::new();
    for mut turn in turns {
        let channel = turn.channel.clone();
        turn.speaker = turn.speaker.or_else(|| channel.clone());
        let follows_another = |start| {
            let earlier =
                openings.partition_point(|(time, other)| (*time, other) < (start, &channel));
            openings[..earlier].last().is_some_and(|(_, other)| *other != channel)
        };
        for part in
            turn.split_where(|words, at| opens(words, at) && follows_another(words[at].start))
        {
            let latest = merged.last().filter(|(_, last): &&(_, Turn)| last.channel == channel);
            merged.push((part.start.max(latest.and_then(|(start, _)| *start)), part));
        }
    }
    merged.sort_by_key(|(start, _)| *start);
    merged.into_iter().map(|(_, turn)| turn).collect()
}

/// Names the speakers of a transcript that has none, from its file's own list of spans.
pub(crate) fn join_spans(
    mut transcript: Transcript,
    spans: impl Iterator<Item = (Option<CompactString>, Option<Time>, Option<Time>)>,
) -> Transcript {
    if transcript.turns.iter().all(|turn| turn.speaker.is_none()) {
        let spans = spans.filter_map(|(speaker, start, end)| {
            Some(SpeakerSpan {
                speaker: speaker.filter(|name| !name.is_empty())?,
                start: start?,
                end: end?,
            })
        });
        let diarization = Diarization { recording: "".into(), spans: spans.collect() };
        // Without spans or times, the speakers stay unknown.
        transcript.join_speakers(&[diarization], "").ok();
    }
    transcript
}

/// Some programs write each word as a segment. Joins those into turns of timed words.
pub(crate) fn join_single_words(turns: &mut Vec<Turn>) {
    /// With fewer, they may be short answers.
    const LEAST: usize = 4;
    let is_bare = |turn: &Turn| {
        turn.start.is_some()
            && turn.id.is_none()
            && turn.words.iter().all(|word| word.start.is_none())
    };
    let singles = turns.iter().filter(|turn| turn.words.len() == 1).count();
    if singles < LEAST || 10 * singles < 9 * turns.len() || !turns.iter().all(is_bare) {
        return;
    }
    let mut joined: Vec<Turn> = Vec::new();
    for Turn { speaker, channel, start, end, confidence, words, .. } in std::mem::take(turns) {
        if joined.last().is_none_or(|last| (&last.speaker, &last.channel) != (&speaker, &channel)) {
            joined.push(Turn { speaker, channel, start, ..Turn::default() });
        }
        let Some(turn) = joined.last_mut() else { continue };
        turn.end = turn.end.max(end);
        for word in words {
            let follows = |last: &Word| unspaced_sides(&last.text, &word.text) == [true; 2];
            let attached = word.attached || turn.words.last().is_some_and(follows);
            turn.words.push(Word { start, end, confidence, attached, ..word });
        }
    }
    *turns = cut_at_pauses(joined);
}
