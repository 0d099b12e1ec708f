//! How a passage and its surroundings are worded.

use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::{Features, Prior};
use crate::passages::{Mark, Unit};
use crate::series::{Sums, flag, mean};

pub(super) fn add(features: &mut Features, evidence: &Evidence, units: &[Unit]) {
    let speech = evidence.speech;
    let each = || units.iter();
    features.add("words", each().map(|unit| unit.size as f32));
    features.add("terms", each().map(|unit| unit.terms.counts().len() as f32));
    features.add(
        "question",
        each().map(|unit| flag(unit.has_answer || unit.last().mark == Mark::Question)),
    );
    features.add("sentences", each().map(|unit| unit.sentences.len() as f32));
    features.add("cut before", each().map(|unit| flag(unit.sentences[0].cut_before)));
    features.add("cut after", each().map(|unit| flag(unit.last().cut_after)));

    // Each measure is taken over the passage, and over the words around it against the recording's mean.
    let mut measure =
        |own: &'static str, around: &[(&'static str, usize)], value: &dyn Fn(usize) -> f32| {
            let sums = Sums::new((0..speech.len()).map(value));
            let over = |unit: &Unit| {
                let spans = unit.sentences.iter().map(|sentence| sentence.span.clone());
                let (sum, words) = spans.fold((0.0, 0.0), |(sum, words), span| {
                    (sum + sums.mean(span.clone()) * span.len() as f32, words + span.len() as f32)
                });
                sum / words
            };
            features.add(own, each().map(over));
            for &(name, reach) in around {
                features.add(
                    name,
                    each().map(|unit| {
                        let extent = unit.extent();
                        sums.mean(extent.start.saturating_sub(reach)..extent.end + reach)
                            - sums.overall()
                    }),
                );
            }
        };
    measure("content", &[("content around", 40)], &|word| flag(!evidence.terms(word).is_empty()));
    measure("letters", &[("letters around", 40)], &|word| speech.form(word).text.len() as f32);
    measure("figures", &[("figures around", 40)], &|word| flag(speech.form(word).is_numeral));
    measure("disfluency", &[("disfluency around", 40)], &|word| {
        flag(speech.tokens.disfluent()[word])
    });
    measure("opens", &[], &|word| evidence.priors.get(word, Prior::Opens));
    measure("closes", &[], &|word| evidence.priors.get(word, Prior::Closes));
    measure("prior", &[("prior nearby", 20), ("prior around", 80), ("prior far", 300)], &|word| {
        evidence.priors.get(word, Prior::Relevant)
    });
    let phrasing: Vec<f32> =
        each().map(|unit| evidence.phrasing.of_passage(unit.shown(speech))).collect();
    let (sums, sizes) = (
        Sums::new(each().zip(&phrasing).map(|(unit, own)| own * unit.size as f32)),
        Sums::new(each().map(|unit| unit.size as f32)),
    );
    let around = |unit, reach| {
        sums.around(unit, reach) / sizes.around(unit, reach) - sums.overall() / sizes.overall()
    };
    features.add("phrasing", phrasing);
    for (name, reach) in
        [("phrasing above the mean", 0), ("phrasing nearby", 1), ("phrasing around", 5)]
    {
        features.add(name, (0..units.len()).map(|unit| around(unit, reach)));
    }

    let prior = |word| evidence.priors.get(word, Prior::Relevant);
    let overall = mean((0..speech.len()).map(prior));
    let own: Vec<f32> = features.column("prior").iter().map(|prior| prior - overall).collect();
    let neighbour = |offset: isize| {
        let own = &own;
        (0..own.len())
            .map(move |unit| own.get(unit.wrapping_add_signed(offset)).copied().unwrap_or(0.0))
    };
    features.add("prior of the previous", neighbour(-1));
    features.add("prior above the mean", neighbour(0));
    features.add("prior of the next", neighbour(1));
    features.add("prior summed", each().zip(&own).map(|(unit, prior)| prior * unit.size as f32));
    features.add(
        "highest prior",
        each().map(|unit| unit.shown(speech).map(prior).fold(f32::MIN, f32::max)),
    );
    features.add(
        "lowest prior",
        each().map(|unit| unit.shown(speech).map(prior).fold(f32::MAX, f32::min)),
    );
    features.add(
        "prior of the opening",
        each().map(|unit| mean(unit.shown(speech).take(4).map(prior))),
    );

    let mut shares = vec![[0.0; Cue::COUNT + 1]; units.len()];
    for (unit, shares) in each().zip(&mut shares) {
        unit.shown(speech)
            .for_each(|word| shares[evidence.cue(word) as usize] += 1.0 / unit.size as f32);
    }
    for (cue, name) in Cue::NAMES.into_iter().enumerate() {
        features.add(name, shares.iter().map(|shares| shares[cue]));
    }
    for (name, cue) in [
        ("we around", Cue::We),
        ("you around", Cue::You),
        ("hedge around", Cue::Hedge),
        ("assent around", Cue::Assent),
    ] {
        let sums = Sums::new(shares.iter().map(|shares| shares[cue as usize]));
        features.add(name, (0..units.len()).map(|unit| sums.around(unit, 3) - sums.overall()));
    }
    for (name, cue) in
        [("opens with a connective", Cue::Connective), ("opens with a pronoun", Cue::Pronoun)]
    {
        features.add(
            name,
            each().map(|unit| {
                flag(unit.shown(speech).next().is_some_and(|word| evidence.cue(word) == cue))
            }),
        );
    }
}
