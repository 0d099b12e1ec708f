//! How likely each word is to be misheard. Confidences enter only by their place in the
//! recording's own distribution, so no recognizer's scale matters.

use std::ops::Range;

use earmark_transcript::ConfidenceLevel;
use foldhash::HashMap;

use crate::evidence::Evidence;
use crate::model::{Features, Prior, chance};
use crate::series::{Sums, counts, mean, means_by, ranks};

/// A recording's true error rate is unknown, so risks are those of a recording with 15% errors.
const TYPICAL_LOG_ODDS: f32 = -1.73;
/// A word is doubtful above this risk, if its own confidence ranks this low as well.
const DOUBTFUL_RISK: f32 = 0.4;
const DOUBTFUL_RANK: f32 = 0.25;
/// The power to which a passage's chance of being right is raised. Scores that mostly sit at their
/// ceiling buy less WER for the relevance given up, so that share of the words lowers it.
const POWER: f32 = 10.0;
const POWER_AT_CEILING: f32 = 4.0;
/// A passage of fewer words gets only part of the credit for being clear, or trivia would win.
const FULL_CREDIT: usize = 8;

pub(crate) struct Reliability {
    /// For each word, from 0 to 1; empty if the transcript has no confidences.
    risks: Vec<f32>,
    mean_risk: f32,
    power: f32,
    pub doubtful: Vec<bool>,
}

impl Reliability {
    pub(crate) fn new(evidence: &Evidence) -> Self {
        let mut doubtful = evidence.looped.clone();
        let level = evidence.speech.confidence_level;
        if level == ConfidenceLevel::None {
            return Self { risks: Vec::new(), mean_risk: 0.0, power: 0.0, doubtful };
        }
        let signs = Signs::new(evidence);
        let mut risks = evidence
            .model
            .forests
            .risk
            .predict_by_blocks(doubtful.len(), |words| signs.features(words));
        // A segment's score is shared by good words and bad, so it says less of each.
        let strength = if level == ConfidenceLevel::Word { 1.0 } else { 0.5 };
        for ((risk, doubtful), &rank) in risks.iter_mut().zip(&mut doubtful).zip(&signs.ranks) {
            *risk = chance(TYPICAL_LOG_ODDS + strength * *risk);
            *doubtful |=
                level == ConfidenceLevel::Word && *risk > DOUBTFUL_RISK && rank < DOUBTFUL_RANK;
        }
        let power = POWER + (POWER_AT_CEILING - POWER) * signs.share_at_ceiling;
        Self { mean_risk: mean(risks.iter().copied()), risks, power, doubtful }
    }

    /// What the relevance of a passage of `words` is multiplied by: above 1 if it was heard more
    /// clearly than the recording on average. `None` without confidences.
    pub(crate) fn factor(&self, words: impl Iterator<Item = usize> + Clone) -> Option<f32> {
        let risk =
            (!self.risks.is_empty()).then(|| mean(words.clone().map(|word| self.risks[word])))?;
        let factor = ((1.0 - risk) / (1.0 - self.mean_risk)).powf(self.power);
        let fullness = words.take(FULL_CREDIT).count() as f32 / FULL_CREDIT as f32;
        Some(factor.min(factor.powf(fullness)))
    }
}

/// What the whole recording says of its words.
pub(crate) struct Signs<'a> {
    evidence: &'a Evidence<'a>,
    ranks: Vec<f32>,
    share_at_ceiling: f32,
    rank_sums: Sums,
    doubt_sums: Sums,
    doubt_of_form: Vec<f32>,
    doubt_of_speaker: Vec<f32>,
    times_said: Vec<f32>,
    /// How often each word is said with the one after it. A pair that recurs was seldom invented.
    times_paired: Vec<f32>,
    pace: f32,
    disfluency: Sums,
}

