//! What one example teaches each prior and each forest. A recording without annotations teaches
//! only which words are misheard.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use earmark_summarize::Summarizer;
use earmark_summarize::training::{Model, Phrasing};

use super::boost::{Label, Rows};
use super::example::Example;
use super::phrases::Phrase;
use super::vectors::Sample;

fn log_odds(chance: f32) -> f32 {
    (chance / (1.0 - chance)).ln()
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

pub fn misheard_words(example: &Example) -> Vec<Sample> {
    let Some(rate) = example.error_rate() else { return Vec::new() };
    let targets = example.errors().map(|errors| errors.map(|errors| errors.min(1.0) / rate.sqrt()));
    by_word(example, targets, 1.0 / example.set.stride as f32)
}

pub fn risks(example: &Example, model: &Model) -> Result<Option<Rows>> {
    let Some(rate) = example.error_rate() else { return Ok(None) };
    // A word beside a long deletion costs a summary several errors.
    let label = |(word, errors): (usize, Option<f32>)| Label {
        target: errors.unwrap_or(0.0).min(1.0),
        weight: errors.map_or(0.0, |errors| {
            example.set.weight * errors.clamp(1.0, 4.0) * f32::from(example.is_sampled(word))
        }),
        offset: log_odds(rate),
    };
    let labels = example.errors().enumerate().map(label).collect();
    Ok(Some(Rows { features: example.summarizer(model)?.risk_features(), labels }))
}

/// Whether a sentence ends `back` words before each word's own end.
pub fn edge_words(example: &Example, back: usize) -> Vec<Sample> {
    let ends = std::iter::repeat_n(&true, back).chain(&example.sentence_ends);
    by_word(
        example,
        ends.map(|&ends| example.truth.has_relevance().then_some(f32::from(ends))),
        example.set.weight,
    )
}

pub fn gap_phrases(example: &Example, model: &Model) -> Result<Vec<Phrase>> {
    let Some(summarizer) = annotated(example, model)? else { return Ok(Vec::new()) };
    let phrasing = Phrasing::new(summarizer.tokens(), &model.phrasebook);
    let phrase = |(word, &ends)| Phrase {
        slots: phrasing.gap_slots(word).to_vec(),
        target: f32::from(ends),
        weight: example.set.weight,
    };
    Ok(example.sentence_ends.iter().enumerate().map(phrase).collect())
}

pub fn sentence_ends(example: &Example, model: &Model) -> Result<Option<Rows>> {
    let Some(summarizer) = annotated(example, model)? else { return Ok(None) };
    let label = |(word, &ends): (usize, &bool)| Label {
        target: f32::from(ends),
        weight: f32::from(example.is_recognized() || example.is_sampled(word)),
        offset: 0.0,
    };
    let mut labels: Vec<Label> = example.sentence_ends.iter().enumerate().map(label).collect();
    // A turn's last word would teach only the pause before another speaker.
    for (_, words) in example.truth.transcript().speaker_turns() {
        labels[words.end - 1].weight = 0.0;
    }
    Ok(Some(Rows { features: summarizer.sentence_end_features(), labels }))
}

/// Whether each word lies at `offsets` from a topic's first.
pub fn topic_words(example: &Example, offsets: Range<isize>) -> Vec<Sample> {
    let Some(boundaries) = example.truth.boundaries() else { return Vec::new() };
    let is_near = |word: usize| {
        boundaries.iter().any(|&first| offsets.contains(&(word as isize - first as isize)))
    };
    by_word(example, (0..example.rows.len()).map(|word| Some(f32::from(is_near(word)))), 1.0)
}

pub fn topic_starts(example: &Example, model: &Model) -> Result<Option<Rows>> {
    let Some(boundaries) = example.truth.boundaries() else { return Ok(None) };
    let summarizer = example.summarizer(model)?;
    let starts: Vec<usize> = summarizer.units().iter().map(|unit| unit[0].start).collect();
    let mut labels = vec![Label { target: 0.0, weight: 1.0, offset: 0.0 }; starts.len()];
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

fn annotated<'a>(example: &'a Example, model: &'a Model) -> Result<Option<Summarizer<'a>>> {
    example.truth.has_relevance().then(|| example.summarizer(model)).transpose()
}

/// Each unit's words, their relevance above the recording's, and their weight. Annotators differ in
/// how much they mark, which says nothing of what.
fn units(example: &Example, summarizer: &Summarizer) -> Vec<(Vec<usize>, f32, f32)> {
    let (usual, _) = example.relevance(0..example.rows.len());
    let unit = |spans: Vec<Range<usize>>| {
        let words: Vec<usize> = spans.into_iter().flatten().collect();
        let (relevance, marked) = example.relevance(words.iter().copied());
        (words, relevance - usual, marked * example.set.weight)
    };
    summarizer.units().into_iter().map(unit).collect()
}

pub fn relevant_words(example: &Example, model: &Model) -> Result<Vec<Sample>> {
    let Some(summarizer) = annotated(example, model)? else { return Ok(Vec::new()) };
    let sample = |(words, target, weight): (Vec<usize>, f32, f32)| Sample {
        words: words.into_iter().map(|word| example.rows[word]).collect(),
        target,
        weight,
    };
    // The mean of a few words says little, and would outweigh the rest.
    Ok(units(example, &summarizer)
        .into_iter()
        .filter(|(words, ..)| words.len() >= 4)
        .map(sample)
        .collect())
}

pub fn relevant_phrases(example: &Example, model: &Model) -> Result<Vec<Phrase>> {
    let Some(summarizer) = annotated(example, model)? else { return Ok(Vec::new()) };
    let phrasing = Phrasing::new(summarizer.tokens(), &model.phrasebook);
    let phrase = |(words, target, weight): (Vec<usize>, f32, f32)| {
        let shown = words.into_iter().filter(|&word| !summarizer.tokens().disfluent()[word]);
        Phrase { slots: phrasing.passage_slots(shown).collect(), target, weight }
    };
    Ok(units(example, &summarizer).into_iter().map(phrase).collect())
}

pub fn relevances(example: &Example, model: &Model) -> Result<Option<Rows>> {
    let Some(summarizer) = annotated(example, model)? else { return Ok(None) };
    let offset = 0.85 * log_odds(example.relevance(0..example.rows.len()).0);
    let label = |spans: Vec<Range<usize>>| {
        let (target, words) = example.relevance(spans.into_iter().flatten());
        Label {
            target,
            weight: f32::from(words > 1.0) * words.powf(0.8) * example.set.weight,
            offset,
        }
    };
    let labels = summarizer.units().into_iter().map(label).collect();
    Ok(Some(Rows { features: summarizer.relevance_features(), labels }))
}
