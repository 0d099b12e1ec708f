//! Numbers as every report writes them.

/// What stands for a number that is undefined.
pub const UNDEFINED: &str = "n/a";

/// A count with commas between thousands: `12,345`.
pub fn count(count: usize) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", self::count(count / 1000), count % 1000),
    }
}

/// A count of things whose plural takes an s: `1 word`, `12,345 words`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", self::count(count), if count == 1 { "" } else { "s" })
}

/// A number rounded to `places` decimals, or [`UNDEFINED`].
pub fn decimal(value: impl Into<Option<f64>>, places: usize) -> String {
    let Some(value) = value.into().filter(|value| value.is_finite()) else {
        return UNDEFINED.to_owned();
    };
    let shown = format!("{value:.places$}");
    match shown.strip_prefix('-') {
        Some(zero) if zero.chars().all(|c| matches!(c, '0' | '.')) => zero.to_owned(),
        _ => shown,
    }
}

/// A fraction as a percentage rounded to `places` decimals, or [`UNDEFINED`].
pub fn percent(fraction: impl Into<Option<f64>>, places: usize) -> String {
    match fraction.into().filter(|fraction| fraction.is_finite()) {
        Some(fraction) => decimal(fraction * 100.0, places) + "%",
        None => UNDEFINED.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(count(1_002_030), "1,002,030");
        assert_eq!([counted(1, "word"), counted(0, "word")], ["1 word", "0 words"]);
        assert_eq!([decimal(-0.0004, 3), decimal(-0.25, 2)], ["0.000", "-0.25"]);
        assert_eq!([percent(1.256, 1), percent(None, 1)], ["125.6%", "n/a"]);
        assert_eq!(decimal(f64::NAN, 1), "n/a");
    }
}