impl<'a> Signs<'a> {
    pub(crate) fn new(evidence: &'a Evidence) -> Self {
        let speech = evidence.speech;
        let forms = speech.tokens.form_ids();
        let (ranks, doubts) = (ranks(&speech.confidences), doubts(evidence));
        let mut ids = HashMap::with_capacity_and_hasher(forms.len() / 2, Default::default());
        let pair_id = |pair: &[u32; 2]| {
            let next = ids.len() as u32;
            *ids.entry(*pair).or_insert(next)
        };
        let pairs: Vec<u32> = forms.array_windows().map(pair_id).collect();
        let times = counts(&pairs);
        Self {
            share_at_ceiling: 2.0 * (1.0 - ranks.iter().copied().fold(0.5, f32::max)),
            rank_sums: Sums::new(ranks.iter().copied()),
            doubt_sums: Sums::new(doubts.iter().copied()),
            doubt_of_form: means_by(forms, &doubts),
            doubt_of_speaker: means_by(&evidence.speakers, &doubts),
            times_said: counts(forms),
            times_paired: pairs.iter().map(|&pair| times[pair as usize]).collect(),
            pace: mean(evidence.slowness.iter().copied()).abs().max(f32::EPSILON),
            disfluency: Sums::new(
                speech.tokens.disfluent().iter().map(|&dropped| f32::from(dropped)),
            ),
            evidence,
            ranks,
        }
    }

    /// One row for each of `words`.
    pub(crate) fn features(&self, words: Range<usize>) -> Features {
        let (evidence, speech) = (self.evidence, self.evidence.speech);
        let at = |offset: isize| words.clone().map(move |word| word.wrapping_add_signed(offset));
        let forms = || speech.tokens.form_ids()[words.clone()].iter().map(|&form| form as usize);
        let mut features = Features::default();
        for (name, offset) in [("rank before", -1), ("rank", 0), ("rank after", 1)] {
            features.add(name, at(offset).map(|word| self.ranks.get(word).copied().unwrap_or(0.5)));
        }
        features.add("rank nearby", at(0).map(|word| self.rank_sums.around(word, 4)));
        features.add("share at the ceiling", at(0).map(|_| self.share_at_ceiling));
        for (name, reach) in
            [("doubt", 0), ("doubt within 2", 2), ("doubt within 10", 10), ("doubt within 50", 50)]
        {
            features.add(name, at(0).map(|word| self.doubt_sums.around(word, reach)));
        }
        let speakers = evidence.speakers[words.clone()].iter();
        features.add("speaker's doubt", speakers.map(|&who| self.doubt_of_speaker[who as usize]));
        features.add("word's doubt elsewhere", forms().map(|form| self.doubt_of_form[form]));
        features.add("times said", forms().map(|form| self.times_said[form]));
        features.add("letters", at(0).map(|word| speech.form(word).text.len() as f32));
        features.add("stop word", at(0).map(|word| f32::from(speech.form(word).is_stop_word)));
        features.add("slowness", at(0).map(|word| evidence.slowness[word] / self.pace));
        features.add("disfluency", at(0).map(|word| self.disfluency.around(word, 8)));
        features.add("changes of speaker", at(0).map(|word| evidence.changes.around(word, 6)));
        features
            .add("often misheard", at(0).map(|word| evidence.priors.get(word, Prior::Misheard)));
        features.add("known", at(0).map(|word| f32::from(evidence.priors.is_known(word))));
        let is_punctuated = |word: usize| {
            let last = speech.words.get(word).and_then(|word| word.text.as_bytes().last());
            last.is_some_and(u8::is_ascii_punctuation)
        };
        for (pause, paired, punctuated, offset) in [
            ("pause before", "paired before", "punctuation before", -1),
            ("pause after", "paired after", "punctuation after", 0),
        ] {
            features.add(pause, at(offset).map(|word| evidence.pause(word)));
            features.add(
                paired,
                at(offset).map(|word| self.times_paired.get(word).copied().unwrap_or(0.0)),
            );
            features.add(punctuated, at(offset).map(|word| f32::from(is_punctuated(word))));
        }
        features
    }
}

/// How far each confidence falls short of the recording's highest, where 1 is the mean shortfall.
fn doubts(evidence: &Evidence) -> Vec<f32> {
    let confidences = &evidence.speech.confidences;
    let highest = confidences.iter().flatten().max().map_or(1.0, |confidence| confidence.get());
    let shortfalls =
        confidences.iter().map(|&confidence| Some((highest - confidence?.get()) as f32));
    let usual = mean(shortfalls.clone().flatten()).max(f32::EPSILON);
    shortfalls.map(|shortfall| shortfall.map_or(1.0, |shortfall| shortfall / usual)).collect()
}
