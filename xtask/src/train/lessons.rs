//! What one example teaches each prior and each forest.

use std::collections::BTreeMap;
use std::ops::Range;

use super::phrases::Phrase;
use anyhow::Result;
use earmark_summarize::training::{Model, Phrasing, tune};

use super::boost::{Label, Rows};
use super::example::Example;
use super::vectors::Sample;

fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

fn label(target: f32, weight: f32) -> Label {
    Label { target, weight, offset: 0.0 }
}

/// One sample for each distinct word, with the mean of its targets less the recording's mean.
fn by_word(
    example: &Example,
    targets: impl Iterator<Item = Option<f32>>,
    weight: f32,
) -> Vec<Sample> {
    let (mut words, mut all) = (BTreeMap::<usize, (f32, f32)>::new(), (0.0, 0.0));
    for (word, target) in
        example.rows.iter().zip(targets).filter_map(|(&word, target)| word.zip(target))
    {
        for (sum, count) in [words.entry(word).or_default(), &mut all] {
            (*sum, *count) = (*sum + target, *count + 1.0);
        }
    }
    let sample = |(word, (sum, count)): (usize, (f32, f32))| Sample {
        words: vec![Some(word)],
        target: sum / count - all.0 / all.1,
        weight: weight * count,
    };
    words.into_iter().map(sample).collect()
}

fn error_rate(example: &Example) -> f32 {
    example.errors().flatten().sum::<f32>() / example.errors().flatten().count() as f32
}

pub fn misheard_words(example: &Example) -> Vec<Sample> {
    let rate = error_rate(example);
    let weight = if example.set.genre == "calls" { 1.0 } else { 4.0 };
    by_word(
        example,
        example.errors().map(|error| {
            error.filter(|_| example.is_recognized()).map(|error| error / rate.sqrt())
        }),
        weight,
    )
}

pub fn risks(example: &Example, model: &Model) -> Result<Option<Rows>> {
    if !example.is_recognized() {
        return Ok(None);
    }
    let rate = error_rate(example);
    let offset = (rate / (1.0 - rate)).ln();
    // The calls have ten times the words, so a sample of them will do.
    let (stride, weight) = if example.set.genre == "calls" {
        (3, if rate > 0.3 { 0.5 } else { 1.0 })
    } else {
        (1, 1.5)
    };
    let most = tune("MOST", 4.0);
    let label = |(word, error): (usize, Option<f32>)| Label {
        target: error.unwrap_or(0.0),
        weight: (example.truth.words()[word].errors as f32).clamp(1.0, most)
            * weight
            * flag(error.is_some() && word % stride == 0),
        offset,
    };
    Ok(Some(Rows {
        features: example.summarizer(model)?.risk_features(),
        labels: example.errors().enumerate().map(label).collect(),
    }))
}

/// Whether a sentence ends `back` words before each word's own end.
pub fn edge_words(example: &Example, back: usize) -> Vec<Sample> {
    let ends = std::iter::repeat_n(&true, back).chain(&example.sentence_ends);
    by_word(
        example,
        ends.map(|&ends| example.truth.has_relevance().then_some(flag(ends))),
        example.set.weight,
    )
}

pub fn sentence_ends(example: &Example, model: &Model) -> Result<Option<Rows>> {
    if !example.truth.has_relevance() {
        return Ok(None);
    }
    // Only a change of speaker or the pause there would be learned from a turn's last word.
    let mut inside = vec![true; example.rows.len()];
    example
        .truth
        .transcript()
        .speaker_turns()
        .iter()
        .for_each(|(_, words)| inside[words.end - 1] = false);
    let stride = if example.set.corpus == "ami" { 8 } else { 1 };
    let labels = example
        .sentence_ends
        .iter()
        .zip(inside)
        .enumerate()
        .map(|(word, (&ends, inside))| label(flag(ends), flag(inside && word % stride == 0)));
    Ok(Some(Rows {
        features: example.summarizer(model)?.sentence_end_features(),
        labels: labels.collect(),
    }))
}

/// Whether each word lies at `offsets` from a topic's first.
pub fn topic_edge_words(example: &Example, offsets: Range<isize>) -> Vec<Sample> {
    let Some(boundaries) = example.truth.boundaries() else { return Vec::new() };
    let is_near = |word: usize| {
        boundaries.iter().any(|&first| offsets.contains(&(word as isize - first as isize)))
    };
    by_word(
        example,
        (0..example.rows.len()).map(|word| Some(flag(is_near(word)))),
        example.set.weight.min(1.0),
    )
}

