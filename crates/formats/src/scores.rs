//! Which scores are confidences, and which carry no information.

use earmark_transcript::{Confidence, InvalidConfidence, Transcript};

use crate::Format;
use crate::notice::{NoticeKind, Notices};

/// How far past 1 a decoder's rounding may take a probability.
pub(crate) const OVERSHOOT: f64 = 0.01;
/// Fewer scores than this may well be equal by chance.
const ENOUGH_TO_VARY: usize = 5;

pub(crate) fn probability(value: f64) -> Result<Confidence, InvalidConfidence> {
    Confidence::new(if (1.0..=1.0 + OVERSHOOT).contains(&value) { 1.0 } else { value })
}

/// Drops scores that never vary, and those of segments whose words have their own.
pub(crate) fn settle(transcripts: &mut [Transcript], format: Format, notices: &mut Notices) {
    if format == Format::Json {
        return;
    }
    let turns = || transcripts.iter().flat_map(|transcript| &transcript.turns);
    let is_placeholder = |score: Confidence| score.get() == 0.0 || score.get() == 1.0;
    // ElevenLabs fills in a logarithm of 0 where it has no score.
    let certain =
        || turns().flat_map(|turn| &turn.words).all(|w| w.confidence.is_none_or(is_placeholder));
    let enough = if format == Format::ElevenLabs && certain() { 1 } else { ENOUGH_TO_VARY };
    // A CTM keeps a constant score, because NCE is defined for one. Segments keep theirs, because
    // Whisper gives one score to all the segments of a 30-second window.
    let flat_words = Confidence::constant(
        turns().flat_map(|turn| &turn.words).filter_map(|w| w.confidence),
        enough,
    )
    .is_some_and(|score| format != Format::Ctm || is_placeholder(score));
    let flat_turns = Confidence::constant(
        turns().flat_map(|turn| turn.words.iter().map_while(|_| turn.confidence)),
        enough,
    )
    .is_some_and(is_placeholder);
    if flat_words || flat_turns {
        notices.say(NoticeKind::Skipped, None, "skipped the confidences, which are all the same");
    }
    for turn in transcripts.iter_mut().flat_map(|transcript| &mut transcript.turns) {
        if flat_words {
            turn.words.iter_mut().for_each(|word| word.confidence = None);
        }
        if flat_turns || turn.words.iter().any(|word| word.confidence.is_some()) {
            turn.confidence = None;
        }
    }
}
