use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::escape;

/// Writes `value` as one line of JSON that is safe on a terminal and inside a page's `<script>`.
pub fn write_json(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    // JSON is written a few bytes at a time, which is slow straight into a `dyn Write`.
    let mut out = BufWriter::new(&mut out as &mut dyn Write);
    value.serialize(&mut Serializer::with_formatter(&mut out, Inert))?;
    out.write_all(b"\n")?;
    out.flush()
}

/// Also escapes `<` and the non-ASCII control characters, which JSON leaves as they are.
struct Inert;

impl Formatter for Inert {
    #[inline]
    fn write_string_fragment<W>(&mut self, out: &mut W, text: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let mut rest = text;
        while let Some((at, c)) =
            rest.char_indices().find(|&(_, c)| c == '<' || escape::is_active(c))
        {
            write!(out, "{}\\u{:04x}", &rest[..at], u32::from(c))?;
            rest = &rest[at + c.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn json_is_inert_and_reads_back_the_same() {
        let text = "</script>\u{9b}\u{202e}é\x1b";
        let mut json = Vec::new();
        super::write_json(&mut json, &text).unwrap();
        assert_eq!(json, "\"\\u003c/script>\\u009b\\u202eé\\u001b\"\n".as_bytes());
        assert_eq!(serde_json::from_slice::<String>(&json).unwrap(), text);
    }
}
