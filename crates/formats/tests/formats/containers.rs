//! gzip, and Word documents.

use std::assert_matches;
use std::io::{Cursor, Write};

use earmark_formats::{Error, read};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{fixtures, script};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(name: &str, content: &str) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file(name, SimpleFileOptions::default()).unwrap();
    writer.write_all(content.as_bytes()).unwrap();
    writer.finish().unwrap().into_inner()
}

fn docx(body: &str) -> Vec<u8> {
    zip(
        "word/document.xml",
        &format!("<?xml version=\"1.0\"?><w:document><w:body>{body}</w:body></w:document>"),
    )
}

/// A paragraph of runs, where `\n` is a line break.
fn paragraph(runs: &[&str]) -> String {
    let run = |text: &&str| match *text {
        "\n" => "<w:r><w:br/></w:r>".to_owned(),
        text => format!("<w:r><w:rPr><w:b/></w:rPr><w:t xml:space=\"preserve\">{text}</w:t></w:r>"),
    };
    let picture = "<w:r><w:drawing><wp:posOffset>576072</wp:posOffset></w:drawing></w:r>";
    let stops = "<w:pPr><w:tabs><w:tab w:pos=\"1\"/></w:tabs></w:pPr>";
    format!("<w:p>{stops}{picture}{}</w:p>", runs.iter().map(run).collect::<String>())
}

#[test]
fn any_format_may_be_in_gzip() {
    for fixture in fixtures::all() {
        let (first, second) = fixture.bytes.split_at(20.min(fixture.bytes.len()));
        let members = [gzip(first), gzip(second)].concat();
        assert_eq!(fixture.read(&members).unwrap(), fixture.read(&fixture.bytes).unwrap());
    }
}

#[test]
fn a_damaged_container_is_refused() {
    let (zipped, document) = (gzip(b"The ferry leaves at noon."), docx(""));
    assert_matches!(read(&zipped[..zipped.len() - 9], None), Err(Error::Damaged { .. }));
    assert_matches!(read(&document[..document.len() - 30], None), Err(Error::Damaged { .. }));
    assert_matches!(read(&zip("xl/workbook.xml", "<a/>"), None), Err(Error::Unsupported { .. }));
}

#[test]
fn teams_documents_are_read() {
    let new: &[&[&str]] = &[
        &["Harbour sync-20261103_100000-Besprechungsaufzeichnung"],
        &["3. November 2026, 10:00AM"],
        &["12 Min. 4 Sek."],
        &["\n", "Quay, Ada ", "Transkription gestartet"],
        &["\n", "Quay, Ada   ", "0:03", "\n", "Fish &amp; chips.", "\n", "Plan: Eat them."],
        &["\n", "ben okri (Guest)   ", "1:02:06", "\n", "N", "o."],
        &["\n", "Quay, Ada ", "Transkription beendet"],
    ];
    let old: &[&[&str]] = &[
        &["0:0:3.0 --&gt; 0:0:5.40", "\n", "Quay, Ada", "\n", "Fish &amp; chips. Plan: Eat them."],
        &["1:2:6.0 --&gt; 1:2:7.0", "\n", "ben okri (Guest)", "\n", "No."],
    ];
    for paragraphs in [new, old] {
        let body: String = paragraphs.iter().map(|runs| paragraph(runs)).collect();
        let transcript = read(&docx(&body), None).unwrap().remove(0);
        assert_eq!(
            script(&transcript),
            ["Quay, Ada|Fish & chips. Plan: Eat them.", "ben okri (Guest)|No."]
        );
        let starts: Vec<_> =
            transcript.turns.iter().map(|turn| turn.start.unwrap().seconds()).collect();
        assert_eq!(starts, [3.0, 3726.0]);
    }
}

#[test]
fn a_document_may_have_a_title_a_table_and_tracked_changes() {
    let title = r#"<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>Sync</w:t></w:r></w:p>"#;
    let edit = "<w:p><w:del><w:r><w:delText>Stay.</w:delText></w:r></w:del>\
                <w:ins><w:r><w:t>Go.</w:t></w:r></w:ins></w:p>";
    assert_eq!(script(&read(&docx(&[title, edit].concat()), None).unwrap()[0]), ["|Go."]);

    let row = |cells: [&str; 2]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.map(|it| format!("<w:tc>{}</w:tc>", paragraph(&[it]))).concat()
        )
    };
    let table = format!("<w:tbl>{}{}</w:tbl>", row(["Speaker", "Text"]), row(["Ada", "Go."]));
    assert_eq!(script(&read(&docx(&table), None).unwrap()[0]), ["Ada|Go."]);
}
