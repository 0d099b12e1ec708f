//! What other programs need of the files that are written.

use std::io::Write;
use std::process::{Command, Stdio};

use earmark_formats::{Output, write};
use earmark_transcript::{Time, Transcript, Turn};

use crate::one;

fn written(transcript: Transcript, output: Output) -> String {
    let mut bytes = Vec::new();
    write(&[transcript], output, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn turn(text: &str, start: f64, end: f64) -> Turn {
    Turn { start: Time::new(start).ok(), end: Time::new(end).ok(), ..Turn::from_text(text) }
}

#[test]
fn ctm_is_sorted_by_time_where_speakers_overlap() {
    let turns = vec![turn("one three", 0.0, 2.0).by("Ada"), turn("two", 0.5, 0.9).by("Ben")];
    let ctm = written(Transcript::new(turns), Output::Ctm);
    assert!(
        ctm.lines().filter_map(|line| line.split(' ').nth(4)).eq(["one", "two", "three"]),
        "{ctm}"
    );
}

#[test]
fn cues_are_in_order_have_a_length_and_are_wrapped() {
    let long = "We looked at the timetable for the winter and took the early ferry.";
    let chinese = "渡轮走了".repeat(8);
    let turns = vec![
        turn("Late.", 9.0, 9.0),
        turn(long, 1.0, 5.0).by("Ada Quay"),
        turn("No.", 8.9, 8.9),
        turn(&chinese, 12.0, 15.0),
    ];
    for output in [Output::Srt, Output::Vtt] {
        let text = written(Transcript::new(turns.clone()), output);
        let shown = text.lines().map(|line| line.trim_start_matches("<v Ada Quay>"));
        let width =
            |line: &str| line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
        assert!(shown.map(width).max() <= Some(42), "{text}");
        let read = one(&text).turns.into_iter();
        let read: Vec<_> = read
            .map(|it| (it.text(), [it.start, it.end].map(|it| it.unwrap().seconds())))
            .collect();
        let expected = [
            (long, [1.0, 5.0]),
            ("No.", [8.9, 9.0]),
            ("Late.", [9.0, 9.4]),
            (&chinese, [12.0, 15.0]),
        ];
        assert_eq!(read, expected.map(|(text, span)| (text.to_owned(), span)));
    }
}

#[test]
fn speech_that_repeats_is_not_read_back_as_rolling_captions() {
    let line = "the ferry leaves the quay at noon today";
    let growing = ["no", "no no", "no no no", "no no no no"].map(str::to_owned);
    for texts in [growing, [2; 4].map(|count| vec![line; count].join(" "))] {
        let turns =
            texts.iter().zip(0..).map(|(text, at)| turn(text, f64::from(at), f64::from(at + 1)));
        let transcript = Transcript::new(turns.collect());
        for output in [Output::Srt, Output::Vtt] {
            assert_eq!(one(&written(transcript.clone(), output)), transcript);
        }
    }
}

const SPOKEN: [&str; 12] = [
    "x < 5",
    "x < 5 and y > 3",
    "say <b> here",
    "a < b > c",
    "x<y or y>z",
    "</i> & <br>",
    "R&D &amp; &lt;",
    "a --> b",
    "[not] now",
    "- 5 degrees",
    "C:\\new",
    "42",
];

fn spoken() -> Transcript {
    let turns =
        SPOKEN.iter().zip(0..).map(|(text, at)| turn(text, f64::from(at), f64::from(at + 1)));
    Transcript::new(turns.collect())
}

#[test]
fn srt_has_no_entities_of_ours() {
    let srt = written(spoken(), Output::Srt);
    assert!(
        srt.contains("\nx < 5\n") && srt.contains("\nx < 5 and y > 3\n") && !srt.contains("&lt;"),
        "{srt}"
    );
    assert_eq!(one(&srt), spoken());
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_shows_the_text_as_it_was() {
    for (output, name) in [(Output::Srt, "srt"), (Output::Vtt, "webvtt")] {
        let mut command = Command::new("ffmpeg");
        command.args(["-v", "error", "-f", name, "-i", "-", "-f", "ass", "-"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(written(spoken(), output).as_bytes()).unwrap();
        let ass = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let events = ass.lines().filter(|line| line.starts_with("Dialogue:"));
        let shown =
            events.map(|line| line.splitn(10, ',').last().unwrap().replace("{\\i1}{\\i0}", ""));
        assert_eq!(
            shown.map(|text| text.replace('\u{2060}', "")).collect::<Vec<_>>(),
            SPOKEN,
            "{name}"
        );
    }
}
