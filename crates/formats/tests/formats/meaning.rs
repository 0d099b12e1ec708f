//! Decisions that one small file each cannot show.

use earmark_formats::{Format, detect, prose, read, read_reference};
use earmark_transcript::{Confidence, ConfidenceLevel};

use crate::{one, script, srt};

fn ctm_scores(scores: &[f64]) -> Vec<f64> {
    let ctm: String = scores.iter().map(|score| format!("a 1 0.0 0.1 word {score}\n")).collect();
    one(&ctm).confidences().flatten().map(Confidence::get).collect()
}

#[test]
fn ctm_scores_outside_the_unit_range_keep_their_order() {
    assert_eq!(ctm_scores(&[1.0001, 0.5]), [1.0, 0.5]);
    assert_eq!(ctm_scores(&[0.0, 0.25_f64.ln()]), [1.0, 0.25]);
    assert_eq!(ctm_scores(&[-12.0, 0.0, 4.0]), [0.0, 0.75, 1.0]);
    assert_eq!(ctm_scores(&[100.0, 87.0]), [1.0, 0.87]);
}

#[test]
fn a_score_that_never_varies_is_dropped() {
    assert!(ctm_scores(&[1.0; 9]).is_empty());
    assert_eq!(ctm_scores(&[1.0; 2]), [1.0; 2], "too few to tell");
    assert_eq!(ctm_scores(&[0.5; 9]), [0.5; 9], "sclite's NCE uses it");
    let words = [r#"{"word": " a", "probability": 0.9}"#; 9].join(",");
    let whisper = format!(r#"{{"segments": [{{"avg_logprob": -0.5, "words": [{words}]}}]}}"#);
    assert_eq!(one(&whisper).confidence_level(), ConfidenceLevel::Segment);
}

#[test]
fn people_who_talk_at_once_do_not_alternate_word_by_word() {
    let channel = |name, from: f64| {
        (0..4).map(move |n| format!("call {name} {} 0.3 {name}{n}\n", from + 0.3 * f64::from(n)))
    };
    let ctm: String = channel("a", 0.0).chain(channel("a", 1.8)).chain(channel("b", 0.1)).collect();
    assert_eq!(script(&one(&ctm)), ["a|a0 a1 a2 a3", "b|b0 b1 b2 b3", "a|a0 a1 a2 a3"]);
}

#[test]
fn prose_loses_no_word() {
    let texts = [
        "Remember: buy milk",
        "Note: one thing.\nNote: another thing.",
        "He said this: go.\nShe said that: stay.",
        "10:30 is when we meet.\nThe rest can wait.",
        "We meet at 10:30\nand leave at 11:00",
        "That was fun (laughs)\nIt was (laughs)",
        "A title\nWe moved here (2019)",
        "[Music] welcome back",
        "[1] is a footnote",
        "{ um / uh } hello",
        "1 2 3 4 5 6",
        "call me 555 1234 now",
        "my number is 555 1234 at home",
        "the years from 1990 1995 were good\nand so were the rest\nof them all",
        "so a --> b",
        "We met John (10:30) and left.\nThen Ben (10:45) came.",
        "# one\n;; two",
    ];
    for text in texts {
        let transcript = one(text);
        let words: Vec<_> = transcript.words().map(|word| word.text.as_str()).collect();
        assert_eq!(words, text.split_whitespace().collect::<Vec<_>>());
        assert_eq!(prose(text.as_bytes(), None).unwrap().as_deref(), Some(text));
    }
}

#[test]
fn speakers_are_found() {
    let cases = [
        ("Ada: Hello.\nBen: Hi.", ["Ada|Hello.", "Ben|Hi."]),
        ("agent: hello\ncaller: hi", ["agent|hello", "caller|hi"]),
        ("**Ada:** Hello.\n\n**Ben:** Hi.", ["Ada|Hello.", "Ben|Hi."]),
        ("Ada:\nHello.\n\nBen:\nHi.\nThe plan: go.", ["Ada|Hello.", "Ben|Hi. The plan: go."]),
        (
            "Speaker 1 (00:01):\nHello.\n\nSpeaker 2 (00:03):\nHi.",
            ["Speaker 1|Hello.", "Speaker 2|Hi."],
        ),
        ("00:00:01 Ada: Hello.\n00:00:03 Ben: Hi.", ["Ada|Hello.", "Ben|Hi."]),
        ("[00:00 - 00:05] Ada: Hello.\n[00:05 - 00:09] Ben: Hi.", ["Ada|Hello.", "Ben|Hi."]),
        ("0:00 - 0:05 Ada: Hello.\n0:05 - 0:09 Ben: Hi.", ["Ada|Hello.", "Ben|Hi."]),
        ("[0.00s -> 2.50s] Hello.\n[2.50s -> 4.00s] Hi.", ["|Hello.", "|Hi."]),
        ("- Ada: Hello.\n- Ben: Hi.", ["Ada|Hello.", "Ben|Hi."]),
        ("S1:10 came\nS2:ok", ["S1|10 came", "S2|ok"]),
        ("张伟：你好。\n李娜：好。", ["张伟|你好。", "李娜|好。"]),
        ("So it begins.\n[SPEAKER_00]: Hello.", ["|So it begins.", "SPEAKER_00|Hello."]),
    ];
    for (text, expected) in cases {
        assert_eq!(script(&one(text)), expected);
        assert_eq!(prose(text.as_bytes(), None).unwrap(), None);
    }
}

#[test]
fn a_name_in_subtitles_holds_until_the_next() {
    let alone = srt(&["Ada: Welcome.", "Ferries."]);
    assert_eq!(script(&one(&alone)), ["Ada|Welcome.", "Ada|Ferries."]);
    let two = srt(&["Ada: Welcome.", "Ben: We sail to\nOslo: a city.", "Ada: Fine.", "Next."]);
    assert_eq!(
        script(&one(&two)),
        ["Ada|Welcome.", "Ben|We sail to Oslo: a city.", "Ada|Fine.", "Ada|Next."]
    );
}

#[test]
fn subtitles_lose_markup_and_no_speech() {
    let cases: [(_, &[_]); _] = [
        ("if x<y and y>z", &["|if x<y and y>z"]),
        ("mail <ada@example.org> now", &["|mail <ada@example.org> now"]),
        ("<font color=red>Go</font> <foreign language> on", &["|Go on"]),
        ("[DOOR\nSLAMS] left[BANG]now", &["|left now"]),
        ("<ruby>漢<rt>かん</rt></ruby>字", &["|漢字"]),
        ("{\"text\": 1}", &["|{\"text\": 1}"]),
        ("Step One: open the lid.", &["|Step One: open the lid."]),
        ("Hello. >> Hi. &gt;&gt; Go.", &["|Hello.", "|Hi.", "|Go."]),
        ("Hello.\n>> BEN: Hi.", &["|Hello.", "BEN|Hi."]),
        ("+1 555 0100: Hello.", &["+1 555 0100|Hello."]),
    ];
    for (cue, expected) in cases {
        assert_eq!(script(&one(&srt(&[cue]))), expected);
    }
    let vtt = "WEBVTT\n\n00:01.000 --> 00:02.000\nGo.\n\n";
    assert_eq!(script(&one(&vtt.repeat(2))), ["|Go.", "|Go."]);
    assert!(read(b"WEBVTT\n\nSpeech without a timing.\n", None).is_err());
}

#[test]
fn a_table_of_segments_may_come_from_a_spreadsheet() {
    let clean = one("start\tend\ttext\n0\t1500\tWell, \"go\" now\n");
    for table in [
        "start,end,text\n0,1500,\"Well, \"\"go\"\" now\"\n,,\n",
        "```\nstart,end,text\n0,1500,\"Well, \"\"go\"\" now\"\n```",
        "Start （ms）, End （ms）, Text\n0, 1500,\"Well, \"\"go\"\" now\"",
        "Text;ID;Start;End\nWell, \"go\" now;7;0;1500\n",
    ] {
        assert_eq!(one(table), clean);
    }
    assert!(read(b"start\tend\ttext\n900\t1.500\tseconds, or not?\n", None).is_err());
    assert!(read(b"start\tend\ttext\n#N/A\t1500\tno comment\n", None).is_err());
}

#[test]
fn short_replies_are_read_as_long_ones() {
    let scribe = one(r#"{"words": [{"text": "Hi", "type": "word", "logprob": 0}]}"#);
    assert_eq!(scribe.confidence_level(), ConfidenceLevel::None);
    let assembly = r#"{"status": "completed", "audio_url": "a", "text": "Hi.", "words": null}"#;
    assert_eq!(script(&one(assembly)), ["|Hi."]);
}

#[test]
fn a_short_trn_is_told_from_prose_by_its_ids() {
    for text in [
        "hello (spk1-utt1)",
        "hello (utt1)",
        "Hello there (s0-0)",
        "Hello, world. (sa1)\nGood bye. (sx22)",
    ] {
        assert_eq!(detect(text.as_bytes()).unwrap(), Format::Trn, "{text}");
    }
    for text in ["the virus (covid-19)", "The virus (COVID-19)\nand the flu (H1N1)"] {
        assert_eq!(detect(text.as_bytes()).unwrap(), Format::Text, "{text}");
    }
}

#[test]
fn numbered_speakers_do_not_make_stm_a_ctm() {
    assert_eq!(detect(b"call 1 2 0.5 3.0 hello there\ncall 1 3 3.5 4.0 hi").unwrap(), Format::Stm);
}

#[test]
fn rolling_captions_converted_to_srt_say_each_line_once() {
    let rolling = srt(&["one", "one\ntwo", "two\nthree", "three\nthree"]);
    assert_eq!(script(&one(&rolling)), ["|one", "|two", "|three", "|three"]);
}

#[test]
fn a_brief_cue_after_a_pause_is_no_rolled_line() {
    let srt = "00:00:01,000 --> 00:00:02,000\nNo.\n\n00:00:03,000 --> 00:00:03,000\nNo.\n";
    assert_eq!(script(&one(srt)), ["|No.", "|No."]);
}

#[test]
fn silence_is_an_empty_transcript() {
    for text in
        ["", "WEBVTT\n", r#"{"text": "", "segments": []}"#, r#"{"format": "2.9", "results": []}"#]
    {
        assert_eq!(one(text).turns, []);
    }
}

#[test]
fn a_chinese_reference_is_annotated_by_white_space() {
    let json = r#"{"turns": [{"text": "渡轮 走了"}, {"text": "是 吗"}],
                   "annotations": [{"relevant": [[1, 4.0]], "boundaries": [2]}]}"#;
    let (_, annotations) = read_reference(json.as_bytes()).unwrap();
    assert_eq!(annotations[0].relevant, Some(vec![(2, 6)]));
    assert_eq!(annotations[0].boundaries, Some(vec![4]));
}
