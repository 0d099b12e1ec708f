//! Words that are written open, hyphenated or closed, as the transcriber likes.

use super::number_words::is_number;
use super::{Cursor, Phrase};

pub(super) fn join(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let count = if is_compound(at.word(0), at.word(1)) { 2 } else { initials(at)? };
    out.say("");
    at.rest[..count].iter().for_each(|token| out.attach(&token.text));
    Some(count)
}

#[rustfmt::skip]
fn is_compound(first: &str, second: &str) -> bool {
    let stem = second.strip_suffix('s').unwrap_or(second);
    match first {
        // Not "pre- and post-war", nor the stutter "re- really".
        "anti" | "co" | "inter" | "micro" | "mid" | "multi" | "non" | "pre" | "re" | "semi" | "sub" | "un" => {
            second.len() > 2 && !second.starts_with(first) && !matches!(second, "and" | "the" | "you" | "but")
        }
        "e" => matches!(stem, "mail" | "mailed" | "commerce" | "book"),
        "on" => matches!(second, "line" | "site" | "going"),
        "off" => matches!(second, "line" | "site" | "shore"),
        "long" | "short" => second == "term",
        "health" | "child" | "day" => second == "care",
        "web" => matches!(stem, "site" | "cast" | "page"),
        "time" => matches!(stem, "frame" | "line"),
        "head" | "tail" => matches!(stem, "wind" | "count"),
        "work" | "cash" => matches!(stem, "force" | "flow" | "place"),
        "follow" | "start" | "set" => stem == "up",
        "lock" | "shut" | "slow" => stem == "down",
        _ => matches!((first, stem), ("week", "end") | ("wi", "fi") | ("good", "bye") | ("world", "wide")
            | ("market", "place") | ("data", "base") | ("life", "cycle") | ("stand", "alone")
            | ("x", "ray") | ("t", "shirt") | ("post", "war")),
    }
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
