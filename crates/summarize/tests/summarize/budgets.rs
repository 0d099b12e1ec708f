use earmark_summarize::{Budget, Error, Method, Options, Transcript, summarize};

use crate::talk::{about, at_ratio, meeting, talk, texts};

#[test]
fn whole_sentences_nearly_fill_the_budget() {
    for ratio in [0.3, 0.5, 0.7] {
        let summary = summarize(&meeting(), &at_ratio(ratio)).unwrap();
        let fill = summary.summary_words as f64 / summary.budget_words as f64;
        assert!((0.88..=1.0).contains(&fill), "{fill} at {ratio}");
        assert!(texts(&summary).iter().all(|text| text.ends_with('.')));
    }
}

#[test]
fn speech_always_gives_a_passage() {
    assert_eq!(summarize(&meeting(), &at_ratio(0.001)).unwrap().passages.len(), 1);
    assert_eq!(
        texts(&summarize(&talk(&[("Ann", "Hello.")]), &Options::default()).unwrap()),
        ["Hello."]
    );
}

#[test]
fn ratios_round_down_to_whole_words() {
    assert_eq!(
        [0.29, 0.155, 0.001].map(|ratio| Budget::ratio(ratio).unwrap().of(100)),
        [29, 15, 1]
    );
}

#[test]
fn what_cannot_be_done_is_an_error() {
    for silent in [Transcript::default(), talk(&[("Ann", "Um, uh. Hmm. [noise] ...")])] {
        assert_eq!(summarize(&silent, &Options::default()), Err(Error::NothingToSummarize));
    }
    assert_eq!(Budget::ratio(2.0), Err(Error::Ratio(2.0)));
    assert_eq!(Budget::words(0), Err(Error::NoWords));
    let lead = about("bridge", 9).with_method(Method::Lead);
    assert_eq!(summarize(&meeting(), &lead), Err(Error::QueryIgnored));
    assert_eq!(summarize(&meeting(), &about(" ", 9)), Err(Error::EmptyQuery));
}

#[test]
fn a_summarizer_keeps_to_its_options() {
    let meeting = meeting();
    let summarizer = earmark_summarize::Summarizer::new(&meeting, &about("bridge", 9)).unwrap();
    assert_eq!(summarizer.summary().budget_words, 9);
    assert_eq!(summarizer.summary_by(&Method::Lead, Budget::default()), Err(Error::QueryIgnored));
}
