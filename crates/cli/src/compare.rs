//! The options that `wer` and `confidence` share.

use earmark::{CompareOptions, Language, Normalizer, Unit, Weights};

use crate::input::InputArgs;
use crate::names;

#[derive(clap::Args)]
#[command(next_help_heading = "Scoring")]
pub struct CompareArgs {
    /// Compare each line of plain text with the same line of the reference
    #[arg(long)]
    lines: bool,

    /// What to disregard [default: english for English, else basic; case with --weights sclite]
    #[arg(long, value_name = "NAME", value_parser = names::any::<Normalizer>())]
    normalize: Option<Normalizer>,

    /// What to count [default: word, but char in scripts without spaces]
    #[arg(long, value_parser = names::any::<Unit>())]
    unit: Option<Unit>,

    /// Which alignment is best
    #[arg(long, default_value_t, value_parser = names::any::<Weights>())]
    weights: Weights,

    /// A code or name, to choose the normalizer by [default: the file's, else detected]
    #[arg(long)]
    language: Option<Language>,

    #[command(flatten)]
    input: InputArgs,
}

impl CompareArgs {
    pub fn options(self) -> CompareOptions {
        let mut options = CompareOptions::default();
        options.format = self.input.from;
        options.lines = self.lines;
        options.scoring.normalizer = self.normalize;
        options.scoring.unit = self.unit;
        options.scoring.weights = self.weights;
        options.scoring.language = self.language;
        options
    }
}
