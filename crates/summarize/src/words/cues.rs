//! Small closed classes of words that belong to no subject.

use earmark_text::Language;

/// A word's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Assent,
    Greeting,
    /// Goes with a greeting or thanks.
    Courtesy,
    Negation,
    Connective,
    Condition,
    Other,
}

impl Cue {
    pub(crate) fn of(word: &str, language: Option<Language>) -> Self {
        if language == Some(Language::ENGLISH) {
            Self::of_english(word)
        } else {
            Self::of_other(word)
        }
    }

    #[rustfmt::skip]
    fn of_english(word: &str) -> Self {
        match word {
            "yeah" | "yes" | "okay" | "ok" | "kay" | "oh" | "uh-huh" | "mm-hmm" | "right" | "well" | "yep" | "sure"
            | "alright" | "absolutely" | "exactly" | "correct" => Self::Assent,
            "thank" | "thanks" | "welcome" | "hello" | "hi" | "hey" | "goodbye" | "bye" | "bye-bye" | "cheers" => Self::Greeting,
            "please" | "morning" | "afternoon" | "evening" | "night" | "everyone" | "everybody" | "joining" | "ladies"
            | "gentlemen" | "folks" | "guys" | "question" | "questions" | "listening" | "watching" | "coming"
            | "having" | "pleasure" | "sorry" | "glad" | "nice" | "good" | "great" | "today" | "tonight" => Self::Courtesy,
            "not" | "no" | "never" | "cannot" | "nobody" | "nothing" | "none" | "neither" | "nor" | "without"
            | "nope" | "uh-uh" | "mm-mm" | "hardly" => Self::Negation,
            "and" | "but" | "so" | "because" | "or" | "cause" | "then" => Self::Connective,
            "if" | "unless" | "provided" | "assuming" | "except" | "until" => Self::Condition,
            _ if word.ends_with("n't") => Self::Negation,
            _ => Self::Other,
        }
    }

    /// The classes that keep a quote honest and a summary free of greetings, in a few widely spoken languages.
    #[rustfmt::skip]
    fn of_other(word: &str) -> Self {
        match word {
            "nicht" | "kein" | "keine" | "nein" | "nie" | "ne" | "pas" | "non" | "jamais" | "no" | "nunca" | "não"
            | "niet" | "geen" | "не" | "нет" | "不" | "没" => Self::Negation,
            "wenn" | "falls" | "außer" | "si" | "sauf" | "salvo" | "tenzij" | "если" => Self::Condition,
            "hallo" | "danke" | "dank" | "willkommen" | "tschüss" | "bonjour" | "bonsoir" | "merci" | "bienvenue"
            | "hola" | "gracias" | "bienvenidos" | "adiós" | "ciao" | "buongiorno" | "grazie" | "olá" | "obrigado"
            | "obrigada" | "bedankt" | "welkom" | "здравствуйте" | "спасибо" | "谢" | "謝" => Self::Greeting,
            _ => Self::Other,
        }
    }
}
