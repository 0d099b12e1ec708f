//! Finds the phrases that a recognizer repeats when it has lost the speech. They come with high
//! confidence, so only their shape gives them away.

use crate::speech::Speech;

/// The most words in a looping phrase.
const LONGEST_PHRASE: usize = 48;
/// People say a thing twice, and a short thing ("no, no, no") more often.
const FEWEST_TIMES: usize = 3;
const FEWEST_BYTES: usize = 36;

/// For each word, whether it is part of a phrase that repeats on end.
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
    looped
}

/// A dictated number may repeat as it likes.
fn is_long_speech(speech: &Speech, run: std::ops::Range<usize>) -> bool {
    let forms = run.map(|word| speech.form(word));
    forms.map(|form| if form.is_numeral { 2 } else { form.text.len() + 1 }).sum::<usize>()
        >= FEWEST_BYTES
}
