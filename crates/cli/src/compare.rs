//! The options that `wer` and `confidence` share, and the way from their paths to comparisons.

mod reading;
mod source;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use earmark_wer::{
    Comparison, Label, Language, Normalizer, Options, Unit, Weights, compare_recordings,
};

use self::reading::Reading;
use self::source::Source;
use crate::input::{self, InputArgs};
use crate::message;

#[derive(clap::Args)]
#[command(next_help_heading = "Scoring")]
pub struct CompareArgs {
    /// Compare each line of plain text with the same line of the reference
    #[arg(long)]
    lines: bool,

    /// What to disregard [default: english for English, else basic; case with --weights sclite]
    #[arg(long, value_name = "NAME")]
    normalize: Option<NormalizerName>,

    /// What to count [default: word, but char in scripts without spaces]
    #[arg(long)]
    unit: Option<UnitName>,

    /// Which alignment is best
    #[arg(long, value_enum, default_value_t)]
    weights: WeightsName,

    /// A code or name, to choose the normalizer by [default: the file's, else detected]
    #[arg(long)]
    language: Option<Language>,

    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum NormalizerName {
    /// Split at white space
    None,
    /// Also fold the case of A to Z, as sclite does
    Case,
    /// Fold case, punctuation and Unicode forms, and drop tags
    Basic,
    /// Also fillers, hyphens, contractions, British spellings and numbers
    English,
}

#[derive(Clone, Copy, ValueEnum)]
enum UnitName {
    Word,
    Char,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum WeightsName {
    /// The fewest errors, as in jiwer
    #[default]
    Unit,
    /// Substitution 4, insertion and deletion 3
    Sclite,
}

/// Each hypothesis against the reference.
pub struct Compared {
    /// In the order of the command line, under the names that messages use.
    pub comparisons: Vec<(String, Comparison)>,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

impl CompareArgs {
    /// Reads the files or folders and compares them. A note names anything unmatched.
    pub fn compare(&self, reference: &Path, hypotheses: &[PathBuf]) -> Result<Compared> {
        let paths = hypotheses.iter().map(PathBuf::as_path).chain([reference]);
        input::check_stdin(paths.clone())?;
        let reading = Reading::new(self.input.from, self.lines, paths);
        let read = |path: &Path| Source::read(path, reading);
        let (said, mut first) =
            rayon::join(|| read(reference), || hypotheses.first().map(|path| read(path)));
        let said = said?;
        let mut compared = Compared { comparisons: Vec::new(), files: said.paths().collect() };
        let mut options = self.options();
        for path in hypotheses {
            let (name, heard) = (input::name(path), first.take().unwrap_or_else(|| read(path))?);
            let (references, hypotheses) = said.pair(&heard);
            let comparison = compare_recordings(&references, &hypotheses, &options)
                .with_context(|| format!("{name} against {}", input::name(reference)))?;
            for sentence in earmark_report::wer::unmatched(comparison.unmatched(), 3) {
                message::note(format!("{name}: {sentence}"));
            }
            if self.input.from.is_none() && said.shares_ids_with(&heard) {
                message::note(format!(
                    "{name}: the first word of each line was scored, but looks like an utterance \
                     id; --from kaldi pairs by it"
                ));
            }
            let by_line = comparison.utterances().all(|it| matches!(it.label(), Label::Line(_)));
            if self.lines && !by_line {
                message::note(format!(
                    "{name}: --lines does not apply where neither file is plain text; \
                     --from text reads them as such"
                ));
            }
            // Rates can be compared only if they were made alike.
            options.normalizer = Some(comparison.settings().normalizer);
            compared.files.extend(heard.paths());
            compared.comparisons.push((name, comparison));
        }
        Ok(compared)
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.normalizer = self.normalize.map(|name| match name {
            NormalizerName::None => Normalizer::None,
            NormalizerName::Case => Normalizer::Case,
            NormalizerName::Basic => Normalizer::Basic,
            NormalizerName::English => Normalizer::English,
        });
        options.unit = self.unit.map(|name| match name {
            UnitName::Word => Unit::Word,
            UnitName::Char => Unit::Char,
        });
        options.language = self.language;
        options.with_weights(match self.weights {
            WeightsName::Unit => Weights::Unit,
            WeightsName::Sclite => Weights::Sclite,
        })
    }
}
