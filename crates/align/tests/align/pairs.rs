//! Seeded pairs, from likely to awkward.

use std::iter;

use fastrand::Rng;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A copy with scattered errors, dropouts and loops.
    Misheard,
    Unrelated,
    /// Two loops over a few tokens.
    Periodic,
    /// One loop and a misheard copy of it.
    MisheardLoop,
    /// Nothing in common but a handful of tokens, which makes for wide ties.
    Sparse,
}

pub const KINDS: [Kind; 5] =
    [Kind::Misheard, Kind::Unrelated, Kind::Periodic, Kind::MisheardLoop, Kind::Sparse];

pub fn make(kind: Kind, lengths: (usize, usize), alphabet: u32, seed: u64) -> (Vec<u32>, Vec<u32>) {
    let mut rng = Rng::with_seed(seed);
    let mut text = |length| {
        let mut periodic = |longest| {
            let period = rng.usize(1..=longest);
            random(&mut rng, period, alphabet).into_iter().cycle().take(length).collect()
        };
        match kind {
            Kind::Periodic => periodic(7),
            Kind::MisheardLoop => periodic(20),
            _ => random(&mut rng, length, alphabet),
        }
    };
    let (reference, mut hypothesis) = (text(lengths.0), text(lengths.1));
    match kind {
        Kind::Misheard | Kind::MisheardLoop => {
            hypothesis = misheard(&mut rng, &reference, alphabet)
        }
        Kind::Sparse => {
            for (index, token) in hypothesis.iter_mut().enumerate() {
                // A match just off the diagonal is where the two weightings disagree.
                let near = reference.get(index.wrapping_sub(rng.usize(..4)));
                *token = near.filter(|_| rng.usize(..lengths.1) < 3).map_or(u32::MAX, |&near| near);
            }
        }
        Kind::Unrelated | Kind::Periodic => {}
    }
    (reference, hypothesis)
}

fn random(rng: &mut Rng, length: usize, alphabet: u32) -> Vec<u32> {
    iter::repeat_with(|| rng.u32(..alphabet)).take(length).collect()
}

fn misheard(rng: &mut Rng, reference: &[u32], alphabet: u32) -> Vec<u32> {
    let rate = rng.f64() * 0.6;
    let mut heard = Vec::new();
    for &token in reference {
        match (rng.f64() < rate).then(|| rng.u8(..4)) {
            None => heard.push(token),
            Some(0) => {}
            Some(1) => heard.extend([token, rng.u32(..alphabet)]),
            Some(_) => heard.push(rng.u32(..alphabet)),
        }
    }
    for _ in 0..rng.u8(..3) {
        let (at, length) = (rng.usize(..=heard.len()), rng.usize(..=reference.len() / 3));
        if rng.bool() {
            heard.drain(at..heard.len().min(at + length));
        } else {
            heard.splice(at..at, [0, 1].into_iter().cycle().take(length));
        }
    }
    heard
}
