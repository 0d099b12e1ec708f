//! Graph alignment against trying every reading of both sides.

use std::assert_matches;

use earmark_align::Symbol::{self, Close, Open, Optional, Or, Word};
use earmark_align::{Counts, Error, Op, Pair, Weights, align, align_graphs};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::sequences::cases;

/// A text with nested alternations, and each way to read it.
#[derive(Clone, Debug)]
pub struct Text {
    pub symbols: Vec<Symbol<u8>>,
    readings: Vec<Vec<u8>>,
}

pub fn texts() -> impl Strategy<Value = Text> {
    let word =
        (0..4_u8).prop_map(|word| Text { symbols: vec![Word(word)], readings: vec![vec![word]] });
    let piece = word.prop_recursive(2, 4, 2, |piece| {
        vec(vec(piece, 0..3).prop_map(sequence), 2..4).prop_map(alternation)
    });
    vec(piece, 0..5)
        .prop_map(sequence)
        .prop_filter("too many readings", |text| text.readings.len() < 40)
}

fn sequence(pieces: Vec<Text>) -> Text {
    pieces.into_iter().fold(
        Text { symbols: Vec::new(), readings: vec![Vec::new()] },
        |text, piece| {
            let continued = |start: &Vec<u8>| {
                piece.readings.iter().map(|end| [&start[..], end].concat()).collect::<Vec<_>>()
            };
            let readings = text.readings.iter().flat_map(continued).collect();
            Text { symbols: [text.symbols, piece.symbols].concat(), readings }
        },
    )
}

fn alternation(branches: Vec<Text>) -> Text {
    let (symbols, readings): (Vec<_>, Vec<_>) =
        branches.into_iter().map(|branch| (branch.symbols, branch.readings)).unzip();
    Text {
        symbols: [vec![Open], symbols.join(&Or), vec![Close]].concat(),
        readings: readings.concat(),
    }
}

fn counts(pairs: &[Pair]) -> Counts {
    pairs.iter().map(|pair| pair.op).collect()
}

fn chosen(text: &Text, indices: impl Iterator<Item = usize>) -> Vec<u8> {
    let word = |index| match text.symbols[index] {
        Word(word) => word,
        other => panic!("{other:?} is not a word"),
    };
    indices.map(word).collect()
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn no_reading_is_better(reference in texts(), hypothesis in texts()) {
        for weights in [Weights::Unit, Weights::Sclite] {
            let cost = |counts: Counts| match weights {
                Weights::Unit => (counts.errors(), usize::MAX - counts.correct),
                Weights::Sclite => (3 * counts.errors() + counts.substitutions, 0),
            };
            let best = (reference.readings.iter())
                .flat_map(|said| hypothesis.readings.iter().map(move |heard| (said, heard)))
                .map(|(said, heard)| cost(align(said, heard, weights).unwrap().counts()))
                .min();
            let pairs = align_graphs(&reference.symbols, &hypothesis.symbols, weights).unwrap();
            prop_assert_eq!(Some(cost(counts(&pairs))), best);
            let said = chosen(&reference, pairs.iter().filter_map(|pair| pair.reference));
            let heard = chosen(&hypothesis, pairs.iter().filter_map(|pair| pair.hypothesis));
            prop_assert!(reference.readings.contains(&said));
            prop_assert!(hypothesis.readings.contains(&heard));
        }
    }
}

#[test]
fn a_missing_optional_word_is_correct() {
    for weights in [Weights::Unit, Weights::Sclite] {
        let pairs = align_graphs(&[Optional("uh"), Word("no")], &[Word("no")], weights).unwrap();
        assert_eq!(pairs[0], Pair { op: Op::Correct, reference: Some(0), hypothesis: None });
        assert_eq!(counts(&pairs), Counts { correct: 2, ..Counts::default() });
    }
}

#[test]
fn bad_graphs_are_refused() {
    let error = |symbols: &[Symbol<u8>]| align_graphs(symbols, symbols, Weights::Unit).unwrap_err();
    for symbols in [&[Open][..], &[Or], &[Close], &[Open, Close, Close]] {
        assert_eq!(error(symbols), Error::Unbalanced);
    }
    assert_matches!(error(&[Open; 17]), Error::TooDeep { .. });
    assert_matches!(error(&vec![Word(0); 23_000]), Error::GraphTooLarge { .. });
}
