//! Many files give a segment twice: as timed words, and as running text. This reconciles the two.

use earmark_align::{Op, Pair, Weights, align};
use earmark_transcript::{Turn, Word, is_cjk, split_words};

use crate::notice::{NoticeKind, Notices};
use crate::words::is_speech;

/// How many bytes of the text may be missing from the words.
const LOOK_AHEAD: usize = 48;

/// Gives bare words the capitals, punctuation and spacing that they have in their running `text`.
/// A word that the text spells otherwise, as in digits, stays as it is.
pub(crate) fn respell(turns: &mut [Turn], text: &str) {
    let unspaced = text.contains(is_cjk);
    let (mut rest, mut last) = (text, None);
    let mut words = turns.iter_mut().flat_map(|turn| &mut turn.words);
    while let Some(word) = words.next() {
        let at = find(&word.text, rest, unspaced);
        // Past a difference, the next equal word may be the wrong one, so the rest is aligned.
        if !unspaced && at.is_none_or(|at| is_speech(&rest[..at])) {
            close(last, rest);
            return respell_aligned([word].into_iter().chain(words).collect(), rest);
        }
        let Some(at) = at else { continue };
        let (between, found) = rest.split_at(at);
        let (spelling, after) = found.split_at(word.text.len());
        word.text = spelling.into();
        match between.rsplit_once(char::is_whitespace) {
            None if last.is_some() => word.attached = !is_speech(between),
            split => {
                let opening = split.map_or(between, |(_, opening)| opening);
                word.text.insert_str(0, if is_speech(opening) { "" } else { opening });
            }
        }
        close(last.replace(word), between);
        rest = after;
    }
    close(last, rest);
}

fn respell_aligned(mut words: Vec<&mut Word>, text: &str) {
    let written: Vec<_> = split_words(text).filter(|word| is_speech(&word.text)).collect();
    for pair in pairs(words.iter().map(|word| &**word), &written) {
        if let Pair { op: Op::Correct, reference: Some(at), hypothesis: Some(other) } = pair
            && words[at].text.ends_with(char::is_alphanumeric)
        {
            words[at].text.clone_from(&written[other].text);
        }
    }
}

/// Aligns words by their letters and digits. Gives nothing if there are too many to align.
fn pairs<'a>(words: impl Iterator<Item = &'a Word>, written: &[Word]) -> Vec<Pair> {
    let key = |word: &Word| letters(&word.text).collect::<String>();
    let keys: [Vec<_>; 2] = [words.map(key).collect(), written.iter().map(key).collect()];
    // These weights prefer a match to two substitutions.
    align(&keys[0], &keys[1], Weights::Sclite).map_or_default(|found| found.pairs().collect())
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// Whether `parts` have the letters and digits of `text`, whatever the case and punctuation.
pub(crate) fn says_same<'a>(mut parts: impl Iterator<Item = &'a str>, text: &str) -> bool {
    let mut rest = text;
    // Nearly always they are spelled alike, which is far quicker to see.
    let differing = parts.find(|part| {
        let after = rest.trim_ascii_start().strip_prefix(part.trim_ascii());
        after.map(|after| rest = after).is_none()
    });
    differing.into_iter().chain(parts).flat_map(letters).eq(letters(rest))
}

/// People who correct a file edit a segment's text and leave its words. If the two differ, the text
/// is taken, with the times of the words that it keeps or replaces. Says whether they did.
pub(crate) fn follow_edits(turns: &mut Vec<Turn>, text: &str, notices: &mut Notices) -> bool {
    let spellings = turns.iter().flat_map(|turn| &turn.words).map(|word| word.text.as_str());
    if turns.is_empty() || says_same(spellings, text) || !is_speech(text) {
        return false;
    }
    let what = "took a segment's text, where its timed words differ";
    notices.count(NoticeKind::Repaired, None, what, text.trim());
    let mut heard = Vec::new();
    for (owner, turn) in turns.iter_mut().enumerate() {
        heard.extend(turn.words.drain(..).map(|word| (owner, word)));
    }
    let mut written: Vec<_> = split_words(text).collect();
    let mut owners = vec![0; written.len()];
    for Pair { op, reference, hypothesis } in pairs(heard.iter().map(|(_, word)| word), &written) {
        if let Some(((owner, old), at)) = reference.map(|at| &heard[at]).zip(hypothesis) {
            let word = &mut written[at];
            (word.start, word.end, owners[at]) = (old.start, old.end, *owner);
            word.confidence = old.confidence.filter(|_| op == Op::Correct);
        }
    }
    // A new word stays with the speaker of the word before it.
    let mut owner = 0;
    for (word, own) in written.into_iter().zip(owners) {
        owner = own.max(owner);
        turns[owner].words.push(word);
    }
    turns.retain(|turn| !turn.words.is_empty());
    true
}

fn find(word: &str, text: &str, unspaced: bool) -> Option<usize> {
    let mut places = text.char_indices().map(|(at, _)| at).take_while(|&at| at <= LOOK_AHEAD);
    places.find(|&at| {
        let end = at + word.len();
        text.get(at..end).is_some_and(|found| found.eq_ignore_ascii_case(word))
            && (unspaced
                || !text[..at].ends_with(char::is_alphanumeric)
                    && !text[end..].starts_with(char::is_alphanumeric))
    })
}

/// Adds the marks at the start of `rest` to `word`.
fn close(word: Option<&mut Word>, rest: &str) {
    let marks = rest.split(|c: char| c.is_alphanumeric() || c.is_whitespace()).next();
    if let Some((word, marks)) = word.zip(marks) {
        word.text.push_str(marks);
    }
}
