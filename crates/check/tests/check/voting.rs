use earmark_transcript::{Alternation, Piece, Time};

use super::*;

/// The first transcript after two others have said `other`.
fn outvoted(first: &str, other: &str) -> String {
    text(&checked(first, &[other, other]))
}

fn alternatives(first: &str, second: &str) -> Vec<String> {
    let checked = checked(first, &[second]);
    assert_eq!(text(&checked), first);
    let shown = |word: &Word| Some(format!("{} or {}", word.text, word.alternative.as_ref()?));
    checked.words().filter_map(shown).collect()
}

#[test]
fn two_others_replace_add_and_remove_words() {
    let first = "We sold fifteen boats, and the the harbor is full.";
    let other = "we sold fifty boats and the harbor is not full";
    assert_eq!(outvoted(first, other), "We sold fifty boats, and the harbor is not full.");
}

#[test]
fn one_other_or_a_split_vote_changes_nothing() {
    let first = "We sold fifteen boats in May.";
    let others = ["we sold fifty boats in may", "we sold sixty boats in may"];
    assert_eq!(text(&checked(first, &others[..1])), first);
    assert_eq!(text(&checked(first, &others)), first);
    assert_eq!(
        text(&checked(first, &[others[0], others[0], "we sold fifteen boats in may"])),
        first
    );
}

#[test]
fn each_word_has_its_own_majority() {
    let others = ["we will open the old bridge on sunday", "we will open a new bridge on monday"];
    let voted = checked("We will open a old fridge on Monday.", &others);
    assert_eq!(text(&voted), "We will open a old bridge on Monday.");
}

#[test]
fn the_first_gives_the_punctuation_and_the_case() {
    for (first, other, expected) in [
        (
            "It is late. \"Shop it,\" he said.",
            "IT IS LATE SHIP IT HE SAID",
            "It is late. \"Ship it,\" he said.",
        ),
        (
            "It is late and we shop on Monday.",
            "It is late and we. Ship! On Monday",
            "It is late and we ship on Monday.",
        ),
        ("we met in pairs last year", "We met in Paris last year.", "we met in paris last year"),
        ("We met in pairs last year.", "We met in Paris last year", "We met in Paris last year."),
        (
            "It is late. So we ship it now too. Yes it is.",
            "it is late we ship it now yes it is",
            "It is late. We ship it now. Yes it is.",
        ),
        (
            "It is late. Ship it on Monday.",
            "It is late. We ship it on Monday.",
            "It is late. We ship it on Monday.",
        ),
        (
            "We will ship it. Then we rest.",
            "We will ship it today. Then we rest.",
            "We will ship it today. Then we rest.",
        ),
        (
            "It fell to five, as we said.",
            "it fell to -5% as we said",
            "It fell to -5%, as we said.",
        ),
        ("我们明天开会。", "我们今天开会", "我们今天开会。"),
    ] {
        assert_eq!(outvoted(first, other), expected);
    }
}

#[test]
fn a_new_word_joins_the_turn_that_its_sentence_is_in() {
    let first = "Is it open? | It is open now.";
    assert_eq!(
        outvoted(first, "Is it open yet? It is open now."),
        "Is it open yet? | It is open now."
    );
    assert_eq!(
        outvoted(first, "Is it open? Yes it is open now."),
        "Is it open? | Yes it is open now."
    );
}

#[test]
fn new_words_take_their_times_from_the_first() {
    let mut first = transcript("we grew entire sales last year");
    for (word, at) in first.turns[0].words.iter_mut().zip(0..) {
        (word.start, word.end) =
            (Time::new(f64::from(at)).ok(), Time::new(f64::from(at) + 0.5).ok());
    }
    let other = transcript("we grew in tire sales of last year");
    let voted = check_all(&first, &[other.clone(), other]).unwrap().transcript;
    let times = voted.words().map(|it| (it.start.unwrap().seconds(), it.end.unwrap().seconds()));
    let times: Vec<_> = times.collect();
    assert_eq!(text(&voted), "we grew in tire sales of last year");
    assert_eq!(times[2..6], [(1.5, 2.0), (2.0, 2.5), (3.0, 3.5), (3.5, 4.0)]);
}

#[test]
fn a_turn_with_an_alternation_keeps_its_words() {
    let mut first = transcript("we we ship on monday okay");
    let branches = ["okay", "ok"].map(|word| vec![Piece::Word(Word::new(word))]).to_vec();
    first.turns[0].alternations.push(Alternation { words: 5..6, branches });
    let other = transcript("we ship on monday okay");
    let voted = check_all(&first, &[other.clone(), other]).unwrap().transcript;
    assert_eq!(text(&voted), text(&first));
}

#[test]
fn the_same_speech_written_otherwise_is_no_dispute() {
    let second = "we are paying five dollars for capex in twenty twenty one";
    assert_eq!(alternatives("Um, we're paying $5 for cap ex in 2021.", second), [""; 0]);
}

#[test]
fn a_disputed_word_has_the_other_reading() {
    for (first, second, expected) in [
        ("We sold fifteen boats.", "We sold fifty, boats", "fifteen or fifty"),
        ("We sold fifteen old boats today.", "we sold fifty boats today", "fifteen or fifty"),
        ("It costs $15 a day.", "it costs fifty dollars a day", "$15 or fifty dollars"),
        ("We grew entire sales last year.", "we grew in tire sales last year", "entire or in tire"),
        ("The bridge is open today.", "the bridge is not open today", "is or is not"),
    ] {
        assert_eq!(alternatives(first, second), [expected]);
    }
}

#[test]
fn a_replaced_word_keeps_the_first_reading() {
    let voted = checked("We sold fifteen boats.", &["we sold fifty boats"; 2]);
    assert_eq!(voted.turns[0].words[2].alternative.as_deref().unwrap(), "fifteen");
}

#[test]
fn where_all_differ_the_best_record_decides() {
    let said = speech(2000, 1);
    let mut heard = [(5, 0), (5, 1), (50, 2)].map(|(step, offset)| misheard(&said, step, offset));
    for (words, own) in heard.iter_mut().zip(["apple", "berry", "citron"]) {
        words[1003] = own.into();
    }
    let voted = check_all(&of_words(&heard[0]), &[of_words(&heard[1]), of_words(&heard[2])]);
    let mut expected = said;
    expected[1003] = "citron".into();
    assert_eq!(text(&voted.unwrap().transcript), expected.join(" "));
}
