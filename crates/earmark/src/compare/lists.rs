//! The user's own lists: equal words and phrases, and keywords.

use std::collections::BTreeMap;

use earmark_formats::{self as formats, decode};
use serde::Deserialize;

use crate::error::Context;
use crate::{Error, Input, Result};

const ARROWS: [&str; 3] = ["=>", "->", "→"];
const SEPARATORS: [char; 5] = ['\t', '=', '|', ';', ','];
/// The first rows of a spreadsheet, which would make "from" equal to "to".
const HEADERS: [[&str; 2]; 6] = [
    ["from", "to"],
    ["old", "new"],
    ["source", "target"],
    ["reference", "hypothesis"],
    ["word", "replacement"],
    ["original", "replacement"],
];

/// Lists of equal phrases, each led by the one that the others are scored as.
pub fn read_map(input: &Input) -> Result<Vec<Vec<String>>> {
    read(input, "equal words", |text| {
        if text.trim_start().starts_with('{') {
            return json_map(text);
        }
        let mut lists = Vec::new();
        for (line, text) in entries(text) {
            let message = format!(
                "expected equal words or phrases, as in `cap ex = capex`, found {text:.60}"
            );
            let mut list = equal_phrases(text).ok_or(formats::Error::Line { line, message })?;
            let is_header = |names: &[&str; 2]| list.iter().map(|it| it.to_lowercase()).eq(*names);
            if !(lists.is_empty() && HEADERS.iter().any(is_header)) {
                list.rotate_right(1);
                lists.push(list);
            }
        }
        Ok(lists)
    })
}

/// A keyword on each line, a single line of them with commas between, or a JSON array.
pub fn read_keywords(input: &Input) -> Result<Vec<String>> {
    read(input, "keywords", |text| {
        if text.trim_start().starts_with('[') {
            return from_json(text);
        }
        Ok(match entries(text).map(|(_, line)| line).collect::<Vec<_>>()[..] {
            [only] => split(only, ','),
            ref lines => lines.iter().map(|line| unquoted(line)).collect(),
        })
    })
}

fn read<T>(input: &Input, what: &str, parse: impl Fn(&str) -> Result<Vec<T>>) -> Result<Vec<T>> {
    let bytes = input.read_bytes()?;
    let list = parse(&decode(&bytes).in_file(input)?).in_file(input)?;
    if list.is_empty() {
        return Err(Error::unsuitable(format!("expected {what}, found none")).in_file(input));
    }
    Ok(list)
}

/// The numbered lines that are neither blank nor comments.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_comment = |line: &str| {
        line.starts_with(";;")
            || line.strip_prefix('#').is_some_and(|it| !it.starts_with(char::is_numeric))
    };
    let is_blank = |line: &str| line.trim_matches(SEPARATORS).trim().is_empty();
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(move |(_, line)| !is_blank(line) && !is_comment(line))
}

/// The phrases of a line. Only an arrow may have nothing after it.
fn equal_phrases(line: &str) -> Option<Vec<String>> {
    if let Some((from, to)) = ARROWS.iter().find_map(|arrow| line.split_once(arrow)) {
        let mut list = split(from, ',');
        list.push(unquoted(to));
        return (list.len() > 1).then_some(list);
    }
    let parted = SEPARATORS.into_iter().map(|it| split(line, it)).find(|list| list.len() > 1);
    let has_separator = line.ends_with(SEPARATORS);
    parted.or_else(|| Some(split(line, ' ')).filter(|words| words.len() == 2 && !has_separator))
}

/// Splits outside quotes, and not at the comma in `1,000`.
fn split(line: &str, separator: char) -> Vec<String> {
    let (mut phrases, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, c) in line.char_indices() {
        is_quoted ^= c == '"';
        let is_in_number = || {
            let digits = line[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
            c == ',' && digits == 3 && line[..at].ends_with(|c: char| c.is_ascii_digit())
        };
        if c == separator && !is_quoted && !is_in_number() {
            phrases.push(unquoted(&line[start..at]));
            start = at + 1;
        }
    }
    phrases.push(unquoted(&line[start..]));
    phrases.retain(|phrase| !phrase.is_empty());
    phrases
}

fn unquoted(phrase: &str) -> String {
    phrase.trim().strip_circumfix('"', '"').unwrap_or(phrase).trim().to_owned()
}

/// `{"colour": "color"}`, as Whisper's and jiwer's are written, or `{"okay": ["ok", "o k"]}`.
fn json_map(text: &str) -> Result<Vec<Vec<String>>> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a phrase or a list of phrases")]
    enum Value {
        ScoredAs(String),
        Others(Vec<String>),
    }
    let lists =
        from_json::<BTreeMap<String, Value>>(text)?.into_iter().map(|(key, value)| match value {
            Value::ScoredAs(phrase) => vec![phrase, key],
            Value::Others(phrases) => [vec![key], phrases].concat(),
        });
    Ok(lists.collect())
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::unsuitable(error.to_string()))
}
