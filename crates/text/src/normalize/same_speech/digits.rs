//! English numbers that are read in groups of digits: 737 as "seven thirty seven".

use super::Spoken;
use crate::normalize::english::APART;
use crate::normalize::english::number_words::{is_number, scale, value};

/// Telephone and card numbers, from this many digits, are grouped in any way.
const LONG: usize = 7;

pub(super) fn is_part(token: &str) -> bool {
    let word = token.strip_suffix(APART).unwrap_or(token);
    is_number(word) || matches!(word, "oh" | "o") || repeats(word).is_some()
}

fn repeats(word: &str) -> Option<usize> {
    match word {
        "double" => Some(2),
        "triple" | "treble" => Some(3),
        _ => None,
    }
}

fn small(word: &str) -> Option<u64> {
    if matches!(word, "oh" | "o") { Some(0) } else { value(word) }
}

/// The whole run of number words that begins at `at`, if one does.
pub(super) fn run<'a, 't>(tokens: &'a [Spoken<'t>], at: usize) -> Option<&'a [Spoken<'t>]> {
    if tokens[..at].last().is_some_and(|before| is_part(before.text)) {
        return None;
    }
    let run = &tokens[at..at + tokens[at..].iter().take_while(|it| is_part(it.text)).count()];
    Some(&run[..=run.iter().rposition(|it| repeats(it.text).is_none())?])
}

/// The lengths of two runs, if they differ and yet read the same digits.
pub(super) fn lens(a: &[Spoken], b: &[Spoken]) -> Option<(usize, usize)> {
    let differ = !a.iter().map(|it| it.text).eq(b.iter().map(|it| it.text));
    let has_number = a.iter().chain(b).any(|it| is_number(it.word()));
    (differ && has_number && are_same(a, b)?).then_some((a.len(), b.len()))
}

fn are_same(a: &[Spoken], b: &[Spoken]) -> Option<bool> {
    // "Two twenty five million": only what stands before the scale is read in groups.
    if let ([a @ .., last], [b @ .., other]) = (a, b)
        && last.text == other.text
        && scale(last.text).is_some()
    {
        return are_same(a, b);
    }
    let is_written = |run: &[Spoken]| run.iter().any(|it| it.from_digits);
    let is_parted = |run: &[Spoken]| run.iter().any(|it| it.text.ends_with(APART));
    if (is_parted(a) || is_parted(b)) && groups(a, Breaks::None)? == groups(b, Breaks::None)? {
        // `20 5` is not `25`, though either may be said "twenty five".
        return Some(!is_written(a) || !is_written(b));
    }
    let is_long = |run| Some(groups(run, Breaks::Written)?.concat().len() >= LONG);
    if (is_parted(a) || is_parted(b)) && is_written(a) && is_written(b) && !is_long(a)? {
        return Some(false);
    }
    let readings = |run| {
        let breaks = [Some(Breaks::Written), (!is_written(run)).then_some(Breaks::AfterRound)];
        breaks.into_iter().flatten().filter_map(|it| groups(run, it)).collect::<Vec<_>>()
    };
    let others = readings(b);
    Some(readings(a).iter().any(|a| others.iter().any(|b| read_alike(a, b))))
}

fn read_alike(a: &[String], b: &[String]) -> bool {
    // Neighbouring numbers that both sides read alike say nothing of the one between them.
    let head = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let ends = a[head..].iter().rev().zip(b[head..].iter().rev());
    let tail = ends.take_while(|(a, b)| a == b).count();
    let middle = |groups: &[String]| is_one_number(&groups[head..groups.len() - tail]);
    a.concat() == b.concat()
        && (a == b || is_one_number(a) && is_one_number(b) || middle(a) && middle(b))
}

/// Whether people read one number in such groups. They say "one twenty five" for 125, but not
/// "twelve five", nor "one five hundred" for 1500; and "two five" is as likely two numbers as one.
fn is_one_number(groups: &[String]) -> bool {
    let lens: Vec<usize> = groups.iter().map(String::len).collect();
    match lens[..] {
        [_] => true,
        [1, 1] | [2, 1] => false,
        _ => {
            lens.iter().all(|&len| len <= 2)
                || lens.iter().sum::<usize>() >= LONG
                || groups[0] == "0"
        }
    }
}

/// Where a number ends though it could go on.
#[derive(Clone, Copy, PartialEq)]
enum Breaks {
    None,
    /// Where the transcript began a new numeral.
    Written,
    /// There, and after "hundred" and "thousand": "eight hundred, five five five".
    AfterRound,
}

/// The digits of each number in `run`.
fn groups(run: &[Spoken], breaks: Breaks) -> Option<Vec<String>> {
    let mut numbers: Vec<u64> = Vec::new();
    // The last number may take on anything below this: 10 after "twenty", 100 after "hundred".
    let (mut room, mut times) = (0, 1);
    for token in run {
        let word = token.word();
        if let Some(count) = repeats(word) {
            (room, times) = (0, count);
        } else if let Some(small) = small(word) {
            match numbers.last_mut() {
                Some(last) if (1..room).contains(&small) => *last = last.checked_add(small)?,
                _ => numbers.extend(std::iter::repeat_n(small, times)),
            }
            (room, times) = (if small >= 20 { 10 } else { 0 }, 1);
        } else {
            let factor = scale(word).unwrap_or(100);
            let last = numbers.pop()?;
            let (rest, count) = (last - last % factor, last % factor);
            let product = count.checked_mul(factor).filter(|&product| product > 0)?;
            // "Two thousand five hundred" is one number, and "eight hundred five hundred" two.
            match rest % (factor * 10) {
                0 => numbers.push(rest.checked_add(product)?),
                _ => numbers.extend([rest, product]),
            }
            room = if breaks == Breaks::AfterRound { 0 } else { factor };
        }
        if breaks != Breaks::None && word != token.text {
            room = 0;
        }
    }
    Some(numbers.iter().map(u64::to_string).collect())
}
