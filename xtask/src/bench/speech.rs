//! Seeded recordings of several shapes.

use super::vocabulary::Vocabulary;

/// The words between two changes of subject.
const TOPIC_WORDS: usize = 1200;
const SENTENCE: &str = "So we will open the new bridge over the river in March.";

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Four speakers, sentences and changing topics.
    Meeting,
    /// One turn without punctuation or pauses.
    OneTurn,
    /// Turns of two words.
    TinyTurns,
    /// A meeting in Chinese, where a character counts as a word.
    Chinese,
    /// The same sentence throughout.
    Repeated,
}

pub struct Word {
    pub text: String,
    /// In milliseconds.
    pub from: u64,
    pub to: u64,
    pub confidence: f64,
}

pub struct Turn {
    pub speaker: usize,
    /// Never empty.
    pub words: Vec<Word>,
    pub text: String,
    /// In milliseconds.
    pub from: u64,
    pub to: u64,
}

pub struct Speech {
    pub turns: Vec<Turn>,
    /// What stands between two words.
    pub space: &'static str,
}

impl Speech {
    /// `words` words as they were said, and as they were heard.
    pub fn pair(shape: Shape, words: usize, seed: u64) -> (Self, Self) {
        let (mut vocabulary, space) = match shape {
            Shape::Chinese => (Vocabulary::chinese(seed), ""),
            _ => (Vocabulary::english(seed), " "),
        };
        let (mut said, mut heard) = (Vec::new(), Vec::new());
        let mut clock = 0;
        for (index, words) in script(shape, words, &mut vocabulary).into_iter().enumerate() {
            let speaker = index % 2 * 2 + vocabulary.rng.usize(..2);
            let (from, to) = (clock, clock + 380 * words.len() as u64);
            clock = to + 400;
            let misheard = vocabulary.misheard(words.clone());
            let right = words.into_iter().map(|word| (word, true)).collect();
            for (side, words) in [(&mut said, right), (&mut heard, misheard)] {
                let words = timed(words, from, to, &mut vocabulary.rng);
                let text = words.iter().map(|word| &*word.text).collect::<Vec<_>>().join(space);
                side.push(Turn { speaker, words, text, from, to });
            }
        }
        (Self { turns: said, space }, Self { turns: heard, space })
    }

    pub fn new(shape: Shape, words: usize, seed: u64) -> Self {
        Self::pair(shape, words, seed).0
    }

    pub fn words(&self) -> impl Iterator<Item = (&Turn, &Word)> {
        self.turns.iter().flat_map(|turn| turn.words.iter().map(move |word| (turn, word)))
    }
}

/// The words of each turn.
fn script(shape: Shape, total: usize, vocabulary: &mut Vocabulary) -> Vec<Vec<String>> {
    let (mut turns, mut spoken) = (Vec::new(), 0);
    let (mut topic, mut next_topic) = (Vec::new(), 0);
    while spoken < total {
        let length = match shape {
            Shape::OneTurn => total,
            Shape::TinyTurns => 2,
            _ => 1 + (vocabulary.rng.f64().powi(3) * 100.0) as usize,
        };
        let mut turn = Vec::new();
        while turn.len() < length {
            if spoken + turn.len() >= next_topic {
                topic = (0..25).map(|_| vocabulary.rare_word()).collect();
                next_topic += TOPIC_WORDS;
            }
            turn.extend(sentence(shape, &topic, vocabulary));
        }
        turn.truncate(total - spoken);
        spoken += turn.len();
        turns.push(turn);
    }
    turns
}

fn sentence(shape: Shape, topic: &[String], vocabulary: &mut Vocabulary) -> Vec<String> {
    let length = match shape {
        Shape::Repeated => return SENTENCE.split(' ').map(String::from).collect(),
        Shape::TinyTurns => 2,
        _ => vocabulary.rng.usize(3..=27),
    };
    let mut words = vocabulary.words(length);
    for word in &mut words {
        if let Some(subject) = topic.get(vocabulary.rng.usize(..topic.len() * 8)) {
            word.clone_from(subject);
        }
    }
    words[length - 1] += match shape {
        Shape::OneTurn => "",
        Shape::Chinese => "。",
        _ if vocabulary.rng.u8(..10) == 0 => "?",
        _ => ".",
    };
    words
}

/// Spreads words evenly over a span, and gives the wrong ones lower confidences on the whole.
fn timed(words: Vec<(String, bool)>, from: u64, to: u64, rng: &mut fastrand::Rng) -> Vec<Word> {
    let count = words.len() as u64;
    let at = |index| from + (to - from) * index / count;
    let word = |(index, (text, right)): (u64, (String, bool))| {
        let confidence = 1.0 - 0.9 * rng.f64().powi(if right { 6 } else { 1 });
        Word {
            text,
            from: at(index),
            to: at(index + 1),
            confidence: (confidence * 1e4).round() / 1e4,
        }
    };
    (0..).zip(words).map(word).collect()
}
