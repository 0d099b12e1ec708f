//! A normalizer of the caller's own.

use std::fmt;
use std::sync::Arc;

use earmark_align::{Op, Weights, align_into};
use earmark_transcript::CompactString;

use super::normalizing::Normalized;
use crate::Unit;
use crate::units::Cutter;
use crate::vocabulary::Vocabulary;

/// A function from text to text, such as a leaderboard's normalizer. It is given each stretch that
/// is aligned on its own, on any thread.
///
/// ```
/// use std::sync::Arc;
///
/// use earmark_wer::{CustomNormalizer, Options, error_rate};
///
/// let mut options = Options::default();
/// options.custom_normalizer = Some(CustomNormalizer(Arc::new(|text| text.replace('-', " "))));
/// assert_eq!(error_rate(&["Well-known facts"], &["well known facts"], &options)?, Some(1.0 / 3.0));
/// # Ok::<(), earmark_wer::Error>(())
/// ```
#[derive(Clone)]
pub struct CustomNormalizer(pub Arc<dyn Fn(&str) -> String + Send + Sync>);

impl CustomNormalizer {
    /// Replaces `tokens` with those of `words`. The function does not tell which word a token came
    /// from, so the two are aligned by their letters, and tokens keep their speakers and times.
    pub(super) fn run(
        &self,
        words: &[u32],
        unit: Unit,
        vocabulary: &mut Vocabulary,
        tokens: &mut Vec<Normalized>,
    ) {
        tokens.clear();
        if words.is_empty() {
            return;
        }
        let written: Vec<&str> = words.iter().map(|&id| vocabulary.text(id)).collect();
        let text = (self.0)(&written.join(" "));
        let normalized: Vec<&str> = text.split_whitespace().collect();
        let mut ops = Vec::new();
        if align_into(&letters(&written), &letters(&normalized), Weights::Unit, &mut ops).is_err() {
            // They are too many to align, and so is the pair that they are part of.
            ops = vec![Op::Insertion; normalized.len()];
        }
        let (mut normalized, mut words_seen) = (normalized.into_iter(), 0);
        let mut cutter = Cutter::new(unit);
        for op in ops {
            words_seen += u32::from(op != Op::Insertion);
            if let Some(token) = (op != Op::Deletion).then(|| normalized.next()).flatten() {
                let (end, from_digits) = (words_seen.max(1), token.contains(char::is_numeric));
                cutter.cut(token, |unit| {
                    tokens.push(Normalized {
                        id: vocabulary.id(unit),
                        words: end - 1..end,
                        from_digits,
                    });
                });
            }
        }
    }
}

fn letters(words: &[&str]) -> Vec<CompactString> {
    let letters = |word: &&str| {
        word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    words.iter().map(letters).collect()
}

impl fmt::Debug for CustomNormalizer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("CustomNormalizer")
    }
}

/// Only a clone is equal.
impl PartialEq for CustomNormalizer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for CustomNormalizer {}
