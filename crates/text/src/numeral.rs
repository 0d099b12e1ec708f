//! Whether a word is part of a figure.

/// Whether a lower-case word has a digit or is an English number word.
pub(crate) fn is_numeral(word: &str) -> bool {
    word.chars().any(char::is_numeric) || word.split('-').all(is_number_word)
}

#[rustfmt::skip]
fn is_number_word(word: &str) -> bool {
    matches!(word,
        "zero" | "one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine" | "ten"
        | "eleven" | "twelve" | "thirteen" | "fourteen" | "fifteen" | "sixteen" | "seventeen" | "eighteen"
        | "nineteen" | "twenty" | "thirty" | "forty" | "fifty" | "sixty" | "seventy" | "eighty" | "ninety"
        | "hundred" | "thousand" | "million" | "billion" | "trillion")
}
