//! The character error rate of the tokens that were scored.

use earmark_align::{Counts, Op, Weights, align};
use rayon::prelude::*;

use crate::units::Cutter;
use crate::{Comparison, Error, Unit, Utterance};

impl Comparison {
    /// Aligns the characters of the tokens that were scored, with a space between words.
    ///
    /// ```
    /// let comparison = earmark_wer::compare_text("the cat", "the hat", &Default::default())?;
    /// assert_eq!(comparison.character_counts()?.wer(), Some(1.0 / 7.0));
    /// # Ok::<(), earmark_wer::Error>(())
    /// ```
    pub fn character_counts(&self) -> Result<Counts, Error> {
        if self.settings().unit == Unit::Char {
            return Ok(self.counts());
        }
        let cutter = Cutter::characters(self.settings().compounds);
        let utterances: Vec<_> = self.utterances().collect();
        utterances.into_par_iter().map(|it| character_counts(it, cutter)).sum()
    }
}

fn character_counts(utterance: Utterance, cutter: Cutter) -> Result<Counts, Error> {
    let mut sides = [(); 2].map(|()| (cutter, Vec::new()));
    for step in utterance.steps() {
        let mut tokens = [step.reference, step.hypothesis];
        if step.op == Op::Correct {
            // An optional word that was left out is right in every character.
            tokens = [step.reference.or(step.hypothesis); 2];
        }
        for ((cutter, characters), token) in sides.iter_mut().zip(tokens) {
            if let Some(token) = token {
                cutter.cut(token.text, |unit| characters.extend(unit.chars().map(u32::from)));
            }
        }
    }
    let [(_, said), (_, heard)] = sides;
    Ok(align(&said, &heard, Weights::Unit)?.counts())
}
