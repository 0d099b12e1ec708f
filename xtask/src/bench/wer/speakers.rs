//! cpWER and tcpWER of an hour's meeting, in SegLST.

use anyhow::Result;
use serde_json::json;

use super::{Bench, Contest, Peers, Vocabulary, sides};

const WORDS: usize = 9000;
const SECONDS_PER_WORD: f64 = 0.4;
/// meeteval refuses more speakers than this.
const MEETEVALS_MOST: usize = 20;

pub fn run(bench: &Bench, peers: &Peers) -> Result<String> {
    let mut contest = Contest::new(bench, peers);
    for speakers in [4, 12, 50] {
        let [said, heard] = meeting(speakers);
        let files = [bench.write("ref.json", &said)?, bench.write("hyp.json", &heard)?];
        for (job, name, collar) in [("cpwer", "cpWER", ""), ("tcpwer", "tcpWER", "--collar 5")] {
            let ours = contest
                .time(&format!("ref.json hyp.json --normalize none --by-speaker {collar}"))?;
            let input = format!("{name}, an hour, {speakers} speakers");
            if speakers > MEETEVALS_MOST {
                contest.alone(&input, ours.0);
            } else {
                contest.row(&input, ours, &peers.run(job, &files, 0)?)?;
            }
        }
    }
    Ok(contest.table.markdown())
}

/// The hypothesis has its times a little off, and gives a tenth of the segments to anyone.
fn meeting(speakers: usize) -> [String; 2] {
    let mut vocabulary = Vocabulary::english(7);
    let (mut segments, mut spoken) = ([Vec::new(), Vec::new()], 0);
    while spoken < WORDS {
        let length = vocabulary.rng.usize(1..=25);
        let words = sides(&mut vocabulary, length);
        let rng = &mut vocabulary.rng;
        let speaker = rng.usize(..speakers);
        let taken_for = if rng.u8(..10) == 0 { rng.usize(..speakers) } else { speaker };
        let who = [(format!("A{speaker}"), 0.0), (format!("B{taken_for}"), rng.f64() / 2.0)];
        for ((segments, words), (speaker, delay)) in segments.iter_mut().zip(words).zip(who) {
            let [start, end] = [spoken, spoken + length]
                .map(|count| ((count as f64 * SECONDS_PER_WORD + delay) * 100.0).round() / 100.0);
            segments.push(json!({
                "session_id": "meeting", "speaker": speaker, "start_time": start, "end_time": end,
                "words": words.join(" "),
            }));
        }
        spoken += length;
    }
    segments.map(|segments| json!(segments).to_string())
}
