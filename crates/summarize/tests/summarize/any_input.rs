use earmark_summarize::{
    Budget, Confidence, Error, Method, Options, Paper, Time, Transcript, Turn, Word, summarize,
};
use proptest::prelude::*;
use proptest::sample::select;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "the", "The", "we", "um", "uh,", "not", "if", "unless", "sorry,", "no", "Yes.", "what", "why?", "budget",
    "bridge.", "des-", "5", "mm", "Dr.", "...", "", "<unk>", "桥", "梁。", "é", "thanks", "and",
];

fn turn() -> impl Strategy<Value = Turn> {
    let time = || prop::option::of((0.0..50.0).prop_map(|seconds| Time::new(seconds).unwrap()));
    let confidence =
        || prop::option::of((0.0..=1.0).prop_map(|score| Confidence::new(score).unwrap()));
    let word =
        (select(WORDS), time(), time(), confidence()).prop_map(|(text, start, end, confidence)| {
            Word { start, end, confidence, ..Word::new(text) }
        });
    let speaker = prop::option::of(select(&["A", "B"][..]).prop_map(Into::into));
    let words =
        prop_oneof![prop::collection::vec(word.clone(), 0..4), prop::collection::vec(word, 0..90)];
    (speaker, words, confidence()).prop_map(|(speaker, words, confidence)| Turn {
        speaker,
        confidence,
        ..Turn::new(words)
    })
}

proptest! {
    #[test]
    fn passages_are_ordered_words_of_one_speaker_within_the_budget(
        turns in prop::collection::vec(turn(), 0..12),
        method in select(vec![Method::Earmark, Method::Earmark, Method::Paper(Paper::default()), Method::Longest]),
        ratio in 0.01..=1.0,
        query in prop::option::of(select(WORDS)),
        language in select(&["en", "zh", ""][..]),
    ) {
        let transcript = Transcript::new(turns);
        let query = query.filter(|query| method == Method::Earmark && !query.is_empty()).map(Into::into);
        let mut options = Options::default().with_method(method).with_budget(Budget::ratio(ratio)?);
        (options.query, options.language) = (query, language.parse().ok());
        let summary = match summarize(&transcript, &options) {
            Err(Error::NothingToSummarize) => return Ok(()),
            other => other?,
        };
        let said: Vec<_> = transcript.turns.iter().flat_map(|turn| turn.words.iter().map(move |word| (turn, word))).collect();
        let mut next = 0;
        for passage in &summary.passages {
            for word in &passage.words {
                prop_assert!(word.index >= next);
                prop_assert_eq!((&said[word.index].0.speaker, &said[word.index].1.text), (&passage.speaker, &word.text));
                next = word.index + 1;
            }
        }
        let is_one_pick = summary.passages.iter().all(|passage| passage.why.rank == 1);
        prop_assert!(summary.passages.is_empty() == (summary.query_matches == Some(0)));
        prop_assert!(summary.summary_words <= summary.budget_words || method == Method::Earmark && is_one_pick);
    }
}
