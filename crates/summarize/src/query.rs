//! How well each passage matches a subject that the user asked for.

use earmark_text::Tokens;
use earmark_transcript::split_words;

use crate::passages::Unit;
use crate::speech::Speech;

/// For each unit, the share of the query that it mentions. Rare terms weigh more.
pub(crate) fn query_matches(speech: &Speech, units: &[Unit], query: &str) -> Vec<f32> {
    let words: Vec<_> = split_words(query).collect();
    let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    let asked = Tokens::new(&texts, [], speech.language);

    let mut mentions: Vec<Vec<bool>> = Vec::new();
    let mut terms: Vec<u32> = asked.terms(0..texts.len()).to_vec();
    terms.sort_unstable();
    terms.dedup();
    for term in terms.iter().filter_map(|&term| speech.tokens.term(asked.stem(term))) {
        mentions.push(
            units
                .iter()
                .map(|unit| unit.terms.counts().iter().any(|&(own, _)| own == term))
                .collect(),
        );
    }
    // "The Who" or a single character has no terms, and is matched as it is written.
    if terms.is_empty() && asked.forms().iter().any(|form| !form.text.is_empty()) {
        let has = |unit: &Unit, text: &str| unit.words().any(|word| speech.form(word).text == text);
        mentions.push(
            units
                .iter()
                .map(|unit| asked.forms().iter().all(|form| has(unit, &form.text)))
                .collect(),
        );
    }

    let rarity = |mentions: &Vec<bool>| {
        (units.len() as f32 / mentions.iter().filter(|&&has| has).count().max(1) as f32).ln_1p()
    };
    let weights: Vec<f32> = mentions.iter().map(rarity).collect();
    let whole = weights.iter().sum::<f32>().max(f32::EPSILON);
    let share = |unit: usize| {
        mentions
            .iter()
            .zip(&weights)
            .filter(|(has, _)| has[unit])
            .map(|(_, weight)| weight / whole)
            .sum()
    };
    (0..units.len()).map(share).collect()
}
