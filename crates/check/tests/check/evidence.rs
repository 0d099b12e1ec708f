use std::assert_matches;

use earmark_check::Finding;
use earmark_transcript::Confidence;

use super::*;

fn findings(checked: &Checked) -> Vec<(usize, Finding)> {
    checked.notices.iter().map(|notice| (notice.second, notice.finding.clone())).collect()
}

fn unchecked(transcript: &Transcript) -> Vec<usize> {
    chances(transcript)
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_none())
        .map(|(at, _)| at)
        .collect()
}

#[test]
fn a_stretch_that_the_second_lacks_is_unchecked() {
    let said = speech(1000, 1);
    let heard = misheard(&said, 10, 5);
    for lacking in [0..600, 100..1000, 300..500, 300..312] {
        let second = [&heard[..lacking.start], &heard[lacking.end..]].concat();
        let checked = check_all(&of_words(&said), &[of_words(&second)]).unwrap();
        assert_eq!(unchecked(&checked.transcript), lacking.clone().collect::<Vec<_>>());
        let percent = lacking.len() / 10;
        assert_eq!(
            findings(&checked),
            Vec::from_iter((percent > 9).then_some((0, Finding::Partial(percent))))
        );
    }
}

#[test]
fn two_that_lack_a_stretch_do_not_vote_it_out() {
    let said = speech(600, 1);
    let seconds = [3, 5].map(|offset| {
        let heard = misheard(&said, 10, offset);
        of_words(&[&heard[..200], &heard[400..]].concat())
    });
    assert_eq!(text(&check_all(&of_words(&said), &seconds).unwrap().transcript), said.join(" "));
}

#[test]
fn a_small_overlap_is_found() {
    let said = speech(2000, 1);
    let second = of_words(&misheard(&said, 10, 5)[800..]);
    let checked = check_all(&of_words(&said[..1200]), &[second]).unwrap();
    assert_eq!(unchecked(&checked.transcript), (0..800).collect::<Vec<_>>());
    assert_eq!(findings(&checked), [(0, Finding::Partial(67)), (0, Finding::Longer(800))]);
}

#[test]
fn another_recording_is_refused() {
    let first = of_words(&speech(3000, 1));
    let good = of_words(&misheard(&speech(3000, 1), 3, 0));
    for count in [20, 300, 3000, 30_000] {
        let refused = check_all(&first, &[good.clone(), of_words(&speech(count, 2))]);
        assert_matches!(refused, Err(Error::OtherRecording { second: 1, .. }), "{count}");
    }
    assert_eq!(check_all(&first, &[transcript("[music]")]), Err(Error::Empty { second: 0 }));
}

#[test]
fn a_copy_is_no_evidence() {
    let said = speech(400, 1);
    let mut first = of_words(&said);
    first.turns[0].words[0].confidence = Confidence::new(0.25).ok();
    let shouted: Vec<_> = said.iter().map(|word| word.to_uppercase() + ",").collect();
    for copy in [&said[..], &shouted, &said[100..300]] {
        let checked = check_all(&first, &[of_words(copy)]).unwrap();
        assert_eq!(findings(&checked), [(0, Finding::Copy)]);
        assert_eq!(checked.transcript, first);
    }
    let short = transcript("We ship on Monday.");
    assert_eq!(
        findings(&check_all(&short, std::slice::from_ref(&short)).unwrap()),
        [(0, Finding::Copy)]
    );
}

#[test]
fn a_copy_of_a_second_has_no_vote() {
    let said = speech(400, 1);
    let second = of_words(&misheard(&said, 10, 5));
    let checked = check_all(&of_words(&said), &[second.clone(), second]).unwrap();
    assert_eq!(findings(&checked), [(1, Finding::CopyOfSecond("b".into()))]);
    assert_eq!(text(&checked.transcript), said.join(" "));
    assert_eq!(checked.transcript.checked_against, ["b"]);
}

#[test]
fn an_edited_copy_vouches_for_nothing() {
    let said = speech(1000, 1);
    let [edited, independent] = [1000, 20]
        .map(|step| check_all(&of_words(&said), &[of_words(&misheard(&said, step, 10))]).unwrap());
    assert_eq!(findings(&edited), [(0, Finding::EditedCopy(1))]);
    assert!(edited.transcript.turns[0].words[10].alternative.is_some());
    let mean = |it: &Checked| {
        chances(&it.transcript).iter().skip(20).step_by(20).flatten().sum::<f64>() / 49.0
    };
    assert!(mean(&edited) < mean(&independent) - 0.02, "{} {}", mean(&edited), mean(&independent));
}

#[test]
fn clips_check_only_their_own_words() {
    let said = speech(500, 1);
    let heard = of_words(&[&said[98..122], &said[297..333]].concat());
    let spans = [300..330, 100..120];
    let second = Second::new("talk.mp3", &heard).within(&spans);
    let checked = check(&of_words(&said), &[second], None).unwrap();
    assert_eq!(checked.notices, []);
    let expected: Vec<_> = (0..100).chain(120..300).chain(330..500).collect();
    assert_eq!(unchecked(&checked.transcript), expected);
    assert!(checked.transcript.words().all(|word| word.alternative.is_none()));
}
