//! Writes each network's inputs and targets for the trainer, a file for each recording.

use std::fs;
use std::path::Path;

use anyhow::Result;
use earmark_eval::Truth;
use earmark_summarize::training::{Extractor, Features, Inputs};
use earmark_transcript::Transcript;
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use super::sets::Example;

/// A target that is not known.
const MISSING: f32 = f32::NAN;
/// A reference with fewer sentence ends than one in this many words was punctuated carelessly.
const LONGEST_MEAN_SENTENCE: usize = 35;
/// In words: a sentence that begins this far from a topic's first word has no share in it.
const TOPIC_TOLERANCE: f32 = 30.0;

/// A recording's words on one line, with `|` at punctuation.
pub fn running_text(transcript: &Transcript) -> String {
    let words = Extractor::written(transcript).into_iter().zip(transcript.words());
    let spell = |((text, _), word): ((String, bool), &earmark_transcript::Word)| {
        text + if word.text.ends_with(['.', ',', '?', '!', ';', ':']) { " | " } else { " " }
    };
    words.map(spell).chain(["\n".to_owned()]).collect()
}

/// Whether the reference ends a sentence after each word.
pub fn sentence_ends(
    extractor: &Extractor,
    example: &Example,
    truth: &Truth,
    path: &Path,
) -> Result<()> {
    let written = Extractor::written(&example.recording.reference);
    let mut ends = vec![0.0; truth.words().len()];
    let mut last_heard = 0;
    for step in truth.comparison().steps() {
        last_heard = step.hypothesis.map_or(last_heard, |token| token.words().end - 1);
        if step.reference.is_some_and(|token| written[token.words().end - 1].1) {
            ends[last_heard] = 1.0;
        }
    }
    if !truth.has_relevance()
        || (ends.iter().sum::<f32>() as usize) < ends.len() / LONGEST_MEAN_SENTENCE
    {
        return Ok(());
    }
    // A turn's last word would teach only the pause before another speaker.
    for (_, words) in
        truth.transcript().speaker_turns().iter().filter(|(speaker, _)| speaker.is_some())
    {
        ends[words.end - 1] = MISSING;
    }
    write(path, &extractor.sentence_ends(truth.transcript()), &[("ends", ends)])
}

/// Each word's errors, with the deletions beside it.
pub fn risk(extractor: &Extractor, example: &Example, truth: &Truth, path: &Path) -> Result<()> {
    if !example.set.is_recognized() {
        return Ok(());
    }
    let errors =
        truth.words().iter().map(|word| if word.tokens > 0 { word.errors as f32 } else { MISSING });
    write(path, &extractor.risk(truth.transcript()), &[("errors", errors.collect())])
}

/// Each sentence's relevance, its share of chatter, and its nearness to a topic's start. People's
/// transcripts often lack speakers, punctuation and case, so copies without them are written too.
pub fn relevance(
    extractor: &Extractor,
    (sentence_ends, ngrams): (&[u8], Option<&'static [u8]>),
    example: &Example,
    truth: &Truth,
    path: &Path,
) -> Result<()> {
    if !truth.has_relevance() {
        return Ok(());
    }
    let whole = truth.transcript();
    let (anonymous, plain) = (without_speakers(whole.clone()), without_punctuation(whole.clone()));
    let bare = without_speakers(plain.clone());
    for (name, transcript) in
        [("whole", whole), ("anonymous", &anonymous), ("plain", &plain), ("bare", &bare)]
    {
        let inputs = extractor.relevance(transcript, sentence_ends, ngrams)?;
        let each =
            || inputs.sentences.iter().map(|rows| inputs.words[rows.clone()].iter().copied());
        let relevance = each().map(|words| {
            mean(words.filter_map(|word| Some(truth.words()[word].relevance? as f32)))
        });
        let chatter = each()
            .map(|words| mean(words.filter_map(|word| example.is_chatter(word).map(f32::from))));
        let starts: Vec<usize> =
            inputs.sentences.iter().map(|rows| inputs.words[rows.start]).collect();
        let targets = [
            ("relevance", relevance.collect()),
            ("chatter", chatter.collect()),
            ("topic_start", topic_starts(truth, &starts)),
        ];
        write(&path.with_added_extension(name), &inputs, &targets)?;
    }
    Ok(())
}

/// 1 for the sentence nearest to each topic's first word, and up to a half for its neighbours.
fn topic_starts(truth: &Truth, starts: &[usize]) -> Vec<f32> {
    let Some(boundaries) = truth.boundaries() else { return vec![MISSING; starts.len()] };
    let mut targets = vec![0.0f32; starts.len()];
    for first in boundaries {
        for (target, start) in targets.iter_mut().zip(starts) {
            *target = target.max(0.5 * (1.0 - start.abs_diff(first) as f32 / TOPIC_TOLERANCE));
        }
        if let Some(nearest) = (0..starts.len()).min_by_key(|&at| starts[at].abs_diff(first)) {
            targets[nearest] = 1.0;
        }
    }
    targets
}

fn without_speakers(mut transcript: Transcript) -> Transcript {
    transcript.turns.iter_mut().for_each(|turn| turn.speaker = None);
    transcript
}

fn without_punctuation(mut transcript: Transcript) -> Transcript {
    for word in transcript.turns.iter_mut().flat_map(|turn| &mut turn.words) {
        word.text = word
            .text
            .trim_matches(|c: char| !c.is_alphanumeric() && c != '-')
            .to_lowercase()
            .into();
    }
    transcript
}

/// [`MISSING`] of none.
fn mean(values: impl Iterator<Item = f32>) -> f32 {
    earmark_eval::mean(&values.map(f64::from).collect::<Vec<_>>())
        .map_or(MISSING, |mean| mean as f32)
}

/// Every tensor is flat. A table of features goes column by column, beside its names.
fn write(path: &Path, inputs: &Inputs, targets: &[(&str, Vec<f32>)]) -> Result<()> {
    let floats = |values: &[f32]| {
        (Dtype::F32, values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<u8>>())
    };
    let numbers =
        |values: Vec<u32>| (Dtype::I32, values.into_iter().flat_map(u32::to_le_bytes).collect());
    let names = |features: &Features| (Dtype::U8, features.names.join("\n").into_bytes());
    let mut tensors = vec![
        ("word_features", floats(&inputs.word_features.columns.concat())),
        ("word_features.names", names(&inputs.word_features)),
        ("sentence_features", floats(&inputs.sentence_features.columns.concat())),
        ("sentence_features.names", names(&inputs.sentence_features)),
        ("forms", numbers(inputs.forms.clone())),
        (
            "vectors",
            (Dtype::I8, inputs.vectors.iter().map(|value| value.cast_unsigned()).collect()),
        ),
        ("ngrams", numbers(inputs.ngrams.clone())),
        ("lengths", numbers(inputs.sentences.iter().map(|rows| rows.len() as u32).collect())),
    ];
    tensors.extend(targets.iter().map(|(name, values)| (*name, floats(values))));
    let mut views = Vec::new();
    for (name, (dtype, bytes)) in &tensors {
        views.push((
            *name,
            TensorView::new(*dtype, vec![8 * bytes.len() / dtype.bitsize()], bytes)?,
        ));
    }
    Ok(fs::write(path.with_added_extension("safetensors"), safetensors::serialize(views, None)?)?)
}
