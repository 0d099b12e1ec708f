//! How likely each word is to be misheard, and what that does to a sentence's score.

mod signs;

use earmark_transcript::ConfidenceLevel;

pub(crate) use self::signs::Signs;
use crate::network::{WordNetwork, sigmoid};
use crate::series::mean;
use crate::words::{Cue, Evidence, Speech};

/// A recording's true error rate is unknown, so risks are those of a recording with 15% errors.
const TYPICAL_LOG_ODDS: f32 = -1.73;
/// A segment's score is shared by good words and bad, so it says this much of each.
const SEGMENT_STRENGTH: f32 = 0.5;
/// A word that matters is doubtful above this risk, if its own confidence ranks this low as well.
const DOUBTFUL_RISK: f32 = 0.4;
const DOUBTFUL_RANK: f32 = 0.25;
/// Below the first confidence a word that matters is doubtful, however many others are as low.
/// Below the second any word is.
const LOW: f64 = 0.5;
const VERY_LOW: f64 = 0.2;
/// What the risk of a word that matters weighs, where any other's weighs 1.
const MATTERS: f32 = 1.5;
/// The power to which a sentence's chance of being right is raised. Scores that mostly sit at their
/// ceiling buy less WER for the relevance given up, so that share of the words lowers it.
const POWER: f32 = 15.0;
const POWER_AT_CEILING: f32 = 3.5;
/// The power where the confidences come from comparing transcripts.
const POWER_IF_CHECKED: f32 = 8.0;
/// A sentence of fewer words gets only part of the credit for being clear, or trivia would win.
const FULL_CREDIT: usize = 8;

pub(crate) struct Reliability {
    /// For each word, from 0 to 1; empty if the transcript has no confidences.
    risks: Vec<f32>,
    mean_risk: f32,
    power: f32,
    /// For each word, whether a reader should be warned of it.
    pub doubtful: Vec<bool>,
}

impl Reliability {
    pub(crate) fn new(evidence: &Evidence, network: &WordNetwork) -> Self {
        let speech = evidence.speech;
        let (risks, is_risky, power) = match speech.confidence_level {
            ConfidenceLevel::None => (Vec::new(), Vec::new(), 0.0),
            _ if speech.is_checked() => checked(evidence),
            _ => predicted(evidence, network),
        };
        let has_scores = speech.confidence_level == ConfidenceLevel::Word;
        let is_doubtful = |word: usize| {
            let confidence = speech.words[word].confidence.map_or(1.0, |own| own.get());
            is_very_low(speech, word)
                || (confidence < LOW || is_risky[word]) && matters(evidence, word)
        };
        let doubtful =
            (0..speech.len()).map(|word| evidence.looped[word] || has_scores && is_doubtful(word));
        Self { mean_risk: mean(risks.iter().copied()), doubtful: doubtful.collect(), risks, power }
    }

    /// What the relevance of a sentence of `words` is multiplied by: above 1 if it was heard more
    /// clearly than the recording on average. `None` without confidences.
    pub(crate) fn factor(
        &self,
        evidence: &Evidence,
        words: impl Iterator<Item = usize>,
    ) -> Option<f32> {
        if self.risks.is_empty() {
            return None;
        }
        let (mut risk, mut weights, mut count) = (0.0, 0.0, 0);
        for word in words {
            let weight = if matters(evidence, word) { MATTERS } else { 1.0 };
            (risk, weights, count) =
                (risk + weight * self.risks[word], weights + weight, count + 1);
        }
        let factor = ((1.0 - risk / weights) / (1.0 - self.mean_risk).max(f32::EPSILON))
            .max(0.0)
            .powf(self.power);
        Some(factor.min(factor.powf(FULL_CREDIT.min(count) as f32 / FULL_CREDIT as f32)))
    }
}

/// Whether the recognizer itself all but disowns a word.
pub(crate) fn is_very_low(speech: &Speech, word: usize) -> bool {
    speech.words[word].confidence.is_some_and(|confidence| confidence.get() < VERY_LOW)
}

/// Whether mishearing a word changes what was said: a name, a figure, a negation or a content word.
fn matters(evidence: &Evidence, word: usize) -> bool {
    let form = evidence.speech.form(word);
    form.is_numeral
        || evidence.cue(word) == Cue::Negation
        || !form.is_stop_word && !form.text.is_empty()
}

/// Each word's risk, whether that is enough to mark it, and the power.
type Risks = (Vec<f32>, Vec<bool>, f32);

fn predicted(evidence: &Evidence, network: &WordNetwork) -> Risks {
    let (speech, signs) = (evidence.speech, Signs::new(evidence));
    let words: Vec<usize> = (0..speech.len()).collect();
    let mut risks = network.predict(&evidence.inputs(&words, &|words| signs.features(words)));
    let strength =
        if speech.confidence_level == ConfidenceLevel::Word { 1.0 } else { SEGMENT_STRENGTH };
    risks.iter_mut().for_each(|risk| *risk = sigmoid(TYPICAL_LOG_ODDS + strength * *risk));
    let is_risky = risks
        .iter()
        .zip(&signs.ranks)
        .map(|(&risk, &rank)| risk > DOUBTFUL_RISK && rank < DOUBTFUL_RANK)
        .collect();
    (risks, is_risky, POWER + (POWER_AT_CEILING - POWER) * signs.share_at_ceiling)
}

/// A checked word's confidence is its chance of being right, and an unchecked word is an average one.
fn checked(evidence: &Evidence) -> Risks {
    let speech = evidence.speech;
    let risks = speech.confidences.iter().map(|&confidence| Some(1.0 - confidence?.get() as f32));
    let usual = mean(risks.clone().flatten());
    let is_disputed = speech.words.iter().map(|word| word.alternative.is_some());
    (risks.map(|risk| risk.unwrap_or(usual)).collect(), is_disputed.collect(), POWER_IF_CHECKED)
}
