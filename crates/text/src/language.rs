//! Which language a text is in, and what follows from that.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use rust_stemmers::{Algorithm, Stemmer};

use crate::form::bare;
use crate::stop_words::StopWords;

/// Enough words to tell languages apart.
const SAMPLE_WORDS: usize = 300;
/// English speech is half stop words; no other language comes near a third on the English list.
const SURELY_ENGLISH: f64 = 0.34;
/// The share that decides for English where letter statistics do not decide at all.
const LIKELY_ENGLISH: f64 = 0.18;

/// A language with an ISO 639 code. It parses from `de`, `de-AT`, `deu` or `German`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(isolang::Language);

/// A name that is no language's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language {0:?}: expected a code such as en or de-AT, or a name such as German")]
pub struct UnknownLanguage(String);

impl Language {
    /// English.
    pub const ENGLISH: Self = Self(isolang::Language::Eng);

    /// The two-letter code, or the three-letter one of a language that has none.
    pub fn code(self) -> &'static str {
        self.0.to_639_1().unwrap_or_else(|| self.0.to_639_3())
    }

    /// The language of the first few hundred `words`, or `None` where they leave doubt.
    pub fn detect<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let sample: Vec<&str> = words.into_iter().take(SAMPLE_WORDS).collect();
        // Letter statistics are unsure of short or halting speech, where function words are not.
        let english = StopWords::of(Some("en"));
        let is_english = |word: &str| english.contains(word) || is_filler_anywhere(word);
        let english_words = sample.iter().filter(|word| is_english(&bare(word))).count();
        let share = english_words as f64 / sample.len() as f64;
        if share > SURELY_ENGLISH {
            return Some(Self::ENGLISH);
        }
        let text: String =
            sample.iter().flat_map(|word| word.chars().chain([' '])).take(4000).collect();
        match whatlang::detect(&text)? {
            found if found.is_reliable() => found.lang().code().parse().ok(),
            found => (share > LIKELY_ENGLISH || found.lang() == whatlang::Lang::Eng)
                .then_some(Self::ENGLISH),
        }
    }

    /// Whether a lower-case word without punctuation can be a filled pause in this language.
    /// [`is_filled_pause`](crate::is_filled_pause) also looks at its neighbours.
    pub fn is_filler(self, word: &str) -> bool {
        use isolang::Language::{
            Cat, Dan, Deu, Eng, Fra, Ita, Jpn, Nld, Nor, Pol, Por, Rus, Spa, Swe, Zho,
        };
        let own: &[&str] = match self.0 {
            Eng => &["um", "er", "erm", "ah", "ahh", "eh", "mm", "hm"],
            Deu => &["äh", "ähm", "ähh", "öh", "öhm", "ehm", "hm"],
            Fra => &["euh", "heu", "hum"],
            Spa | Cat => &["eh", "ehh", "ehm", "emm"],
            Ita => &["eh", "ehm", "ehh"],
            Por => &["ahn", "hã", "éh", "hum"],
            Nld => &["eh", "ehm", "euh"],
            Swe | Dan | Nor => &["eh", "öh", "øh", "öhm", "øhm", "ehm"],
            Pol => &["yyy", "eee"],
            Rus => &["э", "ээ", "э-э", "эм"],
            Zho => &["呃"],
            Jpn => &["えー", "えーと", "えっと", "あのー"],
            _ => &[],
        };
        is_filler_anywhere(word) || own.contains(&word)
    }

    /// The Snowball stem of a lower-case word; the word itself in a language without a stemmer.
    pub fn stem(self, word: &str) -> Cow<'_, str> {
        self.stemmer().map_or(word.into(), |stemmer| stemmer.stem(word))
    }

    pub(crate) fn stemmer(self) -> Option<Stemmer> {
        Some(Stemmer::create(match self.code() {
            "ar" => Algorithm::Arabic,
            "da" => Algorithm::Danish,
            "de" => Algorithm::German,
            "el" => Algorithm::Greek,
            "en" => Algorithm::English,
            "es" => Algorithm::Spanish,
            "fi" => Algorithm::Finnish,
            "fr" => Algorithm::French,
            "hu" => Algorithm::Hungarian,
            "it" => Algorithm::Italian,
            "nl" => Algorithm::Dutch,
            "no" => Algorithm::Norwegian,
            "pt" => Algorithm::Portuguese,
            "ro" => Algorithm::Romanian,
            "ru" => Algorithm::Russian,
            "sv" => Algorithm::Swedish,
            "ta" => Algorithm::Tamil,
            "tr" => Algorithm::Turkish,
            _ => return None,
        }))
    }
}

/// Spellings that are a word in no language that we know of.
pub(crate) fn is_filler_anywhere(word: &str) -> bool {
    matches!(word, "uh" | "uhh" | "uhm" | "umm" | "ummm" | "hmm" | "hmmm" | "mmm")
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(name: &str) -> Result<Self, UnknownLanguage> {
        let lower = name.trim().to_lowercase();
        // Stop lists and stemmers go by the wider language.
        let code = match lower.split(['-', '_']).next().unwrap_or_default() {
            "cmn" | "chinese" => "zh",
            "norwegian" | "nb" | "nn" | "nob" | "nno" => "no",
            "pes" => "fa",
            other => other,
        };
        isolang::Language::from_639_1(code)
            .or_else(|| {
                isolang::Language::from_639_3(code).filter(|&found| found != isolang::Language::Und)
            })
            .or_else(|| {
                let named = whatlang::Lang::all()
                    .iter()
                    .find(|known| known.eng_name().eq_ignore_ascii_case(code))?;
                named.code().parse().ok().map(|Self(language)| language)
            })
            .map(Self)
            .ok_or_else(|| UnknownLanguage(name.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_regions_and_names_parse() {
        for name in ["de", "de-AT", "de_DE", "deu", "German", "german"] {
            assert_eq!(name.parse::<Language>().map(Language::code), Ok("de"), "{name}");
        }
        assert_eq!("cmn-Hans-CN".parse::<Language>().map(Language::code), Ok("zh"));
        assert!("klingonese".parse::<Language>().is_err());
    }

    #[test]
    fn detects_speech() {
        let code = |text: &str| Language::detect(text.split(' ')).map(Language::code);
        assert_eq!(code("so um I think we should go"), Some("en"));
        assert_eq!(
            code(
                "Wir treffen uns morgen um acht Uhr, weil er den Vertrag noch nicht unterschrieben hat."
            ),
            Some("de")
        );
        assert_eq!(code("我们明天开会讨论预算。"), Some("zh"));
        assert_eq!(code("Engineers inspected the bridge Monday."), Some("en"));
        assert_eq!(code("Um, uh. Hmm."), Some("en"));
        assert_eq!(code("xq"), None);
    }
}
