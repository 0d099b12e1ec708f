//! Names each topic by the words that set it apart.

use std::ops::Range;

use earmark_scoring::TermCounts;
use foldhash::HashMap;

use crate::Topic;
use crate::speech::{Speech, spans};

const KEYWORDS: usize = 4;

/// The topics that begin at `starts`. `weight` says from 0 to 1 how fit a word is to name one.
pub(crate) fn name_topics(
    speech: &Speech,
    starts: &[usize],
    weight: impl Fn(usize) -> f32,
) -> Vec<Topic> {
    let mut topics_with = vec![0.0f32; speech.tokens.term_count()];
    for span in spans(starts, speech.len()) {
        for &(term, _) in TermCounts::new(speech.tokens.terms(span).iter().copied()).counts() {
            topics_with[term as usize] += 1.0;
        }
    }
    let rarity = |term: u32| ((starts.len() as f32 + 1.0) / topics_with[term as usize]).ln();
    let topic = |span: Range<usize>| {
        let mut found: HashMap<u32, (f32, usize)> = HashMap::default();
        for word in span.clone().filter(|&word| !speech.form(word).is_numeral) {
            for &term in speech.tokens.terms(word..word + 1) {
                found.entry(term).or_insert((0.0, word)).0 += weight(word);
            }
        }
        let score = |(term, (count, word)): (u32, (f32, usize))| {
            (count.powf(0.8) * rarity(term), word, term)
        };
        let mut scored: Vec<_> =
            found.into_iter().map(score).filter(|&(score, ..)| score > 0.0).collect();
        scored.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
        let mut keywords: Vec<String> = Vec::new();
        for name in scored.into_iter().map(|(_, word, term)| spelling(speech, word, term)) {
            if keywords.len() == KEYWORDS {
                break;
            }
            if (name.len() > 2 || name.len() == 2 && name.chars().all(char::is_uppercase))
                && !keywords.contains(&name)
            {
                keywords.push(name);
            }
        }
        Topic { first_word: span.start, start: speech.start(span.start), keywords }
    };
    spans(starts, speech.len()).map(topic).collect()
}

/// A reader wants the word as it was said, not its stem; but a pair of characters is its own name.
fn spelling(speech: &Speech, word: usize, term: u32) -> String {
    let stem = speech.tokens.stem(term);
    if stem.starts_with(|c: char| !c.is_lowercase() && !c.is_ascii()) && stem.chars().count() == 2 {
        return stem.to_owned();
    }
    let (form, written) = (
        &speech.form(word).text,
        speech.words[word].text.trim_matches(|c: char| c.is_ascii_punctuation()),
    );
    let is_acronym = written.len() == form.len()
        && written.len() <= 6
        && written.chars().all(char::is_uppercase);
    if is_acronym { written } else { form.strip_suffix("'s").unwrap_or(form) }.to_owned()
}
