//! A title is left out with a notice, and speech in its place is not.

use std::assert_matches;

use earmark_formats::{Error, Format, prose, read, read_with_notices};

use crate::one;

const DIALOGUE: &str = "Ada: We start now.\nBen: Fine by me.\nAda: Good.\nBen: Go.\n";
const PROSE: &str = "We start now. It is late.\nThe rest can wait.\n";
const TRN: &str = "the cat sat (a_2)\non the mat (a_3)\n";
const CTM: &str = "rec 1 0.0 0.5 hello 0.9\n";

#[test]
fn a_title_changes_nothing() {
    let cases = [
        ("Weekly sync\n===========\n", PROSE),
        ("# What we did\n", PROSE),
        ("# 每周例会\n\n", "渡轮走了。\n"),
        ("Title: Weekly sync\n", DIALOGUE),
        ("# Project X: Weekly Sync\n## 3 May\n", DIALOGUE),
        ("---\ntitle: Weekly sync\ntags:\n- harbour\n---\n", DIALOGUE),
        ("Test set A\n", TRN),
        ("test set\n\n", TRN),
        ("My call\n", CTM),
        ("Meeting 1 transcript\n\n", CTM),
    ];
    for (title, body) in cases {
        let titled = format!("{title}{body}");
        assert_eq!(one(&titled), one(body), "{title}");
        let notices = read_with_notices(titled.as_bytes(), None).unwrap().notices;
        assert!(notices[0].to_string().starts_with("line 1: skipped as a title"), "{title}");
        assert_eq!(prose(titled.as_bytes(), None).unwrap(), None, "{title}");
    }
}

#[test]
fn speech_in_a_titles_place_is_kept() {
    let cases = [
        ("Weekly sync\n\n", PROSE),
        ("Weekly sync\n\n", DIALOGUE),
        ("Transcript of the call is on the drive\n", PROSE),
        ("We stop here.\n---\n", PROSE),
        ("# of people who came\n", PROSE),
        ("Good morning everyone\n\n", PROSE),
        ("Ferries leave from\n", PROSE),
        ("Ferries leave from\n\n", "the quay.\n\nMostly.\n"),
        ("ferries leave\n\n", "from the quay\n"),
        ("Ferries leave\n\n", "From the quay\n\nMostly\n"),
        ("okay so we are recording now\n\n", DIALOGUE),
        ("recording now\nworks fine\n", DIALOGUE),
        ("Operator: Welcome to the call\n\n", DIALOGUE),
        ("Cy: Ready when needed\n", DIALOGUE),
        ("Meeting Host: Ready.\n", DIALOGUE),
        ("one moment\n", "[00:30] fine thanks\n"),
    ];
    for (speech, body) in cases {
        let said = speech.rsplit(": ").next().unwrap().split_whitespace().count();
        let words = one(&format!("{speech}{body}")).word_count();
        assert_eq!(words, said + one(body).word_count(), "{speech}");
    }
}

#[test]
fn a_broken_first_record_is_reported() {
    let broken = [
        format!("hello world\n{TRN}"),
        format!("hello world (a_1\n{TRN}"),
        format!("other ch1 0.0 0.5\n{CTM}{CTM}"),
        "1\nHello\n\n2\n00:00:02,000 --> 00:00:03,000\nthere\n".to_owned(),
    ];
    for text in broken {
        let read = read(text.as_bytes(), None);
        assert_matches!(read, Err(Error::Line { line: 1 | 2, .. }), "{text}: {read:?}");
    }
}

#[test]
fn kaldi_keeps_every_utterance() {
    let ids = |text: &str| {
        let turns = read(text.as_bytes(), Some(Format::Kaldi)).unwrap().remove(0).turns;
        turns.into_iter().flat_map(|turn| turn.id).collect::<Vec<_>>()
    };
    assert_eq!(ids("Dev set\nu1 HELLO\nu2 OK\n"), ["u1", "u2"]);
    assert_eq!(ids("intro hello\nu1 hello\nu2 ok\n"), ["intro", "u1", "u2"]);
    assert_eq!(ids("One Hello\n\ntwo ok\n"), ["One", "two"]);
}
