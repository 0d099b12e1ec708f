use earmark_transcript::Confidence;

use super::*;

#[test]
fn more_agreement_gives_a_higher_chance() {
    let first = "We sold fifteen boats in the harbor last year.";
    let [agrees, differs] =
        ["fifteen", "fifty"].map(|it| format!("we sold {it} boats in the harbor last year"));
    let chance = |seconds: &[&str]| chances(&checked(first, seconds))[2].unwrap();
    let rising = [chance(&[&differs]), chance(&[&agrees, &differs]), chance(&[&agrees, &agrees])];
    assert!(rising.is_sorted() && rising[0] < 0.7 && rising[2] > 0.9, "{rising:?}");
}

#[test]
fn the_recognizers_own_scores_count() {
    let said = speech(500, 1);
    let scored = |words: &[String], score: f64| {
        let mut transcript = of_words(words);
        for (word, at) in transcript.turns[0].words.iter_mut().zip(0..) {
            let usual = if at % 7 == 0 { 0.8 } else { 1.0 };
            word.confidence = Confidence::new(if at == 255 { score } else { usual }).ok();
        }
        transcript
    };
    let chance = |ours, theirs| {
        let checked = check_all(&scored(&said, ours), &[scored(&misheard(&said, 10, 5), theirs)]);
        chances(&checked.unwrap().transcript)[255].unwrap()
    };
    let rising = [chance(0.3, 1.0), chance(1.0, 1.0), chance(1.0, 0.3)];
    assert!(rising.is_sorted() && rising[0] + 0.2 < rising[2], "{rising:?}");
}

#[test]
fn no_score_of_the_recognizer_passes_for_a_check() {
    let said = speech(300, 1);
    let mut first = of_words(&said);
    first.turns[0].confidence = Confidence::new(0.5).ok();
    first.turns[0].words[250].confidence = Confidence::new(0.5).ok();
    let checked =
        check_all(&first, &[of_words(&misheard(&said, 10, 5)[..200])]).unwrap().transcript;
    assert_eq!(checked.confidences().flatten().count(), 200);

    let again =
        check(&checked, &[Second::new("z", &of_words(&misheard(&said, 10, 5)[200..]))], None);
    let again = again.unwrap().transcript;
    assert_eq!(chances(&again)[..200], chances(&checked)[..200]);
    assert_eq!(again.confidences().flatten().count(), 300);
    assert_eq!(again.checked_against, ["b", "z"]);
}
