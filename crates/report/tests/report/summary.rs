use earmark_report::{SummaryReport, Terminal};
use earmark_summarize::Summary;
use insta::assert_snapshot;
use serde_json::{Value, json};

/// A passage of `text`, in which `~` comes before a doubtful word and `/` before its other reading.
fn passage(topic: usize, speaker: &str, start: f64, text: &str) -> Value {
    let word = |(index, word): (usize, &str)| {
        let (text, alternative) = match word.strip_prefix('~') {
            Some(word) => word.split_once('/').map_or((word, None), |(a, b)| (a, Some(b))),
            None => (word, None),
        };
        json!({
            "index": index, "text": text, "confidence": 0.9,
            "doubtful": word.starts_with('~'), "alternative": alternative,
        })
    };
    json!({
        "topic": topic, "speaker": speaker, "start": start, "text": text.replace('~', ""),
        "why": {"rank": 2, "relevance": 0.714, "reliability": 0.9, "reasons": ["figures", "clear"]},
        "words": text.split(' ').enumerate().map(word).collect::<Vec<_>>(),
    })
}

fn summary() -> Summary {
    let mut cut = passage(2, "*Eve*\x1b[2J", 3700.0, "# see ![this](x) <b>now</b>");
    (cut["cut_before"], cut["cut_after"]) = (true.into(), true.into());
    let bridge = "The new bridge opens in ~March, and the toll goes up to $4.50 on the same day.";
    let mut gist = passage(0, "Ada", 95.0, "The council will borrow the money.");
    gist["gist"] = true.into();
    serde_json::from_value(json!({
        "method": "earmark", "transcript_words": 12000, "budget_words": 1800, "summary_words": 1790,
        "confidence_level": "word", "transcript_confidence": 0.812, "summary_confidence": 0.934,
        "topics": [
            {"first_word": 0, "start": 0.0, "keywords": ["new bridge", "toll"]},
            {"first_word": 4000, "start": 1500.0, "keywords": ["parking"]},
            {"first_word": 9000, "start": 3600.0, "keywords": []},
        ],
        "passages": [passage(0, "Ada", 67.2, bridge), gist, cut],
        "worth_a_listen": [passage(1, "7", 1620.0, "We ~cannot ~ford the garage.")],
        "speakers": [
            {"speaker": "Ada", "speech": 0.7, "summary": 0.8},
            {"speaker": "7", "speech": 0.002, "summary": 0.0},
            {"speaker": "*Eve*\x1b[2J", "speech": 0.298, "summary": 0.2},
        ],
    }))
    .unwrap()
}

fn text(summary: &Summary, explain: bool, color: bool) -> String {
    SummaryReport { summary, explain }.text(None, Terminal { width: 72, color })
}

#[test]
fn plain_text() {
    assert_snapshot!(text(&summary(), false, false));
}

#[test]
fn explained_in_colour() {
    assert_snapshot!(text(&summary(), true, true).replace('\x1b', "␛"));
}

#[test]
fn markdown() {
    assert_snapshot!(SummaryReport { summary: &summary(), explain: false }.markdown("[call].json"));
}

#[test]
fn segment_confidence_is_named_as_such() {
    let level = earmark_transcript::ConfidenceLevel::Segment;
    let text = text(&Summary { confidence_level: level, ..summary() }, false, false);
    assert_snapshot!(text.rsplit("\n\n").next().unwrap());
}

#[test]
fn a_disputed_word_has_its_other_reading_and_the_checks_are_named() {
    let mut quote = passage(0, "Ada", 1.0, "We sold ~fifteen./fifty Then none.");
    quote["words"][4]["confidence"] = Value::Null;
    let summary = Summary {
        checked_against: vec!["a.vtt".into(), "b.srt".into(), "call.mp3".into()],
        passages: vec![serde_json::from_value(quote).unwrap()],
        worth_a_listen: Vec::new(),
        ..summary()
    };
    let report = SummaryReport { summary: &summary, explain: false };
    for shown in [report.text(None, Terminal { width: 500, color: false }), report.markdown("")] {
        assert!(shown.contains("We sold fifteen (or fifty?). Then none."), "{shown}");
        let closing = "checked against a.vtt, b.srt and call.mp3, except 1 word with nothing to \
                       compare. (or …?) gives another reading. Unmarked words can be wrong too.";
        assert!(shown.trim_end().replace('\n', " ").ends_with(closing), "{shown}");
    }
}

#[test]
fn a_query_is_named() {
    let summary = Summary { query: Some("the toll".into()), query_matches: Some(2), ..summary() };
    assert!(text(&summary, false, false).starts_with("Query: the toll\n\nIn brief\n"));
}

#[test]
fn a_query_without_a_match_says_what_the_recording_has_instead() {
    let summary = Summary {
        query: Some("zebras".into()),
        query_matches: Some(0),
        summary_words: 0,
        passages: Vec::new(),
        worth_a_listen: Vec::new(),
        ..summary()
    };
    assert_eq!(
        text(&summary, false, false),
        "Query: zebras\n\nNothing in the transcript matches the query.\n\n\
         Topics: New bridge, toll (0:00); Parking (25:00); and 1 more.\n"
    );
}

#[test]
fn a_name_in_a_title_keeps_its_case() {
    let mut summary = summary();
    summary.topics[0].keywords = vec!["iPhone sales".into()];
    assert!(text(&summary, false, false).contains("\niPhone sales (0:00)\n"));
}

#[test]
fn chinese_fills_its_lines_and_no_line_starts_with_a_comma() {
    let wrapped =
        Terminal { width: 14, color: false }.wrap("", "张伟: 渡轮已经走了好久了吧好，对。");
    assert_eq!(wrapped, "张伟: 渡轮已经\n走了好久了吧\n好，对。\n");
}
