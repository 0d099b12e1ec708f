//! The many ways to say one amount, reduced to one.

use super::amount::{Amount, amount, under_ten};
use super::number_words::{MONTHS, is_number, is_ordinal, value};
use super::{Cursor, Phrase, units};

pub(super) fn may_start(word: &str) -> bool {
    is_number(word) || matches!(word, "negative" | "oh" | "half" | "point" | "fourth" | "fourths")
}

pub(super) fn restate(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let synonym = match at.word(0) {
        "negative" if value(at.word(1)).is_some() || at.word(1) == "point" => "minus",
        "oh" | "o" if is_digit_string(at) => "zero",
        "a" if is_fraction(at) => "one",
        "fourth" if at.previous == "one" => "quarter",
        // "B2B" and "D2C".
        "to" if matches!((at.previous, at.word(1)), ("b" | "d", "b" | "c")) => "two",
        "fourths" => "quarters",
        "a" | "half" | "point" | "oh" | "hundred" => return quantity(at, out),
        word if value(word).is_some() => return quantity(at, out),
        _ => return None,
    };
    out.say(synonym);
    Some(1)
}

/// Whether the "oh" at the cursor stands among digits.
fn is_digit_string(at: Cursor) -> bool {
    let is_digit = |ahead| value(at.word(ahead)).is_some_and(|digit| digit < 10);
    is_number(at.previous) && (is_digit(1) || at.word(1) == "oh")
        || at.word(1) == "oh" && is_digit(2)
}

/// Whether the "a" at the cursor is a numerator, as it is not in "a third party".
fn is_fraction(at: Cursor) -> bool {
    let is_estimate =
        matches!(at.previous, "about" | "around" | "roughly" | "nearly" | "almost" | "than");
    let ends = matches!(at.word(2), "of" | "") || is_estimate && at.word(2) != "party";
    at.previous != "and"
        && (at.word(1) == "half" || ends && matches!(at.word(1), "third" | "quarter" | "fifth"))
}

fn quantity(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let amount = amount(at)?;
    let after = at.skip(amount.len);
    let used = units::measure(&amount, after, out).unwrap_or_else(|| {
        amount.say(out);
        if is_day(at, &amount) {
            out.make_ordinal();
        }
        // "A hundred and first".
        let goes_on = amount.whole.is_multiple_of(100) && is_ordinal(after.word(1));
        usize::from(matches!((after.word(0), goes_on), ("o'clock" | "oclock", _) | ("and", true)))
    });
    Some(amount.len + used)
}

/// "June 30" is said "June thirtieth", but "June twenty twenty" has no day, and "June twenty first"
/// has its ending.
fn is_day(at: Cursor, amount: &Amount) -> bool {
    let is_century = |word| matches!(word, "nineteen" | "twenty");
    let opens_year = |ahead| is_century(at.word(ahead)) && is_number(at.word(ahead + 1));
    matches!((amount.whole, &*amount.decimals), (1..=31, ""))
        && MONTHS.contains(&at.previous)
        && !(matches!(amount.whole, 20 | 30) && is_ordinal(at.word(1)))
        && (amount.len > 1 || !opens_year(0) || opens_year(1) && under_ten(at.word(2)).is_none())
}
