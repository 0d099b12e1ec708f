//! Words that are written open, hyphenated or closed, as the transcriber likes.

use super::number_words::is_number;
use super::{APART, Cursor, Phrase};

pub(super) fn may_start(word: &str) -> bool {
    word.len() == 1 || is_prefix(word) || second_parts(word).is_some()
}

pub(super) fn join(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let is_pair = at.word(1) == APART || is_compound(at.word(0), at.word(1));
    let count = if is_pair { 2 } else { initials(at)? };
    out.say("");
    at.rest[..count].iter().for_each(|token| out.attach(&token.text));
    Some(count)
}

fn is_compound(first: &str, second: &str) -> bool {
    if is_prefix(first) {
        // Not "pre- and post-war", nor the stutter "re- really".
        return second.len() > 2
            && !second.starts_with(first)
            && !matches!(second, "and" | "the" | "you" | "but");
    }
    let stem = second.strip_suffix('s').unwrap_or(second);
    second_parts(first).is_some_and(|parts| parts.contains(&stem))
}

#[rustfmt::skip]
fn is_prefix(word: &str) -> bool {
    matches!(word, "anti" | "co" | "inter" | "micro" | "mid" | "multi" | "non" | "pre" | "re" | "semi" | "sub" | "un")
}

/// The words that make a compound with `first`, in the singular.
fn second_parts(first: &str) -> Option<&'static [&'static str]> {
    Some(match first {
        "e" => &["mail", "mailed", "commerce", "book"],
        "on" => &["line", "site", "going", "boarding"],
        "off" => &["line", "site", "shore"],
        "long" | "short" => &["term"],
        "health" | "child" | "day" => &["care"],
        "web" => &["site", "cast", "page"],
        "time" => &["frame", "line"],
        "head" | "tail" => &["wind", "count"],
        "work" => &["force", "flow", "place"],
        "cash" => &["flow", "back"],
        "carry" | "claw" => &["back"],
        "follow" | "start" | "set" => &["up"],
        "lock" | "shut" | "slow" | "mark" => &["down"],
        "week" => &["end"],
        "wi" => &["fi"],
        "good" => &["bye"],
        "world" => &["wide"],
        "market" => &["place"],
        "data" => &["base"],
        "life" => &["cycle"],
        "stand" => &["alone"],
        "hot" => &["spot"],
        "touch" => &["tone"],
        "speaker" => &["phone"],
        "x" => &["ray"],
        "t" => &["shirt"],
        "post" => &["war"],
        _ => return None,
    })
}

/// How many letters spell a well-known abbreviation here. Other letters may be meant one by one.
fn initials(at: Cursor) -> Option<usize> {
    const KNOWN: &str =
        "usa usb us uk eu un tv pm ceo cfo cto coo fbi cia bbc dna dvd gps lcd phd pc";
    if at.word(0).len() > 1 || at.word(1).len() > 1 {
        return None;
    }
    let is_spelled =
        |name: &&str| (0..name.len()).all(|ahead| at.word(ahead) == &name[ahead..=ahead]);
    let after_hour = is_number(at.previous).then_some("am");
    KNOWN.split(' ').chain(after_hour).find(is_spelled).map(str::len)
}
