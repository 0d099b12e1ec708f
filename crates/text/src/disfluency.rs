//! Filled pauses, broken-off words and stutters. In doubt a word stays: a stutter left in is harmless.

use earmark_transcript::ends_sentence;

use crate::form::{Form, bare};
use crate::language::{Language, is_filler_anywhere};
use crate::numeral::is_numeral;

/// The longest phrase that is looked for as a restart.
const LONGEST_RESTART: usize = 4;

/// Whether `words[at]`, as the transcript spells it, is a filled pause.
///
/// ```
/// use earmark_text::{Language, is_filled_pause};
///
/// assert!(is_filled_pause(&["well,", "mm,", "no"], 1, Some(Language::ENGLISH)));
/// assert!(!is_filled_pause(&["5", "mm", "wide"], 1, Some(Language::ENGLISH)));
/// ```
pub fn is_filled_pause(words: &[&str], at: usize, language: Option<Language>) -> bool {
    let Some(written) = words.get(at) else { return false };
    let word = bare(written);
    if !can_be_filler(&word, language) {
        return false;
    }
    let before = at.checked_sub(1).map_or("", |previous| words[previous]);
    let after = words.get(at + 1).copied().unwrap_or_default();
    let has_lower = |text: &str| text.chars().any(char::is_lowercase);
    let in_capitals = written.chars().any(char::is_uppercase) && !has_lower(written);
    if in_capitals && (has_lower(before) || has_lower(after)) {
        return false;
    }
    let (joins_before, joins_after) = (!ends_clause(before), !ends_clause(written));
    let (before, after) = (bare(before), bare(after));
    let is_a_word = is_yes_or_no(words, at)
        || at > 0 && is_yes_or_no(words, at - 1)
        || match word.as_str() {
            "mm" => joins_before && is_numeral(&before) || joins_after && after == "hmm",
            "hmm" => joins_before && before == "mm",
            "ah" => joins_before && before.starts_with(char::is_numeric),
            "er" => {
                joins_before
                    && matches!(before.as_str(), "the" | "an")
                    && after != before
                    && !written.ends_with(',')
            }
            "uh" => joins_after && matches!(after.as_str(), "huh" | "oh"),
            _ => false,
        };
    !is_a_word
}

/// Whether `words[at]` and the next are "uh uh" or "mm mm" as an answer, not as two hesitations: they
/// open a sentence, or close one as what somebody said.
fn is_yes_or_no(words: &[&str], at: usize) -> bool {
    let Some(&[first, second]) = words[at..].first_chunk() else { return false };
    let is_pair = matches!(
        [bare(first).as_str(), bare(second).as_str()],
        ["uh", "uh" | "huh"] | ["mm" | "hmm", "mm" | "hmm" | "hm"] | ["um", "hum" | "hmm"]
    );
    let is_alone = words.get(at + 2).is_none_or(|third| bare(third) != bare(second));
    let opens = at == 0 || ends_sentence(words[at - 1]);
    let is_reported =
        at > 0 && matches!(bare(words[at - 1]).as_str(), "said" | "says" | "say" | "no" | "yes");
    is_pair && is_alone && !ends_clause(first) && (opens || is_reported || ends_sentence(second))
}

pub(crate) fn can_be_filler(word: &str, language: Option<Language>) -> bool {
    language.map_or_else(|| is_filler_anywhere(word), |language| language.is_filler(word))
}

fn ends_clause(written: &str) -> bool {
    written.ends_with([',', ';', ':']) || ends_sentence(written)
}

/// One speaker's words, as written and as forms.
pub(crate) struct Turn<'a> {
    pub words: &'a [&'a str],
    pub form_ids: &'a [u32],
    pub forms: &'a [Form],
    pub language: Option<Language>,
}

