//! What is known of each English word, whatever the recording.

use foldhash::HashMap;

use super::ngrams::{FIGURE, UNKNOWN_WORD};
use super::tensors::{Tensors, WeightsError};

pub(crate) const DIMENSIONS: usize = 128;
/// The length of every vector but the zero vector.
pub(super) const LENGTH: f32 = 254.0;
/// In bytes. No word piece is longer, and a longer word is no word.
const LONGEST_PIECE: usize = 24;
const LONGEST_WORD: usize = 64;

/// A direction in meaning. Whole numbers make its sums exact.
pub(crate) type Vector = [i8; DIMENSIONS];

/// One word's vector and statistics.
#[derive(Clone)]
pub(crate) struct Entry {
    pub vector: Vector,
    /// From 0, if every recording uses it, to 1.
    pub rarity: f32,
    /// The share of its uses that are as a noun.
    pub noun: f32,
    /// Its row in the vocabulary, or one of two rows that stand for all others.
    pub row: u32,
}

impl Entry {
    /// A word that is not in the vocabulary is most often a name or a term.
    pub(crate) const UNKNOWN: Self =
        Self { vector: [0; DIMENSIONS], rarity: 1.0, noun: 0.7, row: UNKNOWN_WORD };

    /// Whether the vocabulary has it whole.
    pub(crate) fn is_known(&self) -> bool {
        self.row < FIGURE
    }
}

/// Words and word pieces.
pub(crate) struct Vocabulary {
    words: HashMap<&'static str, u32>,
    /// The pieces that continue a word.
    suffixes: HashMap<&'static str, u32>,
    vectors: &'static [[u8; DIMENSIONS]],
    rarity: &'static [u8],
    noun: &'static [u8],
}

impl Vocabulary {
    pub(crate) fn read(bytes: &'static [u8]) -> Result<Self, WeightsError> {
        let tensors = Tensors::new(bytes)?;
        let vectors = tensors.bytes("vectors")?.as_chunks().0;
        let mut words = HashMap::with_capacity_and_hasher(vectors.len(), Default::default());
        let mut suffixes = HashMap::default();
        for (entry, row) in tensors.lines("entries")?.zip(0..) {
            match entry.strip_prefix("##") {
                Some(suffix) => suffixes.insert(suffix, row),
                None => words.insert(entry, row),
            };
        }
        let (rarity, noun) = (tensors.bytes("rarity")?, tensors.bytes("noun")?);
        Ok(Self { words, suffixes, vectors, rarity, noun })
    }

    /// The entry of a lower-case word: its own, else the mean of its pieces.
    pub(crate) fn entry(&self, word: &str) -> Entry {
        let whole = self.words.get(word).or_else(|| self.words.get(word.strip_suffix("'s")?));
        if let Some(&row) = whole {
            let share = |bytes: &[u8]| f32::from(bytes[row as usize]) / 255.0;
            let (rarity, noun) = (share(self.rarity), share(self.noun));
            return Entry { vector: self.vector(row), rarity, noun, row };
        }
        let mut sum = [0.0; DIMENSIONS];
        let parts = word.split(|c: char| !c.is_ascii_alphanumeric());
        for row in parts.filter(|_| word.len() <= LONGEST_WORD).flat_map(|part| self.pieces(part)) {
            sum.iter_mut().zip(self.vector(row)).for_each(|(sum, own)| *sum += f32::from(own));
        }
        let is_inflected = ["ly", "ed", "ing"].iter().any(|ending| word.ends_with(ending));
        let noun = if is_inflected { 0.2 } else { Entry::UNKNOWN.noun };
        let row = if word.starts_with(char::is_numeric) { FIGURE } else { UNKNOWN_WORD };
        Entry { vector: unit_vector(&sum), noun, row, ..Entry::UNKNOWN }
    }

    fn vector(&self, row: u32) -> Vector {
        self.vectors[row as usize].map(u8::cast_signed)
    }

    /// WordPiece: the longest piece first.
    fn pieces(&self, mut rest: &str) -> impl Iterator<Item = u32> {
        let mut pieces = &self.words;
        std::iter::from_fn(move || {
            let mut lengths = (1..=rest.len().min(LONGEST_PIECE)).rev();
            let (len, &row) = lengths.find_map(|len| Some((len, pieces.get(&rest[..len])?)))?;
            (rest, pieces) = (&rest[len..], &self.suffixes);
            Some(row)
        })
    }
}

/// The direction of `sum`.
pub(crate) fn unit_vector(sum: &[f32; DIMENSIONS]) -> Vector {
    let mut squares = [0.0; 16];
    for part in sum.as_chunks::<16>().0 {
        squares.iter_mut().zip(part).for_each(|(square, value)| *square += value * value);
    }
    let scale = LENGTH / squares.iter().sum::<f32>().sqrt().max(f32::EPSILON);
    sum.map(|value| (value * scale + 0.5f32.copysign(value)) as i8)
}

#[inline(always)]
pub(crate) fn cosine(a: &Vector, b: &Vector) -> f32 {
    let dot: i32 = a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
    dot as f32 / (LENGTH * LENGTH)
}
