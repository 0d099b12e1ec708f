//! A file as people really save it gives the same result as the clean one.

use earmark_formats::Format;

use crate::{fixtures, one, script};

type Change = fn(&str) -> Vec<u8>;

fn is_json(bytes: &[u8]) -> bool {
    [&b"{"[..], b"[{", b"[\n"].iter().any(|start| bytes.starts_with(start))
}

fn check(changes: &[(&str, Change)], applies: fn(&fixtures::Fixture) -> bool) {
    for fixture in fixtures::all().into_iter().filter(applies) {
        let Ok(text) = str::from_utf8(&fixture.bytes) else { continue };
        let clean = fixture.read(&fixture.bytes).unwrap();
        for (name, change) in changes {
            let changed = fixture.read(&change(text)).map_err(|error| error.to_string());
            assert_eq!(changed.as_ref(), Ok(&clean), "{} with {name}", fixture.name);
        }
    }
}

#[test]
fn encodings_and_line_ends() {
    fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
    }
    let changes: [(_, Change); _] = [
        ("a byte-order mark", |text| format!("\u{FEFF}{text}").into()),
        ("UTF-16LE", |text| utf16(text, u16::to_le_bytes)),
        ("UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("trailing spaces", |text| text.replace('\n', " \t\n").into()),
        ("no-break spaces", |text| {
            if is_json(text.as_bytes()) { text.into() } else { text.replace(' ', "\u{A0}").into() }
        }),
        ("blank lines round it", |text| format!("\n\n{text}\n\n").into()),
        ("no last line end", |text| text.trim_end().into()),
    ];
    check(&changes, |_| true);
}

#[test]
fn titles_and_blank_lines() {
    let changes: [(_, Change); _] = [
        ("a title", |text| format!("# Harbour meeting\nTitle: Exported by Ada\n\n{text}").into()),
        ("double spacing", |text| text.replace('\n', "\n\n").into()),
    ];
    check(&changes, |fixture| {
        !is_json(&fixture.bytes) && !["text", "vtt"].contains(&&*fixture.name)
    });
}

#[test]
fn tabs_and_decimal_commas() {
    let changes: [(_, Change); _] = [
        ("tabs", |text| text.replace(' ', "\t").into()),
        ("commas", |text| text.replace('.', ",").into()),
    ];
    check(&changes, |fixture| {
        matches!(fixture.format, Format::Ctm | Format::Stm | Format::Trn | Format::Rttm)
    });
}

#[test]
fn windows_1252() {
    let text = "Zoë: Le café est fermé, déjà ?\nRené: Non, il est à côté de l’hôtel.\n";
    let legacy = encoding_rs::WINDOWS_1252.encode(text).0;
    assert_eq!(script(&earmark_formats::read(&legacy, None).unwrap()[0]), script(&one(text)));
}

#[test]
fn utf_8_cut_inside_a_character_loses_only_that() {
    let text = "Le café est fermé à côté";
    let cut = earmark_formats::decode(&text.as_bytes()[..text.len() - 1]).unwrap();
    assert_eq!(cut, "Le café est fermé à côt\u{FFFD}");
}
