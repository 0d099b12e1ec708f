//! Options that are chosen by name.

use std::str::FromStr;

use strum::{EnumMessage, VariantNames};

use crate::{Error, Result};

/// An option that is chosen by name, such as a [`Normalizer`](crate::Normalizer).
pub trait Named: FromStr + VariantNames + EnumMessage {
    /// The name of each choice. Some choices also parse from other spellings.
    const NAMES: &[&str] = Self::VARIANTS;

    /// A line of help for this choice, if its name is not enough.
    fn help(&self) -> Option<&'static str> {
        self.get_message()
    }
}

impl<T: FromStr + VariantNames + EnumMessage> Named for T {}

/// The choice called `name`, in any case. The error lists the names that `option` takes.
///
/// ```
/// use earmark::{Weights, parse_name};
///
/// assert_eq!(parse_name::<Weights>("weights", "SCLITE")?, Weights::Sclite);
/// let error = parse_name::<Weights>("weights", "nist").unwrap_err();
/// assert_eq!(error.to_string(), r#"unknown weights "nist"; expected one of unit, sclite"#);
/// # Ok::<(), earmark::Error>(())
/// ```
pub fn parse_name<T: FromStr + VariantNames>(option: &str, name: &str) -> Result<T> {
    name.parse().map_err(|_| {
        let names = T::VARIANTS.join(", ");
        Error::usage(format!("unknown {option} {name:?}; expected one of {names}"))
    })
}
