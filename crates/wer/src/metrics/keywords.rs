//! Recall and precision of the user's names and terms.

use std::ops::Range;

use earmark_align::Op;
use earmark_text::{SameSpeech, Spoken};
use earmark_transcript::{CompactString, is_unspaced};
use foldhash::HashMap;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::pairing::Stretch;
use crate::tokens::{Rules, Tokenizer, Tokens};
use crate::{Comparison, Unit};

/// How the keywords fared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Keywords {
    /// All of them together.
    #[serde(flatten)]
    pub total: KeywordCounts,
    /// Each, in the order given.
    pub terms: Vec<Term>,
}

/// How one keyword fared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Term {
    /// As the user wrote it.
    pub term: String,
    /// Its counts.
    #[serde(flatten)]
    pub counts: KeywordCounts,
}

/// How often keywords occur. It serializes with its `recall` and `precision`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeywordCounts {
    /// In the reference.
    pub in_reference: usize,
    /// In the hypothesis.
    pub in_hypothesis: usize,
    /// In both at one place, with every word right.
    pub correct: usize,
}

impl KeywordCounts {
    /// The share of those said that were heard.
    pub fn recall(self) -> Option<f64> {
        (self.in_reference > 0).then(|| self.correct as f64 / self.in_reference as f64)
    }

    /// The share of those heard that were said.
    pub fn precision(self) -> Option<f64> {
        (self.in_hypothesis > 0).then(|| self.correct as f64 / self.in_hypothesis as f64)
    }
}

impl Serialize for KeywordCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("KeywordCounts", 5)?;
        fields.serialize_field("recall", &self.recall())?;
        fields.serialize_field("precision", &self.precision())?;
        fields.serialize_field("in_reference", &self.in_reference)?;
        fields.serialize_field("in_hypothesis", &self.in_hypothesis)?;
        fields.serialize_field("correct", &self.correct)?;
        fields.end()
    }
}

/// A keyword, normalized as the texts are.
#[derive(Clone, Debug)]
pub(crate) struct Keyword {
    term: String,
    tokens: Vec<CompactString>,
}

impl Keyword {
    /// Of two that are normalized alike, only the first is kept.
    pub fn all(rules: Rules) -> Vec<Self> {
        let (mut tokenizer, mut tokens) = (None, Tokens::default());
        let mut seen = foldhash::HashSet::default();
        let keywords = rules.options.keywords.iter().filter_map(|term| {
            let tokenizer = tokenizer.get_or_insert_with(|| Tokenizer::new(rules));
            tokenizer.read(&Stretch::Text(term), &mut tokens);
            let texts = tokens.ids.iter().map(|&id| tokenizer.vocabulary.text(id).into()).collect();
            seen.insert(tokens.ids.clone()).then(|| Self { term: term.clone(), tokens: texts })
        });
        keywords.collect()
    }
}

impl Comparison {
    /// How the [keywords](crate::Options::keywords) fared, if there are any.
    ///
    /// ```
    /// let mut options = earmark_wer::Options::default();
    /// options.keywords = vec!["New York".to_owned()];
    /// let (said, heard) = ("New York, New York", "new york newark");
    /// let total = earmark_wer::compare_text(said, heard, &options)?.keywords().unwrap().total;
    /// assert_eq!((total.recall(), total.precision()), (Some(0.5), Some(1.0)));
    /// # Ok::<(), earmark_wer::Error>(())
    /// ```
    pub fn keywords(&self) -> Option<Keywords> {
        self.keywords.first()?;
        let finder = Finder::new(self);
        let mut counts = vec![KeywordCounts::default(); self.keywords.len()];
        for utterance in self.utterances() {
            // Each side's tokens, and how many errors stand before each and up to its end.
            let mut sides: [(Vec<Spoken>, Vec<Range<usize>>); 2] = Default::default();
            let mut errors = 0;
            for step in utterance.steps() {
                let (before, is_correct) = (errors, step.op == Op::Correct);
                errors += usize::from(!is_correct);
                let either = step.reference.or(step.hypothesis);
                let tokens =
                    if is_correct { [either; 2] } else { [step.reference, step.hypothesis] };
                for (side, token) in sides.iter_mut().zip(tokens) {
                    side.0.extend(token.map(|it| Spoken { text: it.text, from_digits: false }));
                    side.1.extend(token.map(|_| before..errors));
                }
            }
            let [(said, errors), (heard, _)] = sides;
            finder.find(&said, |keyword, at| {
                counts[keyword].in_reference += 1;
                counts[keyword].correct +=
                    usize::from(errors[at.start].start == errors[at.end - 1].end);
            });
            finder.find(&heard, |keyword, _| counts[keyword].in_hypothesis += 1);
        }
        let sum = |count: fn(&KeywordCounts) -> usize| counts.iter().map(count).sum();
        let total = KeywordCounts {
            in_reference: sum(|it| it.in_reference),
            in_hypothesis: sum(|it| it.in_hypothesis),
            correct: sum(|it| it.correct),
        };
        let terms = self.keywords.iter().zip(counts);
        let terms = terms.map(|(it, counts)| Term { term: it.term.clone(), counts }).collect();
        Some(Keywords { total, terms })
    }
}

/// Finds keywords by their letters, so that any spacing which the comparison forgives is found too.
struct Finder<'a> {
    keywords: Vec<Vec<Spoken<'a>>>,
    /// Every beginning of a keyword's letters, with the keywords that end there.
    prefixes: HashMap<String, Vec<usize>>,
    rules: SameSpeech,
    by_character: bool,
}

impl<'a> Finder<'a> {
    fn new(comparison: &'a Comparison) -> Self {
        let mut prefixes: HashMap<String, Vec<usize>> = HashMap::default();
        for (index, keyword) in comparison.keywords.iter().enumerate() {
            let letters = keyword.tokens.concat();
            for (end, _) in letters.char_indices() {
                prefixes.entry(letters[..end].to_owned()).or_default();
            }
            prefixes.entry(letters).or_default().push(index);
        }
        let spoken = |text: &'a CompactString| Spoken { text, from_digits: false };
        let keywords = comparison.keywords.iter().map(|it| it.tokens.iter().map(spoken).collect());
        let settings = comparison.settings();
        let by_character = settings.unit == Unit::Char && !settings.compounds;
        Self { keywords: keywords.collect(), prefixes, rules: settings.same_speech(), by_character }
    }

    /// Calls `found` with each keyword in `tokens`, and where it is.
    fn find(&self, tokens: &[Spoken], mut found: impl FnMut(usize, Range<usize>)) {
        let parts_word = |at: usize| {
            let is_letter = |it: &Spoken| it.text != " " && !it.text.starts_with(is_unspaced);
            let around = at.checked_sub(1).and_then(|before| tokens.get(before..=at));
            self.by_character && around.is_some_and(|both| both.iter().all(is_letter))
        };
        let mut letters = String::new();
        for start in (0..tokens.len()).filter(|&at| !parts_word(at)) {
            letters.clear();
            for end in start + 1..=tokens.len() {
                letters.push_str(tokens[end - 1].text);
                let Some(ending) = self.prefixes.get(&letters) else { break };
                for &index in ending.iter().filter(|_| !parts_word(end)) {
                    let (keyword, here) = (&self.keywords[index], &tokens[start..end]);
                    if keyword == here || self.rules.differ_in_spacing(keyword, here) {
                        found(index, start..end);
                    }
                }
            }
        }
    }
}
