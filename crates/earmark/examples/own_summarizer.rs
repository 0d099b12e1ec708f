//! A summarizer of one's own, scored by `earmark-eval` beside earmark's.
//!
//! ```sh
//! cargo run --example own_summarizer -- fixtures whisper-base.json
//! ```

use std::ops::Range;
use std::path::Path;

use earmark::crates::eval::Truth;
use earmark::crates::{corpus, summarize};
use earmark::{Budget, Confidence, Passage, Transcript};

/// A summarizer only has to say which words it keeps, by their positions in the transcript.
/// This one keeps the turns that the recognizer was surest of.
fn surest_turns(transcript: &Transcript, budget: usize) -> Vec<usize> {
    let scores: Vec<_> = transcript.confidences().collect();
    let sureness = |turn: &Range<usize>| {
        Confidence::mean(scores[turn.clone()].iter().flatten().copied())
            .map_or(0.0, Confidence::get)
    };
    let mut turns: Vec<_> = transcript.turn_ranges().map(|(_, words)| words).collect();
    turns.sort_by(|a, b| sureness(b).total_cmp(&sureness(a)));
    turns.into_iter().flatten().take(budget).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, transcript] = &arguments[..] else {
        return Err("usage: own_summarizer CORPUS TRANSCRIPT".into());
    };

    println!("{:<12} {:<14} {:>8} {:>8}", "Recording", "Summarizer", "Accuracy", "WER");
    for recording in corpus::open(Path::new(folder), transcript, None)? {
        // The truth knows which words the annotators marked, and which were heard correctly.
        let (truth, heard) = (Truth::new(&recording)?, &recording.hypothesis);
        let ours = surest_turns(heard, Budget::default().of(heard.word_count()));
        let summary = summarize::summarize(heard, &Default::default())?;
        let earmarks = summary.passages.iter().flat_map(Passage::span).collect();

        for (name, words) in [("surest turns", ours), ("earmark", earmarks)] {
            let accuracy = show(truth.accuracy(words.iter().copied()));
            let wer = show(truth.paper_wer(words));
            println!("{:<12} {name:<14} {accuracy:>8} {wer:>8}", recording.name);
        }
    }
    Ok(())
}

fn show(score: Option<f64>) -> String {
    score.map_or("-".to_owned(), |score| format!("{score:.3}"))
}
