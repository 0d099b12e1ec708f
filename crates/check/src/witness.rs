//! Which second transcripts are evidence.

use std::ops::Range;

use earmark_text::{Language, Normalizer};
use earmark_transcript::Transcript;
use rayon::prelude::*;

use crate::overlap::Overlap;
use crate::text::{Text, Vocabulary};
use crate::{Error, Finding, Notice, Second};

/// Transcripts of different calls match in about a tenth of their words, and even a recognizer
/// that mishears every second word matches a good one in a third.
const FEWEST_PERCENT: usize = 22;
/// Independent recognizers differ at least once in so many tokens.
const INDEPENDENT: usize = 200;
/// A second is reported if it lacks, or adds, this many percent.
const NOTABLE_PERCENT: usize = 10;

/// The first transcript, and the seconds that are evidence.
pub(crate) struct Panel<'a> {
    /// The first, then one for each witness.
    pub texts: Vec<Text<'a>>,
    pub witnesses: Vec<Witness<'a>>,
    pub vocabulary: Vocabulary,
}

pub(crate) struct Witness<'a> {
    pub name: &'a str,
    pub overlap: Overlap,
    /// Whether it is the first transcript with a few edits, so that only those are evidence.
    pub is_edited_copy: bool,
}

impl<'a> Panel<'a> {
    pub fn new(
        first: &'a Transcript,
        seconds: &[Second<'a>],
        language: Option<Language>,
    ) -> Result<(Self, Vec<Notice>), Error> {
        let all: Vec<_> =
            [first].into_iter().chain(seconds.iter().map(|it| it.transcript)).collect();
        let (mut texts, vocabulary) = Text::all(&all, normalizer(first, language));
        let others = texts.split_off(1);
        let mut this = Self { texts, witnesses: Vec::new(), vocabulary };
        let mut notices = Vec::new();
        if this.first().len() == 0 {
            return Ok((this, notices));
        }
        let align = |(at, (second, text))| overlap(this.first(), text, second, at);
        let overlaps: Vec<_> = seconds.par_iter().zip(&others).enumerate().map(align).collect();
        for (at, (text, overlap)) in others.into_iter().zip(overlaps).enumerate() {
            let findings = this.admit(&seconds[at], text, overlap?);
            notices.extend(findings.into_iter().map(|finding| Notice { second: at, finding }));
        }
        Ok((this, notices))
    }

    pub fn first(&self) -> &Text<'a> {
        &self.texts[0]
    }

    /// Makes a witness of `second`, unless it is a copy.
    fn admit(&mut self, second: &Second<'a>, text: Text<'a>, overlap: Overlap) -> Vec<Finding> {
        let (first, mut findings) = (self.first(), Vec::new());
        let mut is_edited_copy = false;
        if second.within.is_none() {
            match edits_of_copy(first, &text, &overlap) {
                Some(0) => return vec![Finding::Copy],
                Some(edits) => {
                    is_edited_copy = true;
                    findings.push(Finding::EditedCopy(edits));
                }
                None if let Some(name) = self.original_of(&text) => {
                    return vec![Finding::CopyOfSecond(name.to_owned())];
                }
                None => {}
            }
            let (ours, theirs) = overlap.shared();
            let lacking = 100 - percent(ours, first.len());
            if lacking >= NOTABLE_PERCENT {
                findings.push(Finding::Partial(lacking));
            }
            if 100 - percent(theirs, text.len()) >= NOTABLE_PERCENT {
                findings
                    .push(Finding::Longer((text.len() - theirs) * text.words.len() / text.len()));
            }
        }
        self.witnesses.push(Witness { name: second.name, overlap, is_edited_copy });
        self.texts.push(text);
        findings
    }

    /// The witness that `text` is a copy of. Short texts may well be equal by being right.
    fn original_of(&self, text: &Text) -> Option<&'a str> {
        let is_original = |other: &Text| {
            text.len().min(other.len()) >= INDEPENDENT
                && Overlap::new(&other.ids, &whole(other), &text.ids)
                    .is_ok_and(|overlap| edits_of_copy(other, text, &overlap).is_some())
        };
        self.texts[1..].iter().position(is_original).map(|at| self.witnesses[at].name)
    }
}

fn normalizer(first: &Transcript, language: Option<Language>) -> Normalizer {
    let named = language.or_else(|| first.language.as_ref()?.parse().ok());
    named.map(Normalizer::for_language).unwrap_or_else(|| {
        let sample: Vec<&str> = first.words().take(500).map(|word| word.text.as_str()).collect();
        Normalizer::for_words(&sample).unwrap_or(Normalizer::English)
    })
}

fn whole(text: &Text) -> Vec<Range<usize>> {
    std::iter::once(0..text.len()).collect()
}

fn percent(part: usize, whole: usize) -> usize {
    (100 * part + whole / 2) / whole.max(1)
}

fn overlap(first: &Text, text: &Text, second: &Second, at: usize) -> Result<Overlap, Error> {
    if text.len() == 0 {
        return Err(Error::Empty { second: at });
    }
    let parts = second.within.map_or_else(|| whole(first), |words| parts(first, words));
    let overlap = Overlap::new(&first.ids, &parts, &text.ids)
        .map_err(|cause| Error::TooLong { second: at, cause })?;
    let shorter = parts.iter().map(Range::len).sum::<usize>().min(text.len());
    match percent(overlap.matches(), shorter) {
        percent @ ..FEWEST_PERCENT => Err(Error::OtherRecording { second: at, percent }),
        _ => Ok(overlap),
    }
}

/// The tokens of `words`, in order and without repeats.
fn parts(first: &Text, words: &[Range<usize>]) -> Vec<Range<usize>> {
    let mut parts: Vec<_> = words.iter().map(|words| first.tokens(words)).collect();
    parts.sort_by_key(|part| part.start);
    let mut done = 0;
    for part in &mut parts {
        *part = part.start.max(done)..part.end.max(done);
        done = part.end;
    }
    parts
}

/// How many tokens were changed in `text`, if it is a copy of all or part of `original`.
fn edits_of_copy(original: &Text, text: &Text, overlap: &Overlap) -> Option<usize> {
    let (ours, theirs) = overlap.shared();
    let edits = ours.max(theirs) - overlap.matches();
    if edits > 0 {
        return (edits * INDEPENDENT <= ours).then_some(edits);
    }
    let is_same = overlap.stretches.iter().all(|stretch| {
        if ours >= INDEPENDENT / 4 {
            // Another format may have lost the case and the punctuation.
            return original.spelling(&stretch.first).eq(text.spelling(&stretch.second));
        }
        let ours = original.words[original.sources(&stretch.first)].iter();
        let theirs = text.words[text.sources(&stretch.second)].iter();
        ours.map(|word| &word.text).eq(theirs.map(|word| &word.text))
    });
    (is_same || ours >= 5 * INDEPENDENT).then_some(0)
}
