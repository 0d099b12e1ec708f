//! How likely each word is to be misheard. Confidences enter only by their place in the
//! recording's own distribution, so no recognizer's scale matters.

use earmark_transcript::ConfidenceLevel;

use crate::evidence::Evidence;
use crate::model::{Features, Prior};
use crate::series::{Sums, counts, flag, mean, means_by, ranks};

/// A recording's true error rate is unknown, so risks are those of a recording with 15% errors.
const TYPICAL_ODDS: f32 = 0.15 / 0.85;
/// A word is doubtful above this risk, if its own confidence ranks this low as well.
const DOUBTFUL_RISK: f32 = 0.4;
const DOUBTFUL_RANK: f32 = 0.25;

pub(crate) struct Reliability {
    /// For each word, from 0 to 1; all equal without confidences.
    pub risks: Vec<f32>,
    pub mean_risk: f32,
    /// The share of the words that have the highest confidence.
    pub saturation: f32,
    pub doubtful: Vec<bool>,
}

impl Reliability {
    pub(crate) fn new(evidence: &Evidence) -> Self {
        let mut doubtful = evidence.looped.clone();
        let mut present = evidence.speech.confidences.iter().flatten();
        let first = present.next();
        if present.all(|confidence| Some(confidence) == first) {
            return Self {
                risks: vec![0.0; doubtful.len()],
                mean_risk: 0.0,
                saturation: 1.0,
                doubtful,
            };
        }
        let features = risk_features(evidence);
        let by_word = evidence.speech.transcript.confidence_level() == ConfidenceLevel::Word;
        // A segment's score is shared by good words and bad, so it says less of each.
        let strength = if by_word { 1.0 } else { 0.5 };
        let mut risks = evidence.model.forests.risk.predict(&features);
        for risk in &mut risks {
            let odds = TYPICAL_ODDS * (strength * *risk).exp();
            *risk = odds / (1.0 + odds);
        }
        for ((doubtful, &risk), &rank) in
            doubtful.iter_mut().zip(&risks).zip(features.column("rank"))
        {
            *doubtful |= by_word && risk > DOUBTFUL_RISK && rank < DOUBTFUL_RANK;
        }
        Self {
            saturation: 2.0 * (1.0 - features.column("highest rank")[0]),
            mean_risk: mean(risks.iter().copied()),
            risks,
            doubtful,
        }
    }
}

/// One row for each word.
pub(crate) fn risk_features(evidence: &Evidence) -> Features {
    let speech = evidence.speech;
    let (words, forms) = (0..speech.len(), speech.tokens.form_ids());
    let ranks = ranks(&speech.confidences);
    let rank = |word: usize| ranks.get(word).copied().unwrap_or(0.5);
    let doubts = doubts(evidence);
    let (rank_sums, doubt_sums) =
        (Sums::new(ranks.iter().copied()), Sums::new(doubts.iter().copied()));
    let (doubt_of_form, doubt_of_speaker) =
        (means_by(forms, &doubts), means_by(&evidence.speakers, &doubts));
    let times_said = counts(forms);
    let slowness: Vec<f32> = words.clone().map(|word| evidence.slowness(word)).collect();
    let pace = mean(slowness.iter().copied()).abs().max(f32::EPSILON);
    let disfluent = Sums::new(speech.tokens.disfluent().iter().map(|&dropped| flag(dropped)));

    let mut features = Features::default();
    features.add("rank", ranks.iter().copied());
    features.add("rank before", words.clone().map(|word| rank(word.wrapping_sub(1))));
    features.add("rank after", words.clone().map(|word| rank(word + 1)));
    features.add("rank within 4", words.clone().map(|word| rank_sums.around(word, 4)));
    for (name, reach) in
        [("doubt", 0), ("doubt within 2", 2), ("doubt within 10", 10), ("doubt within 50", 50)]
    {
        features.add(name, words.clone().map(|word| doubt_sums.around(word, reach)));
    }
    features
        .add("doubt of the word elsewhere", forms.iter().map(|&form| doubt_of_form[form as usize]));
    features.add(
        "doubt of the speaker",
        evidence.speakers.iter().map(|&speaker| doubt_of_speaker[speaker as usize]),
    );
    features.add("times said", forms.iter().map(|&form| times_said[form as usize]));
    features.add("letters", words.clone().map(|word| speech.form(word).text.len() as f32));
    features.add("slowness", slowness.iter().map(|slowness| slowness / pace));
    features.add("pause before", words.clone().map(|word| evidence.pause(word.wrapping_sub(1))));
    features.add("pause after", evidence.pauses.iter().copied());
    features.add("disfluency within 8", words.clone().map(|word| disfluent.around(word, 8)));
    features.add(
        "often misheard",
        words.clone().map(|word| evidence.priors.get(word, Prior::Misheard)),
    );
    let mut pairs = foldhash::HashMap::<&[u32], f32>::default();
    forms.windows(2).for_each(|pair| *pairs.entry(pair).or_default() += 1.0);
    let times_paired: Vec<f32> = forms.windows(2).map(|pair| pairs[pair]).collect();
    for (name, back) in
        [("times said after the word before", 1), ("times said before the word after", 0)]
    {
        features.add(
            name,
            words
                .clone()
                .map(|word| times_paired.get(word.wrapping_sub(back)).copied().unwrap_or(0.0)),
        );
    }
    let is_punctuated = |word: usize| {
        speech.words.get(word).is_some_and(|word| !word.text.ends_with(char::is_alphanumeric))
    };
    features.add("punctuated", words.clone().map(|word| flag(is_punctuated(word))));
    features.add(
        "after punctuation",
        words.clone().map(|word| flag(is_punctuated(word.wrapping_sub(1)))),
    );
    let changes = Sums::new(
        words
            .clone()
            .map(|word| flag(word > 0 && evidence.speakers[word - 1] != evidence.speakers[word])),
    );
    features.add("changes of speaker", words.clone().map(|word| changes.around(word, 6)));
    features.add("stop word", words.clone().map(|word| flag(speech.form(word).is_stop_word)));
    features.add(
        "highest rank",
        std::iter::repeat_n(ranks.iter().copied().fold(0.0, f32::max), words.len()),
    );
    features.add("known", words.map(|word| flag(evidence.priors.is_known(word))));
    features
}

/// How far each confidence falls short of the recording's highest, where 1 is the mean shortfall.
fn doubts(evidence: &Evidence) -> Vec<f32> {
    let confidences = &evidence.speech.confidences;
    let highest = confidences.iter().flatten().max().map_or(1.0, |confidence| confidence.get());
    let shortfalls = confidences
        .iter()
        .map(|confidence| confidence.map(|confidence| (highest - confidence.get()) as f32));
    let usual = mean(shortfalls.clone().flatten()).max(f32::EPSILON);
    shortfalls.map(|shortfall| shortfall.map_or(1.0, |shortfall| shortfall / usual)).collect()
}
