//! The error rate on numbers.

use earmark_align::{Counts, Op};

use crate::Comparison;
use crate::batch::NIL;

impl Comparison {
    /// The counts of the tokens that have a digit or are number words. A number that is heard where
    /// another word was said counts as inserted.
    ///
    /// ```
    /// let (said, heard) = ("take 25 for a week", "take twenty nine four a week");
    /// let counts = earmark_wer::compare_text(said, heard, &Default::default())?.number_counts();
    /// assert_eq!((counts.correct, counts.substitutions, counts.insertions), (1, 1, 1));
    /// # Ok::<(), earmark_wer::Error>(())
    /// ```
    pub fn number_counts(&self) -> Counts {
        let (rules, mut counts) = (self.settings().same_speech(), Counts::default());
        for batch in &self.batches {
            let numbers: Vec<bool> =
                batch.vocabulary.texts().map(|it| rules.is_number(it)).collect();
            let is_number = |id: u32| numbers.get(id as usize) == Some(&true);
            counts.correct += batch.correct.iter().filter(|&&id| is_number(id)).count();
            for &[said, heard] in
                batch.errors.iter().filter(|it| is_number(it[0]) | is_number(it[1]))
            {
                let op = match (is_number(said), heard) {
                    (false, _) => Op::Insertion,
                    (true, NIL) => Op::Deletion,
                    (true, _) => Op::Substitution,
                };
                counts.record(op, 1);
            }
        }
        counts
    }
}