pub fn topic_starts(example: &Example, model: &Model) -> Result<Option<Rows>> {
    let Some(boundaries) = example.truth.boundaries() else { return Ok(None) };
    let summarizer = example.summarizer(model)?;
    let starts: Vec<usize> = summarizer.units().iter().map(|unit| unit[0].start).collect();
    let mut labels = vec![label(0.0, 1.0); starts.len()];
    for first in boundaries {
        // A cut a few words off is nearly as good.
        for (label, &start) in labels.iter_mut().zip(&starts) {
            label.target = label.target.max(0.5 - start.abs_diff(first) as f32 / 60.0);
        }
        if let Some(nearest) = (0..starts.len()).min_by_key(|&unit| starts[unit].abs_diff(first)) {
            labels[nearest].target = 1.0;
        }
    }
    Ok(Some(Rows { features: summarizer.topic_start_features(), labels }))
}

fn weight(example: &Example) -> f32 {
    if example.set.genre == "calls" {
        example.set.weight * tune("CW", 0.6)
    } else if example.is_recognized() {
        tune("RW", 2.5)
    } else {
        example.set.weight
    }
}

pub fn relevant_words(example: &Example, model: &Model) -> Result<Vec<Sample>> {
    if !example.truth.has_relevance() {
        return Ok(Vec::new());
    }
    let (usual, _) = example.relevance(std::slice::from_ref(&(0..example.rows.len())));
    let summarizer = example.summarizer(model)?;
    let sample = |unit: &Vec<Range<usize>>| {
        let (relevance, words) = example.relevance(unit);
        Sample {
            words: unit.iter().cloned().flatten().map(|word| example.rows[word]).collect(),
            target: relevance - usual,
            weight: words * weight(example),
        }
    };
    Ok(summarizer
        .units()
        .iter()
        .map(sample)
        .filter(|sample| sample.words.len() >= tune("MINW", 4.0) as usize)
        .collect())
}

pub fn relevances(example: &Example, model: &Model) -> Result<Option<Rows>> {
    if !example.truth.has_relevance() {
        return Ok(None);
    }
    let summarizer = example.summarizer(model)?;
    let power = tune("POW", 0.8);
    let (usual, _) = example.relevance(std::slice::from_ref(&(0..example.rows.len())));
    let offset = tune("OFF", 0.85) * (usual / (1.0 - usual)).ln();
    let labels = summarizer.units().into_iter().map(|unit| example.relevance(&unit)).map(
        |(target, words)| Label {
            target,
            weight: flag(words > 1.0) * words.powf(power) * weight(example),
            offset,
        },
    );
    Ok(Some(Rows { labels: labels.collect(), features: summarizer.relevance_features() }))
}

pub fn relevant_phrases(example: &Example, model: &Model) -> Result<Vec<Phrase>> {
    if !example.truth.has_relevance() {
        return Ok(Vec::new());
    }
    let (usual, _) = example.relevance(std::slice::from_ref(&(0..example.rows.len())));
    let summarizer = example.summarizer(model)?;
    let phrasing = Phrasing::new(summarizer.tokens(), &model.phrasebook);
    let phrase = |unit: &Vec<Range<usize>>| {
        let (relevance, words) = example.relevance(unit);
        let shown =
            unit.iter().cloned().flatten().filter(|&word| !summarizer.tokens().disfluent()[word]);
        Phrase {
            slots: phrasing.passage_slots(shown).collect(),
            target: relevance - usual,
            weight: words * weight(example),
        }
    };
    Ok(summarizer.units().iter().map(phrase).collect())
}

pub fn gap_phrases(example: &Example, model: &Model) -> Result<Vec<Phrase>> {
    if !example.truth.has_relevance() {
        return Ok(Vec::new());
    }
    let summarizer = example.summarizer(model)?;
    let phrasing = Phrasing::new(summarizer.tokens(), &model.phrasebook);
    let phrase = |(word, &ends)| Phrase {
        slots: phrasing.gap_slots(word).to_vec(),
        target: flag(ends),
        weight: example.set.weight,
    };
    Ok(example.sentence_ends.iter().enumerate().map(phrase).collect())
}
