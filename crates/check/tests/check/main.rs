//! The checker through its public API.

mod confidences;
mod evidence;
mod random;
mod voting;

use earmark_check::{Checked, Error, Second, Transcript, Turn, Word, check};
use earmark_transcript::join_words;

/// A turn for each part between bars, each with its own speaker.
fn transcript(text: &str) -> Transcript {
    let turns =
        text.split('|').zip(0..).map(|(text, at)| Turn::from_text(text).by(format!("S{at}")));
    Transcript::new(turns.collect())
}

fn check_all(first: &Transcript, seconds: &[Transcript]) -> Result<Checked, Error> {
    let names = ["b", "c", "d", "e"];
    let seconds: Vec<_> =
        names.iter().zip(seconds).map(|(name, it)| Second::new(name, it)).collect();
    check(first, &seconds, None)
}

fn checked(first: &str, seconds: &[&str]) -> Transcript {
    let seconds: Vec<_> = seconds.iter().map(|text| transcript(text)).collect();
    check_all(&transcript(first), &seconds).unwrap().transcript
}

fn text(transcript: &Transcript) -> String {
    transcript.turns.iter().map(|turn| join_words(&turn.words)).collect::<Vec<_>>().join(" | ")
}

/// `count` made-up words, of which each comes up a few times.
fn speech(count: usize, seed: u64) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let word = |id: u64| {
        let mut letters = fastrand::Rng::with_seed(id);
        (0..6).map(|_| letters.lowercase()).collect()
    };
    (0..count).map(|_| word((random.f64().powi(3) * 2000.0) as u64)).collect()
}

/// `words` with every `step`th one wrong, from the one at `offset`.
fn misheard(words: &[String], step: usize, offset: usize) -> Vec<String> {
    let wrong =
        |at: usize, word: &str| format!("{word}{}", if at % step == offset { "x" } else { "" });
    words.iter().enumerate().map(|(at, word)| wrong(at, word)).collect()
}

fn of_words(words: &[String]) -> Transcript {
    Transcript::new(vec![Turn::new(words.iter().map(Word::new).collect())])
}

fn chances(transcript: &Transcript) -> Vec<Option<f64>> {
    transcript.words().map(|word| word.confidence.map(|it| it.get())).collect()
}
