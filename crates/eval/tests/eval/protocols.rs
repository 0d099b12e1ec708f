use earmark_eval::{
    Budget, Estimate, Method, Options, Paper, Protocol, Recording, Summarizer, Truth, evaluate,
    topic_summaries,
};

use crate::{assert_near, marks, recording};

const METHODS: [Method; 4] =
    [Method::Earmark, Method::Lead, Method::Longest, Method::Random { seed: 1 }];

/// Distinct words that no normalizer changes.
fn words(positions: std::ops::Range<usize>) -> String {
    let letter = |n: usize| char::from(b"bcdfghjklmnpqrtvwxz"[n % 19]);
    positions.map(|n| format!("z{}o{} ", letter(n / 19), letter(n))).collect()
}

/// Topics of 20 and 80 words, each a short turn and a long one. Words 1 to 3 and the last 50 are
/// relevant, and word 21 is misheard.
fn two_topics() -> Recording {
    let said = [0..4, 4..20, 20..50, 50..100].map(words).join("|");
    let heard = said.replace(&words(21..22), "wrong ");
    recording(&said, &heard, &[marks(&[(1, 4), (50, 100)], &[20])])
}

#[test]
fn the_papers_protocol_averages_over_the_points_of_all_topics() {
    let evaluation = evaluate(&[two_topics()], &[Method::Lead, Method::Longest], Protocol::Paper);
    let [lead, longest] = [0, 1].map(|at| evaluation.as_ref().unwrap().methods[at].recordings[0]);
    // The first topic's summaries have 1 to 5 words, and the second's 4 to 20.
    assert_near(lead.accuracy, (0.0 + 1.0 / 2.0 + 2.0 / 3.0 + 1.0 + 1.0) / 10.0);
    assert_near(lead.paper_wer, [4.0, 8.0, 12.0, 16.0, 20.0].map(|n| 0.1 / n).iter().sum());
    assert_near(longest.accuracy, 0.5);
    assert_near(longest.paper_wer, 0.0);
}

#[test]
fn every_method_gets_as_many_words_of_each_topic() {
    let recording = two_topics();
    let truth = Truth::new(&recording).unwrap();
    for method in METHODS.into_iter().chain([Method::Paper(Paper::default())]) {
        let summaries = topic_summaries(&truth, &method, Budget::ratio(0.25).unwrap()).unwrap();
        assert_eq!(summaries.iter().map(Vec::len).collect::<Vec<_>>(), [5, 20], "{method:?}");
        assert!(summaries[0].iter().all(|&word| word < 20));
        assert!(summaries[1].iter().all(|&word| word >= 20));
    }
}

#[test]
fn the_whole_recording_protocol() {
    let evaluation = evaluate(&[two_topics()], &[Method::Lead], Protocol::Whole).unwrap();
    let lead = evaluation.methods[0].recordings[0];
    // The summaries are the first 5, 10, 15, 20 and 25 words.
    assert_near(lead.accuracy, [5.0, 10.0, 15.0, 20.0, 25.0].map(|n| 3.0 / n / 5.0).iter().sum());
    assert_near(lead.paper_wer, 1.0 / 25.0 / 5.0);
    assert_near(lead.topics, (0.5 * 4.0 + 1.0) / 5.0);
    assert_near(lead.passage, (2.5 + 5.0 + 7.5 + 10.0 + 25.0 / 3.0) / 5.0);
    assert_near(lead.fill, 1.0);
    // Of 75 probes that span 25 words, 20 cross word 20 and another 25 cross word 50.
    assert_near(lead.pk, 20.0 / 75.0);
    assert_near(evaluation.pk_no_boundaries.map(|pk| pk.mean), 20.0 / 75.0);
    assert_near(evaluation.pk_evenly_spaced.map(|pk| pk.mean), 45.0 / 75.0);
}

#[test]
fn dropping_fillers_and_stutters_is_no_error() {
    let said = format!("so we, um, we se- sell {}", words(0..95));
    let evaluation = evaluate(&[recording(&said, &said, &[])], &[Method::Lead], Protocol::Whole);
    assert_near(evaluation.unwrap().methods[0].recordings[0].paper_wer, 0.0);
}

#[test]
fn a_mean_is_over_the_recordings_where_it_is_defined() {
    let unmarked = Recording { annotations: Vec::new(), ..two_topics() };
    let silent = Recording { hypothesis: Default::default(), ..two_topics() };
    for protocol in [Protocol::Paper, Protocol::Whole] {
        let recordings = [two_topics(), unmarked.clone(), silent.clone()];
        let lead = evaluate(&recordings, &[Method::Lead], protocol).unwrap().methods.remove(0);
        let accuracy = lead.overall.accuracy.unwrap();
        assert_eq!(Some(accuracy.mean), lead.recordings[0].accuracy);
        assert_eq!((accuracy.recordings, accuracy.interval), (1, None));
        assert_eq!(lead.overall.paper_wer.unwrap().recordings, 2);
    }
}

#[test]
fn an_interval_is_about_two_standard_errors_each_way() {
    // A hundred values, half 0 and half 1, have a standard error of 0.05.
    let interval = Estimate::of((0..100).map(|n| f64::from(n % 2))).unwrap().interval.unwrap();
    assert!((interval.low - 0.4).abs() < 0.015 && (interval.high - 0.6).abs() < 0.015);
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let marked =
        |n| Recording { annotations: vec![marks(&[(n, 3 * n)], &[2 * n])], ..two_topics() };
    let recordings: Vec<_> = (5..30).map(marked).collect();
    for protocol in [Protocol::Paper, Protocol::Whole] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| evaluate(&recordings, &METHODS, protocol).unwrap())
        };
        assert_eq!(on(1), on(7));
    }
}

#[test]
fn parameters_out_of_range_are_an_error() {
    let method = Method::Paper(Paper { lambda: 2.0, ..Paper::default() });
    assert!(evaluate(&[two_topics()], &[method], Protocol::Paper).is_err());
}

#[test]
fn a_summarizer_of_another_transcript_is_an_error() {
    let recording = recording("we ship", "we ship", &[]);
    let other = crate::transcript("the bridge opens in March");
    let summarizer = Summarizer::new(&other, &Options::default()).unwrap();
    let truth = Truth::new(&recording).unwrap();
    let error = Protocol::Whole.score_with(&truth, &summarizer, &Method::Lead).unwrap_err();
    assert_eq!(error.to_string(), "call: the summarizer was given another transcript");
}
