//! Only prose is read as prose.

use earmark_formats::{Format, detect, read};

#[test]
fn what_no_reader_knows_is_refused_as_what_it_seems() {
    let cases = [
        ("<p>Go on.</p>", "HTML or XML"),
        ("My talk\n<div class=\"a\">\nGo on.\n</div>", "HTML or XML"),
        ("<transcript><text start=\"0\">Go on.</text></transcript>", "HTML or XML"),
        ("0,2000,Go on\n2000,4000,Stop now", "table"),
        ("person,remark\nAda,Go on\nBen,Stop now", "table"),
        ("Ada\tGo on\nBen\tStop now", "table"),
        ("0.0\t2.0\tGo on\n2.0\t4.0\tStop now", "table"),
        ("| Who | What |\n|---|---|\n| Ada | Go on |", "table"),
        ("00:00:01:12 - 00:00:03:00\nGo on.\n\n00:00:04:00 - 00:00:05:00\nStop.", "times"),
        ("0.00 2.50 Go on.\n2.50 4.00 Stop.", "times"),
        ("[0.00 - 2.50] Go on.\n[2.50 - 4.00] Stop.", "times"),
        ("{0}{50}Go on.\n{50}{100}Stop.", "times"),
        (
            "- start: 0.0\n  end: 2.0\n  text: Go on.\n- start: 2.0\n  end: 4.0\n  text: Stop.",
            "YAML",
        ),
        ("Segment(id=1, start=0.0, end=2.0, text=' Go on.')", "printout"),
        ("[0, 2, \"Go on.\"]\n[2, 4, \"Stop.\"]", "JSON"),
        ("{\"items\": [{\"said\": \"Go on.\"}]}", "JSON"),
    ];
    for (text, kind) in cases {
        let error = read(text.as_bytes(), None).expect_err(text).to_string();
        assert!(error.contains(kind), "{text}: {error}");
        assert!(read(text.as_bytes(), Some(Format::Text)).is_ok());
    }
}

#[test]
fn one_odd_line_chooses_no_format() {
    let lines = [
        "00:01:00 --> 00:02:00",
        "00:01:00,000 --> 00:02:00,000",
        "0:01:00.000,0:02:00.000",
        "WEBVTT",
        "start,end,text",
        "a 1 0.0 0.5 one",
        "{\"text\": 1}",
        "<p>Go.</p>",
        "a | b",
        "we met (a_1)",
    ];
    for line in lines {
        let text = format!("We should sell.\nI disagree.\n{line}\nLook at that.\nFine.\n");
        assert_eq!(detect(text.as_bytes()).ok(), Some(Format::Text), "{line}");
    }
}

#[test]
fn tags_and_tight_commas_in_speech_are_prose() {
    for text in [
        "<unk> go on\n<laugh> stop",
        "你好,我们走吧\n好的,走",
        "1,000 came.\n2,000 left.",
        "Ada:\tGo on.\nBen:\tNo way.",
    ] {
        assert_eq!(detect(text.as_bytes()).ok(), Some(Format::Text), "{text}");
    }
}
