//! The same letters, parted into words in two ways.

use super::Spoken;

/// Enough tokens for any abbreviation or compound.
const MOST_TOKENS: usize = 12;

/// How many tokens at the start of each side have the same letters, apostrophes aside, unless that
/// is one on both.
pub(super) fn same_letters(a: &[Spoken], b: &[Spoken]) -> Option<(usize, usize)> {
    /// Each byte, and with the last of a token the number of tokens so far.
    fn bytes(tokens: &[Spoken]) -> impl Iterator<Item = (u8, Option<usize>)> {
        tokens.iter().take(MOST_TOKENS).zip(1..).flat_map(|(token, count)| {
            let bytes = token.text.bytes().zip(1..).filter(|&(byte, _)| byte != b'\'');
            bytes.map(move |(byte, len)| (byte, (len == token.text.len()).then_some(count)))
        })
    }
    let mut same = bytes(a).zip(bytes(b)).take_while(|(a, b)| a.0 == b.0);
    same.find_map(|(a, b)| a.1.zip(b.1)).filter(|&lens| lens != (1, 1))
}

/// Whether tokens with the same letters have the same apostrophes too, and join no two numbers.
pub(super) fn is_compound(a: &[Spoken], b: &[Spoken]) -> bool {
    let parts_digits = |[first, second]: &[Spoken; 2]| {
        first.text.ends_with(char::is_numeric) && second.text.starts_with(char::is_numeric)
    };
    a.iter().flat_map(|it| it.text.bytes()).eq(b.iter().flat_map(|it| it.text.bytes()))
        && !a.array_windows().chain(b.array_windows()).any(parts_digits)
}

pub(super) fn is_letter(token: &str) -> bool {
    matches!(token.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'\'', b's'])
}

/// Whether `pieces` spell the one token of `whole`, which has their letters: "i b m", "gcp s".
pub(super) fn spells(pieces: &[Spoken], whole: &[Spoken]) -> bool {
    let texts = || pieces.iter().map(|piece| piece.text);
    // "a" and "I" are words too, so alone they show no spelling: "a way" is not "away".
    let is_only_a_letter = |text| is_letter(text) && !matches!(text, "a" | "i");
    whole.len() == 1
        && texts().all(|text| text.len() <= 3)
        && (texts().all(is_letter) || texts().any(is_only_a_letter))
}
