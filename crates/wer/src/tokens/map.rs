//! The user's own lists of equal words and phrases.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::normalizing::Normalized;

type Phrase = Vec<u32>;

/// By its first token, each phrase with the one that it is scored as. Longer phrases come first.
pub(super) struct Map(HashMap<u32, Vec<(Phrase, Phrase)>>);

impl Map {
    /// Lists that share a phrase are one list.
    pub fn new(lists: &[Vec<String>], mut tokenize: impl FnMut(&str) -> Phrase) -> Self {
        // A union-find forest: each phrase points to an equal one, unless it leads its list.
        let mut parents: HashMap<Phrase, Phrase> = HashMap::default();
        let leader = |parents: &HashMap<Phrase, Phrase>, phrase: &Phrase| {
            let path = std::iter::successors(Some(phrase), |it| parents.get(*it));
            path.last().unwrap_or(phrase).clone()
        };
        for list in lists {
            let phrases: Vec<Phrase> = list.iter().map(|phrase| tokenize(phrase)).collect();
            for phrase in phrases.iter().skip(1) {
                let (first, other) = (leader(&parents, &phrases[0]), leader(&parents, phrase));
                // The empty phrase cannot be replaced, so it leads any list that it is in.
                let (from, to) = if other.is_empty() { (first, other) } else { (other, first) };
                if from != to {
                    parents.insert(from, to);
                }
            }
        }
        let mut rules: HashMap<u32, Vec<(Phrase, Phrase)>> = HashMap::default();
        // A leader is listed too, so that a shorter phrase inside it is left alone.
        for phrase in parents.keys().chain(parents.values()).filter(|it| !it.is_empty()) {
            rules.entry(phrase[0]).or_default().push((phrase.clone(), leader(&parents, phrase)));
        }
        for rules in rules.values_mut() {
            rules.sort_unstable_by(|a, b| (Reverse(a.0.len()), a).cmp(&(Reverse(b.0.len()), b)));
            rules.dedup();
        }
        Self(rules)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Replaces phrases from left to right.
    pub fn apply(&self, tokens: &mut Vec<Normalized>) {
        if self.is_empty() {
            return;
        }
        let old = std::mem::take(tokens);
        let mut rest = old.as_slice();
        while let Some(first) = rest.first() {
            let fits = |(phrase, _): &&(Phrase, Phrase)| {
                rest.iter().take(phrase.len()).map(|token| &token.id).eq(phrase)
            };
            let rule = self.0.get(&first.id).and_then(|rules| rules.iter().find(fits));
            let len = rule.map_or(1, |(phrase, _)| phrase.len());
            match rule {
                Some((phrase, new)) if phrase != new => {
                    let words = first.words.start..rest[len - 1].words.end;
                    let token = |&id| Normalized { id, words: words.clone(), from_digits: false };
                    tokens.extend(new.iter().map(token));
                }
                _ => tokens.extend_from_slice(&rest[..len]),
            }
            rest = &rest[len..];
        }
    }
}
