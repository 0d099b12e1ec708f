//! Seeded words that follow Zipf's law, and a recognizer's errors on them.

use std::collections::BTreeSet;
use std::iter;

use fastrand::Rng;

const TYPES: usize = 20_000;
const EXPONENT: f64 = 1.07;
const LETTERS: &[u8] = b"etaoinshrdlucmfwypvbgk";
/// The head of the list is real, so that the text is taken for English and has stop words.
const COMMON: &str = "the and to of we a that in i is it you for have so this be on um but with \
    our as are not they was at what think there can if do will about or uh just all from like \
    would year more one well some which been very going now up out two then because 20 percent";

pub struct Vocabulary {
    pub rng: Rng,
    words: Vec<String>,
    /// The running total of the words' weights.
    weights: Vec<f64>,
}

impl Vocabulary {
    /// Common English words, then invented ones.
    pub fn english(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let invented = iter::repeat_with(|| {
            let length = rng.usize(4..=9);
            (0..length).map(|_| char::from(LETTERS[rng.usize(..LETTERS.len())])).collect()
        });
        Self::new(COMMON.split_whitespace().map(String::from).chain(invented), TYPES, seed)
    }

    /// Single Chinese characters.
    pub fn chinese(seed: u64) -> Self {
        Self::new("的是了我们在不这".chars().chain('\u{4e00}'..).map(String::from), 3500, seed)
    }

    fn new(candidates: impl Iterator<Item = String>, types: usize, seed: u64) -> Self {
        let mut seen = BTreeSet::new();
        let words = candidates.filter(|word| seen.insert(word.clone())).take(types).collect();
        let weights = (1..=types).scan(0.0, |total, rank| {
            *total += (rank as f64).powf(-EXPONENT);
            Some(*total)
        });
        Self { rng: Rng::with_seed(!seed), words, weights: weights.collect() }
    }

    pub fn word(&mut self) -> String {
        let at = self.rng.f64() * self.weights[self.weights.len() - 1];
        self.words[self.weights.partition_point(|&total| total < at)].clone()
    }

    pub fn words(&mut self, count: usize) -> Vec<String> {
        iter::repeat_with(|| self.word()).take(count).collect()
    }

    /// A word from the tail of the list, such as a topic is about.
    pub fn rare_word(&mut self) -> String {
        self.words[self.rng.usize(200..self.words.len())].clone()
    }

    /// What is heard of `said`, with about 25% errors in bursts, and whether each word is right.
    pub fn misheard(&mut self, said: impl IntoIterator<Item = String>) -> Vec<(String, bool)> {
        let mut burst = self.rng.f64() < 0.25;
        let mut heard = Vec::new();
        for word in said {
            burst = self.rng.f64() < if burst { 0.7 } else { 0.1 };
            if self.rng.f64() >= if burst { 0.8 } else { 0.085 } {
                heard.push((word, true));
                continue;
            }
            match self.rng.f64() {
                ..0.6 => heard.push((self.word(), false)),
                0.83.. => heard.extend([(word, true), (self.word(), false)]),
                _ => {}
            }
        }
        if heard.is_empty() {
            heard.push((self.word(), false));
        }
        heard
    }
}
