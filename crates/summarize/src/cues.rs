//! Small closed classes of words that belong to no subject.

use earmark_text::Language;

/// An English word's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    I,
    We,
    You,
    /// Points back at something said before.
    Pronoun,
    Future,
    Past,
    Assent,
    Hedge,
    Greeting,
    Courtesy,
    Asking,
    Negation,
    Comparison,
    Connective,
    Condition,
    Deciding,
    Article,
    Other,
}

impl Cue {
    pub(crate) const COUNT: usize = Self::Other as usize;
    pub(crate) const NAMES: [&str; Self::COUNT] = [
        "i",
        "we",
        "you",
        "pronoun",
        "future",
        "past",
        "assent",
        "hedge",
        "greeting",
        "courtesy",
        "asking",
        "negation",
        "comparison",
        "connective",
        "condition",
        "deciding",
        "article",
    ];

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
            "i" | "me" | "my" | "i'm" | "i've" | "i'll" | "i'd" => Self::I,
            "we" | "our" | "us" | "we're" | "we've" | "we'll" | "we'd" => Self::We,
            "you" | "your" | "you're" | "you've" | "you'll" | "you'd" => Self::You,
            "it" | "that" | "this" | "they" | "it's" | "that's" | "they're" | "these" | "those" | "he" | "she"
            | "them" | "which" | "he's" | "she's" | "they've" | "it'll" => Self::Pronoun,
            "will" | "expect" | "plan" | "should" | "need" | "must" | "going" | "gonna" | "next" | "want" => Self::Future,
            "was" | "were" | "had" | "did" => Self::Past,
            "yeah" | "yes" | "okay" | "ok" | "kay" | "oh" | "uh-huh" | "mm-hmm" | "right" | "well" | "yep" | "sure"
            | "alright" | "absolutely" | "exactly" | "correct" => Self::Assent,
            "think" | "maybe" | "guess" | "know" | "like" | "mean" | "just" | "sort" | "kind" | "probably" => Self::Hedge,
            "thank" | "thanks" | "welcome" | "hello" | "hi" | "hey" | "goodbye" | "bye" | "bye-bye" | "cheers" => Self::Greeting,
            "please" | "morning" | "afternoon" | "evening" | "night" | "everyone" | "everybody" | "joining" | "ladies"
            | "gentlemen" | "folks" | "guys" | "question" | "questions" | "listening" | "watching" | "coming"
            | "having" | "pleasure" | "sorry" | "glad" | "nice" | "good" | "great" | "today" | "tonight" => Self::Courtesy,
            "what" | "how" | "why" | "where" | "could" | "can" | "who" | "would" | "wondering" => Self::Asking,
            "not" | "no" | "never" | "cannot" | "nobody" | "nothing" | "none" | "neither" | "nor" | "without"
            | "nope" | "uh-uh" | "hardly" => Self::Negation,
            "more" | "less" | "than" | "up" | "down" | "from" | "most" | "higher" | "lower" => Self::Comparison,
            "and" | "but" | "so" | "because" | "or" | "cause" | "then" => Self::Connective,
            "if" | "unless" | "provided" | "assuming" | "except" | "until" => Self::Condition,
            "decide" | "decided" | "decision" | "agree" | "agreed" | "propose" | "recommend" | "conclusion"
            | "important" | "main" | "key" | "problem" | "goal" | "result" | "found" => Self::Deciding,
            "the" | "a" | "an" | "of" => Self::Article,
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
