//! Arguments whose values are the names of a library's choices.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use earmark::{Named, parse_name};

/// Takes any of the names of `T`.
pub fn any<T: Named + Clone + Send + Sync + 'static>() -> impl TypedValueParser<Value = T> {
    those(|_| true)
}

/// Takes the names of the choices that are `offered`, and lists them in the help.
pub fn those<T: Named + Clone + Send + Sync + 'static>(
    offered: impl Fn(&T) -> bool,
) -> impl TypedValueParser<Value = T> {
    let values = T::NAMES.iter().filter_map(|&name| {
        let choice = name.parse::<T>().ok().filter(&offered)?;
        let aliases = choice.get_serializations().iter().filter(|&&alias| alias != name);
        Some(PossibleValue::new(name).aliases(aliases).help(choice.help()))
    });
    PossibleValuesParser::new(values).try_map(|name| parse_name("value", &name))
}
