//! What a query asks for: its keywords, and the speakers that it names.

use earmark_text::{Tokens, without_accents};
use earmark_transcript::split_words;
use foldhash::HashSet;

use crate::network::{DIMENSIONS, Entry, Vector, unit_vector};
use crate::words::Evidence;

/// No more of a query's words are looked for.
const MOST_KEYWORDS: usize = 48;
/// What a keyword weighs however common it is in general, where its rarity adds up to 1 more.
const COMMON_WEIGHT: f32 = 0.4;
/// What the words of a named speaker weigh as keywords, against others.
const NAME_WEIGHT: f32 = 0.3;

/// The words in which questions about a recording are put.
#[rustfmt::skip]
const FRAMING: &[&str] = &[
    "summarize", "summarise", "summary", "discuss", "discussed", "discussing", "discussion", "discussions", "talk", "talked",
    "talking", "mention", "mentioned", "tell", "told", "describe", "explain", "regarding", "concerning", "opinion", "opinions",
    "view", "views", "thought", "thoughts", "speaker", "speakers", "anyone", "anybody", "someone", "group", "team", "meeting",
];

pub(super) struct Query {
    pub keywords: Vec<Keyword>,
    /// By their numbers in [`Evidence::speakers`].
    pub speakers: HashSet<u32>,
    pub vector: Vector,
}

pub(super) struct Keyword {
    /// In lower case, without accents.
    pub text: String,
    /// Its stem, or a pair of characters. A stop word has none, and is matched as it is written.
    pub stem: Option<String>,
    pub entry: Entry,
    pub may_be_name: bool,
    pub weight: f32,
}

impl Query {
    pub(super) fn new(evidence: &Evidence, query: &str) -> Self {
        let query = without_accents(query);
        let words: Vec<_> = split_words(&query).collect();
        let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
        let tokens = Tokens::new(&texts, [], evidence.speech.language);
        let text = |word: usize| tokens.forms()[tokens.form_ids()[word] as usize].text.as_str();
        let keyword = |word: usize, stem: Option<&str>| {
            let entry = evidence.vocabulary.map_or(Entry::UNKNOWN, |known| known.entry(text(word)));
            Keyword {
                text: text(word).trim_end_matches("'s").to_owned(),
                stem: stem.map(str::to_owned),
                may_be_name: !entry.is_known()
                    || entry.rarity > 0.6
                    || texts[word].starts_with(char::is_uppercase),
                weight: COMMON_WEIGHT + entry.rarity,
                entry,
            }
        };
        let mut keywords = Vec::new();
        for word in 0..texts.len() {
            keywords.extend(
                tokens
                    .terms(word..word + 1)
                    .iter()
                    .map(|&term| keyword(word, Some(tokens.stem(term)))),
            );
        }
        // "The Who" or a single character has no terms.
        if keywords.is_empty() {
            keywords.extend(
                (0..texts.len())
                    .filter(|&word| !text(word).is_empty())
                    .map(|word| keyword(word, None)),
            );
        }
        let is_subject = |keyword: &Keyword| !FRAMING.contains(&keyword.text.as_str());
        if keywords.iter().any(is_subject) {
            keywords.retain(is_subject);
        }
        let mut seen = HashSet::default();
        keywords.retain(|keyword| {
            seen.insert(keyword.stem.clone().unwrap_or_else(|| keyword.text.clone()))
        });
        keywords.truncate(MOST_KEYWORDS);

        let speakers = named_speakers(evidence, &mut keywords);
        let mut sum = [0.0; DIMENSIONS];
        for Keyword { entry, weight, .. } in &keywords {
            sum.iter_mut().zip(entry.vector).for_each(|(sum, own)| *sum += weight * f32::from(own));
        }
        Self { keywords, speakers, vector: unit_vector(&sum) }
    }
}

/// The speakers whose names share the most words with the query. Those words then weigh little as
/// keywords, and nothing where the query is a question about a speaker alone.
fn named_speakers(evidence: &Evidence, keywords: &mut Vec<Keyword>) -> HashSet<u32> {
    let mut seen = HashSet::default();
    let mut shared = Vec::new();
    for (name, words) in &evidence.speech.turns {
        let speaker = evidence.speakers[words.start];
        if let Some(name) = name.filter(|_| seen.insert(speaker)) {
            // What follows in brackets is a role or a place.
            let name = without_accents(name.split('(').next().unwrap_or(name)).to_lowercase();
            let is_part = |keyword: &Keyword| {
                keyword.may_be_name
                    && name.split(|c: char| !c.is_alphanumeric()).any(|part| part == keyword.text)
            };
            shared.push((
                speaker,
                (0..keywords.len()).filter(|&at| is_part(&keywords[at])).collect::<Vec<_>>(),
            ));
        }
    }
    let most = shared.iter().map(|(_, parts)| parts.len()).max().unwrap_or(0).max(1);
    shared.retain(|(_, parts)| parts.len() == most);
    let parts: HashSet<usize> =
        shared.iter().flat_map(|(_, parts)| parts.iter().copied()).collect();
    parts.iter().for_each(|&at| keywords[at].weight *= NAME_WEIGHT);
    if parts.len() == keywords.len() {
        keywords.clear();
    }
    shared.into_iter().map(|(speaker, _)| speaker).collect()
}
