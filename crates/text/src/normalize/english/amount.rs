//! Reads one number from the words that say it.

use super::number_words::{is_multiplier, is_number, scale, value};
use super::{Cursor, Phrase};

/// A number as it was said.
#[derive(Default)]
pub(super) struct Amount {
    pub whole: u64,
    pub decimals: String,
    /// How many tokens it took.
    pub len: usize,
}

impl Amount {
    pub fn say(&self, out: &mut Phrase) {
        if self.whole > 0 || self.decimals.is_empty() {
            out.number(self.whole);
        }
        if !self.decimals.is_empty() {
            out.decimals(&self.decimals);
        }
    }
}

pub(super) fn amount(at: Cursor) -> Option<Amount> {
    let (whole, len) = match at.word(0) {
        "point" => (0, 0),
        "oh" if at.word(1) == "point" => (0, 1),
        "half" => return half(at),
        "a" if matches!(at.word(1), "dollar" | "euro" | "cent") => (1, 1),
        _ => early_year(at).or_else(|| cardinal(at))?,
    };
    let (decimals, decimals_len) =
        decimals(at.skip(len), len > 0 && whole < 1000).unwrap_or_default();
    let amount = Amount { whole, decimals, len: len + decimals_len };
    match (scale(at.word(amount.len)), amount.decimals.len()) {
        (Some(scale), 1..=3) if whole < 1000 => {
            let thousandths: u64 = format!("{:0<3}", amount.decimals).parse().ok()?;
            let whole = whole * scale + thousandths * (scale / 1000);
            Some(Amount { whole, len: amount.len + 1, ..Amount::default() })
        }
        _ => (amount.len > 0).then_some(amount),
    }
}

/// "half a million" and "half a percent".
fn half(at: Cursor) -> Option<Amount> {
    match (at.word(1), at.word(2)) {
        ("a", "percent") => Some(Amount { whole: 0, decimals: "5".to_owned(), len: 2 }),
        ("a", name) => Some(Amount { whole: scale(name)? / 2, len: 3, ..Amount::default() }),
        _ => None,
    }
}

/// "point two five", and after a small number "point twenty five" and "and a half".
fn decimals(at: Cursor, after_small: bool) -> Option<(String, usize)> {
    match (at.word(0), at.word(1), at.word(2)) {
        ("and", "a", "half") if after_small => Some(("5".to_owned(), 3)),
        ("point", ..) => {
            let digit = |ahead| match at.word(ahead) {
                "oh" | "o" => Some('0'),
                word => char::from_digit(value(word)? as u32, 10),
            };
            let digits: String = (1..).map_while(digit).collect();
            let len = digits.len();
            if len > 0 {
                return Some((digits, 1 + len));
            }
            let (number, len) = under_hundred(at.skip(1)).filter(|_| after_small)?;
            Some((number.to_string(), 1 + len))
        }
        _ => None,
    }
}

/// "nineteen oh five". Later years are said in pairs here already.
fn early_year(at: Cursor) -> Option<(u64, usize)> {
    matches!(at.word(1), "oh" | "o" | "zero").then_some(())?;
    let century = value(at.word(0)).filter(|century| (11..=20).contains(century))?;
    Some((century * 100 + under_ten(at.word(2))?, 3))
}

fn cardinal(at: Cursor) -> Option<(u64, usize)> {
    let (mut total, mut len, mut last_scale) = (0, 0, u64::MAX);
    loop {
        if len > 0 && [0, 1, 2].map(|ahead| at.word(len + ahead)) == ["and", "a", "half"] {
            return Some((total + last_scale / 2, len + 3));
        }
        let and = usize::from(len > 0 && at.word(len) == "and");
        let group = under_thousand(at.skip(len + and), len == 0);
        // What is too large to go on this number begins the next.
        let Some((group, group_len)) =
            group.filter(|&(group, _)| len == 0 || (1..1000).contains(&group))
        else {
            break;
        };
        match scale(at.word(len + and + group_len)) {
            Some(scale) if scale < last_scale && group > 0 => {
                (total, last_scale) = (total + group * scale, scale);
                len += and + group_len + 1;
            }
            Some(_) if len > 0 => break,
            _ => return Some((total + group, len + and + group_len)),
        }
    }
    (len > 0).then_some((total, len))
}

/// Up to "nine hundred and ninety nine", and also "twenty five hundred".
fn under_thousand(at: Cursor, opens_number: bool) -> Option<(u64, usize)> {
    let (count, len) = match at.word(0) {
        "a" if opens_number && is_multiplier(at.word(1)) => (1, 1),
        "hundred" if opens_number && !is_counted(at.previous) => (1, 0),
        _ => under_hundred(at)?,
    };
    if at.word(len) != "hundred" || count == 0 {
        return Some((count, len));
    }
    let rest = len + 1 + usize::from(at.word(len + 1) == "and");
    Some(match under_hundred(at.skip(rest)) {
        Some((small @ 1.., small_len)) if at.word(rest + small_len) != "hundred" => {
            (count * 100 + small, rest + small_len)
        }
        _ => (count * 100, len + 1),
    })
}

/// Whether `word` already says how many hundreds follow.
fn is_counted(word: &str) -> bool {
    is_number(word) || matches!(word, "few" | "several" | "couple" | "many" | "some" | "of")
}

pub(super) fn under_hundred(at: Cursor) -> Option<(u64, usize)> {
    let first = value(at.word(0))?;
    Some(match under_ten(at.word(1)) {
        Some(second) if first >= 20 => (first + second, 2),
        _ => (first, 1),
    })
}

pub(super) fn under_ten(word: &str) -> Option<u64> {
    value(word).filter(|digit| (1..10).contains(digit))
}
