//! How a passage and its surroundings are worded.

use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::{Features, Prior};
use crate::passages::{Mark, Unit};
use crate::series::{Sums, mean, shifted};

/// A column's name, and how far to either side it looks.
type Window = (&'static str, usize);

pub(super) fn add(features: &mut Features, evidence: &Evidence, units: &[Unit]) {
    let mut wording = Wording { features, evidence, units };
    wording.shape();
    wording.word_means();
    wording.phrasing();
    wording.priors();
    wording.cues();
}

struct Wording<'a> {
    features: &'a mut Features,
    evidence: &'a Evidence<'a>,
    units: &'a [Unit],
}

impl Wording<'_> {
    fn each(&mut self, name: &'static str, value: impl Fn(&Unit) -> f32) {
        self.features.add(name, self.units.iter().map(value));
    }

    fn shape(&mut self) {
        self.each("words", |unit| unit.size as f32);
        self.each("terms", |unit| unit.terms.counts().len() as f32);
        self.each("question", |unit| {
            f32::from(unit.has_answer || unit.last().mark == Mark::Question)
        });
        self.each("sentences", |unit| unit.sentences.len() as f32);
        self.each("cut before", |unit| f32::from(unit.sentences[0].cut_before));
        self.each("cut after", |unit| f32::from(unit.last().cut_after));
    }

    fn word_means(&mut self) {
        let (evidence, speech) = (self.evidence, self.evidence.speech);
        let is_content = |word| f32::from(!evidence.terms(word).is_empty());
        let is_disfluent = |word: usize| f32::from(speech.tokens.disfluent()[word]);
        let prior = |prior| move |word| evidence.priors.get(word, prior);
        self.means("content", &[("content around", 40)], is_content);
        self.means("letters", &[("letters around", 40)], |at| speech.form(at).text.len() as f32);
        self.means("figures", &[("figures around", 40)], |at| {
            f32::from(speech.form(at).is_numeral)
        });
        self.means("disfluency", &[("disfluency around", 40)], is_disfluent);
        self.means("opens", &[], prior(Prior::Opens));
        self.means("closes", &[], prior(Prior::Closes));
        let windows = [("prior nearby", 20), ("prior around", 80), ("prior far", 300)];
        self.means("prior", &windows, prior(Prior::Relevant));
    }

    /// The mean of each word's `value` over the passage, and in each window against the recording's.
    fn means(&mut self, name: &'static str, windows: &[Window], value: impl Fn(usize) -> f32) {
        let sums = Sums::new((0..self.evidence.speech.len()).map(value));
        self.each(name, |unit| {
            let (mut sum, mut words) = (0.0, 0.0);
            for span in unit.sentences.iter().map(|sentence| &sentence.span) {
                sum += sums.mean(span.clone()) * span.len() as f32;
                words += span.len() as f32;
            }
            sum / words
        });
        for &(name, reach) in windows {
            self.each(name, |unit| {
                let window = unit.start().saturating_sub(reach)..unit.extent().end + reach;
                sums.mean(window) - sums.overall()
            });
        }
    }

    fn phrasing(&mut self) {
        let evidence = self.evidence;
        self.each("phrasing", |unit| evidence.phrasing.of_passage(unit.shown(evidence.speech)));
        let sizes = self.units.iter().map(|unit| unit.size as f32);
        let weighted = self.features.column("phrasing").iter().zip(sizes.clone());
        let (sums, sizes) = (Sums::new(weighted.map(|(own, size)| own * size)), Sums::new(sizes));
        let overall = sums.overall() / sizes.overall();
        let windows =
            [("phrasing above the mean", 0), ("phrasing nearby", 1), ("phrasing around", 5)];
        for (name, reach) in windows {
            let around = |unit| sums.around(unit, reach) / sizes.around(unit, reach) - overall;
            self.features.add(name, (0..self.units.len()).map(around));
        }
    }

    fn priors(&mut self) {
        let (evidence, speech) = (self.evidence, self.evidence.speech);
        let prior = |word| evidence.priors.get(word, Prior::Relevant);
        let overall = mean((0..speech.len()).map(prior));
        let own: Vec<f32> = self.features.column("prior").iter().map(|own| own - overall).collect();
        self.features.add("prior of the previous", shifted(&own, -1));
        self.features.add("prior above the mean", shifted(&own, 0));
        self.features.add("prior of the next", shifted(&own, 1));
        let summed = self.units.iter().zip(&own).map(|(unit, own)| own * unit.size as f32);
        self.features.add("prior summed", summed);
        self.each("highest prior", |unit| unit.shown(speech).map(prior).fold(f32::MIN, f32::max));
        self.each("lowest prior", |unit| unit.shown(speech).map(prior).fold(f32::MAX, f32::min));
        self.each("prior of the opening", |unit| mean(unit.shown(speech).take(4).map(prior)));
    }

    fn cues(&mut self) {
        let (evidence, speech) = (self.evidence, self.evidence.speech);
        let mut shares = vec![[0.0; Cue::COUNT + 1]; self.units.len()];
        for (unit, shares) in self.units.iter().zip(&mut shares) {
            for word in unit.shown(speech) {
                shares[evidence.cue(word) as usize] += 1.0 / unit.size as f32;
            }
        }
        for (cue, name) in Cue::NAMES.into_iter().enumerate() {
            self.features.add(name, shares.iter().map(|shares| shares[cue]));
        }
        for (name, cue) in [
            ("we around", Cue::We),
            ("you around", Cue::You),
            ("hedge around", Cue::Hedge),
            ("assent around", Cue::Assent),
        ] {
            let sums = Sums::new(shares.iter().map(|shares| shares[cue as usize]));
            let around = |unit| sums.around(unit, 3) - sums.overall();
            self.features.add(name, (0..shares.len()).map(around));
        }
        let opening = |unit: &Unit| unit.shown(speech).next().map(|word| evidence.cue(word));
        self.each("opens with a connective", |unit| {
            f32::from(opening(unit) == Some(Cue::Connective))
        });
        self.each("opens with a pronoun", |unit| f32::from(opening(unit) == Some(Cue::Pronoun)));
    }
}
