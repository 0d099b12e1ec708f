use earmark_transcript::{Confidence, Transcript, Turn, Word};
use earmark_wer::*;
use proptest::prelude::*;

use crate::{counts, verbatim};

/// The values are those of jiwer's `wer` and `cer`.
#[test]
fn rates_are_jiwers() {
    let cases = [
        ("the cat sat on the mat", "the cat sit on mat", 0.3333333333333333, 0.22727272727272727),
        ("a b c", "x a y b z c w q", 1.6666666666666667, 2.0),
        ("Hello, World!", "hello world", 1.0, 0.3076923076923077),
        ("one two three four five", "five four three two one", 0.8, 0.6086956521739131),
        ("go go go go", "go", 0.75, 0.8181818181818182),
        ("naïve café owners", "naive café owner s", 1.0, 0.11764705882352941),
    ];
    for (said, heard, wer, cer) in cases {
        let words = compare_text(said, heard, &verbatim()).unwrap();
        let characters = compare_text(said, heard, &verbatim().with_unit(Unit::Char));
        assert_eq!(words.counts().wer(), Some(wer), "{said}");
        assert_eq!(words.character_counts().unwrap().wer(), Some(cer), "{said}");
        assert_eq!(characters.unwrap().counts().wer(), Some(cer), "{said}");
    }
}

#[test]
fn scripts_without_spaces_count_characters() {
    let score = |said, heard, options| {
        let comparison = compare_text(said, heard, &options).unwrap();
        (comparison.settings().unit, counts(&comparison))
    };
    let default = Options::default;
    assert_eq!(score("我们明天开会。", "我们 今天 开会", default()), (Unit::Char, [5, 1, 0, 0]));
    assert_eq!(score("用iPhone拍照", "用 android 拍照", default()), (Unit::Mixed, [3, 1, 0, 0]));
    assert_eq!(score("สวัสดี ครับ", "สวัสดีคับ", default()), (Unit::Char, [9, 0, 1, 0]));
    assert_eq!(score("안녕 하세요", "안녕 하세오", default()), (Unit::Word, [1, 1, 0, 0]));
    assert_eq!(score("我 喜欢 猫", "我 喜 欢 狗", verbatim()), (Unit::Word, [1, 2, 0, 1]));
}

#[test]
fn english_is_the_default_unless_something_speaks_against_it() {
    let chosen = |text, options| compare_text(text, "", &options).unwrap().settings().normalizer;
    for english in
        ["$5.2 million", "colour", "uh-huh", "um, er, John's book", "a b c", "the café is nice"]
    {
        assert_eq!(chosen(english, Options::default()), Normalizer::English, "{english}");
    }
    for foreign in [
        "ich bin um zehn da",
        "eu tenho um carro",
        "je ne sais pas",
        "er war um acht in der Stadt",
        "größer",
        "दिन",
    ] {
        assert_eq!(chosen(foreign, Options::default()), Normalizer::Basic, "{foreign}");
    }
    let german = Options::default().with_language("de".parse().unwrap());
    assert_eq!(chosen("um 8", german), Normalizer::Basic);
    let sclite = Options::default().with_weights(Weights::Sclite);
    assert_eq!(chosen("the end", sclite), Normalizer::Case);
}

#[test]
fn a_token_carries_its_words_confidence() {
    let word = |(text, score)| Word { confidence: Confidence::new(score).ok(), ..Word::new(text) };
    let words = [("uh", 0.1), ("ten", 0.9), ("per", 0.4), ("cent", 0.8)].map(word);
    let heard = Transcript::new(vec![Turn::new(words.into())]);
    let said = Transcript::new(vec![Turn::from_text("10%")]);
    let comparison = compare(&said, &heard, &Options::default()).unwrap();
    let tokens = comparison.steps().filter_map(|step| step.hypothesis);
    let tokens: Vec<_> =
        tokens.map(|it| (it.text, it.words(), it.confidence().unwrap().get())).collect();
    assert_eq!(tokens, [("ten", 1..2, 0.9), ("percent", 2..4, 0.6)]);
}

#[test]
fn errors_are_ranked_and_charged_to_speakers() {
    let turns = [("Ada", "red cat red cat big dog"), ("Ben", "one old hen"), ("Ada", "the end")];
    let said = Transcript::new(turns.map(|(name, text)| Turn::from_text(text).by(name)).into());
    let heard =
        Transcript::new(vec![Turn::from_text("red hat red hat big fog one hen the end too")]);
    let comparison = compare(&said, &heard, &verbatim()).unwrap();
    let speakers = comparison.by_speaker();
    let speakers: Vec<_> = speakers.iter().map(|it| (&*it.name, it.counts.errors())).collect();
    assert_eq!(speakers, [("Ada", 4), ("Ben", 1)]);
    let expected = serde_json::json!({
        "substitutions": [{"reference": "cat", "hypothesis": "hat", "count": 2}],
        "deletions": [{"reference": "old", "count": 1}],
        "insertions": [{"hypothesis": "too", "count": 1}],
    });
    assert_eq!(serde_json::to_value(comparison.confusions(1)).unwrap(), expected);
}

const TEXT: &str = "((a|b|B,|5|um|猫|猫狗|é) ){0,8}";

proptest! {
    #[test]
    fn plain_text_scores_as_its_transcript_does(said in TEXT, heard in TEXT, choice in 0..9usize) {
        let normalizer = [Normalizer::None, Normalizer::Basic, Normalizer::English][choice % 3];
        let mut options = Options::default().with_normalizer(normalizer);
        options.unit = [None, Some(Unit::Word), Some(Unit::Char)][choice / 3];
        let transcript = |text| Transcript::new(vec![Turn::from_text(text)]);
        let slow = compare(&transcript(&said), &transcript(&heard), &options).unwrap();
        prop_assert_eq!(compare_text(&said, &heard, &options).unwrap().counts(), slow.counts());
    }

    #[test]
    fn lines_pool_their_counts_and_errors(lines in prop::collection::vec((TEXT, TEXT), 0..20)) {
        let each = lines.iter().map(|(said, heard)| compare_text(said, heard, &verbatim()).unwrap().counts());
        let (said, heard): (String, String) = lines.iter().map(|(a, b)| (format!("{a}\n"), format!("{b}\n"))).unzip();
        let all = compare_lines(&said, &heard, &verbatim()).unwrap();
        prop_assert_eq!(all.counts(), each.sum());
        prop_assert_eq!(all.counts(), all.steps().map(|step| step.op).collect());
        let listed: usize = all.confusions(usize::MAX).substitutions.iter().map(|it| it.count).sum();
        prop_assert_eq!(listed, all.counts().substitutions);
    }
}