impl Turn<'_> {
    /// Sets `dropped` for each word that a reader is better off without.
    pub(crate) fn mark_disfluencies(&self, dropped: &mut [bool]) {
        for (at, dropped) in dropped.iter_mut().enumerate() {
            *dropped =
                self.form(at).can_be_filler && is_filled_pause(self.words, at, self.language);
        }
        for at in 0..dropped.len() {
            if self.words[at].ends_with('-') {
                let next = (at + 1..dropped.len()).take(4).find(|&next| !dropped[next]);
                dropped[at] |= self.is_broken_off(at, next);
            }
        }
        let said: Vec<usize> = (0..dropped.len()).filter(|&at| !dropped[at]).collect();
        let mut at = 0;
        while at < said.len() {
            let restart = (1..=LONGEST_RESTART).find(|&len| self.is_restart(&said, at, len));
            for &word in &said[at..at + restart.unwrap_or(0)] {
                dropped[word] = true;
            }
            at += restart.unwrap_or(1);
        }
    }

    fn form(&self, at: usize) -> &Form {
        &self.forms[self.form_ids[at] as usize]
    }

    /// "des- design" and "th- we", but not "pre- and post-war", "un- enforceable", a grade such as
    /// "AA-" or an interrupted "I did not-".
    #[rustfmt::skip]
    fn is_broken_off(&self, at: usize, next: Option<usize>) -> bool {
        let (written, piece) = (self.words[at], self.form(at).text.as_str());
        let next = next.map_or("", |next| self.form(next).text.as_str());
        let is_graded = at > 0 && matches!(self.form(at - 1).text.as_str(), "type" | "group" | "rated" | "rating" | "grade" | "graded");
        // A sentence may open with "W- we", but "A-" and "O-" are as likely to be meant.
        let opens = (at == 0 || ends_sentence(self.words[at - 1])) && piece.len() == 1 && !"abcdo".contains(piece);
        let is_sign = !written.contains(char::is_lowercase) && written.contains(char::is_uppercase) && piece != "i" && !opens;
        // "ex- executive" and "un- united" begin with their own prefixes.
        let is_prefix = matches!(piece, "un" | "non" | "ex" | "anti" | "pre" | "post" | "re" | "de" | "dis" | "mis" | "no" | "not");
        let is_onset = piece.len() <= 3 && piece != "rh" && !matches!(next, "and" | "or")
            && piece.bytes().all(|letter| letter.is_ascii_lowercase() && !b"aeiou".contains(&letter))
            && !piece.bytes().all(|letter| b"bcd".contains(&letter));
        let is_said_again = next.starts_with(piece) && !is_prefix;
        !piece.is_empty() && !self.form(at).is_numeral && !is_graded && !is_sign && (is_onset || is_said_again)
    }

    /// Whether the `len` words from `said[at]` are a false start of the same words right after.
    fn is_restart(&self, said: &[usize], at: usize, len: usize) -> bool {
        let Some((first, second)) = said.get(at..at + 2 * len).map(|both| both.split_at(len))
        else {
            return false;
        };
        let same = first.iter().zip(second).all(|(&a, &b)| self.form_ids[a] == self.form_ids[b]);
        // Only function words begin a stutter: "long, long ago" and "Bora Bora" are meant.
        if !same || !self.form(first[0]).is_stop_word {
            return false;
        }
        if first.iter().any(|&word| self.form(word).is_numeral)
            || (first[0]..second[0]).any(|word| ends_sentence(self.words[word]))
        {
            return false;
        }
        let text = |word: usize| self.form(word).text.as_str();
        match (self.language == Some(Language::ENGLISH), len) {
            (true, 1) => self.is_english_stutter(first[0]),
            // "He said he said nothing" reports a report.
            (true, 2) => !first.iter().any(|&word| {
                matches!(
                    text(word),
                    "and"
                        | "or"
                        | "said"
                        | "says"
                        | "say"
                        | "thought"
                        | "thinks"
                        | "knew"
                        | "knows"
                        | "heard"
                        | "claimed"
                        | "told"
                )
            }),
            // "nous nous" and "die die" are grammar, but a third time is a stutter.
            (false, 1) => {
                said.get(at + 2).is_some_and(|&third| text(third) == text(first[0]))
                    && text(first[0]).is_ascii()
            }
            (false, _) => text(first[0]).is_ascii(),
            _ => true,
        }
    }

    #[rustfmt::skip]
    fn is_english_stutter(&self, at: usize) -> bool {
        let word = self.form(at).text.as_str();
        match word {
            "had" | "that" | "very" | "really" | "no" | "not" | "so" | "too" | "many" | "much" | "more" | "yes"
            | "oh" | "go" | "well" | "right" | "now" | "again" | "like" => false,
            // These can end one clause and begin the next: "I told you you would", "what it is is".
            "you" | "it" | "this" | "is" | "was" | "in" | "on" | "her" | "do" | "up" | "there" | "have" | "will"
            | "off" | "out" | "over" | "down" | "around" | "through" | "by" | "about" | "before" | "after" | "did" | "does"
            | "can" | "me" | "him" | "them" | "us" | "here" | "then" => {
                at == 0 || ends_clause(self.words[at - 1]) || self.form(at - 1).can_be_filler
                    || matches!(self.form(at - 1).text.as_str(), "and" | "but" | "so" | "if" | "because" | "think" | "when")
            }
            "i" => true,
            "a" => self.words.get(at + 1).is_some_and(|next| !next.starts_with('A')),
            // Other single letters are being spelled out.
            _ => word.len() > 1,
        }
    }
}
