//! What `wer` and `confidence` share: the way from their inputs to comparisons.

mod columns;
pub(crate) mod lists;
mod reading;
mod sheet;
mod source;
mod tables;

use earmark_formats::Format;
use earmark_wer::{Comparison, Content, Options, Pairing, compare_recordings};

use self::columns::Side;
use self::reading::Reading;
use self::source::Source;
use crate::error::Context;
use crate::input::check_stdin;
use crate::read::Speakers;
use crate::{Error, Input, Notice, NoticeKind, Result, refuse};

/// How to read a reference and a hypothesis, and to set one against the other.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CompareOptions {
    /// The format to read. By default it is told from the content.
    pub format: Option<Format>,
    /// Whether each line of plain text is compared with the same line of the reference.
    pub lines: bool,
    /// The reference's column in a table or manifest. By default it is told from the header.
    pub reference_column: Option<String>,
    /// The hypothesis's column. A file that holds both sides may have several.
    pub hypothesis_columns: Vec<String>,
    /// Who spoke when in the hypothesis: an RTTM file, or a folder of them. It implies pairing by
    /// speaker.
    pub speakers: Option<Input>,
    /// A file of equal words and phrases, to add to those in `scoring`.
    pub map: Option<Input>,
    /// The normalizer, unit, weights, language and pairing.
    pub scoring: Options,
}

impl CompareOptions {
    fn pairing(&self) -> Pairing {
        if self.speakers.is_some() { Pairing::Speaker } else { self.scoring.pairing }
    }

    fn check(&self, hypotheses: &[Input]) -> Result<()> {
        let is_by_speaker = self.pairing() == Pairing::Speaker;
        let is_other =
            |allowed| self.scoring.pairing != Pairing::Auto && self.scoring.pairing != allowed;
        refuse([("--collar", self.scoring.collar.is_some() && !is_by_speaker)], "--by-speaker")?;
        refuse(
            [("--speakers", self.speakers.is_some() && is_other(Pairing::Speaker))],
            "--by-speaker",
        )?;
        refuse(
            [("--lines", self.lines && (is_by_speaker || is_other(Pairing::Order)))],
            "pairing by order",
        )?;
        let has_several = self.hypothesis_columns.len() > 1 && !hypotheses.is_empty();
        refuse([("a second --hypothesis-column", has_several)], "one file that holds both sides")?;
        let needs_two = is_by_speaker && hypotheses.is_empty();
        refuse([("--by-speaker", needs_two)], "a reference and a hypothesis in files of their own")
    }
}

/// Each hypothesis against the reference.
pub(crate) struct Compared {
    /// What messages call the reference.
    pub reference: String,
    /// In the order given, under the names that messages use.
    pub comparisons: Vec<(String, Comparison)>,
    /// Every file that was read.
    pub inputs: Vec<Input>,
}

/// Reads the files or folders and compares them. Without `hypotheses`, the reference's file holds
/// both sides. A notice names anything unmatched.
pub(crate) fn compare(
    reference: &Input,
    hypotheses: &[Input],
    options: &CompareOptions,
    notices: &mut Vec<Notice>,
) -> Result<Compared> {
    options.check(hypotheses)?;
    let inputs = hypotheses.iter().chain([reference]);
    check_stdin(inputs.clone().chain(&options.map).chain(&options.speakers))?;
    let mut scoring = options.scoring.clone().with_pairing(options.pairing());
    scoring.map.extend(options.map.as_ref().map(lists::read_map).transpose()?.unwrap_or_default());
    let compared = Compared {
        reference: reference.to_string(),
        comparisons: Vec::new(),
        inputs: options.map.iter().cloned().collect(),
    };
    let mut scorer = Scorer { options, scoring, compared };
    match hypotheses {
        [] => scorer.one_file(reference, notices)?,
        _ => scorer.files(reference, hypotheses, Reading::new(options, inputs), notices)?,
    }
    Ok(scorer.compared)
}

struct Scorer<'a> {
    options: &'a CompareOptions,
    scoring: Options,
    compared: Compared,
}

