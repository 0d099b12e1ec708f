//! What a summary says, in the same words in every format.

use earmark_summarize::{Passage, QuotedWord, Summary, Why};
use earmark_transcript::ConfidenceLevel;

use crate::{escape, number};

/// What to say of a query that matches nothing.
pub const NO_MATCH: &str = "Nothing in the transcript matches the query.";

pub(super) const GIST: &str = "In brief";

pub(super) const WORTH_A_LISTEN: &str =
    "These seem to matter, but were heard too doubtfully to quote. Check them against the audio.";

/// The line that lists topics names no more than this.
const MOST_LISTED_TOPICS: usize = 20;

/// What to say, in two sentences, of a transcript whose words have no confidences of their own.
pub fn unchecked(level: ConfidenceLevel) -> Option<[&'static str; 2]> {
    let lack = match level {
        ConfidenceLevel::Word => return None,
        ConfidenceLevel::Segment => {
            "The transcript has only segment-level confidences, so single words were not checked."
        }
        ConfidenceLevel::None => {
            "The transcript has no confidences, so its words were not checked."
        }
    };
    Some([
        lack,
        "Check them with --second FILE, or have Whisper score them with --word_timestamps True.",
    ])
}

pub(super) fn no_match(summary: &Summary) -> Option<&'static str> {
    (summary.query_matches == Some(0)).then_some(NO_MATCH)
}

pub(super) fn query(summary: &Summary) -> Option<String> {
    Some(format!("Query: {}", escape::terminal(summary.query.as_ref()?.trim())))
}

/// A topic's key phrases, or its number if it has none.
pub(super) fn topic_title(summary: &Summary, topic: usize) -> String {
    let Some(phrases) =
        summary.topics.get(topic).map(|it| &it.keywords).filter(|it| !it.is_empty())
    else {
        return format!("Topic {}", topic + 1);
    };
    let title = escape::terminal(&phrases.join(", ")).into_owned();
    // A name such as "iPhone" or "pg_dump" keeps its spelling.
    let first_word = title.split([' ', ',']).next().unwrap_or_default();
    let mut letters = title.chars();
    match letters.next() {
        Some(first) if first_word.chars().all(|c| c.is_lowercase() || c == '-') => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => title,
    }
}

/// A topic's title, and when it begins.
pub(super) fn topic_heading(summary: &Summary, topic: usize) -> String {
    let start = summary.topics.get(topic).and_then(|topic| topic.start);
    topic_title(summary, topic) + &start.map(|start| format!(" ({start})")).unwrap_or_default()
}

/// One line for the `topics` that have no heading of their own.
pub(super) fn other_topics(summary: &Summary, topics: &[usize]) -> Option<String> {
    let titled = topics.iter().filter(|&&topic| !summary.topics[topic].keywords.is_empty());
    let mut names: Vec<String> =
        titled.take(MOST_LISTED_TOPICS).map(|&topic| topic_heading(summary, topic)).collect();
    match topics.len() - names.len() {
        _ if names.is_empty() => return None,
        0 => {}
        rest => names.push(format!("and {} more", number::count(rest))),
    }
    let label = if topics.len() == summary.topics.len() { "Topics" } else { "Other topics" };
    Some(format!("{label}: {}.", names.join("; ")))
}

pub(super) fn kept(summary: &Summary) -> String {
    let (kept, all) = (summary.summary_words, summary.transcript_words);
    let share = share(kept as f64 / all.max(1) as f64);
    format!("Kept {} of {} ({share}).", number::count(kept), number::counted(all, "word"))
}

fn shown_words(summary: &Summary) -> impl Iterator<Item = &QuotedWord> {
    summary.passages.iter().chain(&summary.worth_a_listen).flat_map(|passage| &passage.words)
}

/// Sentences on how far to trust the quotes. They leave out the recognizer's mean confidence,
/// which readers take for the share of words that are right.
pub(super) fn doubt(summary: &Summary) -> Vec<String> {
    let marks = marks(summary);
    let checked = checked_against(summary);
    let sentences = match (&checked, unchecked(summary.confidence_level)) {
        (Some(checked), _) => vec![checked.as_str(), marks],
        (None, Some([lack, remedy])) => vec![lack, marks, remedy],
        (None, None) => vec!["The quotes were checked only by the recognizer's own scores.", marks],
    };
    sentences.into_iter().map(str::to_owned).collect()
}

