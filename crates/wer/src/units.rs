//! What is counted: words, characters, or characters only where a script has no spaces.

use earmark_transcript::is_unspaced;
use serde::Serialize;
use strum::{Display, EnumMessage, EnumString, VariantNames};

/// What a rate counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Unit {
    /// Whatever stands between spaces.
    Word,
    /// Code points, with one space between words except in scripts that need none.
    Char,
    /// Characters in scripts without spaces, and words in all others.
    #[serde(rename = "char+word")]
    #[strum(serialize = "char+word")]
    Mixed,
}

/// Cuts a run of normalized words into the units that are counted.
#[derive(Clone, Copy)]
pub(crate) struct Cutter {
    unit: Unit,
    counts_spaces: bool,
    /// The last word ended in a script that puts a space before the next.
    space_due: bool,
}

impl Cutter {
    pub fn new(unit: Unit) -> Self {
        Self { unit, counts_spaces: true, space_due: false }
    }

    /// Cuts into characters, without the spaces between words if `compounds` are forgiven.
    pub fn characters(compounds: bool) -> Self {
        Self { counts_spaces: !compounds, ..Self::new(Unit::Char) }
    }

    #[inline]
    pub fn cut(&mut self, word: &str, mut emit: impl FnMut(&str)) {
        match self.unit {
            Unit::Word => emit(word),
            Unit::Mixed if word.is_ascii() => emit(word),
            Unit::Mixed => {
                let mut rest = word;
                while let Some(first) = rest.chars().next() {
                    let spaced = rest.find(is_unspaced).unwrap_or(rest.len());
                    let (unit, after) = rest.split_at(spaced.max(first.len_utf8()));
                    emit(unit);
                    rest = after;
                }
            }
            Unit::Char => {
                if self.space_due && !word.starts_with(is_unspaced) {
                    emit(" ");
                }
                word.split_inclusive(|_| true).for_each(emit);
                self.space_due = self.counts_spaces && !word.ends_with(is_unspaced);
            }
        }
    }
}
