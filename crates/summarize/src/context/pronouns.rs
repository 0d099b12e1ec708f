//! A sentence that speaks of "he" or "it" comes with the one that says who or what that is.

use super::{Context, proper_words, substance};
use crate::sentences::Sentence;
use crate::words::Evidence;

/// In sentences: how far back a thing, and a person, is looked for.
const THING_REACH: usize = 3;
const PERSON_REACH: usize = 8;
/// In words: a shorter sentence is a listener's "Interesting.", and names nothing.
const FEWEST_WORDS: usize = 3;
/// In words: how far after "it" the real subject may come, as in "it is hard to say".
const EXTRAPOSED: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Reference {
    /// "He", "her".
    Person,
    /// "It", "they" or "that" as the subject.
    Subject,
    /// The same later on, or "this plan": the sentence still says something without its antecedent.
    Weak,
}

pub(super) fn link(evidence: &Evidence, sentences: &[Sentence], contexts: &mut [Context]) {
    for (at, sentence) in sentences.iter().enumerate() {
        let reference = sentence
            .span
            .cut_before
            .then_some(Reference::Weak)
            .or_else(|| reference(evidence, sentence));
        let Some(reference) = reference.filter(|_| !contexts[at].needs_earlier(at)) else {
            continue;
        };
        let back = |reach: usize| (at.saturating_sub(reach)..at).rev();
        let said = || {
            back(THING_REACH).find(|&before| {
                let sentence = &sentences[before];
                substance(evidence, sentence) > Some(0) && sentence.size >= FEWEST_WORDS
            })
        };
        let antecedent = match reference {
            Reference::Person => back(PERSON_REACH).find(|&before| {
                let mut words = sentences[before].shown(evidence.speech);
                words.any(|word| may_be_person(evidence, word))
                    && self::reference(evidence, &sentences[before]) != Some(Reference::Person)
            }),
            Reference::Subject | Reference::Weak => said(),
        };
        match (reference, antecedent) {
            (Reference::Weak, _) => contexts[at].leans_on = antecedent.map(|before| before as u32),
            (_, Some(before)) => contexts[at].needs.push(before as u32),
            (_, None) => contexts[at].dangles = true,
        }
    }
}

/// What a sentence points back to before it names anything itself. Only English is known.
fn reference(evidence: &Evidence, sentence: &Sentence) -> Option<Reference> {
    let speech = evidence.speech;
    evidence.vocabulary?;
    let (mut found, mut has_noun, mut is_subject) = (None, false, true);
    for word in proper_words(evidence, sentence) {
        let (text, next) = (speech.text(word), speech.text(word + 1));
        let (stem, is_contracted) =
            text.split_once('\'').map_or((text, false), |(stem, _)| (stem, true));
        let own = match stem {
            "he" | "she" | "him" | "his" | "her" => return Some(Reference::Person),
            _ if may_be_person(evidence, word) => return found,
            _ if has_noun => None,
            "it" if is_expletive(evidence, word) => None,
            "it" | "they" | "its" | "their" | "them" => Some(is_subject),
            "which" if is_subject => Some(true),
            "that" | "this" | "these" | "those" if is_contracted || is_auxiliary(next) => {
                Some(is_subject)
            }
            "that" | "this" | "these" | "those" if is_subject && !is_time_or_place(next) => Some(
                word + 1 < speech.len()
                    && evidence.entry(word + 1).noun < 0.15
                    && next.ends_with(['s', 'd']),
            ),
            "because" if is_subject => Some(false),
            _ => None,
        };
        found =
            found.or(
                own.map(|is_subject| if is_subject { Reference::Subject } else { Reference::Weak })
            );
        has_noun |= evidence.is_noun(word);
        // "I think it works" leans on "it" as much as "it works" does.
        is_subject &=
            matches!(text, "i" | "think" | "guess" | "believe" | "maybe" | "obviously" | "really");
    }
    found
}

#[rustfmt::skip]
fn is_auxiliary(word: &str) -> bool {
    matches!(word, "is" | "was" | "are" | "were" | "isn't" | "wasn't" | "has" | "had" | "have" | "will" | "would" | "can"
        | "could" | "should" | "might" | "may" | "does" | "doesn't" | "did" | "didn't" | "means" | "just" | "also" | "really")
}

/// "This year" and "this talk" point at the occasion, not at an earlier sentence.
#[rustfmt::skip]
fn is_time_or_place(word: &str) -> bool {
    matches!(word, "year" | "week" | "month" | "quarter" | "morning" | "time" | "days" | "talk" | "meeting" | "call"
        | "episode" | "show" | "lecture" | "session")
}

/// Whether the "it" at `word` stands for nothing: "it turns out", "it is hard to say".
fn is_expletive(evidence: &Evidence, word: usize) -> bool {
    let speech = evidence.speech;
    let mut ahead =
        (word + 1..speech.len()).take(EXTRAPOSED).take_while(|&at| !evidence.is_noun(at));
    let is_copula = speech.text(word) == "it's"
        || matches!(speech.text(word + 1), "is" | "was" | "would" | "makes");
    matches!(
        speech.text(word + 1),
        "turns" | "turned" | "seems" | "seemed" | "appears" | "takes" | "took" | "depends"
    ) || is_copula
        && ahead.any(|at| {
            matches!(speech.text(at), "to" | "that" | "for" | "if" | "whether")
                && !evidence.terms(at - 1).is_empty()
                && !speech.text(at - 1).ends_with("ed")
        })
}

/// A name, or a noun for a person.
#[rustfmt::skip]
fn may_be_person(evidence: &Evidence, word: usize) -> bool {
    let (speech, text) = (evidence.speech, evidence.speech.text(word));
    let is_name = (evidence.is_name(word) || speech.words[word].text.starts_with(char::is_uppercase) && evidence.entry(word).rarity > 0.5)
        && speech.words[word].text.contains(char::is_lowercase);
    is_name || evidence.is_noun(word) && (!evidence.entry(word).is_known() && !speech.form(word).is_numeral
        || ["man", "ist", "ian", "ent", "ant", "er", "or"].iter().any(|ending| text.ends_with(ending)) && !text.ends_with("ment") && is_after_article(evidence, word)
        || matches!(text, "guy" | "lady" | "girl" | "boy" | "child" | "kid" | "son" | "wife" | "husband" | "dad" | "mom" | "mum"
            | "uncle" | "aunt" | "friend" | "boss" | "colleague" | "person" | "chair" | "chief" | "judge" | "nurse" | "king" | "queen"))
}

fn is_after_article(evidence: &Evidence, word: usize) -> bool {
    (word.saturating_sub(2)..word).any(|before| {
        matches!(evidence.speech.text(before), "the" | "a" | "an" | "my" | "our" | "your" | "this")
    })
}