fn checked_against(summary: &Summary) -> Option<String> {
    let (last, others) = summary.checked_against.split_last()?;
    let names = match others {
        [] => last.to_string(),
        _ => format!("{} and {last}", others.join(", ")),
    };
    let gaps = match shown_words(summary).filter(|word| word.confidence.is_none()).count() {
        0 => String::new(),
        words => format!(", except {} with nothing to compare", number::counted(words, "word")),
    };
    Some(format!("The quotes were checked against {}{gaps}.", escape::terminal(&names)))
}

/// What the marks on words mean, and that they do not catch every error.
fn marks(summary: &Summary) -> &'static str {
    let is_doubtful = |word: &QuotedWord| word.doubtful && word.alternative.is_none();
    let is_disputed = |word: &QuotedWord| word.alternative.is_some();
    match (shown_words(summary).any(is_doubtful), shown_words(summary).any(is_disputed)) {
        (false, false) => "Any word can be wrong.",
        (true, false) => {
            "(?) follows a word that may be misheard. Unmarked words can be wrong too."
        }
        (false, true) => "(or …?) gives another reading. Unmarked words can be wrong too.",
        (true, true) => {
            "(?) follows a word that may be misheard, and (or …?) gives another reading. \
             Unmarked words can be wrong too."
        }
    }
}

/// A percentage. A tiny one is "<1%", since "0%" would say that the speaker said nothing.
pub(super) fn share(fraction: f64) -> String {
    if fraction > 0.0 && fraction <= 0.005 { "<1%".into() } else { number::percent(fraction, 0) }
}

/// A speaker's name. "7" becomes "Speaker 7", or it would read as part of the time beside it.
pub(crate) fn speaker(name: &str) -> String {
    let numbered = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
    if numbered { format!("Speaker {name}") } else { escape::terminal(name).into_owned() }
}

pub(super) fn why(why: &Why) -> String {
    let score = |name, score: Option<f32>| {
        Some(format!(", {name} {}", number::decimal(f64::from(score?), 2)))
    };
    let scores = [score("relevance", why.relevance), score("reliability", why.reliability)];
    let mut text = format!("Why: rank {}", why.rank);
    text.extend(scores.into_iter().flatten());
    text.extend(why.reasons.iter().map(|reason| format!("; {reason}")));
    text
}

/// A stretch of a quote: a doubtful word without its punctuation, or the text between two.
pub(super) struct Piece {
    pub text: String,
    /// What follows a doubtful word: `(?)`, or its other reading.
    pub mark: Option<String>,
}

impl Piece {
    pub fn marked(&self) -> String {
        format!("{}{}", self.text, self.mark.as_deref().unwrap_or_default())
    }
}

pub(super) fn other_reading(alternative: &str) -> String {
    format!(" (or {}?)", escape::terminal(alternative))
}

/// A word, and the punctuation after it.
fn split_punctuation(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(['.', ',', ';', ':', '?', '!', '。', '，', '、']).len())
}

/// A passage's running text, with "…" at each cut.
pub(super) fn quote(passage: &Passage) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut plain = String::from(if passage.cut_before { "… " } else { "" });
    for (at, word) in passage.words.iter().enumerate() {
        if at > 0 && !word.attached {
            plain.push(' ');
        }
        let text = escape::terminal(&word.text);
        let doubt = word.doubtful.then(|| "(?)".to_owned());
        match word.alternative.as_deref().map(other_reading).or(doubt) {
            None => plain.push_str(&text),
            mark => {
                let (word, punctuation) = split_punctuation(&text);
                let before = std::mem::replace(&mut plain, punctuation.to_owned());
                pieces.push(Piece { text: before, mark: None });
                pieces.push(Piece { text: word.to_owned(), mark });
            }
        }
    }
    plain.push_str(if passage.cut_after { " …" } else { "" });
    pieces.push(Piece { text: plain, mark: None });
    pieces
}
