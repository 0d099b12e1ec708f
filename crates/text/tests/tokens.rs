//! Disfluencies and terms, through the public interface.

use earmark_text::Tokens;

fn tokens(language: &str, text: &str) -> Tokens {
    Tokens::new(&text.split(' ').collect::<Vec<_>>(), [], language.parse().ok())
}

fn fluent(language: &str, text: &str) -> String {
    let tokens = tokens(language, text);
    let kept = text.split(' ').zip(tokens.disfluent()).filter(|&(_, &dropped)| !dropped);
    kept.map(|(word, _)| word).collect::<Vec<_>>().join(" ")
}

fn stems(language: &str, text: &str) -> Vec<String> {
    let tokens = tokens(language, text);
    tokens
        .terms(0..tokens.form_ids().len())
        .iter()
        .map(|&term| tokens.stem(term).to_owned())
        .collect()
}

#[test]
fn hesitations_and_stutters_go() {
    for (said, kept) in [
        ("Um, I I I think uh the the plan works", "I think the plan works"),
        ("we should, uh, we should des- design it", "we should design it"),
        ("and it it broke", "and it broke"),
        ("the er the bridge", "the bridge"),
        ("UH WE WE LEFT", "WE LEFT"),
        ("W- we sold th- the uh uh old one", "we sold the old one"),
        ("Uh, uh, I- I left", "I left"),
    ] {
        assert_eq!(fluent("en", said), kept);
    }
    assert_eq!(fluent("de", "er kommt äh um acht"), "er kommt um acht");
}

#[test]
fn what_is_meant_stays() {
    for said in [
        "uh-huh",
        "uh-uh",
        "uh huh",
        "a 5 mm screw",
        "five mm",
        "she went to the ER",
        "she went to the er last night",
        "he had had enough",
        "in twenty twenty",
        "a very very long long time",
        "over and over and over",
        "I like it. It works.",
        "I told you you would",
        "pre- and post-war",
        "I did not- well",
        "call five five one two one two",
        "blood type O- and the bond is rated AA- today",
        "HER2+ and ER- so it is un- enforceable",
        "it fell to A- after the O- only rule",
        "it was rated bbb- by then",
        "the ex- wife of an ex- executive",
        "Uh uh. It went out.",
        "Mm mm, it was sent",
        "and she said uh uh not today",
        "He said he said nothing",
        "we put it off off the record",
    ] {
        assert_eq!(fluent("en", said), said);
    }
    assert_eq!(fluent("fr", "nous nous levons"), "nous nous levons");
    assert_eq!(fluent("pt", "um carro"), "um carro");
}

#[test]
fn a_repetition_does_not_reach_across_turns() {
    assert_eq!(Tokens::new(&["we", "we"], [1], "en".parse().ok()).disfluent(), [false, false]);
}

#[test]
fn terms_are_stems_of_content_words() {
    assert_eq!(
        stems("en", "The forward-looking budgets, yeah, John's"),
        ["forward", "look", "budget", "john"]
    );
    assert_eq!(stems("fr", "l'hôpital et les hôpitaux"), ["hôpital", "hôpital"]);
}

#[test]
fn unspaced_scripts_give_character_pairs() {
    assert_eq!(stems("zh", "预 算 的 产 品。 市 场"), ["预算", "产品", "市场"]);
    assert_eq!(stems("ja", "予算は問題です"), ["予算", "問題"]);
}
