use earmark::{Input, NoticeKind, Report, SummarizeOptions, Summarized};

use crate::{call, kinds};

#[test]
fn speakers_can_come_from_memory_too() {
    let rttm = "SPEAKER call 1 0.0 2.0 <NA> <NA> Ada <NA> <NA>";
    let mut options = SummarizeOptions::default();
    options.read.speakers = Some(Input::bytes("call.rttm", rttm));
    let summarized = earmark::summarize(call(), &options).unwrap();
    assert_eq!(summarized.summary().speakers[0].speaker, "Ada");
    for &format in Summarized::FORMATS {
        assert!(summarized.render(format).unwrap().contains("Ada"), "{format}");
    }
}

#[test]
fn unchecked_words_and_a_query_without_a_match_are_notices() {
    let mut options = SummarizeOptions::default();
    options.summary.query = Some("zebras".into());
    let input = Input::bytes("call.txt", "The toll doubles in March.");
    let summarized = earmark::summarize(input, &options).unwrap();
    assert_eq!(kinds(summarized.notices()), [NoticeKind::Unchecked, NoticeKind::QueryNotFound]);
}

/// Bindings to other languages hand results from thread to thread.
const _: fn() = || {
    fn is_shareable<T: Send + Sync + 'static>() {}
    is_shareable::<(Summarized, earmark::WerReport, earmark::Transcripts, earmark::Error)>();
};
