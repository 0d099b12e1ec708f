//! The Python package beside its peers, each timed from Python's strings to its result.

use anyhow::Result;

use super::{Bench, Contest, Peers, utterances};

const SHORT_PAIR: [&str; 2] =
    ["we will open the new bridge in march", "we will open a new bridge in march"];

pub fn run(bench: &Bench, peers: &Peers) -> Result<String> {
    let mut contest = Contest::new(bench, peers);
    let many = utterances::pair();
    let one = SHORT_PAIR.map(|text| format!("{text}\n").repeat(10_000));
    for (input, pair, ours, theirs) in [
        ("`wer` of 100,000 pairs", &many, "earmark_rate", "werx_rate"),
        ("`compare` of 100,000 pairs", &many, "earmark_compare", "werx"),
        ("`wer` of one short pair, 10,000 times", &one, "earmark_each", "jiwer_each"),
    ] {
        let files = contest.write(pair)?;
        let ours = peers.run(ours, &files, 0)?;
        contest.row(input, (ours.cost, ours.result), &peers.run(theirs, &files, 0)?)?;
    }
    contest.table.row(peers.import("jiwer")?.row("`import`", peers.import("earmark")?.cost));
    Ok(contest.table.markdown())
}
