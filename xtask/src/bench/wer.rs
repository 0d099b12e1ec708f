//! Full alignment and normalizing, beside the fastest peer at each size.

mod python;
mod speakers;
mod utterances;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use earmark_report::Table;
use earmark_transcript::{Recording, Transcript, Turn};
use earmark_wer::{Normalizer, Options, compare_text};
use serde_json::Value;

pub use self::python::run as python;
pub use self::speakers::run as speakers;
pub use self::utterances::run as utterances;
use super::measure::{self, Cost};
use super::peers::{Peer, Peers};
use super::vocabulary::Vocabulary;
use super::{Bench, workspace};

/// How long each of our own timings is repeated for, as `peers.py` does.
const SECONDS: f64 = 1.5;

/// A reference and its hypothesis, with an utterance on each line.
type Pair = [String; 2];

pub fn run(bench: &Bench, peers: &Peers, real: Option<&[Recording]>) -> Result<String> {
    let mut contest = Contest::new(bench, peers);
    let mut vocabulary = Vocabulary::english(7);

    contest.call("10,000 words, library call", &joined(sides(&mut vocabulary, 10_000)))?;
    if let Some(real) = real {
        contest.real(real)?;
    }

    let [said, mut heard] = sides(&mut vocabulary, 100_000);
    contest.command("100,000 words", &joined([said.clone(), heard.clone()]), "editops")?;
    heard.splice(70_000..70_000, ["thank", "you"].repeat(250).into_iter().map(String::from));
    heard.drain(30_000..32_000);
    let gap = joined([said.clone(), heard]);
    contest.command("100,000 words, a dropout and a loop", &gap, "editops")?;
    let unrelated = joined([said, vocabulary.words(100_000)]);
    contest.command("100,000 words, unrelated texts", &unrelated, "editops")?;
    let million = joined(sides(&mut vocabulary, 1_000_000));
    contest.command("1,000,000 words", &million, "distance")?;

    contest.normalizer()?;
    Ok(contest.table.markdown())
}

fn sides(vocabulary: &mut Vocabulary, words: usize) -> [Vec<String>; 2] {
    let said = vocabulary.words(words);
    let heard = vocabulary.misheard(said.clone()).into_iter().map(|(word, _)| word).collect();
    [said, heard]
}

fn joined(sides: [Vec<String>; 2]) -> Pair {
    sides.map(|words| words.join(" "))
}

fn lines(transcript: &Transcript) -> String {
    transcript.turns.iter().map(Turn::text).collect::<Vec<_>>().join("\n")
}

struct Contest<'a> {
    bench: &'a Bench<'a>,
    peers: &'a Peers,
    table: Table,
}

impl<'a> Contest<'a> {
    fn new(bench: &'a Bench, peers: &'a Peers) -> Self {
        Self { bench, peers, table: Table::new(Peer::HEADER) }
    }

    /// What `earmark wer` costs with these `arguments`, and the errors that it counts.
    fn time(&self, arguments: &str) -> Result<(Cost, usize)> {
        let (cost, _) =
            measure::command(SECONDS, &self.bench.command(&format!("wer {arguments}")))?;
        let (_, json) =
            measure::command(0.0, &self.bench.command(&format!("wer {arguments} -f json")))?;
        let json: Value = serde_json::from_str(&json)?;
        let errors = ["substitutions", "deletions", "insertions"].map(|key| json[key].as_u64());
        let errors = errors.into_iter().sum::<Option<u64>>().context("no counts in the JSON")?;
        Ok((cost, errors as usize))
    }

    /// Adds a row, provided that the peer counts the same errors.
    fn row(&mut self, input: &str, (cost, errors): (Cost, usize), peer: &Peer) -> Result<()> {
        ensure!(
            peer.result == errors,
            "{input}: {errors} errors, but the peer has {}",
            peer.result
        );
        self.table.row(peer.row(input, cost));
        Ok(())
    }

    /// Adds a row for a job that no peer does.
    fn alone(&mut self, input: &str, cost: Cost) {
        self.table.row([input.into(), cost.time(), cost.memory()]);
    }

    fn write(&self, [said, heard]: &Pair) -> Result<[PathBuf; 2]> {
        Ok([self.bench.write("ref.txt", said)?, self.bench.write("hyp.txt", heard)?])
    }

    fn against(&mut self, job: &str, input: &str, pair: &Pair, ours: (Cost, usize)) -> Result<()> {
        let peer = self.peers.run(job, &self.write(pair)?, ours.1)?;
        self.row(input, ours, &peer)
    }

    fn command(&mut self, input: &str, pair: &Pair, job: &str) -> Result<()> {
        self.write(pair)?;
        self.against(job, input, pair, self.time("ref.txt hyp.txt --normalize none")?)
    }

    fn call(&mut self, input: &str, pair: &Pair) -> Result<()> {
        let options = Options::default().with_normalizer(Normalizer::None);
        let errors = || Ok(compare_text(&pair[0], &pair[1], &options)?.counts().errors());
        self.against("editops", input, pair, measure::call(SECONDS, errors)?)
    }

    /// The shortest, the middle and the longest recording.
    fn real(&mut self, recordings: &[Recording]) -> Result<()> {
        let mut recordings: Vec<_> = recordings.iter().collect();
        recordings.sort_by_cached_key(|recording| recording.reference.word_count());
        let last = recordings.len().checked_sub(1).context("the corpus is empty")?;
        for Recording { name, reference, hypothesis, .. } in
            [0, last / 2, last].map(|at| recordings[at])
        {
            let pair =
                [reference, hypothesis].map(|side| Normalizer::Basic.normalize(&lines(side)));
            let words = earmark_report::number::count(pair[0].split(' ').count());
            self.call(&format!("recording {name}, {words} words, library call"), &pair)?;
        }
        Ok(())
    }

    /// On the fixtures' references, which have numbers, fillers and contractions as speech does.
    fn normalizer(&mut self) -> Result<()> {
        let fixtures = earmark_corpus::open(&workspace().join("fixtures"), "reference.json", None)?;
        let text: String = fixtures.iter().map(|it| lines(&it.reference) + "\n").collect();
        let text = text.repeat(10);
        let normalize = |line| Normalizer::English.normalize(line);
        let (cost, _) =
            measure::call(SECONDS, || Ok(text.lines().map(normalize).collect::<Vec<_>>()))?;
        let peer = self.peers.run("normalize", &[self.bench.write("talk.txt", &text)?], 0)?;
        let words = earmark_report::number::count(text.split_whitespace().count());
        self.table.row(peer.row(&format!("normalizing {words} words, library call"), cost));
        Ok(())
    }
}
