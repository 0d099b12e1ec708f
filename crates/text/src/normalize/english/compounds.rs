//! Words that are written open, hyphenated or closed, as the transcriber likes.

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
        "anti" | "co" | "multi" | "non" | "pre" | "re" | "semi" | "un" => {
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
            | ("market", "place") | ("data", "base") | ("life", "cycle") | ("stand", "alone")),
    }
}

/// How many letters spell an abbreviation here: "u s a" is "USA".
fn initials(at: Cursor) -> Option<usize> {
    /// Bounds the work on a long run of letters.
    const LONGEST: usize = 6;
    let is_letter = |word: &str| matches!(word.as_bytes(), [b'a'..=b'z']);
    let count = (0..LONGEST).take_while(|&ahead| is_letter(at.word(ahead))).count();
    if count < 2 {
        return None;
    }
    let is_a_word = |ahead| matches!(at.word(ahead), "a" | "i");
    let is_stutter = (1..count).all(|ahead| at.word(ahead) == at.word(0));
    let has_article =
        at.word(0) == "a" && count > 2 && !super::number_words::is_number(at.previous);
    let is_prose = (0..count).all(is_a_word) && (count, at.word(0)) != (2, "a");
    (!is_stutter && !has_article && !is_prose).then_some(count)
}
