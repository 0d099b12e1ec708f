//! Finds the phrases that a recognizer repeats when it has lost the speech. They come with high
//! confidence, so only their shape gives them away.

use earmark_transcript::Time;

use super::speech::Speech;

/// The most words in a looping phrase.
const LONGEST_PHRASE: usize = 48;
/// People say a thing twice, and a short thing ("no, no, no") more often.
const FEWEST_TIMES: usize = 3;
const FEWEST_BYTES: usize = 36;
/// Nobody says this many words in a second. The fastest talkers reach about seven.
const IMPOSSIBLE_PACE: usize = 14;
/// If more than this share of a recording is said so fast, its times are wrong, not its words.
const MOST_RUSHED: f32 = 0.5;

/// For each word, whether it is part of a phrase that repeats on end, or of a rush of words.
pub(crate) fn find_loops(speech: &Speech) -> Vec<bool> {
    let forms = speech.tokens.form_ids();
    let mut looped = vec![false; forms.len()];
    for period in 1..=LONGEST_PHRASE.min(forms.len() / FEWEST_TIMES) {
        let echoes = |word: &usize| forms[*word] == forms[word + period];
        let (mut probe, last) = (0, forms.len() - period);
        // A loop echoes for two periods or more, so probing once a period cannot miss it.
        while probe < last {
            if !looped[probe] && echoes(&probe) {
                let start = (0..probe).rev().take_while(echoes).last().unwrap_or(probe);
                probe = (probe..last).take_while(echoes).last().unwrap_or(probe);
                let run = start..probe + period + 1;
                if run.len() >= FEWEST_TIMES * period && is_long_speech(speech, run.clone()) {
                    looped[run].fill(true);
                }
            }
            probe += period;
        }
    }
    let rushed = find_rushes(speech);
    if (rushed.iter().filter(|&&is| is).count() as f32) < MOST_RUSHED * speech.len() as f32 {
        looped.iter_mut().zip(rushed).for_each(|(looped, rushed)| *looped |= rushed);
    }
    looped
}

/// For each word, whether it comes at an impossible pace: by its own times, else by its segment's.
fn find_rushes(speech: &Speech) -> Vec<bool> {
    let mut rushed = vec![false; speech.len()];
    let ends = speech.segments.iter().skip(1).map(|&(first, _)| first).chain([speech.len()]);
    for (&(first, segment), end) in speech.segments.iter().zip(ends) {
        let words = &speech.words[first..end];
        // A character is about half a word.
        let pace =
            IMPOSSIBLE_PACE * (1 + usize::from(words.last().is_some_and(|word| word.attached)));
        let is_rush = |start: Option<Time>, end: Option<Time>, words: usize| {
            let seconds = start.zip(end).map(|(start, end)| end.seconds() - start.seconds());
            seconds.is_some_and(|seconds| (0.0..words as f64 / pace as f64).contains(&seconds))
        };
        if words[0].end.is_none() {
            // Times in whole seconds may each be a second off.
            if segment.start < segment.end
                && is_rush(segment.start, segment.end, words.len().saturating_sub(pace))
            {
                rushed[first..end].fill(true);
            }
            continue;
        }
        for (at, window) in words.windows(pace).enumerate() {
            if is_rush(window[0].start, window[pace - 1].end, pace) {
                rushed[first + at..][..pace].fill(true);
            }
        }
    }
    rushed
}

/// A dictated number may repeat as it likes.
fn is_long_speech(speech: &Speech, run: std::ops::Range<usize>) -> bool {
    let forms = run.map(|word| speech.form(word));
    forms.map(|form| if form.is_numeral { 2 } else { form.text.len() + 1 }).sum::<usize>()
        >= FEWEST_BYTES
}
