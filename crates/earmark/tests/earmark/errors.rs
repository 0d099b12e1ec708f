use std::{assert_matches, fs, io};

use earmark::{Input, NoticeKind, Problem, Report, ReportFormat};

use crate::{CTM, call, kinds};

#[test]
fn a_bad_line_is_named_with_its_file() {
    let input = Input::bytes("call.ctm", CTM.replace("0.97", "NaN"));
    let error = earmark::read(input, &Default::default()).unwrap_err();
    assert_matches!(error.problem(), Problem::Format(_));
    assert_eq!((error.file(), error.line()), (Some("call.ctm"), Some(3)));
    assert!(error.to_string().starts_with("call.ctm: line 3: "), "{error}");
}

#[test]
fn a_missing_file_keeps_the_systems_error() {
    let error = earmark::summarize("missing.json", &Default::default()).unwrap_err();
    assert_matches!(error.problem(), Problem::Io(cause) if cause.kind() == io::ErrorKind::NotFound);
    assert_eq!(error.file(), Some("missing.json"));
}

#[test]
fn an_error_keeps_the_notices_that_explain_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.pdf"), "%PDF-").unwrap();
    let error = earmark::read(folder.path(), &Default::default()).unwrap_err();
    assert!(error.to_string().ends_with(": no transcripts in this folder"), "{error}");
    assert_eq!(kinds(error.notices()), [NoticeKind::Skipped]);
}

#[test]
fn no_recording_is_dropped_where_only_one_fits() {
    let two = Input::bytes("two.ctm", CTM.to_owned() + &CTM.replace("call", "other"));
    let error = earmark::summarize(two, &Default::default()).unwrap_err();
    assert!(error.to_string().starts_with("two.ctm: it has 2 recordings"), "{error}");
}

#[test]
fn a_format_that_a_result_lacks_is_bad_usage() {
    let summarized = earmark::summarize(call(), &Default::default()).unwrap();
    assert_matches!(summarized.render(ReportFormat::Csv).unwrap_err().problem(), Problem::Usage(_));
}
