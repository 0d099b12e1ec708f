//! JSON objects as rows, with their keys as columns.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::{Columns, Cursor, Layout, Row, SAMPLE_ROWS, Table, is_same_name};
use crate::Error;
use crate::json::non_finite;
use crate::lines::Groups;

pub(super) fn table(text: &str) -> Option<Table<'_>> {
    let mut body = Cursor::new(text);
    while ["#", "//"].iter().any(|mark| body.rest.trim_start().starts_with(mark)) {
        body.take_line();
    }
    let (title, first) = (text[..text.len() - body.rest.len()].trim(), body.rest.trim_start());
    first.trim_start_matches('[').trim_start().strip_prefix('{')?;
    let keys = |object: &str| {
        let keys = |object: &str| serde_json::from_str::<Groups<String, IgnoredAny>>(object).ok();
        keys(object).or_else(|| keys(&without_non_finite(object)?))
    };
    // The first row may be the broken one, which is then reported like any other.
    let is_row = |line: &str| line.starts_with('{') && keys(line).is_some();
    let is_by_line = first.starts_with("{\"") && first.lines().take(2).any(is_row)
        || first.lines().next().is_some_and(is_row);
    let layout = if is_by_line { Layout::JsonLines } else { Layout::Json };
    let mut sample = body;
    let objects = std::iter::from_fn(|| next_object(layout, &mut sample)).take(SAMPLE_ROWS);
    let names: Groups<_, _> = objects.filter_map(|(_, object)| keys(object)).flatten().collect();
    let columns = Columns(names.into_keys().collect());
    Some(Table { columns, layout, title, header: "", body, free_text: None })
}

/// `object` with an empty string for each `NaN` and `Infinity`, if it has any. Python writes them for
/// a missing text, or for the rate of an empty one.
#[cold]
fn without_non_finite(object: &str) -> Option<String> {
    let values = Some(non_finite::find(object.as_bytes())).filter(|it| !it.is_empty())?;
    let mut object = object.to_owned();
    for value in values {
        object.replace_range(value.clone(), &format!("{:1$}", "\"\"", value.len()));
    }
    Some(object)
}

/// The next object's line and text. One that is broken runs to the end of its line or of the file.
fn next_object<'a>(layout: Layout, body: &mut Cursor<'a>) -> Option<(usize, &'a str)> {
    if layout == Layout::JsonLines {
        let mut lines = std::iter::from_fn(|| Some((body.line, body.take_line()?)));
        return lines.find(|(_, line)| !line.trim_ascii_start().is_empty());
    }
    let is_between = |c: char| c.is_whitespace() || matches!(c, '[' | ',' | ']');
    body.take(body.rest.find(|c| !is_between(c))?);
    let mut stream = serde_json::Deserializer::from_str(body.rest).into_iter::<IgnoredAny>();
    let len = if stream.next()?.is_ok() { stream.byte_offset() } else { body.rest.len() };
    Some((body.line, body.take(len)))
}

pub(super) fn next_row<'a, const N: usize>(
    table: &Table<'a>,
    body: &mut Cursor<'a>,
    wanted: [Option<usize>; N],
) -> Result<Option<Row<'a, N>>, Error> {
    let Some((line, object)) = next_object(table.layout, body) else { return Ok(None) };
    let keys = wanted.map(|column| Some(table.columns.0.get(column?)?.as_str()));
    let owned = |cell: Option<Cow<str>>| Some(Cow::Owned(cell?.into_owned()));
    let cells = parse(object, keys).or_else(|error| match without_non_finite(object) {
        Some(mended) => parse(&mended, keys).map(|cells| cells.map(owned)),
        None => Err(error),
    });
    match cells {
        Ok(cells) => Ok(Some(Row { line, cells })),
        Err(error) => {
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(&*message, |(bare, _)| bare);
            let kind = if error.is_data() { "" } else { "broken JSON: " };
            let message = format!("{kind}{}", &message[..message.floor_char_boundary(200)]);
            Err(Error::Line { line: line + error.line().saturating_sub(1), message })
        }
    }
}

fn parse<'a, const N: usize>(
    object: &'a str,
    keys: [Option<&str>; N],
) -> serde_json::Result<[Option<Cow<'a, str>>; N]> {
    let mut json = serde_json::Deserializer::from_str(object);
    Cells(keys).deserialize(&mut json).and_then(|cells| json.end().map(|()| cells))
}

/// Takes the values of these keys from an object, and skips the others.
struct Cells<'k, const N: usize>([Option<&'k str>; N]);

impl<'de, const N: usize> DeserializeSeed<'de> for Cells<'_, N> {
    type Value = [Option<Cow<'de, str>>; N];

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de, const N: usize> Visitor<'de> for Cells<'_, N> {
    type Value = [Option<Cow<'de, str>>; N];

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut cells = [const { None }; N];
        while let Some(Cell(key)) = map.next_key()? {
            let mut value = None;
            for (wanted, cell) in self.0.iter().zip(&mut cells) {
                if wanted.is_some_and(|it| it == key || cell.is_none() && is_same_name(it, &key)) {
                    if value.is_none() {
                        value = Some(map.next_value::<Cell>()?.0);
                    }
                    cell.clone_from(&value);
                }
            }
            if value.is_none() {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(cells)
    }
}

/// A value as text, borrowed unless it has escapes.
struct Cell<'a>(Cow<'a, str>);

impl<'de> Deserialize<'de> for Cell<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CellVisitor).map(Self)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cow<'de, str>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text or a number")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(text.trim().into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(text.trim().to_owned().into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(number.to_string().into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(number.to_string().into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
        Ok(number.to_string().into())
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok("".into())
    }

    /// Hugging Face writes a file as `{"path": …, "bytes": …}`.
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        let [path] = Cells([Some("path")]).visit_map(map)?;
        path.ok_or_else(|| de::Error::invalid_type(de::Unexpected::Map, &self))
    }
}
