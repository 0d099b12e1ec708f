//! The error rate alone: (substitutions + deletions + insertions) / reference words.

use earmark_align::{Distance, Op};
use rayon::prelude::*;

use crate::aligner::Aligner;
use crate::pairing::Stretch;
use crate::same_speech::Respeller;
use crate::tokens::Rules;
use crate::{Content, Error, Options, Pairing, Weights, compare_utterances};

/// Less text than this is scored before other threads would have woken.
const THREAD_BYTES: usize = 64 << 10;

/// The pooled error rate of each hypothesis against the reference at the same place, or `None` if
/// the references are empty. It is the rate of [`compare_utterances`], without the cost of keeping
/// alignments. Name the normalizer for the greatest speed, since detecting a language takes longer
/// than scoring a sentence.
///
/// ```
/// use earmark_wer::{Normalizer, Options, error_rate};
///
/// let options = Options::default().with_normalizer(Normalizer::None);
/// let rate = error_rate(&["a b c", "d"], &["a x c", "d e"], &options)?;
/// assert_eq!(rate, Some(2.0 / 4.0));
/// # Ok::<(), earmark_wer::Error>(())
/// ```
pub fn error_rate<S: AsRef<str> + Sync>(
    references: &[S],
    hypotheses: &[S],
    options: &Options,
) -> Result<Option<f64>, Error> {
    if !matches!(options.pairing, Pairing::Auto | Pairing::Order) || options.collar.is_some() {
        return Ok(compare_utterances(references, hypotheses, options)?.counts().wer());
    }
    Error::check_lengths(references.len(), hypotheses.len())?;
    let (said, heard) = (Content::Utterances(&references), Content::Utterances(&hypotheses));
    let rules = Rules { settings: options.settle(&said.unnamed(), &heard.unnamed()), options };
    let count = |(said, heard): (&[S], &[S])| {
        count(&mut said.iter().zip(heard).map(|(a, b)| (a.as_ref(), b.as_ref())), rules)
    };
    let mut bytes = 0;
    let is_large = references.len() > 1
        && references.iter().any(|text| {
            bytes += text.as_ref().len();
            bytes > THREAD_BYTES
        });
    let [errors, words] = if is_large {
        let size = references.len().div_ceil(rayon::current_num_threads());
        let parts = references.par_chunks(size).zip(hypotheses.par_chunks(size)).map(count);
        parts.try_reduce(|| [0; 2], |a, b| Ok([a[0] + b[0], a[1] + b[1]]))?
    } else {
        count((references, hypotheses))?
    };
    Ok((words > 0).then(|| errors as f64 / words as f64))
}

/// The errors and the reference words.
fn count(pairs: &mut dyn Iterator<Item = (&str, &str)>, rules: Rules) -> Result<[usize; 2], Error> {
    let needs_alignment =
        rules.settings.weights != Weights::Unit || Respeller::new(rules.settings).is_some();
    let (mut aligner, mut distance) = (Aligner::new(rules), Distance::default());
    let (mut errors, mut words) = (0, 0);
    for (said, heard) in pairs {
        let (said, heard) = (Stretch::Text(said), Stretch::Text(heard));
        if needs_alignment {
            aligner.align(&said, &heard)?;
            errors += aligner.columns.iter().filter(|column| column.op() != Op::Correct).count();
        } else {
            aligner.tokenizer.read(&said, &mut aligner.said);
            aligner.tokenizer.read(&heard, &mut aligner.heard);
            errors += distance.between(&aligner.said.ids, &aligner.heard.ids)?;
        }
        words += aligner.said.ids.len();
    }
    Ok([errors, words])
}