impl Scorer<'_> {
    fn one_file(&mut self, input: &Input, notices: &mut Vec<Notice>) -> Result<()> {
        if input.is_folder() || input.as_transcript().is_some() {
            return Err(Error::usage("there is no hypothesis"));
        }
        let text = reading::text(input, input.read_bytes()?, notices).in_file(input)?;
        let sides = tables::all_sides(input, text, self.options, notices);
        for [said, heard] in sides.in_file(input)? {
            self.compared.reference = format!("{input} ({})", said.column);
            let name = format!("{input} ({})", heard.column);
            let [said, heard] = [said, heard].map(|side| Source::of_listing(input, side));
            self.add(name, &said, &heard, notices)?;
        }
        self.compared.inputs.push(input.clone());
        Ok(())
    }

    fn files(
        &mut self,
        reference: &Input,
        hypotheses: &[Input],
        reading: Reading,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        let speakers =
            self.options.speakers.as_ref().map(|it| Speakers::read(it, notices)).transpose()?;
        self.compared.inputs.extend(speakers.iter().flat_map(|it| it.files.clone()));
        let read = |input, side| {
            let mut notices = Vec::new();
            (Source::read(input, reading, side, &mut notices), notices)
        };
        let ((said, of_said), first) = rayon::join(
            || read(reference, Side::Reference),
            || read(&hypotheses[0], Side::Hypothesis),
        );
        notices.extend(of_said);
        let (said, mut first) = (said?, Some(first));
        self.compared.inputs.extend(said.inputs());
        for hypothesis in hypotheses {
            let (heard, of_heard) =
                first.take().unwrap_or_else(|| read(hypothesis, Side::Hypothesis));
            notices.extend(of_heard);
            let mut heard = heard?;
            if let Some(speakers) = &speakers {
                heard.join(speakers, notices)?;
            }
            self.compared.inputs.extend(heard.inputs());
            self.add(hypothesis.to_string(), &said, &heard, notices)?;
        }
        Ok(())
    }

    fn add(
        &mut self,
        name: String,
        said: &Source,
        heard: &Source,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        let listings = said.listings_keyed_with(heard);
        let (references, hypotheses) = said.pair(heard, &listings, notices);
        let comparison = compare_recordings(&references, &hypotheses, &self.scoring)
            .map_err(with_advice)
            .context(format_args!("{name} against {}", self.compared.reference))?;
        let has_lines =
            references.iter().chain(&hypotheses).any(|it| matches!(it.content, Content::Lines(_)));
        let found = self.pairing_notices(&comparison, said, heard, has_lines);
        notices.extend(found.into_iter().map(|notice| notice.in_file(&name)));
        // Rates can be compared only if they were made alike.
        let settings = comparison.settings();
        self.scoring.normalizer = Some(settings.normalizer);
        self.scoring.language = self.scoring.language.or(settings.language);
        self.compared.comparisons.push((name, comparison));
        Ok(())
    }

    /// Where the pairing may not be the one that the user meant.
    fn pairing_notices(
        &self,
        comparison: &Comparison,
        said: &Source,
        heard: &Source,
        has_lines: bool,
    ) -> Vec<Notice> {
        let unmatched = earmark_report::wer::unmatched(comparison.unmatched(), 3).into_iter();
        let mut notices: Vec<_> =
            unmatched.map(|it| Notice::new(NoticeKind::Unmatched, it)).collect();
        if self.options.format.is_none() && said.shares_ids_with(heard) {
            notices.push(Notice::new(
                NoticeKind::Guessed,
                "the first word of each line was scored, but looks like an utterance id; \
                 --from kaldi pairs by it",
            ));
        }
        if self.options.lines && !has_lines {
            let message = match said.listing().or(heard.listing()) {
                Some(_) => "--lines does not apply to tables; --pair-by order disregards their ids",
                None => {
                    "--lines does not apply where neither file is plain text; --from text reads them as such"
                }
            };
            notices.push(Notice::new(NoticeKind::Ignored, message));
        }
        // A recognizer's manifest often keeps the reference, and adds its own text under a new name.
        if let Some(listing) = heard.listing()
            && self.options.hypothesis_columns.is_empty()
            && comparison.counts().errors() == 0
        {
            let column = &listing.column;
            let message =
                format!("no errors in the column {column:?}; --hypothesis-column names another");
            notices.push(Notice::new(NoticeKind::Guessed, message));
        }
        notices
    }
}

fn with_advice(error: earmark_wer::Error) -> Error {
    let advice = match error {
        earmark_wer::Error::Lacks { side: "hypothesis", needed: "speakers" } => {
            "--speakers RTTM gives it some"
        }
        earmark_wer::Error::Duplicate { level: earmark_wer::Level::Utterance, .. } => {
            "--pair-by order disregards ids"
        }
        other => return other.into(),
    };
    Error::unsuitable(format!("{error}; {advice}"))
}
