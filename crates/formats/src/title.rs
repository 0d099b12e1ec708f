//! Tells a title above a file's content from speech. In doubt it is speech, so that none is lost.

use earmark_transcript::{is_sentence_final, trim_closers};

use crate::lines::{Line, SAMPLE_LINES};

/// The most lines that a title has.
pub(crate) const TITLE_LINES: usize = 6;
const MOST_WORDS: usize = 12;
/// The bound for scripts without spaces.
const MOST_BYTES: usize = 120;
/// Words that speech is full of, and titles lack.
#[rustfmt::skip]
const SPOKEN: &[&str] = &[
    "are", "everybody", "everyone", "hello", "hey", "hi", "i", "is", "it", "let", "morning", "my",
    "oh", "ok", "okay", "please", "so", "thank", "thanks", "that", "this", "uh", "um", "was", "we",
    "welcome", "well", "yeah", "yes", "you",
];
/// Words that say what a recording is.
#[rustfmt::skip]
const GENRES: &[&str] = &[
    "call", "chapter", "episode", "interview", "lecture", "meeting", "minutes", "podcast", "project",
    "recording", "session", "title", "transcript", "transcription",
];

fn has_word(text: &str, among: &[&str]) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    words.any(|word| among.iter().any(|other| other.eq_ignore_ascii_case(word)))
}

pub(crate) fn names_genre(text: &str) -> bool {
    has_word(text, GENRES)
}

pub(crate) fn is_short(line: &str) -> bool {
    line.len() <= MOST_BYTES && line.split_whitespace().nth(MOST_WORDS).is_none()
}

/// Whether at least `least` words start with a capital, and only small ones do not.
pub(crate) fn is_title_case(text: &str, least: usize) -> bool {
    let words = || text.split_whitespace();
    words().filter(|word| word.starts_with(char::is_uppercase)).count() >= least
        && words().all(|word| word.len() <= 4 || !word.starts_with(char::is_lowercase))
        && text.contains(char::is_lowercase)
}

pub(crate) fn is_sentence(line: &str) -> bool {
    trim_closers(line).ends_with(|c| c == '…' || is_sentence_final(c))
}

/// Whether a line is worded as titles are.
pub(crate) fn could_be(line: &str) -> bool {
    let is_fragment = || !is_sentence(line) && !line.ends_with([',', '，', '、']);
    is_short(line) && is_fragment() && (!has_word(line, SPOKEN) || is_title_case(line, 3))
}

/// How many of the first lines call themselves a title: `# Heading`, `Transcript of …`, or one
/// that is underlined.
pub(crate) fn declared(lines: &[Line]) -> usize {
    let is_rule =
        |line: &Line| line.text.len() > 2 && line.text.trim_matches(['=', '-']).is_empty();
    let declares = |line: &&Line| {
        let heading = line.text.trim_start_matches('#').strip_prefix(' ');
        let opens = ["Title:", "Transcript", "TRANSCRIPT"].map(|word| line.text.starts_with(word));
        heading.is_some_and(|text| !text.starts_with(char::is_lowercase) && is_short(text))
            || opens.contains(&true) && could_be(line.text)
    };
    match lines {
        [first, second, _, ..] if is_short(first.text) && is_rule(second) => 2,
        [above @ .., _] => above.iter().take(TITLE_LINES).take_while(declares).count(),
        [] => 0,
    }
}

/// Whether a blank line stands below the first `len` lines, as it does not below the next.
pub(crate) fn is_set_apart(lines: &[Line], len: usize) -> bool {
    let mut gaps = lines[len - 1..].array_windows().map(|&[line, next]| line.is_apart(next));
    gaps.next() == Some(true) && gaps.next() != Some(true)
}

/// Whether `title` has a case of letters that the `speech` below it lacks.
pub(crate) fn differs_in_case<'a>(title: &str, speech: impl Iterator<Item = &'a str>) -> bool {
    let cases = |text: &str| [text.contains(char::is_lowercase), text.contains(char::is_uppercase)];
    let below = speech.map(cases).fold([false; 2], |[a, b], [c, d]| [a || c, b || d]);
    match (cases(title), below) {
        ([_, upper], [true, false]) => upper,
        ([lower, _], [false, true]) => lower,
        _ => false,
    }
}

/// How many lines are a title above utterances, whose words `speech` finds. The first `len` are not
/// utterances, but may be broken ones, which must be reported.
pub(crate) fn above_utterances(lines: &[Line], len: usize, speech: fn(&str) -> &str) -> usize {
    let (title, body) = lines.split_at(len);
    let differs = |line: &Line| differs_in_case(line.text, body.iter().map(|it| speech(it.text)));
    let is_title = (1..=TITLE_LINES).contains(&len)
        && title.iter().all(|line| is_short(line.text))
        && (is_set_apart(lines, len) || declared(lines) == len || title.iter().all(differs));
    if is_title { len } else { 0 }
}

/// How many lines are a title above prose: a first paragraph of fragments, where the rest is in
/// sentences, or else all in one case.
pub(crate) fn above_prose(lines: &[Line]) -> usize {
    let lines = &lines[..lines.len().min(SAMPLE_LINES)];
    let mut paragraphs = lines.chunk_by(|above, below| !above.is_apart(*below));
    let title = paragraphs.next().unwrap_or_default();
    let body = || lines[title.len()..].iter().map(|line| line.text);
    let stands_out = |first: &Line| match body().next() {
        None => false,
        Some(_) if !body().any(|line| line.contains(is_sentence_final)) => {
            differs_in_case(first.text, body())
        }
        // The sample may end inside its last paragraph.
        Some(next) => {
            let mut ends = paragraphs.filter_map(<[Line]>::last).rev().skip(1);
            !next.starts_with(char::is_lowercase) && ends.all(|line| is_sentence(line.text))
        }
    };
    let is_title = title.len() <= TITLE_LINES
        && title.iter().all(|line| could_be(line.text))
        && title
            .first()
            .filter(|it| !it.text.starts_with(char::is_lowercase))
            .is_some_and(stands_out);
    if is_title { title.len() } else { declared(lines) }
}
