use earmark_report::{SummaryReport, Terminal};
use earmark_summarize::Summary;
use insta::assert_snapshot;
use serde_json::{Value, json};

/// A passage of `text`, in which `~` comes before a doubtful word.
fn passage(topic: usize, speaker: &str, start: f64, text: &str) -> Value {
    let word = |(index, word): (usize, &str)| json!({"index": index, "text": word.trim_start_matches('~'), "doubtful": word.starts_with('~')});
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
    serde_json::from_value(json!({
        "method": "earmark", "transcript_words": 12000, "budget_words": 1800, "summary_words": 1790,
        "confidence_level": "word", "transcript_confidence": 0.812, "summary_confidence": 0.934,
        "topics": [
            {"first_word": 0, "start": 0.0, "keywords": ["bridge", "toll"]},
            {"first_word": 4000, "start": 1500.0, "keywords": ["parking"]},
            {"first_word": 9000, "start": 3600.0, "keywords": []},
        ],
        "passages": [passage(0, "Ada", 67.2, bridge), cut],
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
fn chinese_fills_its_lines_and_no_line_starts_with_a_comma() {
    let wrapped =
        Terminal { width: 14, color: false }.wrap("", "张伟: 渡轮已经走了好久了吧好，对。");
    assert_eq!(wrapped, "张伟: 渡轮已经\n走了好久了吧\n好，对。\n");
}
