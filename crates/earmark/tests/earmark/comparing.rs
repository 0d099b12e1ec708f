use std::fs;

use earmark::{Input, NoticeKind, Report, ReportFormat, Transcript, Turn};

use crate::{call, kinds};

#[test]
fn a_file_its_bytes_and_its_transcript_score_alike() {
    let folder = tempfile::tempdir().unwrap();
    let (said, path) = ("The bridge opens in May.", folder.path().join("said.txt"));
    fs::write(&path, said).unwrap();
    let transcript = Transcript::new(vec![Turn::from_text(said)]);
    for input in [path.into(), Input::bytes("said", said), Input::transcript("said", transcript)] {
        let report = earmark::wer(input, [call()], &Default::default()).unwrap();
        assert_eq!(report.contenders[0].comparison.counts().wer(), Some(0.2));
        assert_eq!(report.notices, []);
    }
}

#[test]
fn what_is_skipped_or_unmatched_is_a_notice() {
    let folder = tempfile::tempdir().unwrap();
    let (said, heard) = (folder.path().join("said"), folder.path().join("heard"));
    for (folder, names) in [(&said, ["a.txt", "b.txt"]), (&heard, ["a.txt", "b.wav"])] {
        fs::create_dir(folder).unwrap();
        names.iter().for_each(|name| fs::write(folder.join(name), "we ship").unwrap());
    }
    let report = earmark::wer(&said, [&heard], &Default::default()).unwrap();
    assert_eq!(kinds(&report.notices), [NoticeKind::Skipped, NoticeKind::Unmatched]);
    assert_eq!(report.notices[1].file.as_deref(), heard.to_str());
}

#[test]
fn a_report_serializes_as_its_json() {
    fn same(report: &impl Report, key: &str) {
        let json = report.render(ReportFormat::Json).unwrap();
        assert_eq!(json.trim_end(), serde_json::to_string(report).unwrap());
        assert!(json.contains(&format!("\"{key}\":")), "{json}");
    }
    let said = || Input::bytes("said.txt", "The bridge opens in May.");
    same(&earmark::wer(said(), [call(), call()], &Default::default()).unwrap(), "hypotheses");
    same(&earmark::confidence(said(), call(), &Default::default()).unwrap(), "unscored_words");
    same(&earmark::summarize(call(), &Default::default()).unwrap(), "passages");
}
