use earmark_transcript::{Turn, Word, is_cjk};

use crate::words::is_speech;

/// How many bytes of the text may be missing from the words.
const LOOK_AHEAD: usize = 48;

/// Gives bare words the capitals, punctuation and spacing that they have in their running `text`.
/// A word that the text spells otherwise, as in digits, stays as it is.
pub(crate) fn respell(turns: &mut [Turn], text: &str) {
    let unspaced = text.contains(is_cjk);
    let mut rest = text;
    let mut last = None;
    for word in turns.iter_mut().flat_map(|turn| &mut turn.words) {
        let Some(at) = find(&word.text, rest, unspaced) else { continue };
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
