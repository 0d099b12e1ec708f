//! Amounts of money and other measures.

use super::amount::{Amount, amount, under_hundred};
use super::{Cursor, Phrase};

/// The singular, the plural, and the other spellings of what follows a number.
const UNITS: [(&str, &str, &[&str]); 19] = [
    ("percent", "percent", &["pct"]),
    ("dollar", "dollars", &["usd"]),
    ("euro", "euros", &["eur"]),
    ("pound", "pounds", &["gbp", "lb", "lbs"]),
    ("rupee", "rupees", &[]),
    ("cent", "cents", &[]),
    ("degree", "degrees", &[]),
    ("kilometer", "kilometers", &["km"]),
    ("centimeter", "centimeters", &["cm"]),
    ("millimeter", "millimeters", &["mm"]),
    ("kilogram", "kilograms", &["kg"]),
    ("milligram", "milligrams", &["mg"]),
    ("milliliter", "milliliters", &["ml"]),
    ("ounce", "ounces", &["oz"]),
    ("foot", "feet", &["ft"]),
    ("megabyte", "megabytes", &["mb"]),
    ("gigabyte", "gigabytes", &["gb"]),
    ("basis point", "basis points", &["bp", "bps"]),
    ("mile per hour", "miles per hour", &["mph"]),
];

#[derive(Clone, Copy, PartialEq)]
struct Measure {
    singular: &'static str,
    plural: &'static str,
}

impl Measure {
    fn named(word: &str) -> Option<Self> {
        let found = UNITS.iter().find(|it| word == it.0 || word == it.1 || it.2.contains(&word));
        found.map(|&(singular, plural, _)| Self { singular, plural })
    }

    fn of(self, count: u64) -> &'static str {
        if count == 1 { self.singular } else { self.plural }
    }

    /// Its hundredth part, if `amount` of it is a price.
    fn coin(self, amount: &Amount) -> Option<Self> {
        match (self.singular, amount.decimals.len()) {
            ("dollar" | "euro", 0..=2) => Self::named("cent"),
            // "2.5 pounds" is a weight.
            ("pound", 0 | 2) => Some(Self { singular: "penny", plural: "pence" }),
            _ => None,
        }
    }
}

/// Says `low` with the unit that stands `after` it, if one does, and returns how many tokens after
/// the amount that took.
pub(super) fn measure(low: &Amount, after: Cursor, out: &mut Phrase) -> Option<usize> {
    let unit = Measure::named(after.word(0))?;
    let coin = unit.coin(low);
    // A range has its unit once or twice, as the transcriber likes: "5% to 10%".
    let is_range = matches!(after.word(1), "to" | "and" | "or")
        && amount(after.skip(2)).is_some_and(|high| {
            let has_cents = coin.is_some() && !low.decimals.is_empty() && high.whole < 1000;
            Measure::named(after.word(2 + high.len)) == Some(unit) && !has_cents
        });
    if let Some(coin) = coin.filter(|_| !is_range) {
        let (cents, len) = cents(low, after.skip(1), coin).unwrap_or_default();
        match (low.whole, cents) {
            (whole, 0) => out.number(whole).say(unit.of(whole)),
            (0, cents) => out.number(cents).say(coin.of(cents)),
            (whole, cents) => out.number(whole).say(unit.of(whole)).number(cents),
        };
        return Some(1 + len);
    }
    // "5.0%" is read with its zero or without.
    let decimals = low.decimals.trim_end_matches('0').to_owned();
    let name = if decimals.is_empty() { unit.of(low.whole) } else { unit.plural };
    Amount { decimals, ..*low }.say(out);
    if !is_range {
        out.say(name);
    }
    Some(1)
}

/// The cents of a price, from its decimals or from "and five cents", and the tokens that those take.
fn cents(price: &Amount, after: Cursor, coin: Measure) -> Option<(u64, usize)> {
    let is_coin = |ahead| [coin.singular, coin.plural].contains(&after.word(ahead));
    if !price.decimals.is_empty() {
        return Some((format!("{:0<2}", price.decimals).parse().ok()?, usize::from(is_coin(0))));
    }
    let lead = usize::from(matches!(after.word(0), "and" | "oh"));
    let (cents, len) = under_hundred(after.skip(lead))?;
    match is_coin(lead + len) {
        true => Some((cents, lead + len + 1)),
        false => (after.word(0) == "oh").then_some((cents, lead + len)),
    }
}
