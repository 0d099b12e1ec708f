//! Contractions in full. A possessive stays as it is.

use super::number_words::is_number;
use super::{Cursor, Phrase};

/// Puts back an ending that was written apart: "company 's", "do n't".
pub(super) fn reattach(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let apostrophe = match (at.joint(1), at.word(1)) {
        ('\'', "s" | "re" | "ve" | "ll" | "d" | "m") => "'",
        (_, "n't") => "",
        _ => return None,
    };
    at.word(0).ends_with(char::is_alphabetic).then_some(())?;
    out.say(at.word(0)).attach(apostrophe);
    out.attach(at.word(1));
    Some(2)
}

pub(super) fn expand(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let word = at.word(0);
    let (head, ending) = word.split_at(word.bytes().position(|b| b == b'\'')?);
    let (ending, last) = match ending.strip_suffix("'ve") {
        Some(first) => (first, "have"),
        None => (ending, ""),
    };
    let after = at.skip((1..3).find(|&ahead| !is_adverb(at.word(ahead))).unwrap_or(3));
    let next = after.word(0);
    let (head, verb) = match (head, ending) {
        (_, "") => (head, ""),
        ("won", "'t") => ("will", "not"),
        ("can", "'t") => ("can", "not"),
        ("shan", "'t") => ("shall", "not"),
        // It stands for any of five verbs.
        ("ain", "'t") => return None,
        (_, "'t") => (head.strip_suffix('n')?, "not"),
        ("let", "'s") => (head, "us"),
        ("i", "'m") => (head, "am"),
        (_, "'re") => (head, "are"),
        (_, "'ll") => (head, "will"),
        (_, "'d") if takes_verb(head) && last.is_empty() && follows_had(next) => (head, "had"),
        (_, "'d") if takes_verb(head) => (head, "would"),
        (_, "'s") if matches!(next, "been" | "got" | "gotten" | "had") => (head, "has"),
        (_, "'s") if takes_verb(head) && follows_has(after) => (head, "has"),
        (_, "'s") if takes_verb(head) || cannot_be_owned(at) => (head, "is"),
        _ => return None,
    };
    out.say(head).say(verb).say(last);
    Some(1)
}

/// Words whose `'s` and `'d` are verbs.
#[rustfmt::skip]
fn takes_verb(word: &str) -> bool {
    matches!(word, "i" | "you" | "he" | "she" | "it" | "we" | "they" | "that" | "there" | "here"
        | "what" | "who" | "where" | "when" | "why" | "how" | "everything" | "nothing" | "something")
}

/// Whether what follows a noun's `'s` rules out a possessive.
fn cannot_be_owned(at: Cursor) -> bool {
    matches!(at.word(1), "not" | "a" | "an" | "the" | "here" | "open" | "now" | "still" | "also")
        || (at.word(1), at.word(2)) == ("going", "to")
}

#[rustfmt::skip]
fn is_adverb(word: &str) -> bool {
    matches!(word, "not" | "never" | "always" | "already" | "just" | "also" | "really" | "actually"
        | "ever" | "only" | "certainly" | "probably" | "obviously" | "all")
}

/// Participles that have an object or are seldom passive, so that `'s` before them is "has".
#[rustfmt::skip]
fn follows_has(at: Cursor) -> bool {
    let word = at.word(0);
    let has_object = (is_number(at.word(1))
        || matches!(at.word(1), "a" | "an" | "the" | "it" | "me" | "us" | "him" | "them" | "his" | "my" | "our"))
        && !matches!(word, "called" | "named" | "considered" | "deemed" | "better" | "worried" | "concerned");
    has_object && follows_had(word) || matches!(word, "become" | "come" | "happened" | "gone" | "grown" | "begun" | "fallen" | "risen"
        | "arrived" | "lived" | "worked" | "helped" | "tried" | "continued" | "decided")
}

/// "Would" takes an infinitive, so a participle means "had".
#[rustfmt::skip]
fn follows_had(word: &str) -> bool {
    let regular = word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed") && !matches!(word, "embed" | "shred");
    regular || matches!(word, "been" | "better" | "got" | "gotten" | "had" | "done" | "gone" | "seen"
        | "made" | "said" | "taken" | "given" | "known" | "left" | "told" | "thought" | "heard" | "found"
        | "lost" | "met" | "written" | "spoken" | "forgotten" | "bought" | "brought" | "eaten" | "sent")
}
