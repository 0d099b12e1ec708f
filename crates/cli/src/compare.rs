//! The options that `wer` and `confidence` share.

use clap::ValueHint;
use earmark::{CompareOptions, Input, Language, Normalizer, Pairing, Time, Unit, Weights};

use crate::input::{self, InputArgs};
use crate::names;

#[derive(clap::Args)]
#[command(next_help_heading = "Scoring")]
pub struct CompareArgs {
    /// Compare each line of plain text with the same line of the reference
    #[arg(long)]
    lines: bool,

    /// Score each speaker's words apart, matching the speakers of the two sides: cpWER
    #[arg(long, conflicts_with = "pair_by")]
    by_speaker: bool,

    /// With --by-speaker, count a word as right only this near its time: tcpWER
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    collar: Option<Time>,

    /// What is aligned with what
    #[arg(long, value_name = "WHAT", default_value_t, value_parser = names::any::<Pairing>())]
    pair_by: Pairing,

    /// What to disregard [default: english for English, else basic; case with --weights sclite]
    #[arg(long, value_name = "NAME", value_parser = names::any::<Normalizer>())]
    normalize: Option<Normalizer>,

    /// Forgive spacing alone: "cap ex" is "capex"
    #[arg(long)]
    compounds: bool,

    /// A file with equal words or phrases on each line: `gonna = going to`
    #[arg(long, value_name = "FILE", value_parser = input::parser(), value_hint = ValueHint::FilePath)]
    map: Option<Input>,

    /// What to count [default: word, but char in scripts without spaces]
    #[arg(long, value_parser = names::any::<Unit>())]
    unit: Option<Unit>,

    /// Which alignment is best
    #[arg(long, default_value_t, value_parser = names::any::<Weights>())]
    weights: Weights,

    /// A code or name, for the normalizer and its rules [default: the file's, else detected]
    #[arg(long)]
    language: Option<Language>,

    #[command(flatten)]
    input: InputArgs,

    /// The column of a table or manifest that holds the reference
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    reference_column: Option<String>,

    /// The column that holds the hypothesis. Repeat it to test several columns of one file
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    hypothesis_column: Vec<String>,

    /// Who spoke when in the hypothesis: an RTTM file or a folder of them. Implies --by-speaker
    #[arg(long, value_name = "RTTM", help_heading = "Input")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    speakers: Option<Input>,
}

fn seconds(text: &str) -> anyhow::Result<Time> {
    Ok(Time::new(text.parse()?)?)
}

impl CompareArgs {
    pub fn options(self) -> CompareOptions {
        let mut options = CompareOptions::default();
        options.format = self.input.from;
        options.lines = self.lines;
        options.reference_column = self.reference_column;
        options.hypothesis_columns = self.hypothesis_column;
        options.speakers = self.speakers;
        options.map = self.map;
        options.scoring.pairing = if self.by_speaker { Pairing::Speaker } else { self.pair_by };
        options.scoring.collar = self.collar;
        options.scoring.compounds = self.compounds;
        options.scoring.normalizer = self.normalize;
        options.scoring.unit = self.unit;
        options.scoring.weights = self.weights;
        options.scoring.language = self.language;
        options
    }
}
