use fastrand::Rng;

use super::*;

/// Words that normalize to no token, to several, or together with their neighbours.
const WORDS: [&str; 24] = [
    "the",
    "The",
    "we're",
    "we",
    "are",
    "um,",
    "[noise]",
    "$5",
    "million.",
    "five",
    "dollars",
    "2021",
    "per",
    "cent",
    "%",
    "cap",
    "ex",
    "capex",
    "...",
    "|",
    "我们",
    "ไปไหน",
    "-",
    "\"no.\"",
];

fn garbled(said: &[&str], random: &mut Rng) -> Transcript {
    let rate = random.f32() * 0.3;
    let heard = said.iter().flat_map(|&word| match random.f32() < rate {
        true => (0..random.usize(..3)).map(|_| WORDS[random.usize(..WORDS.len())]).collect(),
        false => vec![word],
    });
    transcript(&heard.collect::<Vec<_>>().join(" "))
}

#[test]
fn any_transcripts_give_a_sound_result() {
    let (mut random, mut accepted) = (Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let said: Vec<_> =
            (0..random.usize(..60)).map(|_| WORDS[random.usize(..WORDS.len())]).collect();
        let first = garbled(&said, &mut random);
        let seconds: Vec<_> = (0..random.usize(1..=4))
            .map(|_| {
                garbled(
                    &said[random.usize(..=said.len() / 2) * usize::from(random.bool())..],
                    &mut random,
                )
            })
            .collect();
        let Ok(Checked { transcript, .. }) = check_all(&first, &seconds) else { continue };
        accepted += 1;
        if seconds.len() == 1 {
            assert_eq!(text(&transcript), text(&first));
        }
        for word in transcript.words() {
            assert!(!word.text.is_empty() && !word.text.contains(' '), "{}", text(&transcript));
            assert!(word.alternative.as_ref().is_none_or(|other| !other.trim().is_empty()));
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn transcripts_that_never_all_agree_take_no_long_time() {
    let said = speech(30_000, 1);
    let wrong_in_turn = |own: usize| {
        let word = |(at, word): (usize, &String)| {
            format!("{word}{}", if at / 5 % 2 == own { "x" } else { "" })
        };
        of_words(&said.iter().enumerate().map(word).collect::<Vec<_>>())
    };
    let checked = check_all(&of_words(&said), &[wrong_in_turn(0), wrong_in_turn(1)]).unwrap();
    assert!(text(&checked.transcript) == said.join(" "));
}
