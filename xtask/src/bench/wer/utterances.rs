//! Many short utterances, as lines, as a manifest and as lists of strings.

use anyhow::{Context, Result};
use earmark_wer::{Normalizer, Options, error_rate};
use serde_json::json;

use super::{Bench, Contest, Pair, Peers, SECONDS, Vocabulary, measure, sides};

const COUNT: usize = 100_000;

pub fn pair() -> Pair {
    let mut vocabulary = Vocabulary::english(7);
    let lines = (0..COUNT).map(|_| {
        let length = vocabulary.rng.usize(3..=27);
        sides(&mut vocabulary, length).map(|words| words.join(" ") + "\n")
    });
    lines.map(<(_, _)>::from).unzip::<_, _, String, String>().into()
}

pub fn run(bench: &Bench, peers: &Peers) -> Result<String> {
    let (mut contest, pair) = (Contest::new(bench, peers), pair());
    let files = contest.write(&pair)?;
    bench.write("manifest.jsonl", &manifest(&pair, 1))?;

    let werx = peers.run("werx", &files, 0)?;
    let as_lines = contest.time("ref.txt hyp.txt --lines --normalize none")?;
    contest.row("100,000 lines", as_lines, &werx)?;
    contest.row("100,000 lines", as_lines, &peers.run("jiwer", &files, 0)?)?;
    contest.row("a manifest of them", contest.time("manifest.jsonl --normalize none")?, &werx)?;
    // werx has no normalizer, so these rows count other errors than it does.
    for (input, arguments) in [
        ("100,000 lines, `english`", "ref.txt hyp.txt --lines --language en"),
        ("a manifest of them, `english`", "manifest.jsonl --language en"),
    ] {
        contest.table.row(werx.row(input, contest.time(arguments)?.0));
    }

    let [said, heard] = pair.each_ref().map(|side| side.lines().collect::<Vec<_>>());
    let (options, words) =
        (Options::default().with_normalizer(Normalizer::None), pair[0].split_whitespace().count());
    let errors = || {
        let rate = error_rate(&said, &heard, &options)?.context("no rate")?;
        Ok((rate * words as f64).round() as usize)
    };
    let bare = measure::call(SECONDS, errors)?;
    contest.row("their rate alone, library call", bare, &peers.run("werx_rate", &files, 0)?)?;
    let one_by_one = || {
        let pairs = said.chunks(1).zip(heard.chunks(1));
        Ok(pairs
            .map(|(said, heard)| error_rate(said, heard, &options))
            .collect::<Result<Vec<_>, _>>()?)
    };
    contest.alone("the rate of each, 100,000 library calls", measure::call(SECONDS, one_by_one)?.0);

    bench.write("manifest.jsonl", &manifest(&pair, 10))?;
    contest.alone(
        "a manifest of 1,000,000, `english`",
        contest.time("manifest.jsonl --language en")?.0,
    );
    Ok(contest.table.markdown())
}

/// NeMo's layout, with each utterance so many `times`.
fn manifest([said, heard]: &Pair, times: usize) -> String {
    let rows = said.lines().zip(heard.lines()).cycle().take(COUNT * times).zip(0..);
    let row = |((said, heard), at): (_, usize)| {
        let path = format!("clips/{at}.wav");
        json!({"audio_filepath": path, "duration": 4.5, "text": said, "pred_text": heard})
            .to_string()
            + "\n"
    };
    rows.map(row).collect()
}
