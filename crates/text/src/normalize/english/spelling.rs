//! British, clipped and abbreviated spellings, as American English writes them in full.

use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use foldhash::HashMap;

use super::{Cursor, Phrase};

static RESPELLINGS: LazyLock<HashMap<CompactString, CompactString>> = LazyLock::new(|| {
    let mut table = HashMap::default();
    let mut endings = Vec::new();
    let rules = include_str!("spelling.txt").lines().filter(|line| !line.starts_with('#'));
    for line in rules {
        if let Some(header) = line.strip_prefix(':') {
            endings = header.split_whitespace().map(either_way).collect();
            continue;
        }
        for (from, to) in line.split_whitespace().map(either_way) {
            let to = to.replace('_', " ");
            let form =
                |(old, new): &_| (format_compact!("{from}{old}"), format_compact!("{to}{new}"));
            table.extend(endings.iter().map(form));
        }
    }
    table
});

/// `a>b` as both spellings; `a` alone is spelled the same either way, and `-` is nothing.
fn either_way(entry: &str) -> (&str, &str) {
    let entry = entry.trim_start_matches('-');
    entry.split_once('>').unwrap_or((entry, entry))
}

pub(super) fn may_start(word: &str) -> bool {
    word == "per"
        || RESPELLINGS.contains_key(word)
        || with_z(word, &mut Phrase::default()).is_some()
}

pub(super) fn respell(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let word = at.word(0);
    let (phrase, count) = match (word, at.word(1)) {
        ("per", "cent") => ("percent", 2),
        ("o", "k") => ("okay", 2),
        ("cause", _) if at.joint(0) == '\'' => ("because", 1),
        ("em", _) if at.joint(0) == '\'' => ("them", 1),
        ("c", _) if at.previous == "degrees" => ("celsius", 1),
        ("f", _) if at.previous == "degrees" => ("fahrenheit", 1),
        _ => {
            let (word, possessive) = word.strip_suffix("'s").map_or((word, ""), |it| (it, "'s"));
            match RESPELLINGS.get(word) {
                Some(respelled) => _ = out.say(respelled),
                None => with_z(word, out)?,
            }
            out.attach(possessive);
            return Some(1);
        }
    };
    out.say(phrase);
    Some(count)
}

/// Says "realise" and its kin with a z.
fn with_z(word: &str, out: &mut Phrase) -> Option<()> {
    const SHORTEST_STEM: usize = 4;
    const ENDINGS: [&str; 11] =
        ["e", "es", "ed", "ing", "er", "ers", "able", "ably", "ation", "ations", "ational"];
    // These have an s in America too.
    #[rustfmt::skip]
    const KEPT: [&str; 24] = [
        "a", "o", "u", "w", "v", "pr", "sp", "erc", "exc", "nc", "prec", "mc", "prom", "prem", "surm", "rt",
        "treat", "chast", "anch", "and", "parad", "sunr", "moonr", "highr",
    ];
    let s = SHORTEST_STEM
        + word.as_bytes().get(SHORTEST_STEM..)?.windows(2).rposition(|it| it == b"is")?;
    let (stem, ending) = (&word[..s], &word[s + 2..]);
    let is_kept = || KEPT.iter().any(|kept| stem.ends_with(kept)) && stem != "amort";
    (ENDINGS.contains(&ending) && !is_kept()).then(|| {
        out.say(stem).attach("iz");
        out.attach(ending);
    })
}
