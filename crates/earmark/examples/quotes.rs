//! A file to quotes.
//!
//! ```sh
//! cargo run --example quotes -- fixtures/sleep/whisper-base.json
//! ```

use earmark::{Budget, Report, SummarizeOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args_os().nth(1).ok_or("usage: quotes FILE")?;
    let mut options = SummarizeOptions::default();
    options.summary.budget = Budget::words(90)?;

    let summarized = earmark::summarize(file, &options)?;
    for notice in summarized.notices() {
        eprintln!("note: {notice}");
    }
    for passage in &summarized.summary().passages {
        let start = passage.start.map(|start| start.to_string()).unwrap_or_default();
        println!("{start:>7}  {}", passage.text);
    }
    Ok(())
}
