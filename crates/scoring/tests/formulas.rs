//! The paper's equations against values worked out by hand, and the ranking against a plain twin.

use earmark_scoring::{Boost, Error, Mmr, Redundancy, TermCounts, Weighting};
use proptest::prelude::*;

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

fn counts(turns: &[Vec<u32>]) -> Vec<TermCounts> {
    turns.iter().map(|turn| TermCounts::new(turn.iter().copied())).collect()
}

fn order(mmr: Mmr, turns: &[Vec<u32>], avgth: &[f64]) -> Vec<usize> {
    mmr.rank(&counts(turns), avgth).unwrap().map(|ranked| ranked.index).collect()
}

#[test]
fn equation_2_is_an_inner_product_or_a_cosine() {
    // The query is (3, 1, 1) and the first turn (2, 1, 0).
    let turns = counts(&[vec![0, 0, 1], vec![0, 2]]);
    let first = |weighting, normalized| {
        let mmr = Mmr { weighting, normalized, ..Mmr::default() };
        mmr.rank(&turns, &[]).unwrap().find(|ranked| ranked.index == 0).unwrap().similarity
    };
    assert_close(first(Weighting::Freq, false), 7.0);
    assert_close(first(Weighting::Freq, true), 0.943_879_8);
    assert_close(first(Weighting::Log, false), 5.197_224_6);
    assert_close(first(Weighting::Smax, false), 2.666_666_7);
}

#[test]
fn equation_3_is_a_cosine() {
    let mut picked = Redundancy::default();
    picked.add(&TermCounts::new([0, 0, 1]));
    assert_close(picked.closest(&TermCounts::new([0, 2]), 0), 0.632_455_5);
    assert_close(picked.closest(&TermCounts::new([]), 0), 0.0);
}

#[test]
fn equation_4_weights_counts() {
    assert_close(Weighting::Freq.weight(4, 8), 4.0);
    assert_close(Weighting::Log.weight(4, 8), 2.386_294_4);
    assert_close(Weighting::Smax.weight(4, 8), 0.75);
}

#[test]
fn equations_5_and_6_boost() {
    assert_close(Boost::Mult(10.0).factor(0.25), 3.5);
    assert_close(Boost::Exp(3.0).factor(0.5), 0.125);
    assert_close(Boost::Exp(0.0).factor(0.0), 1.0);
}

#[test]
fn equation_1_trades_relevance_for_novelty() {
    // After turn 0, its copy scores λ·0.943 − (1 − λ), and turn 2 scores λ·0.333: they cross at λ = 0.62.
    let turns = [vec![0, 1], vec![0, 1], vec![2]];
    let mmr =
        |lambda| Mmr { weighting: Weighting::Freq, normalized: true, lambda, boost: Boost::None };
    assert_eq!(order(mmr(0.65), &turns, &[]), [0, 1, 2]);
    assert_eq!(order(mmr(0.6), &turns, &[]), [0, 2, 1]);
}

#[test]
fn settings_out_of_range_are_errors() {
    assert_eq!(Mmr { lambda: 2.0, ..Mmr::default() }.check(), Err(Error::Lambda(2.0)));
    assert_eq!(Mmr { boost: Boost::Exp(-1.0), ..Mmr::default() }.check(), Err(Error::Alpha(-1.0)));
    assert!(Mmr::default().rank(&[], &[f64::NAN]).is_err());
}

const TERMS: u32 = 8;

/// Equation 1 for every turn, from dense vectors.
fn plain_scores(mmr: Mmr, turns: &[Vec<u32>], avgth: &[f64], ranked: &[usize]) -> Vec<f64> {
    let count = |turn: &[u32], term| turn.iter().filter(|&&t| t == term).count() as u32;
    let dense =
        |turn: &[u32]| (0..TERMS).map(|term| f64::from(count(turn, term))).collect::<Vec<_>>();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    let cosine = |a: &[f64], b: &[f64]| dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1e-9);
    let all = turns.concat();
    let most = (0..TERMS).map(|term| count(&all, term)).max().unwrap();
    let query: Vec<f64> =
        (0..TERMS).map(|term| mmr.weighting.weight(count(&all, term), most)).collect();
    let score = |(turn, &share): (&Vec<u32>, &f64)| {
        let turn = dense(turn);
        let sim1 = if mmr.normalized { cosine(&turn, &query) } else { dot(&turn, &query) };
        let sim2 =
            ranked.iter().map(|&other| cosine(&turn, &dense(&turns[other]))).fold(0.0, f64::max);
        mmr.lambda * sim1 * mmr.boost.factor(share) - (1.0 - mmr.lambda) * sim2
    };
    turns.iter().zip(avgth).map(score).collect()
}

proptest! {
    #[test]
    fn each_pick_is_the_best_that_a_plain_mmr_finds(
        turns in prop::collection::vec((prop::collection::vec(0..TERMS, 0..6), 0.0..=1.0), 0..14),
        weighting in prop::sample::select(&Weighting::ALL[..]),
        boost in prop::sample::select(&[Boost::None, Boost::Mult(10.0), Boost::Exp(3.0)][..]),
        normalized: bool,
        lambda in 0.0..=1.0,
    ) {
        let (turns, avgth): (Vec<_>, Vec<f64>) = turns.into_iter().unzip();
        let mmr = Mmr { weighting, normalized, lambda, boost };
        let order = order(mmr, &turns, &avgth);
        prop_assert_eq!(order.len(), turns.len());
        for (at, &picked) in order.iter().enumerate() {
            let scores = plain_scores(mmr, &turns, &avgth, &order[..at]);
            prop_assert!(!order[..at].contains(&picked));
            prop_assert!(order[at..].iter().all(|&later| scores[later] <= scores[picked] + 1e-9));
        }
    }
}
