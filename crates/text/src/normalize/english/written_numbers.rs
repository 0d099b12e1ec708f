//! Digits and signs, read aloud.

use super::number_words::{MONTHS, is_multiplier, value};
use super::{Cursor, Phrase};

/// Past the trillions, digits are an id rather than an amount.
const LONGEST_AMOUNT: usize = 15;

/// From this many digits without commas, a number that is not round is a telephone number or an id.
const SHORTEST_ID: usize = 7;

pub(super) fn may_start(word: &str) -> bool {
    currency(word).or_else(|| month(word)).is_some()
}

pub(super) fn spell(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let word = at.word(0);
    let before_numeral = numeral_len(at.word(1)) > 0;
    let is_letters = word.bytes().all(|b| b.is_ascii_lowercase());
    if is_letters && !before_numeral {
        return None;
    }
    if let Some(currency) = currency(word) {
        return Some(money(at, currency, out));
    }
    if let Some(name) = sign(word).or_else(|| month(word)) {
        out.say(name);
        if word == "%" && at.joint(1) == '-' && before_numeral {
            out.say("to");
        }
        return Some(1);
    }
    word.bytes().any(|b| b.is_ascii_digit()).then(|| {
        joined(at, out).unwrap_or_else(|| {
            if at.joint(0) == '#' {
                out.say("number");
            }
            alphanumeric(word, out);
            1
        })
    })
}

fn currency(sign: &str) -> Option<&'static str> {
    Some(match sign {
        "$" | "usd" => "dollars",
        "€" | "eur" => "euros",
        "£" | "gbp" => "pounds",
        "¥" => "yen",
        "₹" => "rupees",
        "¢" => "cents",
        _ => return None,
    })
}

fn sign(sign: &str) -> Option<&'static str> {
    Some(match sign {
        "%" => "percent",
        "&" => "and",
        "@" => "at",
        "+" => "plus",
        "-" => "minus",
        "°" => "degrees",
        _ => return None,
    })
}

/// The month that `word` is short for.
fn month(word: &str) -> Option<&'static str> {
    let is_short = word.len() == 3 || word == "sept";
    MONTHS.into_iter().find(|name| is_short && name.starts_with(word))
}

/// The sign is written first but said last: `$5-10M` is "five to ten million dollars".
fn money(at: Cursor, currency: &str, out: &mut Phrase) -> usize {
    let is_amount = |ahead| numeral_len(at.word(ahead)) > 0;
    let mut count = 1;
    // In "5€ 20" the sign already follows its amount.
    if is_amount(1) && !at.joint(0).is_ascii_digit() {
        amount(at.word(1), out);
        count = 2;
        if at.joint(2) == '-' && is_amount(2) {
            amount(at.word(2), out.say("to"));
            count = 3;
        } else if at.word(2) == "to" && is_amount(3) && is_multiplier(at.word(4)) {
            amount(at.word(3), out.say("to"));
            count = 4;
        }
        while let Some(scale) = money_scale(at.word(count)) {
            out.say(scale);
            count += 1;
        }
    }
    out.say(currency);
    if at.joint(count) == '-' && at.word(count) == at.word(0) {
        out.say("to");
    }
    count + usize::from(at.word(count) == currency)
}

fn amount(word: &str, out: &mut Phrase) {
    let (digits, suffix) = word.split_at(numeral_len(word));
    match money_scale(suffix) {
        Some(scale) => _ = numeral(digits, out).say(scale),
        None => alphanumeric(word, out),
    }
}

fn money_scale(word: &str) -> Option<&str> {
    match word {
        "k" => Some("thousand"),
        "m" | "mm" | "mn" => Some("million"),
        "b" | "bn" => Some("billion"),
        "tn" => Some("trillion"),
        _ => is_multiplier(word).then_some(word),
    }
}

