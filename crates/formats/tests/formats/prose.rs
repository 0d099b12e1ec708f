//! Any text of plain sentences reads back with all its words.

use std::env;

use earmark_formats::{Format, prose, read_with_notices};
use fastrand::Rng;

/// Words and phrases that titles, headers, tables and records are made of, among ordinary ones.
const WORDS: &str = "the|ferry|not|give|him|we|I|it|is|at|and|Ada|Ben Oko|van der Berg|Friday|\
    transcript|Transcript|transcription|title|meeting|recording|interview|call|Attendees|SPEAKERS|\
    started|stopped|ended after|note|NOTE|WEBVTT|speaker|text|text,|start|start,|end|end,|time,|name,|\
    token|id|1|2|42|2019|1,000|3.5|10:30|11:45|9:15|(COVID-19)|(2019)|(laughs)|[not]|\"yes,\"|don't|\
    well,|so;|-|café|мы|渡轮|50%|$5|R&D|x < 5|a@b.org|https://example.org/a";
const ENDS: [&str; 7] = [".", ".", ".", "?", "!", "", "..."];

fn text(rng: &mut Rng) -> String {
    let words: Vec<_> = WORDS.split('|').collect();
    let (mut text, mut column) = (String::new(), 0);
    let width = rng.choice([20, 40, 72, usize::MAX]).unwrap();
    let (is_punctuated, gap) = (rng.f64() < 0.8, rng.choice([" ", "  ", "\n", "\n\n"]).unwrap());
    for _ in 0..rng.usize(1..10) {
        for at in 0..rng.usize(2..12) {
            let mut word = rng.choice(&words).unwrap().to_string();
            if at == 0 && is_punctuated && word.is_char_boundary(1) {
                word[..1].make_ascii_uppercase();
            }
            column += word.len() + 1;
            if at > 0 {
                text.push(if column > width { '\n' } else { ' ' });
                column = if column > width { word.len() } else { column };
            }
            text += &word;
        }
        text += if is_punctuated { rng.choice(ENDS).unwrap() } else { "" };
        text += if rng.f64() < 0.2 { "\n\n" } else { gap };
        column = if text.ends_with('\n') { 0 } else { column };
    }
    text
}

#[test]
fn plain_sentences_lose_no_word() {
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    let mut faults = Vec::new();
    for seed in 0..env::var("EARMARK_FUZZ_ROUNDS").map_or(2000, |it| it.parse().unwrap()) {
        let text = text(&mut Rng::with_seed(seed));
        let is_whole = read_with_notices(text.as_bytes(), None).is_ok_and(|reading| {
            let words = reading.transcripts[0].words().map(|word| word.text.as_str());
            reading.format == Format::Text
                && reading.notices.is_empty()
                && words.collect::<String>() == letters(&text)
                && prose(text.as_bytes(), None).unwrap().as_deref() == Some(&*text)
        });
        faults.extend((!is_whole).then(|| {
            (earmark_formats::detect(text.as_bytes()).map_err(|it| it.to_string()), text)
        }));
    }
    faults.sort_by_key(|(_, text)| text.len());
    let shortest: Vec<_> = faults.iter().take(40).map(|it| format!("{it:?}")).collect();
    assert!(faults.is_empty(), "{} misread, such as\n{}", faults.len(), shortest.join("\n"));
}
