//! The names of numbers, and the one way in which each number is said here.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::Phrase;

#[rustfmt::skip]
const UNDER_TWENTY: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES: [(&str, u64); 4] = [
    ("trillion", 1_000_000_000_000),
    ("billion", 1_000_000_000),
    ("million", 1_000_000),
    ("thousand", 1_000),
];

#[rustfmt::skip]
pub(super) const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
];

/// The value of a word for a number under 100.
pub(in crate::normalize) fn value(word: &str) -> Option<u64> {
    static VALUES: LazyLock<HashMap<&str, u64>> = LazyLock::new(|| {
        UNDER_TWENTY.into_iter().zip(0..).chain(TENS.into_iter().zip((20..).step_by(10))).collect()
    });
    VALUES.get(word).copied()
}

/// The value of "thousand" and the larger scales.
pub(in crate::normalize) fn scale(word: &str) -> Option<u64> {
    SCALES.iter().find(|&&(name, _)| name == word).map(|&(_, value)| value)
}

/// Whether `word` multiplies the number before it.
pub(super) fn is_multiplier(word: &str) -> bool {
    word == "hundred" || scale(word).is_some()
}

pub(in crate::normalize) fn is_number(word: &str) -> bool {
    value(word).is_some() || is_multiplier(word)
}

/// "first" to "ninetieth".
pub(super) fn is_ordinal(word: &str) -> bool {
    matches!(word, "first" | "second" | "third" | "fifth" | "eighth" | "ninth" | "twelfth")
        || word.ends_with("tieth")
        || word.strip_suffix("th").and_then(value).is_some()
}

impl Phrase {
    /// Says a whole number in its commonest form: "nineteen ninety", "five point two million".
    pub(super) fn number(&mut self, number: u64) -> &mut Self {
        let is_short =
            |scale: u64| !number.is_multiple_of(scale) && number.is_multiple_of(scale / 1000);
        match (number, SCALES.iter().find(|&&(_, scale)| number >= scale)) {
            (1100..2000 | 2010..2100, _) => match (self.cardinal(number / 100), number % 100) {
                (phrase, 0) => phrase.say("hundred"),
                (phrase, late @ 1..10) => phrase.say("zero").cardinal(late),
                (phrase, late) => phrase.cardinal(late),
            },
            (1_000_000.., Some(&(name, scale))) if is_short(scale) => {
                let thousandths = format!("{:03}", number % scale / (scale / 1000));
                self.cardinal(number / scale).decimals(thousandths.trim_end_matches('0')).say(name)
            }
            _ => self.cardinal(number),
        }
    }

    fn cardinal(&mut self, number: u64) -> &mut Self {
        let (name, size) = match number {
            0..20 => return self.say(UNDER_TWENTY[number as usize]),
            20..100 => (TENS[number as usize / 10 - 2], 10),
            _ => SCALES.into_iter().find(|&(_, size)| number >= size).unwrap_or(("hundred", 100)),
        };
        if size > 10 {
            self.cardinal(number / size);
        }
        self.say(name);
        if number.is_multiple_of(size) { self } else { self.cardinal(number % size) }
    }

    /// Says each digit on its own.
    pub(super) fn digits(&mut self, digits: &str) -> &mut Self {
        let digits = digits.chars().filter_map(|c| c.to_digit(10));
        digits.fold(self, |phrase, digit| phrase.say(UNDER_TWENTY[digit as usize]))
    }

    pub(super) fn decimals(&mut self, digits: &str) -> &mut Self {
        self.say("point").digits(digits)
    }

    /// Turns the number just said into its ordinal.
    pub(super) fn make_ordinal(&mut self) {
        #[rustfmt::skip]
        const ENDINGS: [(&str, &str); 8] = [
            ("one", "first"), ("two", "second"), ("three", "third"), ("ve", "fth"),
            ("eight", "eighth"), ("nine", "ninth"), ("y", "ieth"), ("", "th"),
        ];
        self.inflect(&ENDINGS);
    }

    /// "ninety" to "nineties".
    pub(super) fn make_plural(&mut self) {
        self.inflect(&[("y", "ies"), ("x", "xes"), ("", "s")]);
    }

    fn inflect(&mut self, endings: &[(&str, &str)]) {
        if let Some((old, new)) = endings.iter().find(|(old, _)| self.0.ends_with(old)) {
            self.0.truncate(self.0.len() - old.len());
            self.attach(new);
        }
    }
}
