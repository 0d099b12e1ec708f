//! Where written punctuation ends a sentence.

use earmark_text::Language;
use earmark_transcript::{
    ends_sentence, is_question_mark, is_sentence_final, is_unspaced, trim_closers,
};

use crate::words::Speech;

/// Abbreviations that never end a sentence, and those that seldom do.
#[rustfmt::skip]
const TITLES: &[&str] = &[
    "mr", "mrs", "ms", "mx", "messrs", "dr", "drs", "prof", "capt", "cpt", "col", "lt", "lieut", "sgt", "cpl", "pvt",
    "maj", "brig", "cmdr", "cdr", "adm", "supt", "insp", "det", "const", "hon", "rt", "pres", "amb", "atty", "msgr",
    "vs", "cf", "viz", "e.g", "i.e", "z.b", "bzw", "vgl", "sra", "srta", "dott", "mme", "mlle",
];
#[rustfmt::skip]
const SHORT_FORMS: &[&str] = &[
    "inc", "corp", "ltd", "co", "bros", "dept", "univ", "assn", "etc", "al", "st", "ave", "blvd", "rd", "jr", "sr", "mt",
    "ft", "approx", "est", "incl", "excl", "ph.d", "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct",
    "nov", "dec", "gov", "sen", "rep", "gen", "rev", "fr", "fig", "vol", "ch", "pp", "sec", "nr", "ca", "usw",
];
/// An unlisted abbreviation has no more letters than this.
const LONGEST_ABBREVIATION: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    None,
    Comma,
    Stop,
    Question,
}

impl Mark {
    pub(crate) fn ends_sentence(self) -> bool {
        matches!(self, Self::Stop | Self::Question)
    }
}

/// The punctuation after `word`.
pub(crate) fn mark_after(speech: &Speech, word: usize) -> Mark {
    let written = trim_closers(&speech.words[word].text);
    match written.chars().next_back() {
        Some(last) if is_question_mark(last) => Mark::Question,
        Some('.' | '…') if is_full_stop(speech, word, written) => Mark::Stop,
        Some(last) if last != '.' && is_sentence_final(last) => Mark::Stop,
        Some(',' | ';' | ':' | '，' | '、' | '；' | '：' | '،' | '—' | '…') => Mark::Comma,
        // Thai and its neighbours have no full stop, and put a space after a long phrase instead.
        Some(last) if is_unspaced(last) && written.chars().count() > 15 => Mark::Stop,
        _ if opens_sentence(speech, word + 1) => Mark::Stop,
        _ => Mark::None,
    }
}

fn is_full_stop(speech: &Speech, word: usize, written: &str) -> bool {
    let Some(next) = speech.words.get(word + 1) else { return true };
    let form = speech.form(word).text.as_str();
    let next_is_lower = next.text.starts_with(char::is_lowercase);
    if written.ends_with("..") || written.ends_with('…') {
        return !next_is_lower && !next.text.starts_with(['.', '…']);
    }
    if TITLES.contains(&form)
        || speech.language == Some(Language::ENGLISH) && is_unfinished(speech, word)
    {
        return false;
    }
    if form == "no" {
        return !next.text.starts_with(char::is_numeric);
    }
    let is_initials =
        form.split('.').all(|part| part.len() == 1 && part.starts_with(char::is_alphabetic));
    // Many languages write "the 3rd" as "3.".
    let is_ordinal =
        speech.language != Some(Language::ENGLISH) && form.len() <= 2 && form.parse::<u8>().is_ok();
    // "Bob. Smith" may be two sentences, but only a cut can change what was said.
    let may_be_title = form.len() <= LONGEST_ABBREVIATION
        && written.starts_with(char::is_uppercase)
        && word > 0
        && !ends_sentence(&speech.words[word - 1].text)
        && speech.language == Some(Language::ENGLISH)
        && next.text.starts_with(char::is_uppercase)
        && !next.text.ends_with(',');
    let is_short_form = may_be_title || SHORT_FORMS.contains(&form);
    // After such a dot, only a capitalized function word shows that a sentence has begun.
    !(is_initials || is_ordinal || is_short_form)
        || (!next_is_lower && speech.form(word + 1).is_stop_word)
}

/// Whether no English sentence ends as `word` does. Recognizers put a full stop at any long pause.
#[rustfmt::skip]
fn is_unfinished(speech: &Speech, word: usize) -> bool {
    let is_after_content = word > 0 && !speech.form(word - 1).is_stop_word;
    is_lower_case(speech, word) && match speech.text(word) {
        "the" | "a" | "an" | "and" | "or" | "but" | "because" | "if" | "than" | "whose" | "my" | "our" | "your" | "their"
        | "very" | "we" | "they" | "we're" | "they're" | "it's" | "that's" | "which" | "into" => true,
        "when" | "where" | "is" | "are" | "of" | "whether" => is_after_content,
        _ => false,
    }
}

/// Recognizers drop a full stop more readily than the capital after it: "we left Then it rained".
fn opens_sentence(speech: &Speech, word: usize) -> bool {
    let Some(written) = speech.words.get(word) else { return false };
    let mut letters = written.text.chars();
    letters.next().is_some_and(|first| {
        first.is_ascii_uppercase() && first != 'I'
            || written.text.starts_with("It")
            || written.text.starts_with("If")
    }) && letters.next().is_some_and(char::is_lowercase)
        && speech.language == Some(Language::ENGLISH)
        && speech.form(word).is_stop_word
        && !matches!(speech.form(word).text.as_str(), "may" | "will" | "don")
        && !speech.form(word - 1).is_stop_word
        && is_lower_case(speech, word - 1)
        && is_lower_case(speech, word + 1)
}

/// Whether there is such a word, and it begins with a small letter.
pub(crate) fn is_lower_case(speech: &Speech, word: usize) -> bool {
    speech.words.get(word).is_some_and(|word| word.text.starts_with(char::is_lowercase))
}
