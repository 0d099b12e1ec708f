//! Both aligners against NIST's own, word for word.

use std::fs;
use std::process::Command;

use earmark_align::Symbol::{self, Close, Open, Optional, Or, Word};
use earmark_align::{Op, Pair, Weights, align, align_graphs};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::graphs::texts;
use crate::pairs::{self, KINDS};

type Utterance = [Vec<Symbol<u8>>; 2];

fn trn(symbols: &[Symbol<u8>]) -> String {
    let mut line = String::new();
    for symbol in symbols {
        if matches!(symbol, Or | Close) && (line.ends_with("{ ") || line.ends_with("/ ")) {
            line += "@ ";
        }
        line += &match symbol {
            Word(word) => format!("w{word} "),
            Optional(word) => format!("(w{word}) "),
            Open => "{ ".into(),
            Or => "/ ".into(),
            Close => "} ".into(),
        };
    }
    line
}

/// The first letter of each operation in each utterance, as `sclite -D` has them.
fn sclite(utterances: &[Utterance]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (side, name) in ["ref", "hyp"].into_iter().enumerate() {
        let line = |(index, pair): (_, &Utterance)| format!("{}(s-{index:05})\n", trn(&pair[side]));
        let text: String = utterances.iter().enumerate().map(line).collect();
        fs::write(folder.path().join(name), text).unwrap();
    }
    let arguments = "sclite -r ref trn -h hyp trn -i spu_id -D -o sgml stdout".split(' ');
    let output = Command::new("sctk").args(arguments).current_dir(&folder).output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    let paths = output.split("<PATH").skip(1).map(|path| path.lines().nth(1).unwrap());
    let letters = |words: &str| words.split(':').filter_map(|word| word.chars().next()).collect();
    let paths: Vec<_> = paths.map(letters).collect();
    assert_eq!(paths.len(), utterances.len());
    paths
}

fn letters(pairs: impl IntoIterator<Item = Pair>) -> String {
    let letter = |pair: Pair| match pair.op {
        Op::Correct => 'C',
        Op::Substitution => 'S',
        Op::Deletion => 'D',
        Op::Insertion => 'I',
    };
    pairs.into_iter().map(letter).collect()
}

#[test]
#[ignore = "needs sclite"]
fn sequences() {
    let pair = |seed: usize| {
        let lengths = if seed.is_multiple_of(101) { (1200, 1100) } else { (seed % 23, seed % 19) };
        let sides =
            pairs::make(KINDS[seed % KINDS.len()], lengths, 2 + seed as u32 % 7, seed as u64);
        [sides.0, sides.1].map(|side| side.into_iter().map(|word| word as u8).collect::<Vec<_>>())
    };
    let pairs: Vec<_> = (0..1000).map(pair).collect();
    let words = |side: &Vec<u8>| side.iter().copied().map(Word).collect();
    let utterances: Vec<Utterance> = pairs.iter().map(|pair| pair.each_ref().map(words)).collect();
    for ([said, heard], expected) in pairs.iter().zip(sclite(&utterances)) {
        assert_eq!(letters(align(said, heard, Weights::Sclite).unwrap().pairs()), expected);
    }
}

#[test]
#[ignore = "needs sclite"]
fn alternations_and_optional_words() {
    let mut runner = TestRunner::deterministic();
    let mut rng = fastrand::Rng::with_seed(3);
    let texts = texts();
    let mut side = |_| {
        let symbols = texts.new_tree(&mut runner).unwrap().current().symbols;
        let vary = |symbol| match symbol {
            Word(word) if rng.u8(..5) == 0 => Optional(word),
            other => other,
        };
        symbols.into_iter().map(vary).collect()
    };
    let utterances: Vec<Utterance> = (0..3000).map(|_| std::array::from_fn(&mut side)).collect();
    for ([said, heard], expected) in utterances.iter().zip(sclite(&utterances)) {
        let pairs = align_graphs(said, heard, Weights::Sclite).unwrap();
        assert_eq!(letters(pairs), expected, "{}| {}", trn(said), trn(heard));
    }
}
