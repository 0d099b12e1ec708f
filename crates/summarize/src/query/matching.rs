//! Which words of a recording match a keyword, and how well.

use earmark_text::without_accents;

use super::keywords::Keyword;
use crate::network::{Entry, cosine};
use crate::words::Evidence;

/// What a word counts for that sounds like the keyword, and one that means the same.
const SOUND_ALIKE: f32 = 0.8;
const SYNONYM: f32 = 0.7;
/// Meanings are near above the first cosine, and the same from the second.
const NEAR: f32 = 0.52;
const SAME: f32 = 0.8;
/// Shorter words sound like too many others.
const FEWEST_LETTERS: usize = 4;
/// The Jaro-Winkler similarity of two spellings of one name: if their consonants sound the same, and if one differs.
const SPELLED_ALIKE: f64 = 0.6;
const SPELLED_NEARLY_THE_SAME: f64 = 0.88;
/// The same, where the recording also has the name as it was asked for.
const RESPELLED: f64 = 0.78;

/// Words that mean the same at work, though their vectors follow another sense.
const SYNONYMS: &[&[&str]] = &[
    &["outlook", "guidance", "forecast", "forecasts", "projection", "projections", "expectations"],
    &["revenue", "revenues", "sales", "turnover"],
    &["layoffs", "redundancies", "downsizing", "furloughs"],
    &["staff", "headcount", "workforce", "employees", "personnel"],
    &["salary", "salaries", "pay", "wages", "compensation"],
    &["deadline", "due", "timeline", "schedule"],
    &["launch", "release", "rollout", "ship"],
    &["bug", "bugs", "defect", "fault", "error"],
    &["outage", "downtime", "incident"],
    &["acquisition", "takeover", "merger", "m&a"],
    &["buyback", "buybacks", "repurchase", "repurchases"],
];

/// Each matching word with its strength from 0 to 1, in order.
pub(super) fn matches(evidence: &Evidence, keyword: &Keyword) -> Vec<(usize, f32)> {
    let (speech, tokens) = (evidence.speech, &evidence.speech.tokens);
    let term = keyword.stem.as_deref().and_then(|stem| tokens.term(stem));
    let synonyms = SYNONYMS
        .iter()
        .find(|words| words.contains(&keyword.text.as_str()))
        .filter(|_| evidence.vocabulary.is_some());
    let sound =
        (keyword.may_be_name && keyword.text.len() >= FEWEST_LETTERS && keyword.text.is_ascii())
            .then(|| consonants(&keyword.text));
    let sounds_alike =
        |text: &str| sound.as_ref().is_some_and(|sound| is_sound_alike(&keyword.text, sound, text));

    // A recognizer that has spelled the keyword right once seldom strays far from it.
    let is_respelling = |text: &str, entry: &Entry| {
        !(keyword.entry.is_known() && entry.is_known())
            && strsim::jaro_winkler(&keyword.text, text) >= RESPELLED
    };

    let by_form = tokens.forms().iter().zip(&evidence.entries).map(|(form, entry)| {
        let text = without_accents(&form.text);
        let is_accented = text != form.text.as_str();
        if text == keyword.text && !text.starts_with(earmark_transcript::is_unspaced)
            || keyword.stem.is_none() && text == keyword.text
            || is_accented
                && speech
                    .language
                    .is_some_and(|language| Some(&*language.stem(&text)) == keyword.stem.as_deref())
        {
            1.0
        } else if form.is_stop_word || form.is_numeral || keyword.stem.is_none() {
            0.0
        } else if entry.rarity > 0.4
            && (term.is_none() || is_respelling(&text, entry))
            && sounds_alike(&text)
        {
            SOUND_ALIKE
        } else if synonyms.is_some_and(|words| words.contains(&&*text)) {
            SYNONYM
        } else if entry.is_known()
            && keyword.entry.is_known()
            && !keyword.text.contains(char::is_numeric)
        {
            SYNONYM
                * ((cosine(&entry.vector, &keyword.entry.vector) - NEAR) / (SAME - NEAR))
                    .clamp(0.0, 1.0)
        } else {
            0.0
        }
    });
    let by_form: Vec<f32> = by_form.collect();

    // A recognizer often hears an unknown name as two words that it knows.
    let is_split = |word: usize| {
        let (first, second) = (speech.text(word), speech.text(word + 1));
        let is_as_long =
            (first.len() + second.len()).abs_diff(keyword.text.len()) <= 3 && !second.is_empty();
        is_as_long
            && term.is_none()
            && first.bytes().next().map(sound_of) == keyword.text.bytes().next().map(sound_of)
            && {
                let joined = [first, second].concat();
                joined == keyword.text
                    || keyword.text.len() > 2 + FEWEST_LETTERS && sounds_alike(&joined)
            }
    };
    let strength = |word: usize| match by_form[tokens.form_ids()[word] as usize] {
        _ if evidence.looped[word] => 0.0,
        _ if term.is_some_and(|term| evidence.terms(word).contains(&term)) => 1.0,
        0.0 if is_split(word) => SOUND_ALIKE,
        strength => strength,
    };
    (0..speech.len())
        .map(|word| (word, strength(word)))
        .filter(|&(_, strength)| strength > 0.0)
        .collect()
}

fn is_sound_alike(name: &str, sound: &[u8], word: &str) -> bool {
    if word.len() < FEWEST_LETTERS - 1 || word.len().abs_diff(name.len()) > 3 || !word.is_ascii() {
        return false;
    }
    let least = match strsim::generic_levenshtein(&sound.to_vec(), &consonants(word)) {
        0 if sound.len() > 2 => SPELLED_ALIKE,
        0 => SPELLED_ALIKE.midpoint(SPELLED_NEARLY_THE_SAME),
        1 if sound.len() > 3 => SPELLED_NEARLY_THE_SAME,
        _ => return false,
    };
    strsim::jaro_winkler(name, word) >= least
}

/// A word's first sound and its later consonants, with doubled ones once.
fn consonants(word: &str) -> Vec<u8> {
    let word = word.replace("ph", "f").replace("gh", "");
    let mut sounds: Vec<u8> = word.bytes().map(sound_of).collect();
    sounds.dedup();
    sounds
        .iter()
        .enumerate()
        .filter(|&(at, &sound)| at == 0 || sound != b'a')
        .map(|(_, &sound)| sound)
        .collect()
}

/// Letters that a listener confuses are one sound, and all vowels another.
fn sound_of(letter: u8) -> u8 {
    match letter {
        b'a' | b'e' | b'i' | b'o' | b'u' | b'y' | b'h' | b'w' => b'a',
        b'c' | b'k' | b'q' | b'g' | b'j' => b'k',
        b's' | b'z' | b'x' => b's',
        b'd' | b't' => b't',
        b'b' | b'p' => b'p',
        b'f' | b'v' => b'f',
        other => other,
    }
}
