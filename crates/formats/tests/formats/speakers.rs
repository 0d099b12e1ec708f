//! Words never go to the wrong speaker, and a speaker's label takes no word of speech.

use crate::{one, script, srt};

/// How `line` is read among two speakers who recur, in text and in subtitles.
fn among_speakers(line: &str) -> [String; 2] {
    let lines = ["Ada: We should sell.", "Ben: I disagree.", line, "Ada: Why?", "Ben: Because."];
    [lines.join("\n"), srt(&lines)].map(|file| script(&one(&file))[1..].join(" "))
}

#[test]
fn a_name_may_be_in_lower_case_have_particles_or_speak_once() {
    let names = [
        "Cy",
        "cy",
        "maria lopez",
        "ada.voss",
        "iPhone (2)",
        "Pieter van der Berg",
        "de Vries",
        "Ana de la Cruz",
        "Omar bin Said",
        "Dr. Okri (she/her)",
        "Quay, Ada",
        "JUDGE",
        "李娜",
        "Room 2",
    ];
    for name in names {
        for read in among_speakers(&format!("{name}: I took the money.")) {
            assert!(read.contains(&format!(" {name}|I took the money. ")), "{read}");
        }
    }
}

#[test]
fn a_colon_inside_a_sentence_makes_no_speaker() {
    let sentences = [
        "The reason is simple: We lost.",
        "I asked Cy: Why?",
        "Problem: we have no money.",
        "Note: This is late.",
        "My point: it costs.",
        "one thing: it costs.",
        "NASA: a big agency.",
        "Welcome to Leeds: A city.",
        "我们的计划是这样：卖掉。",
    ];
    for sentence in sentences {
        for read in among_speakers(sentence) {
            assert_eq!(
                read.replace(" Ben|", " "),
                format!("Ben|I disagree. {sentence} Ada|Why? Because.")
            );
        }
    }
}

#[test]
fn a_time_in_speech_makes_no_speaker_and_no_stamp() {
    let cases: [(_, &[_]); _] = [
        (
            "Ada  0:01\nWe meet\n\nMonday 9:30\nsharp.\n\nBen  0:05\nGood.",
            &["Ada|We meet Monday 9:30 sharp.", "Ben|Good."],
        ),
        (
            "Ada 0:01\nWe meet\nMonday 9:30\nsharp.\n\nBen 0:05\nGood.",
            &["Ada|We meet Monday 9:30 sharp.", "Ben|Good."],
        ),
        (
            "Ada  0:01\nWe meet at\n9:30\nsharp.\n\nBen  0:05\nGood.",
            &["Ada|We meet at 9:30 sharp.", "Ben|Good."],
        ),
        (
            "Monday 10:30\nWe meet.\nTuesday 11:00\nWe part.",
            &["|Monday 10:30 We meet.", "|Tuesday 11:00 We part."],
        ),
        (
            "0:01\nwe meet\n0:04\n10:30 is lunch\n0:07\ngood",
            &["|we meet", "|10:30 is lunch", "|good"],
        ),
        (
            "0:01 we meet\n10:30 is lunch\n0:07 good\n0:09 yes",
            &["|we meet 10:30 is lunch", "|good", "|yes"],
        ),
        (
            "Ada: When?\nBen: Early.\n9:30 suits me.\n10:15 too.",
            &["Ada|When?", "Ben|Early. 9:30 suits me. 10:15 too."],
        ),
        ("Ada Quay   0:03Go on.\nBen   0:06 No.", &["Ada Quay|Go on.", "Ben|No."]),
        ("(speaker 0) Go.\n(speaker ?) Hm.\n(speaker 1) No.", &["0|Go.", "|Hm.", "1|No."]),
    ];
    for (text, expected) in cases {
        assert_eq!(script(&one(text)), expected);
    }
}
