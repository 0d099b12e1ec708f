//! Two folders to a table of word error rates. Their files are paired by name, in any format.
//!
//! ```sh
//! cargo run --example wer_table -- references/ hypotheses/
//! ```

use earmark::WerOptions;
use earmark::crates::wer::Counts;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folders: Vec<_> = std::env::args_os().skip(1).collect();
    let [references, hypotheses] = &folders[..] else {
        return Err("usage: wer_table REFERENCES HYPOTHESES".into());
    };

    let report = earmark::wer(references, [hypotheses], &WerOptions::default())?;
    for notice in &report.notices {
        eprintln!("note: {notice}");
    }
    let scored = &report.contenders[0];
    println!("{:<20} {:>7} {:>7} {:>7}", "Recording", "Words", "Errors", "WER");
    for recording in &scored.analysis.recordings {
        row(&recording.name, recording.counts);
    }
    row("All", scored.comparison.counts());
    Ok(())
}

fn row(name: &str, counts: Counts) {
    // An empty reference has no rate.
    let wer = counts.wer().map_or("-".to_owned(), |wer| format!("{:.2}%", 100.0 * wer));
    println!("{name:<20} {:>7} {:>7} {wer:>7}", counts.reference_words(), counts.errors());
}
