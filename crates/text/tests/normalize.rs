//! Two spellings of the same speech must come out equal, and different speech must not.

use std::collections::HashSet;

use earmark_text::Normalizer::{self, Basic, Case, English};
use proptest::prelude::*;

/// Each line of `cases` holds texts with ` = ` between those that are the same speech, and ` ≠ `
/// between those that are not.
fn check(normalizer: Normalizer, cases: &str) {
    let mut failures = Vec::new();
    for line in cases.lines().filter(|line| !line.trim().is_empty()) {
        let equal = line.contains(" = ");
        let forms = line.split(if equal { " = " } else { " ≠ " });
        let forms: Vec<String> = forms.map(|text| normalizer.normalize(text)).collect();
        assert!(forms.len() > 1, "{line}");
        let distinct = forms.iter().collect::<HashSet<_>>().len();
        if distinct != if equal { 1 } else { forms.len() } {
            failures.push(format!("{} gave {forms:?}", line.trim()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn none_and_case_keep_punctuation() {
    assert_eq!(Normalizer::None.normalize(" Hello,\t[noise]\u{A0}É "), "Hello, [noise] É");
    assert_eq!(Case.normalize("Hello, [NOISE] É"), "hello, [noise] É");
}

#[test]
fn basic_folds_spelling_in_any_script() {
    check(Basic, "
        «Hello», (she) said — “WORLD”… = hello she said world
        café = cafe\u{301} = CAFÉ
        ﬁve ＡＢＣ１ = five abc1
        Straße = STRASSE
        ΟΔΟΣ = οδος
        İstanbul = istanbul
        IŞIK = Işık = ışık
        Iaşi = iaşi
        sınır ≠ sinir
        १.५ ≠ १५ ≠ १ ५
        ٣٫٥ ≠ ٣٥ ≠ ٣ ٥ ≠ ٣٥٪
        it’s = it`s = it's = 'it's'
        co\u{AD}operate = cooperate
        well-known and/or = well known and or
        the U.S.A. = the USA
        你好，世界。 = 你好 世界
        a [noise] b <unk>, c[laughs] {breath} = a b c = a [door slams shut] b c
        x < y and y > z = x y and y z
        open [ but then more than eight words go by before it closes] = open but then more than eight words go by before it closes
        दिन ≠ दान ≠ दन
        ไม้ ≠ ไม่
        café ≠ cafe
        we're ≠ were
        1.5 ≠ 15 ≠ 1 5 ≠ 1,5
        5 ≠ -5 ≠ $5 ≠ 5% ≠ .5
        2½ ≠ 21/2
        um yes ≠ yes
    ");
}

#[test]
fn english_numbers_match_their_readings() {
    check(English, "
        7 0 13 40 = seven zero thirteen forty
        21 = twenty-one = twenty one
        105 = one hundred and five = a hundred five
        100% = a hundred per cent = hundred percent = 100 %
        1,500 = 1500 = fifteen hundred = one thousand five hundred
        2,500 = twenty-five hundred = two thousand five hundred
        1,234,567 = one million two hundred thirty four thousand five hundred and sixty seven
        5,200,000 = 5.2 million = five million two hundred thousand
        1,000,000 = a million = 1 million
        1.5 = one point five = one and a half = 1½ = 1 1/2
        0.25 = .25 = zero point two five = point two five = oh point two five
        3.25 = three point twenty five
        -5 = minus five = negative five
        3/4 = three quarters = ¾
        1st 2nd 3rd 5th 8th 9th 12th 20th 21st 100th = first second third fifth eighth ninth twelfth twentieth twenty-first one hundredth
        101st = a hundred and first
        1/2 = a half = one half
        1/4 of it = a quarter of it = one fourth of it
        a third party ≠ one third party
        500,000 = half a million
        1,500,000 = a million and a half
        1,050,000 = one million and fifty thousand
        0.05 = nought point nought five
        1990-95 = nineteen ninety to ninety five
        June 21 = June 21st = june twenty first = Jun. 21
        March 31, 2021 = march thirty-first twenty twenty-one
        1999 = nineteen ninety-nine
        1905 = nineteen oh five
        1900 = nineteen hundred
        2005 = two thousand and five = twenty oh five
        2021 = twenty twenty-one = two thousand twenty one = two thousand and twenty one
        the 1990s = the nineteen nineties = the 1990's
        the '80s = the eighties
        June 30, 2020 = june thirtieth twenty twenty = June 30th 2020
        June 20, 2020 = june twentieth twenty twenty
        in June 2020 = in june twenty twenty = in june two thousand twenty
        10:30 a.m. = ten thirty a m = 10:30 AM = 10:30am
        9:05 = nine oh five
        at 5:00 = at five o'clock
        555-867-5309 = five five five eight six seven five three oh nine
        agent 007 = agent oh oh seven
        Q3 = q three
        COVID-19 = covid nineteen
        #1 = number one
        24/7 = twenty four seven
        50-50 = fifty fifty
        between 100 and 200 = between one hundred and two hundred
        20 5 ≠ 25
        1.5 ≠ 15 ≠ 1 5 ≠ 1.05 ≠ 5.1 ≠ -1.5
        15 ≠ fifty ≠ one five ≠ 15th
        3:30 ≠ 3.30
        1/2 ≠ 12 ≠ 1 2
        100 ≠ 1,000 ≠ a few hundred
        5 million ≠ 5 billion
        one ≠ won ≠ a
    ");
}

#[test]
fn english_money_and_measures_match_their_readings() {
    check(
        English,
        "
        $5.2 million = five point two million dollars = $5.2M = $5,200,000
        $1 = one dollar = a dollar = $1.00
        $3.50 = three dollars and fifty cents = three dollars fifty = $3.5
        $1.08 = a dollar oh eight = one dollar and eight cents
        $0.25 = 25 cents = 25¢
        £20 = twenty pounds
        €3bn = three billion euros = 3 billion €
        a $5 million loan = a five million dollar loan
        $5-10 million = $5 to $10 million = five to ten million dollars
        $2.25 to $2.35 = two dollars and twenty five cents to two dollars and thirty five cents
        $10-$20 = ten to twenty dollars
        USD 20 = 20 USD = $20
        0.5% = half a percent
        20°C = twenty degrees Celsius
        5% to 10% = 5%-10% = 5-10% = five to ten percent
        12.50% = twelve point five percent = twelve and a half percent
        5 mm = 5mm = five millimetres = five mm
        1 km = one kilometer
        $5 ≠ 5 ≠ £5 ≠ 5% ≠ $50 ≠ 5 cents ≠ $5 million
        $2.50 ≠ $250 ≠ $2.05
        5 mm ≠ 5
        5% to 10% ≠ 5 to 10
    ",
    );
}

#[test]
fn english_drops_fillers_but_not_answers() {
    check(
        English,
        "
        Um, so, uh... we, er, left. Hmm. = so we left = so %HESITATION we left
        uh...well = well
        uh-huh = uh huh = Uhhuh.
        mm-hmm = mhm = mm hmm
        uh-huh ≠ uh-uh ≠ huh ≠ um
        uh-uh ≠ uh
        mm-hmm ≠ mm-mm ≠ hmm
        go to the ER ≠ go to the
        go to the ER = go to the er
    ",
    );
}

#[test]
fn english_expands_contractions_but_not_possessives() {
    check(English, "
        I'm sure they're here, we've left, you'll see = i am sure they are here we have left you will see
        don't won't can't shouldn't've = do not will not cannot should not have
        it's late = it is late
        it's already been done = it has already been done
        she'd go = she would go
        she'd never seen it = she had never seen it
        he's taken it = he has taken it
        it's lasted 100 days = it's lasted a hundred days
        it's called a draw = it is called a draw
        I'd embed it = i would embed it
        John's a doctor = john is a doctor
        let's go = let us go
        gonna wanna = going to want to
        John's been ill = john has been ill
        John's book ≠ john is book ≠ john book ≠ john has book
        it's ≠ its
        we're ≠ were
        we'll ≠ well
        can ≠ can't
    ");
}

#[test]
fn english_spells_one_way() {
    check(English, "
        colourful neighbour's favourite behaviours = colorful neighbor's favorite behaviors
        centre centred litres manoeuvre = center centered liters maneuver
        organisation realised criticising amortisation analyse = organization realized criticizing amortization analyze
        travelled cancelling defence catalogue fulfil grey programme = traveled canceling defense catalog fulfill gray program
        e-mail co-operate non-profit = email cooperate nonprofit = e mail co operate non profit
        state-of-the-art = state of the art
        Mr. Smith, OK? R&D etc. = mister smith okay r and d et cetera
        mid-year x-ray = midyear xray
        www.example.com = www dot example dot com
        a U.S. firm = a u s firm
        four ≠ for
        tour ≠ tor
        timbre ≠ timber
        filled ≠ filed
        prise ≠ prize
        I I think ≠ I think
        a b c ≠ abc
    ");
    let american =
        "advertise exercise surprise promise otherwise franchise raising noises cruise expertise";
    assert_eq!(English.normalize(american), american);
}

#[test]
fn tokens_know_their_source_words() {
    let mut tokens = Vec::new();
    let words = "Um, don't pay $5 for a hundred and ten per cent".split(' ');
    English.tokenize(words, |token, words| tokens.push(format!("{token} {words:?}")));
    let expected = "do 1..2|not 1..2|pay 2..3|five 3..4|dollars 3..4|for 4..5|one 5..8|hundred 5..8|ten 8..9|percent 9..11";
    assert_eq!(tokens.join("|"), expected);
}

proptest! {
    #[test]
    fn a_number_keeps_its_identity(a in 0..3_000_000u64, b in 0..3_000u64, shift in 0..9u32) {
        let (a, b) = (a * 10u64.pow(shift), b * 10u64.pow(shift));
        let spoken = English.normalize(&a.to_string());
        prop_assert_eq!(&English.normalize(&spoken), &spoken);
        prop_assert_eq!(English.normalize(&b.to_string()) == spoken, a == b);
    }

    #[test]
    fn any_text_gives_tokens_in_order(words in prop::collection::vec(prop_oneof![
        "\\PC{0,6}",
        "[-$%.,:/'#<>\\[\\]0-9smk]{1,20}",
        "a|and|half|oh|point|one|twenty|hundred|million|trillion|dollars|cents|to|june|uh|'s|n't",
    ], 0..14)) {
        for normalizer in [Basic, English] {
            let mut last = 0;
            normalizer.tokenize(words.iter().map(String::as_str), |token, source| {
                assert!(!token.is_empty() && !token.contains(' '), "{token:?}");
                assert!(last <= source.start && source.start < source.end && source.end <= words.len());
                last = source.start;
            });
        }
    }
}
