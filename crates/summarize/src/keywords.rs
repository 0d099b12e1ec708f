//! Names each topic by the words that set it apart.

use std::ops::Range;

use earmark_transcript::Word;
use foldhash::HashSet;

use crate::Topic;
use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::model::Prior;
use crate::speech::{Speech, spans};

const KEYWORDS: usize = 4;
/// Anything longer is an address, or a whole phrase in a script such as Thai.
const LONGEST_BYTES: usize = 48;

/// A term in one topic: its weighted count, and a word that has it.
struct Mention {
    term: u32,
    weight: f32,
    word: usize,
}

/// The topics that begin at `starts`. No `doubtful` word names one.
pub(crate) fn name_topics(evidence: &Evidence, starts: &[usize], doubtful: &[bool]) -> Vec<Topic> {
    let speech = evidence.speech;
    let mut places = vec![usize::MAX; speech.tokens.term_count()];
    let mentions = |span: Range<usize>| {
        let mut mentions: Vec<Mention> = Vec::new();
        for word in span.filter(|&word| !doubtful[word]) {
            for &term in evidence.terms(word) {
                let place = &mut places[term as usize];
                if mentions.get(*place).is_none_or(|mention| mention.term != term) {
                    *place = mentions.len();
                    mentions.push(Mention { term, weight: 0.0, word });
                }
                mentions[*place].weight += fitness(evidence, word);
            }
        }
        mentions
    };
    let mentions: Vec<Vec<Mention>> = spans(starts, speech.len()).map(mentions).collect();
    let mut totals = vec![0.0; speech.tokens.term_count()];
    mentions.iter().flatten().for_each(|mention| totals[mention.term as usize] += mention.weight);

    // The speakers' names are printed anyway.
    let speakers: HashSet<&str> = speech.turns.iter().filter_map(|&(speaker, _)| speaker).collect();
    let names: HashSet<String> =
        speakers.into_iter().flat_map(str::split_whitespace).map(str::to_lowercase).collect();
    let topic = |(&first_word, mut mentions): (&usize, Vec<Mention>)| {
        // A term counts by how often it is said here, and by how little elsewhere.
        mentions.retain(|mention| mention.weight > 0.0);
        mentions.iter_mut().for_each(|mention| {
            mention.weight *= (mention.weight / totals[mention.term as usize]).sqrt()
        });
        mentions.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let mut keywords: Vec<String> = Vec::new();
        for name in
            mentions.iter().filter_map(|mention| spelling(speech, mention)).take(4 * KEYWORDS)
        {
            if keywords.len() < KEYWORDS
                && !names.contains(&name)
                && !keywords.iter().any(|known| overlaps(known, &name))
            {
                keywords.push(name);
            }
        }
        Topic { first_word, start: speech.start(first_word), keywords }
    };
    starts.iter().zip(mentions).map(topic).collect()
}

/// From 0 to about 1. Everyday words name little, and nouns, which can end a sentence, name most.
fn fitness(evidence: &Evidence, word: usize) -> f32 {
    let form = evidence.speech.form(word);
    if form.is_numeral || evidence.cue(word) != Cue::Other {
        return 0.0;
    }
    let prior = |prior| evidence.priors.get(word, prior);
    let particular = if evidence.phrasing.is_particular(word) { 1.0 } else { 0.4 };
    particular * (1.0 + (prior(Prior::Relevant) + prior(Prior::Ends)) / 120.0).clamp(0.5, 1.3)
}

fn is_unspaced(word: &str) -> bool {
    word.starts_with(earmark_transcript::is_cjk)
}

/// Neighbouring pairs of characters are pieces of one word.
fn overlaps(known: &str, name: &str) -> bool {
    known == name || is_unspaced(name) && name.chars().any(|character| known.contains(character))
}

/// A reader wants the word as it was said, not its stem; but characters without spaces are their own name.
fn spelling(speech: &Speech, mention: &Mention) -> Option<String> {
    let (stem, form) = (speech.tokens.stem(mention.term), speech.form(mention.word).text.as_str());
    let written = speech.words[mention.word].text.trim_matches(|c: char| c.is_ascii_punctuation());
    let is_shouted = |word: &&Word| !word.text.contains(char::is_lowercase);
    let neighbours = speech.words.iter().skip(mention.word.saturating_sub(2)).take(5);
    if is_unspaced(stem) {
        Some(stem.to_owned())
    } else if form.len() > LONGEST_BYTES {
        None
    } else if written.len() > 1
        && written.chars().all(char::is_uppercase)
        && !neighbours.into_iter().all(is_shouted)
    {
        Some(written.to_owned())
    } else {
        Some(form.strip_suffix("'s").unwrap_or(form))
            .filter(|form| form.len() > 2)
            .map(str::to_owned)
    }
}
