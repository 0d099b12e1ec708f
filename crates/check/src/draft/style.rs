//! Spells another transcript's words as the first would.

use earmark_transcript::{CompactString, Word, ends_sentence};
use foldhash::HashMap;

use crate::text::Text;
use crate::vote::Reading;
use crate::witness::Panel;

/// Signs that are read aloud, and so belong to their word.
const SIGNS: &str = "$€£¥₹%&#@+°";

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Lower,
    Upper,
    Mixed,
}

pub(super) struct Style<'a> {
    panel: &'a Panel<'a>,
    /// For each text.
    cases: Vec<Case>,
    /// How the first transcript spells each word inside a sentence, by its lower case.
    spellings: HashMap<CompactString, &'a str>,
    /// The places of words that have a capital for beginning a sentence, which new words now do.
    pub no_longer_begins: Vec<usize>,
}

impl<'a> Style<'a> {
    pub fn new(panel: &'a Panel<'a>) -> Self {
        let cases = panel.texts.iter().map(case).collect();
        Self { panel, cases, spellings: spellings(panel.first()), no_longer_begins: Vec::new() }
    }

    /// The words of `reading` as they would be inside a sentence, without punctuation.
    pub fn words(&self, reading: &Reading) -> Vec<Word> {
        let text = &self.panel.texts[reading.text];
        let word = |at: usize| {
            let case_is_its_own =
                self.cases[reading.text] == Case::Mixed && !begins_sentence(text, at);
            let bare = split(&text.words[at].text).1;
            let spelled = self.spell(bare, case_is_its_own, self.cases[reading.text]);
            Word { attached: text.words[at].attached, ..Word::new(spelled) }
        };
        let sources = text.sources(&reading.tokens);
        let mut words: Vec<Word> = sources.clone().map(word).collect();
        words.retain(|word| !word.text.is_empty());
        if words.is_empty() {
            // It is a sign that is read aloud, such as the dash of a range.
            words.extend(text.words[sources].iter().map(|word| Word::new(word.text.clone())));
        }
        words
    }

    pub fn lower_former_beginnings(&self, words: &mut [Word]) {
        for &at in &self.no_longer_begins {
            let Some(word) = words.get_mut(at) else { continue };
            let (open, bare, close) = split(&word.text);
            word.text = [open, &self.spell(bare, false, Case::Mixed), close].into_iter().collect();
        }
    }

    fn spell(&self, bare: &str, case_is_its_own: bool, source: Case) -> CompactString {
        let lower = CompactString::from_str_to_lowercase(bare);
        let is_acronym = source == Case::Mixed && bare.chars().skip(1).any(char::is_uppercase);
        match self.cases[0] {
            Case::Lower => lower,
            Case::Upper => CompactString::from_str_to_uppercase(bare),
            _ if is_acronym => bare.into(),
            _ if let Some(&usual) = self.spellings.get(&lower) => usual.into(),
            _ if case_is_its_own => bare.into(),
            _ if bare == "I" || bare.starts_with("I'") || bare.starts_with("I’") => {
                capitalized(&lower)
            }
            _ => lower,
        }
    }
}

fn spellings<'a>(text: &Text<'a>) -> HashMap<CompactString, &'a str> {
    let mut spellings = HashMap::default();
    for at in (0..text.words.len()).filter(|&at| !begins_sentence(text, at)) {
        let bare = split(&text.words[at].text).1;
        let usual = spellings.entry(CompactString::from_str_to_lowercase(bare)).or_insert(bare);
        // A word that is ever in lower case has its capitals from the names that it is part of.
        if !bare.starts_with(char::is_uppercase) {
            *usual = bare;
        }
    }
    spellings
}

fn case(text: &Text) -> Case {
    let words = text.words.iter().filter(|word| !word.text.starts_with(['<', '[']));
    let has = |test: fn(char) -> bool| words.clone().any(|word| word.text.contains(test));
    match (has(char::is_uppercase), has(char::is_lowercase)) {
        (true, true) => Case::Mixed,
        (true, false) => Case::Upper,
        (false, _) => Case::Lower,
    }
}

/// A word's opening punctuation, the word itself, and its closing punctuation.
pub(super) fn split(word: &str) -> (&str, &str, &str) {
    // Vowel signs and accents are neither letters nor punctuation, so it is punctuation that is listed.
    let is_punctuation = |c: char| {
        c.is_ascii_punctuation() && !SIGNS.contains(c)
            || earmark_transcript::is_sentence_final(c)
            || matches!(c, '¡' | '¿' | '«' | '»' | '،' | '؛' | '\u{2010}'..='\u{2027}')
            || matches!(c, '、' | '，' | '：' | '；' | '（' | '）' | '\u{3008}'..='\u{3011}')
    };
    let mut rest = word.trim_start_matches(is_punctuation);
    // The sign and the point of "-5" and ".5".
    if rest.starts_with(|c: char| c.is_ascii_digit() || SIGNS.contains(c)) {
        rest = &word[word[..word.len() - rest.len()].trim_end_matches(['-', '.']).len()..];
    }
    let bare = rest.trim_end_matches(is_punctuation);
    (&word[..word.len() - rest.len()], bare, &rest[bare.len()..])
}

pub(super) fn capitalized(word: &str) -> CompactString {
    let (open, bare, close) = split(word);
    let mut letters = bare.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    open.chars().chain(initial).chain(letters).chain(close.chars()).collect()
}

/// Whether a word begins the text or a speaker's turn, or follows the end of a sentence.
pub(super) fn begins_sentence(text: &Text, word: usize) -> bool {
    let speaker = |word: usize| &text.transcript.turns[text.turns[word]].speaker;
    word == 0 || ends_sentence(&text.words[word - 1].text) || speaker(word) != speaker(word - 1)
}

pub(super) fn begins_sentence_with_capital(text: &Text, word: usize) -> bool {
    begins_sentence(text, word) && split(&text.words[word].text).1.starts_with(char::is_uppercase)
}
