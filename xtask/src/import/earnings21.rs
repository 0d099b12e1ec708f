//! Earnings-21, with our model-labelled marks joined in.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use earmark_formats::Format;
use earmark_transcript::Annotation;

use super::{Imported, Importer};

/// Each labelled call's annotations, as word positions.
const MARKS: &str = include_str!("../../data/earnings21/marks.json");

pub(super) const IMPORTER: Importer = Importer {
    splits: &[
        ("train", include_str!("../../data/earnings21/train.txt")),
        ("test", include_str!("../../data/earnings21/test.txt")),
        ("unlabelled", include_str!("../../data/earnings21/unlabelled.txt")),
    ],
    licence: "LICENSE.md",
    read,
};

fn read(source: &Path, call: &str) -> Result<Option<Imported>> {
    let reference = source.join(format!("transcripts/nlp_references/{call}.nlp"));
    if !reference.exists() {
        return Ok(None);
    }
    let transcripts = earmark_formats::read(&super::read(&reference)?, Some(Format::Nlp))?;
    let mut marks: HashMap<&str, Vec<Annotation>> = serde_json::from_str(MARKS)?;
    let files = [
        (format!("output/rev/kaldi/ctm/{call}.ctm"), "rev-kaldi.ctm"),
        (format!("output/kaldi_org/librispeech/ctm/{call}.ctm"), "librispeech-kaldi.ctm"),
        (format!("rttms/{call}.rttm"), "speakers.rttm"),
    ];
    Ok(Some(Imported {
        turns: transcripts.into_iter().flat_map(|transcript| transcript.turns).collect(),
        annotations: marks.remove(call).unwrap_or_default(),
        files: files.map(|(path, name)| (source.join(path), name)).into(),
    }))
}
