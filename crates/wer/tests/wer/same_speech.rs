//! What is forgiven when both texts are seen, and what never is.

use earmark_wer::{Normalizer, Options, compare_text, compare_utterances, error_rate};
use proptest::prelude::*;

/// Each line has texts with ` = ` between those that are the same speech, or ` ≠ ` between others.
fn check(options: &Options, cases: &str) {
    let mut failures = Vec::new();
    for line in cases.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let equal = line.contains(" = ");
        let texts: Vec<_> = line.split(if equal { " = " } else { " ≠ " }).collect();
        assert!(texts.len() > 1, "{line}");
        for (a, b) in texts[1..].iter().flat_map(|other| [(texts[0], *other), (*other, texts[0])]) {
            let [said, heard] = [a, b].map(|text| format!("then {text} came"));
            if (compare_text(&said, &heard, options).unwrap().counts().errors() == 0) != equal {
                failures.push(format!("{a} against {b}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn language(code: &str) -> Options {
    Options::default().with_language(code.parse().unwrap())
}

#[test]
fn english_numbers_match_however_they_are_read() {
    check(&language("en"), "
        301 = three oh one = three o one = three zero one = three hundred and one
        737 = seven thirty seven = seven three seven = 7:37
        401k = four oh one k = 401(k) = 4 0 1 k
        911 = nine one one = nine eleven = 9-1-1
        90210 = nine oh two one oh = nine zero two ten
        0101 = oh one oh one = zero one zero one
        007 = double oh seven
        1080p = ten eighty p
        2345 = twenty three forty five = two three four five = two thousand three hundred forty five
        2021 = two zero two one = two oh two one
        room 1105 = room eleven oh five = room one one oh five
        $225 million = two twenty five million dollars
        1.125 = one point one twenty five
        the 737 2 times = the seven thirty seven two times
        555-867-5309 = 5558675309 = (555) 867-5309 = 555.867.5309 = 555 867 5309 = triple five eight six seven fifty three oh nine
        1-800-555-1212 = one eight hundred five five five one two one two
        1-800-FLOWERS = one eight hundred flowers
        2 50 mg = two fifty mg
        0800 = oh eight hundred
        20 5 mg = twenty five milligrams
        in 2020, 5 people = in twenty twenty five people
        1000 500 = one thousand five hundred
    ");
}

#[test]
fn english_numbers_that_are_said_differently_never_merge() {
    check(
        &language("en"),
        "
        25 mg ≠ 20 5 mg ≠ 2 5 mg ≠ two five mg ≠ 20, 5 mg ≠ 20 uh 5 mg
        21 ≠ 20-1 ≠ 2-1
        205 ≠ 20 5 ≠ twenty five
        120 ≠ 100 20 ≠ 12 0
        125 ≠ 12 5 ≠ twelve five ≠ 1.25
        1500 mg ≠ 1 500 mg ≠ 1000 500 mg
        250 mg ≠ 2 50 mg
        30,500 ≠ 30 500
        2.55 ≠ 2.5 5
        2025 ≠ 2020 5
        301 ≠ three oh two ≠ thirty one ≠ three one
        $250 ≠ $2.50
    ",
    );
}

#[test]
fn spelled_abbreviations_and_addresses_cost_nothing() {
    check(
        &language("en"),
        "
        IBM = I. B. M. = i b m = I-B-M
        a USDA rule = a u s d a rule
        AT&T = a t and t
        GCP's = g c p's = g c p s
        MP3 = m p three
        AI = a i
        B2B = b to b
        jo.ann_lee@example.co.uk = jo dot ann underscore lee at example dot co dot uk
        www.example.com/help = w w w dot example dot com slash help
        $225, uh, million = two hundred twenty five million dollars
        Zoë's café in Malmø = zoe's cafe in malmo
        the company 's = the company's
        IBM ≠ i b n ≠ i b
        away ≠ a way
        capex ≠ cap ex
    ",
    );
}

#[test]
fn each_language_has_its_own_rules() {
    check(
        &language("de"),
        "
        7 Tage = sieben Tage
        eintausendzweihundertdreißig = 1230 = 1.230
        3,5 Millionen = drei Komma fünf Millionen
        am 3. Mai = am dritten Mai
        ein ≠ eine
        21 ≠ zwölf ≠ 20 1
        schön ≠ schon
    ",
    );
    check(&language("fr"), "97 = quatre-vingt-dix-sept\n21 000 = vingt et un mille\nun ≠ une");
    check(&language("es"), "125 = ciento veinticinco\naño ≠ ano");
    check(&language("tr"), "IRMAK İZMİR = Irmak İzmir = ırmak izmir\nIrmak ≠ irmak");
    check(&language("ar"), "ذَهَبَ الوَلَدُ = ذهب الولد\nذهب ≠ دهب");
    check(&language("hy"), "ինչպե՞ս ե՛ս = ինչպես ես");
}

#[test]
fn compounds_forgive_spacing_alone() {
    for normalizer in [Normalizer::None, Normalizer::Basic, Normalizer::English] {
        let mut options = Options::default().with_normalizer(normalizer);
        options.compounds = true;
        check(
            &options,
            "
            capex = cap ex = ca pe x
            data set backlog = dataset back log
            capex ≠ cap x ≠ cap exes
            205 ≠ 20 5
            we're here ≠ we re here
        ",
        );
    }
}

#[test]
fn the_reference_keeps_its_length_and_the_rest_its_errors() {
    let counts = compare_text("the 737 was late", "a seven three seven was", &language("en"))
        .unwrap()
        .counts();
    assert_eq!((counts.reference_words(), counts.errors()), (7, 2));
}

#[test]
fn a_map_joins_its_lists_and_prefers_the_longest_phrase() {
    let mut options = language("en");
    let lists = [
        &["New York", "NYC"][..],
        &["the Big Apple", "nyc"],
        &["Yorkshire", "York"],
        &["", "you know"],
        &["ER", "emergency room"],
    ];
    options.map = lists.map(|list| list.iter().map(|it| it.to_string()).collect()).into();
    check(
        &options,
        "
        new york = NYC = the big apple = you know NYC
        the emergency room = the ER
        the emergency room ≠ the
        new york ≠ new yorkshire
    ",
    );
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    let word = prop_oneof![
        4 => "cat|Dogs,|the|to|and|of|been|not|just|dollars|cent|care|line|june|million|\"so|中文",
        3 => "a|i|u|s|oh|one|twenty|half|point|third|per|uh|mm|huh|er|health|on|re|usd|sept|negative|colour|it's|'s|n't|--",
        1 => "20|5|\\$5|1.5|10%|\\[noise|unk\\]|<unk>|a@b\\.com|café",
    ];
    prop::collection::vec(prop::collection::vec(word, 0..30).prop_map(|words| words.join(" ")), 40)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// Past a few hundred words, only the stretches that need it go through the normalizer.
    #[test]
    fn many_lines_are_normalized_as_each_alone_is(lines in lines()) {
        for normalizer in [Normalizer::Case, Normalizer::Basic, Normalizer::English] {
            let options = Options::default().with_normalizer(normalizer).with_unit(earmark_wer::Unit::Word);
            let comparison = compare_utterances(&lines, &lines, &options).unwrap();
            let whole = compare_text(&lines.join(" "), "", &options).unwrap();
            let texts = lines.iter().cloned().chain([lines.join(" ")]);
            for (utterance, text) in comparison.utterances().chain(whole.utterances()).zip(texts) {
                let tokens: Vec<_> = utterance.steps().filter_map(|step| Some(step.reference?.text)).collect();
                prop_assert_eq!(tokens.join(" "), normalizer.normalize(&text));
            }
        }
    }

    #[test]
    fn the_bare_rate_is_that_of_the_comparison(said in lines(), heard in lines()) {
        for normalizer in [Normalizer::None, Normalizer::English] {
            let options = Options::default().with_normalizer(normalizer);
            let full = compare_utterances(&said, &heard, &options).unwrap().counts().wer();
            prop_assert_eq!(error_rate(&said, &heard, &options).unwrap(), full);
        }
    }
}
