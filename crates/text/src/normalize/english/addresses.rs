//! Web and e-mail addresses, whose punctuation is spoken.

use super::{Cursor, Phrase};

pub(super) fn spell(at: Cursor, words: &[&str], out: &mut Phrase) -> Option<usize> {
    let name = match at.joint(0) {
        '.' => "dot",
        '/' => "slash",
        '_' => "underscore",
        _ => return None,
    };
    is_address(words[at.rest[0].source.0]).then(|| {
        out.say(name).say(at.word(0));
        1
    })
}

fn is_address(word: &str) -> bool {
    const DOMAINS: [&str; 8] = ["com", "org", "net", "edu", "gov", "io", "ai", "uk"];
    let is_domain = |part: &str| {
        let name = part.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        DOMAINS.iter().any(|domain| domain.eq_ignore_ascii_case(name))
    };
    !word.contains("..") && (word.contains('@') || word.split('.').skip(1).any(is_domain))
}
