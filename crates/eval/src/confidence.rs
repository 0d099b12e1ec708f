//! Whether a recognizer's confidences mean anything.

use earmark_confidence::{Assessment, Judged};
use earmark_wer::{Comparison, Op, Settings, Step};
use rayon::prelude::*;
use serde::Serialize;

/// A hypothesis's confidences, set against its errors.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ConfidenceCheck {
    /// The measures over all words together.
    #[serde(flatten)]
    pub total: Assessment,
    /// How many recognized words have no confidence, and so are in no measure.
    pub unscored_words: usize,
    /// The usual WER of the hypothesis.
    pub wer: Option<f64>,
    /// How it was compared with the reference.
    #[serde(flatten)]
    pub settings: Settings,
    /// Each recording, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recordings: Vec<ConfidencePart>,
}

/// One recording of a [`ConfidenceCheck`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ConfidencePart {
    /// Its name.
    pub name: String,
    /// Its measures, without the data for charts.
    #[serde(flatten)]
    pub assessment: Assessment,
}

impl ConfidenceCheck {
    /// Judges each recognized word of `comparison`, or gives `None` if none has a confidence.
    pub fn new(comparison: &Comparison) -> Option<Self> {
        let utterances: Vec<_> = comparison.utterances().collect();
        let recordings = utterances.chunk_by(|a, b| a.recording() == b.recording());
        let parts: Vec<(&str, Vec<Judged>)> = recordings
            .map(|same| (same[0].recording(), judge(same.iter().flat_map(|it| it.steps()))))
            .collect();
        let all: Vec<Judged> = parts.iter().flat_map(|(_, words)| words).copied().collect();
        if all.is_empty() {
            return None;
        }
        let part = |(name, words): &(&str, Vec<Judged>)| ConfidencePart {
            name: (*name).to_owned(),
            assessment: Assessment::new(words).without_charts(),
        };
        let several = if parts.len() > 1 { &parts[..] } else { &[] };
        let (total, recordings) =
            rayon::join(|| Assessment::new(&all), || several.par_iter().map(part).collect());
        let heard = comparison.steps().filter(|step| step.hypothesis.is_some()).count();
        Some(Self {
            total,
            unscored_words: heard - all.len(),
            wer: comparison.counts().wer(),
            settings: comparison.settings(),
            recordings,
        })
    }
}

/// The words that have a confidence. A deletion is charged to the one before, else to the first.
fn judge<'a>(steps: impl Iterator<Item = Step<'a>>) -> Vec<Judged> {
    let mut words: Vec<(Judged, u32)> = Vec::new();
    let mut leading = 0;
    for step in steps {
        let confidence = step.hypothesis.and_then(|token| token.confidence());
        let word = confidence.and_then(|it| Judged::new(it.get(), step.op == Op::Correct).ok());
        words.extend(word.map(|word| (word, std::mem::take(&mut leading))));
        if step.op == Op::Deletion {
            *words.last_mut().map_or(&mut leading, |(_, deletions)| deletions) += 1;
        }
    }
    words.into_iter().map(|(word, deletions)| word.with_deletions(deletions)).collect()
}
