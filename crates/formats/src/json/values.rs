//! Values that vendors write in several ways.

use std::fmt;
use std::marker::PhantomData;

use earmark_transcript::{CompactString, Confidence, Time};
use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use crate::lines::number;
use crate::scores::probability;

/// A number, or a string that holds one.
pub(super) struct Number(pub(super) f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberVisitor).map(Self)
    }
}

struct NumberVisitor;

impl Visitor<'_> for NumberVisitor {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_f64<E>(self, value: f64) -> Result<f64, E> {
        Ok(value)
    }

    fn visit_u64<E>(self, value: u64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_i64<E>(self, value: i64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<f64, E> {
        number(text).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

/// Reads an optional number into the model's type, for `deserialize_with`.
fn convert<'de, D: Deserializer<'de>, T, E: fmt::Display>(
    deserializer: D,
    convert: impl FnOnce(f64) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let number = Option::<Number>::deserialize(deserializer)?;
    number.map(|Number(value)| convert(value).map_err(Error::custom)).transpose()
}

pub(super) fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Time>, D::Error> {
    convert(from, Time::new)
}

pub(super) fn milliseconds<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Time>, D::Error> {
    convert(from, |milliseconds| Time::new(milliseconds / 1e3))
}

/// Azure's ticks, of 100 nanoseconds each.
pub(super) fn ticks<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Time>, D::Error> {
    convert(from, |ticks| Time::new(ticks / 1e7))
}

/// When something ends that lasts `duration`.
pub(super) fn after(start: Option<Time>, duration: Option<Time>) -> Option<Time> {
    Time::new(start?.seconds() + duration?.seconds()).ok()
}

pub(super) fn score<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Confidence>, D::Error> {
    convert(from, probability)
}

/// A natural logarithm.
pub(super) fn log_score<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Confidence>, D::Error> {
    convert(from, |log| {
        probability(log.exp())
            .map_err(|_| format!("expected a logarithm of 0 or less, found {log}"))
    })
}

/// The first of a list of alternatives, which is the best. The rest are skipped.
pub(super) fn best<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    from.deserialize_any(FirstVisitor(PhantomData))
}

struct FirstVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for FirstVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of alternatives")
    }

    fn visit_unit<E>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Option<T>, A::Error> {
        let first = list.next_element()?;
        IgnoredAny.visit_seq(list).and(Ok(first))
    }
}

/// A speaker or channel, as a name or a number.
#[derive(Clone)]
pub(super) struct Label(pub(super) CompactString);

impl From<Label> for CompactString {
    fn from(label: Label) -> Self {
        label.0
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LabelVisitor).map(Self)
    }
}

struct LabelVisitor;

impl Visitor<'_> for LabelVisitor {
    type Value = CompactString;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name or a whole number")
    }

    fn visit_u64<E>(self, value: u64) -> Result<CompactString, E> {
        Ok(value.to_string().into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<CompactString, E> {
        Ok(value.to_string().into())
    }

    fn visit_str<E>(self, text: &str) -> Result<CompactString, E> {
        Ok(text.into())
    }
}
