//! The path to an error in JSON, such as `.segments[3].start`, found from its line and column.
//!
//! `serde_path_to_error` would give the same, but it compiles each reader a second time, which
//! doubles this crate's build time.

use memchr::memchr_iter;

use super::keys::string_at;

/// The path of the value that `error` is about. `is_refused` tells whether the start of the file
/// already has a value that does not fit.
pub(super) fn to_error(
    bytes: &[u8],
    error: &serde_json::Error,
    is_refused: fn(&[u8]) -> bool,
) -> String {
    let line_end = error.line().checked_sub(2).and_then(|n| memchr_iter(b'\n', bytes).nth(n));
    let end = line_end.map_or(0, |end| end + 1) + error.column();
    // A syntax error's column is that of the byte that was not expected.
    let mut read = &bytes[..end.saturating_sub(error.is_syntax().into()).min(bytes.len())];
    // serde_json may have read a comma or a closing bracket after the value that was refused.
    if error.is_data()
        && let [shorter @ .., b',' | b'}' | b']'] = read.trim_ascii_end()
        && is_refused(shorter)
    {
        read = shorter;
    }
    at_end(read)
}

enum Step<'a> {
    /// `None` before an object's next key.
    Key(Option<&'a [u8]>),
    Index(usize),
}

/// The path of the value in or after which `bytes` end.
fn at_end(bytes: &[u8]) -> String {
    let (mut steps, mut string, mut at) = (Vec::new(), &[][..], 0);
    while let Some(&byte) = bytes.get(at) {
        at += 1;
        match (byte, steps.last_mut()) {
            (b'"', _) => {
                string = string_at(&bytes[at..]);
                at += string.len() + 1;
            }
            (b'{', _) => steps.push(Step::Key(None)),
            (b'[', _) => steps.push(Step::Index(0)),
            (b'}' | b']', _) => drop(steps.pop()),
            (b':', Some(Step::Key(key))) => *key = Some(string),
            (b',', Some(Step::Key(key))) => *key = None,
            (b',', Some(Step::Index(index))) => *index += 1,
            _ => {}
        }
    }
    let spelled = steps.iter().filter_map(|step| match step {
        Step::Key(key) => Some(format!(".{}", String::from_utf8_lossy((*key)?).escape_debug())),
        Step::Index(index) => Some(format!("[{index}]")),
    });
    let path: String = spelled.collect();
    format!(".{}", path.strip_prefix('.').unwrap_or(&path))
}

#[cfg(test)]
mod tests {
    use crate::{Error, Format, read};

    #[test]
    fn the_path_is_that_of_the_value_at_fault() {
        let cases = [
            (r#"{"turns": [{"text": "a", "start": -40}]}"#, ".turns[0].start"),
            (r#"{"turns": [{"start": -40, "text": "a"}]}"#, ".turns[0].start"),
            ("{\"turns\": [\n{\"text\": \"a\",\n \"start\": -40\n }\n]}", ".turns[0].start"),
            (r#"{"turns": [{"text": "[,{\""}, {"start": 1}]}"#, ".turns[1]"),
            (r#"{"turns": [{"start": 1} , {"text": "a"}]}"#, ".turns[0]"),
            (r#"{"turns": [{"text": "a"}, {"text": ["a"]}]}"#, ".turns[1].text"),
            (r#"{"turns": [{"words": [{"text": "a"}, {"start": 1}]}]}"#, ".turns[0].words[1]"),
            (r#"[{"turns": []}, {"turns": 3}]"#, ".[1].turns"),
            ("{\"turns\": []}\n{\"turns\": [{\"text\": tru}]}", ".turns[0].text"),
        ];
        for (json, expected) in cases {
            match read(json.as_bytes(), Some(Format::Json)) {
                Err(Error::Json { path, .. }) => assert_eq!(path, expected, "{json}"),
                other => panic!("{json}: {other:?}"),
            }
        }
    }
}
