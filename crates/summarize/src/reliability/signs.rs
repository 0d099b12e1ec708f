//! What suggests that a word was misheard. Confidences enter only by their place in the recording's
//! own distribution, so no recognizer's scale matters.

use foldhash::HashMap;

use crate::network::Features;
use crate::series::{Sums, counts, mean, means_by, ranks};
use crate::words::Evidence;

/// What the whole recording says of its words.
pub(crate) struct Signs<'a> {
    evidence: &'a Evidence<'a>,
    pub(super) ranks: Vec<f32>,
    /// The share of the words that have the highest score.
    pub(super) share_at_ceiling: f32,
    shortfalls: Sums,
    shortfall_of_form: Vec<f32>,
    shortfall_of_speaker: Vec<f32>,
    times_said: Vec<f32>,
    /// How often each word is said with the one after it. A pair that recurs was seldom invented.
    times_paired: Vec<f32>,
    disfluency: Sums,
}

impl<'a> Signs<'a> {
    pub(crate) fn new(evidence: &'a Evidence) -> Self {
        let speech = evidence.speech;
        let forms = speech.tokens.form_ids();
        let (ranks, shortfalls) = (ranks(&speech.confidences), shortfalls(evidence));
        let mut ids = HashMap::with_capacity_and_hasher(forms.len() / 2, Default::default());
        let pair_id = |pair: &[u32; 2]| {
            let next = ids.len() as u32;
            *ids.entry(*pair).or_insert(next)
        };
        let pairs: Vec<u32> = forms.array_windows().map(pair_id).collect();
        let times = counts(&pairs);
        Self {
            share_at_ceiling: 2.0 * (1.0 - ranks.iter().copied().fold(0.5, f32::max)),
            shortfalls: Sums::new(shortfalls.iter().copied()),
            shortfall_of_form: means_by(forms, &shortfalls),
            shortfall_of_speaker: means_by(&evidence.speakers, &shortfalls),
            times_said: counts(forms),
            times_paired: pairs.iter().map(|&pair| times[pair as usize]).collect(),
            disfluency: Sums::new(speech.tokens.disfluent().iter().map(|&is| f32::from(is))),
            evidence,
            ranks,
        }
    }

    /// One row for each of `words`.
    pub(crate) fn features(&self, words: &[usize]) -> Features {
        let (evidence, speech, each) =
            (self.evidence, self.evidence.speech, || words.iter().copied());
        let forms = || each().map(|word| speech.tokens.form_ids()[word] as usize);
        // Counts matter most between once and twice.
        let seldom = |times: f32| 1.0 / times.sqrt();
        let mut features = Features::default();
        features.add("rank", each().map(|word| self.ranks[word]));
        features.add("share at the ceiling", each().map(|_| self.share_at_ceiling));
        for (name, reach) in
            [("shortfall", 0), ("shortfall within 10", 10), ("shortfall within 50", 50)]
        {
            features
                .add(name, each().map(|word| self.shortfalls.around(word, reach).max(0.0).sqrt()));
        }
        features.add(
            "speaker's shortfall",
            each().map(|word| self.shortfall_of_speaker[evidence.speakers[word] as usize].sqrt()),
        );
        features.add(
            "word's shortfall elsewhere",
            forms().map(|form| self.shortfall_of_form[form].sqrt()),
        );
        features.add("seldom said", forms().map(|form| seldom(self.times_said[form])));
        features.add(
            "seldom paired",
            each().map(|word| self.times_paired.get(word).map_or(1.0, |&times| seldom(times))),
        );
        features.add("letters", each().map(|word| speech.text(word).len().min(12) as f32));
        features.add("stop word", each().map(|word| f32::from(speech.form(word).is_stop_word)));
        features.add("figure", each().map(|word| f32::from(speech.form(word).is_numeral)));
        features.add("rarity", each().map(|word| evidence.entry(word).rarity));
        features.add("known", each().map(|word| f32::from(evidence.entry(word).is_known())));
        features.add("slowness", each().map(|word| evidence.slowness[word].sqrt()));
        features.add("pause", each().map(|word| evidence.log_pause(word)));
        features.add("disfluent", each().map(|word| f32::from(speech.tokens.disfluent()[word])));
        features.add("disfluency", each().map(|word| self.disfluency.around(word, 8)));
        features.add("changes of speaker", each().map(|word| evidence.changes.around(word, 6)));
        let is_punctuated =
            |word: usize| speech.words[word].text.ends_with(|c: char| c.is_ascii_punctuation());
        features.add("punctuation", each().map(|word| f32::from(is_punctuated(word))));
        features
    }
}

/// How far each confidence falls short of the recording's highest, where 1 is the mean shortfall.
fn shortfalls(evidence: &Evidence) -> Vec<f32> {
    let confidences = &evidence.speech.confidences;
    let highest = confidences.iter().flatten().max().map_or(1.0, |confidence| confidence.get());
    let shortfalls =
        confidences.iter().map(|&confidence| Some((highest - confidence?.get()) as f32));
    let usual = mean(shortfalls.clone().flatten()).max(f32::EPSILON);
    shortfalls.map(|shortfall| shortfall.map_or(1.0, |shortfall| shortfall / usual)).collect()
}
