//! Full alignment and normalizing, beside the fastest peer at each size.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use earmark_report::Table;
use earmark_transcript::{Recording, Transcript, Turn};
use earmark_wer::{Normalizer, Options, compare_text};
use serde_json::Value;

use super::measure::{self, Cost};
use super::peers::{Peer, Peers};
use super::vocabulary::Vocabulary;
use super::{Bench, workspace};

/// How long each of our own timings is repeated for, as `peers.py` does.
const SECONDS: f64 = 1.5;

/// A reference and its hypothesis, with an utterance on each line.
type Pair = [String; 2];

pub fn run(bench: &Bench, peers: &Peers, real: Option<&[Recording]>) -> Result<String> {
    let mut contest = Contest { bench, peers, table: Table::new(Peer::HEADER) };
    let mut vocabulary = Vocabulary::english(7);

    let short = (0..100_000).map(|_| {
        let length = vocabulary.rng.usize(3..=27);
        sides(&mut vocabulary, length).map(|words| words.join(" ") + "\n")
    });
    let short: (String, String) = short.map(<(_, _)>::from).unzip();
    contest.command("100,000 short utterances", &short.into(), "--lines", &["werx", "jiwer"])?;

    contest.call("10,000 words, library call", &joined(sides(&mut vocabulary, 10_000)))?;
    if let Some(real) = real {
        contest.real(real)?;
    }

    let [said, mut heard] = sides(&mut vocabulary, 100_000);
    contest.command("100,000 words", &joined([said.clone(), heard.clone()]), "", &["editops"])?;
    heard.splice(70_000..70_000, ["thank", "you"].repeat(250).into_iter().map(String::from));
    heard.drain(30_000..32_000);
    let gap = joined([said.clone(), heard]);
    contest.command("100,000 words, a dropout and a loop", &gap, "", &["editops"])?;
    let unrelated = joined([said, vocabulary.words(100_000)]);
    contest.command("100,000 words, unrelated texts", &unrelated, "", &["editops"])?;
    let million = joined(sides(&mut vocabulary, 1_000_000));
    contest.command("1,000,000 words", &million, "", &["distance"])?;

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

impl Contest<'_> {
    fn write(&self, [said, heard]: &Pair) -> Result<[PathBuf; 2]> {
        Ok([self.bench.write("ref.txt", said)?, self.bench.write("hyp.txt", heard)?])
    }

    /// Adds a row, provided that the peer counts the same errors.
    fn against(&mut self, job: &str, input: &str, pair: &Pair, ours: (Cost, usize)) -> Result<()> {
        let (cost, errors) = ours;
        let peer = self.peers.run(job, &self.write(pair)?, errors)?;
        ensure!(peer.result == errors, "{input}: {errors} errors, but {job} has {}", peer.result);
        self.table.row(peer.row(input, cost));
        Ok(())
    }

    fn command(&mut self, input: &str, pair: &Pair, options: &str, jobs: &[&str]) -> Result<()> {
        self.write(pair)?;
        let arguments = format!("wer ref.txt hyp.txt --normalize none {options}");
        let (cost, _) = measure::command(SECONDS, &self.bench.command(&arguments))?;
        let (_, json) =
            measure::command(0.0, &self.bench.command(&(arguments + " --format json")))?;
        let json: Value = serde_json::from_str(&json)?;
        let errors = ["substitutions", "deletions", "insertions"].map(|key| json[key].as_u64());
        let errors = errors.into_iter().sum::<Option<u64>>().context("no counts in the JSON")?;
        jobs.iter().try_for_each(|job| self.against(job, input, pair, (cost, errors as usize)))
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
