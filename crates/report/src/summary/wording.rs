//! What a summary says, in the same words in every format.

use earmark_summarize::{Passage, Summary, Why};
use earmark_transcript::{Confidence, ConfidenceLevel};

use crate::{escape, number};

/// What to say of a query that matches nothing.
pub const NO_MATCH: &str = "Nothing in the transcript matches the query.";

pub(super) const UNQUOTED: &str = "Not quoted at this length.";

pub(super) const WORTH_A_LISTEN: &str =
    "These seem to matter, but were heard too doubtfully to quote. Check them against the audio.";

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
    Some([lack, "Whisper gives each word a confidence with --word_timestamps True."])
}

pub(super) fn no_match(summary: &Summary) -> Option<&'static str> {
    (summary.query_matches == Some(0)).then_some(NO_MATCH)
}

/// What the marks on words mean, or why there are none.
pub(super) fn key(summary: &Summary) -> impl Iterator<Item = &'static str> {
    let mut words = summary.passages.iter().chain(&summary.worth_a_listen).flat_map(|p| &p.words);
    let mark =
        words.any(|word| word.doubtful).then_some("(?) follows a word that may be misheard.");
    mark.into_iter().chain(unchecked(summary.confidence_level).into_iter().flatten())
}

pub(super) fn closing(summary: &Summary) -> String {
    let (kept, all) = (summary.summary_words, summary.transcript_words);
    let share = share(kept as f64 / all as f64);
    let kept =
        format!("Kept {} of {} ({share}).", number::count(kept), number::counted(all, "word"));
    let Some(whole) = summary.transcript_confidence else { return kept };
    format!(
        "{kept} Recognizer's own {}confidence: {} in the summary, {} overall.",
        if summary.confidence_level == ConfidenceLevel::Segment { "segment " } else { "" },
        number::decimal(summary.summary_confidence.map(Confidence::get), 2),
        number::decimal(whole.get(), 2),
    )
}

/// A share that never rounds somebody's few words down to nothing.
pub(super) fn share(fraction: f64) -> String {
    if fraction > 0.0 && fraction <= 0.005 { "<1%".into() } else { number::percent(fraction, 0) }
}

/// A speaker's name. A bare number would be taken for part of the time beside it.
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

/// A stretch of a quote: one doubtful word, or all the text between two.
pub(super) struct Piece {
    pub text: String,
    pub doubtful: bool,
}

impl Piece {
    /// With "(?)" after a doubtful word, and before its punctuation.
    pub fn marked(&self) -> String {
        if !self.doubtful {
            return self.text.clone();
        }
        let word = self.text.trim_end_matches(['.', ',', ';', ':', '?', '!', '。', '，', '、']);
        format!("{word}(?){}", &self.text[word.len()..])
    }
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
        if word.doubtful {
            pieces.push(Piece { text: std::mem::take(&mut plain), doubtful: false });
            pieces.push(Piece { text: text.into_owned(), doubtful: true });
        } else {
            plain.push_str(&text);
        }
    }
    plain.push_str(if passage.cut_after { " …" } else { "" });
    pieces.push(Piece { text: plain, doubtful: false });
    pieces
}
