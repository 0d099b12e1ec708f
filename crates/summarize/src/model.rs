//! The learned weights. `weights/README.md` is their card.

pub(crate) mod forest;
pub(crate) mod lexicon;
pub(crate) mod network;
pub(crate) mod phrasebook;

use std::sync::LazyLock;

use earmark_text::Language;
use serde::{Deserialize, Serialize};

pub(crate) use self::forest::{Features, Forest, chance};
pub(crate) use self::lexicon::{Lexicon, Prior, Priors};
pub(crate) use self::phrasebook::{Phrasebook, Phrasing};

/// All that the default method has learned for one language.
#[derive(Clone, Default)]
pub struct Model {
    /// The priors of English words. Other languages go without.
    pub lexicon: Option<Lexicon>,
    /// What pairs of everyday English words suggest. It is empty for other languages.
    pub phrasebook: Phrasebook,
    /// The trees.
    pub forests: Forests,
}

/// One forest for each judgement, and a network beside the last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Forests {
    /// The log-odds that a sentence ends after a word.
    pub sentence_end: Forest,
    /// How much higher the log-odds are that a word was misheard than its recording's.
    pub risk: Forest,
    /// The log-odds that a topic begins with a passage.
    pub topic_start: Forest,
    /// The share of a passage that annotators would mark.
    pub relevance: Forest,
    /// A second opinion on the same.
    pub relevance_network: network::Network,
}

impl Model {
    pub(crate) fn of(language: Option<Language>) -> &'static Self {
        static ENGLISH: LazyLock<Model> = LazyLock::new(|| Model {
            lexicon: Some(Lexicon::embedded()),
            phrasebook: embedded(include_bytes!("../weights/english.phrases")),
            forests: embedded(include_bytes!("../weights/english.forests")),
        });
        static OTHER: LazyLock<Model> = LazyLock::new(|| Model {
            forests: embedded(include_bytes!("../weights/other.forests")),
            ..Model::default()
        });
        if language == Some(Language::ENGLISH) { &ENGLISH } else { &OTHER }
    }
}

fn embedded<T: Deserialize<'static>>(bytes: &'static [u8]) -> T {
    postcard::from_bytes(bytes).expect("training wrote the embedded weights")
}
