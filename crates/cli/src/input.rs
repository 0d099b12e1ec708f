//! `--from` and `-`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use earmark::{Input, InputFormat};

#[derive(clap::Args, Clone, Copy)]
pub struct InputArgs {
    /// Read this format, whatever the content looks like
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input")]
    #[arg(value_parser = PossibleValuesParser::new(InputFormat::NAMES).try_map(|name| name.parse::<InputFormat>()))]
    pub from: Option<InputFormat>,
}

/// Takes a path, or `-` for standard input. Give the argument [`clap::ValueHint::AnyPath`] too, so
/// that shells complete it.
pub fn parser() -> impl TypedValueParser<Value = Input> {
    let input = |path: PathBuf| if path == *"-" { Input::stdin() } else { path.into() };
    PathBufValueParser::new().map(input)
}