/// Numbers that punctuation ties together: times, fractions, telephone numbers and ranges.
fn joined(at: Cursor, out: &mut Phrase) -> Option<usize> {
    let (first, second) = (at.word(0), at.word(1));
    let is_numeral = |word: &str| !word.is_empty() && numeral_len(word) == word.len();
    if !is_numeral(first) || numeral_len(second) == 0 {
        return None;
    }
    let is_pair =
        at.joint(0) != at.joint(1) && (at.joint(2) != at.joint(1) || !is_numeral(at.word(2)));
    let size = |word: &str| word[..numeral_len(word)].replace(',', "").parse::<f64>().ok();
    match (at.joint(1), first.len(), second.len()) {
        (':', 1 | 2, _) => {
            numeral(first.strip_prefix('0').unwrap_or(first), out);
            alphanumeric(second.strip_prefix("00").unwrap_or(second), out);
        }
        ('/', 1, 1) if is_pair => fraction(first, second, at.previous, out)?,
        ('-', 3, 3) if at.joint(2) == '-' && at.word(2).len() == 4 && is_numeral(at.word(2)) => {
            out.digits(first).digits(second).digits(at.word(2));
            return Some(3);
        }
        ('-', 3, 4) if is_numeral(second) && !second.ends_with("00") => {
            out.digits(first).digits(second);
        }
        // "1-800-FLOWERS" is no range.
        ('-', 1, 3) if first == "1" && second.starts_with('8') => return None,
        ('-', ..) if is_pair && (size(first) < size(second) || is_years(first, second)) => {
            alphanumeric(second, numeral(first, out).say("to"));
        }
        _ => return None,
    }
    Some(2)
}

/// `1990-95`.
fn is_years(first: &str, second: &str) -> bool {
    let year = first.strip_prefix("19").or(first.strip_prefix("20"));
    year.is_some_and(|year| year.len() == 2 && second.len() == 2 && year < second)
}

fn fraction(above: &str, below: &str, previous: &str, out: &mut Phrase) -> Option<()> {
    let (above, below): (u64, u64) = (above.parse().ok()?, below.parse().ok()?);
    if !(1..below).contains(&above) {
        return None;
    }
    match (value(previous), above) {
        (Some(_), 1) => out.say("and a"),
        (Some(_), _) => out.say("and").number(above),
        (None, _) => out.number(above),
    };
    match below {
        2 => _ = out.say("half"),
        4 => _ = out.say("quarter"),
        _ => out.number(below).make_ordinal(),
    }
    if above > 1 {
        out.make_plural();
    }
    Some(())
}

/// A word with digits in it: `21st`, `1990s`, `q3`, `5km`.
fn alphanumeric(word: &str, out: &mut Phrase) {
    let mut rest = word;
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(numeral_len(rest));
        let letters;
        (letters, rest) =
            after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        numeral(digits, out);
        match letters {
            _ if digits.is_empty() => _ = out.say(letters),
            "st" | "nd" | "rd" | "th" => out.make_ordinal(),
            "s" | "'s" if digits.ends_with('0') => out.make_plural(),
            "'s" => out.attach(letters),
            "bn" => _ = out.say("billion"),
            _ => _ = out.say(letters),
        }
    }
}

/// How much of the start of `word` is digits and their separators.
fn numeral_len(word: &str) -> usize {
    word.bytes().take_while(|b| matches!(b, b'0'..=b'9' | b'.' | b',')).count()
}

fn numeral<'a>(text: &str, out: &'a mut Phrase) -> &'a mut Phrase {
    let mut parts = text.split('.');
    let whole = parts.next().unwrap_or_default();
    let is_telephone = text.split('.').map(str::len).eq([3, 3, 4]);
    let is_id = text.len() >= SHORTEST_ID && !text.contains(['.', ',']) && !text.ends_with("000");
    if is_telephone || is_id {
        return out.digits(text);
    }
    // Commas that do not mark thousands make a list.
    if whole.split(',').skip(1).all(|group| group.len() == 3) {
        integer(&whole.replace(',', ""), out);
    } else {
        whole.split(',').for_each(|item| integer(item, out));
    }
    parts.fold(out, Phrase::decimals)
}

fn integer(digits: &str, out: &mut Phrase) {
    match digits.parse() {
        Ok(number) if !digits.starts_with('0') && digits.len() <= LONGEST_AMOUNT => {
            out.number(number)
        }
        _ => out.digits(digits),
    };
}

/// Whether the number in `phrase` would read as the end of the one before the cursor, as the 5 of
/// "20 5" does in "twenty five".
pub(super) fn runs_on(at: Cursor, phrase: &Phrase) -> bool {
    let Some(first) = phrase.words().next().and_then(value) else { return false };
    let is_digit = |word: &str| value(word).is_some_and(|value| value < 10);
    let mut before = at.before.iter().rev().map(|token| token.text.as_str());
    match value(at.previous) {
        Some(20..) => (1..10).contains(&first),
        Some(..10) if first < 10 => before.find(|word| !is_digit(word)) == Some("point"),
        // "2 50" would read as 250.
        Some(1..10) => at.word(0).len() == 2,
        Some(_) => false,
        None => first > 0 && is_multiplier(at.previous),
    }
}
