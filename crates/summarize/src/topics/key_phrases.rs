//! Names each topic by the noun phrases that set it apart.

use std::ops::Range;

use earmark_transcript::is_unspaced;
use foldhash::{HashMap, HashSet};

use crate::Topic;
use crate::series::spans;
use crate::words::{Cue, Evidence};

const KEY_PHRASES: usize = 3;
const MOST_WORDS: usize = 3;
/// In bytes: anything longer is an address, or a whole clause in a script such as Thai.
const LONGEST_WORD: usize = 48;
/// A phrase ends in a word that is a noun at least this often.
const HEAD_NOUN: f32 = 0.3;
/// What a word adds to a phrase however common it is, where its rarity adds up to 1 more.
const WORD_WEIGHT: f32 = 0.1;
/// The share of its score that a phrase keeps if the recording has it only once.
const SAID_ONCE: f32 = 0.35;
/// Later phrases need this share of the best one's score.
const WEAKEST: f32 = 0.3;

/// A phrase's terms, padded.
type Key = [u32; MOST_WORDS];
const NO_TERM: u32 = u32::MAX;

/// A phrase in one topic: how often it is said, and where first.
struct Mention {
    key: Key,
    count: f32,
    words: Range<usize>,
}

/// The topics that begin at `starts`. No `doubtful` word names one.
pub(crate) fn name_topics(evidence: &Evidence, starts: &[usize], doubtful: &[bool]) -> Vec<Topic> {
    let speech = evidence.speech;
    // The speakers' names are printed anyway.
    let speakers: HashSet<&str> = speech.turns.iter().filter_map(|&(speaker, _)| speaker).collect();
    let names: HashSet<String> =
        speakers.into_iter().flat_map(str::split_whitespace).map(str::to_lowercase).collect();
    let is_fit: Vec<bool> = (speech.tokens.forms().iter())
        .map(|form| {
            !form.is_numeral
                && form.text.len() <= LONGEST_WORD
                && !form.text.contains(['—', '…', '\\'])
                && !form.text.contains("..")
                && !names.contains(form.text.as_str())
        })
        .collect();
    let term = |word: usize| {
        let is_fit = is_fit[speech.tokens.form_ids()[word] as usize] && !doubtful[word];
        evidence.terms(word).last().copied().filter(|_| is_fit && evidence.cue(word) == Cue::Other)
    };
    let topics: Vec<Vec<Mention>> =
        spans(starts, speech.len()).map(|words| mentions(evidence, words, term)).collect();
    let mut totals = HashMap::<Key, f32>::default();
    topics
        .iter()
        .flatten()
        .for_each(|mention| *totals.entry(mention.key).or_default() += mention.count);

    let topic = |(&first_word, mentions): (&usize, &Vec<Mention>)| {
        let mut ranked: Vec<_> = mentions
            .iter()
            .map(|mention| (score(evidence, mention, totals[&mention.key]), mention))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut keywords, mut used) = (Vec::<String>::new(), Vec::new());
        for &(_, mention) in ranked.iter().take_while(|&&(score, _)| score >= WEAKEST * ranked[0].0)
        {
            let (terms, name) = (&mention.key[..mention.words.len()], spelling(evidence, mention));
            // Neighbouring pairs of characters are pieces of one word.
            let overlaps =
                |known: &String| name.chars().any(|c| is_unspaced(c) && known.contains(c));
            if (name.len() > 2 || name.len() == 2 && !name.contains(char::is_lowercase))
                && !terms.iter().any(|term| used.contains(term))
                && !keywords.iter().any(overlaps)
            {
                used.extend_from_slice(terms);
                keywords.push(name);
            }
            if keywords.len() == KEY_PHRASES {
                break;
            }
        }
        Topic { first_word, start: speech.start(first_word), keywords }
    };
    starts.iter().zip(&topics).map(topic).collect()
}

/// Every run of up to three content words that ends in a noun, in order of first use.
fn mentions(
    evidence: &Evidence,
    words: Range<usize>,
    term: impl Fn(usize) -> Option<u32>,
) -> Vec<Mention> {
    let speech = evidence.speech;
    let (mut mentions, mut places) = (Vec::<Mention>::new(), HashMap::<Key, usize>::default());
    for head in words
        .clone()
        .filter(|&head| evidence.entry(head).noun > HEAD_NOUN || evidence.is_name(head))
    {
        let mut key = [NO_TERM; MOST_WORDS];
        for (first, slot) in (words.start..=head).rev().zip(0..MOST_WORDS) {
            let joins = first == head
                || speech.words[first]
                    .text
                    .ends_with(|c: char| c.is_alphanumeric() && !is_unspaced(c))
                    && evidence.speakers[first] == evidence.speakers[head];
            let Some(term) = term(first).filter(|term| joins && !key.contains(term)) else { break };
            key[slot] = term;
            let place = *places.entry(key).or_insert_with(|| {
                mentions.push(Mention { key, count: 0.0, words: first..head + 1 });
                mentions.len() - 1
            });
            mentions[place].count += 1.0;
        }
    }
    mentions
}

/// A phrase counts by how often it is said here, by how little elsewhere, and by its words' rarity.
fn score(evidence: &Evidence, mention: &Mention, total: f32) -> f32 {
    let entries = mention.words.clone().map(|word| evidence.entry(word));
    let weight: f32 = entries.map(|entry| WORD_WEIGHT + entry.rarity.min(0.7)).sum();
    let recurs = if total > 1.0 { 1.0 } else { SAID_ONCE / (mention.words.len() as f32).sqrt() };
    let noun = evidence.entry(mention.words.end - 1).noun.clamp(HEAD_NOUN, 0.6);
    mention.count.powf(0.7) * (mention.count / total).sqrt() * weight * recurs * noun
}

/// A reader wants the words as they were said, with the capitals of names; but characters without
/// spaces are their own name.
fn spelling(evidence: &Evidence, mention: &Mention) -> String {
    let speech = evidence.speech;
    let stem = speech.tokens.stem(mention.key[0]);
    if stem.starts_with(earmark_transcript::is_cjk) {
        return stem.to_owned();
    }
    let mut around = speech.words.iter().skip(mention.words.start.saturating_sub(2)).take(7);
    let is_shouted = around.all(|word| !word.text.contains(char::is_lowercase));
    let spell = |word: usize| {
        let written = speech.words[word]
            .text
            .trim_matches(|c: char| c.is_ascii_punctuation() || "“”‘’«»…—".contains(c));
        let has_capitals =
            evidence.is_name(word) || written.chars().skip(1).any(char::is_uppercase);
        if has_capitals && !is_shouted { written } else { speech.text(word) }
    };
    let phrase = mention.words.clone().map(spell).collect::<Vec<_>>().join(" ");
    phrase.trim_end_matches("'s").trim_end_matches("’s").to_owned()
}
