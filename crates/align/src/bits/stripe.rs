//! Several blocks at once, one in each SIMD lane.

use std::array;

use multiversion::multiversion;

use super::BITS;
use super::column::{self, Planes};

/// The blocks in a full stripe: two vectors of 512 bits, since each operation waits for the last.
pub const LANES: usize = 16;

/// Where each token stands in `L` blocks.
pub struct Matches<'a, const L: usize> {
    tokens: &'a [u32],
    /// For each token of the alphabet, its place in `masks`; 0 if the blocks lack it.
    slots: Vec<u16>,
    masks: Vec<[u64; L]>,
}

impl<'a, const L: usize> Matches<'a, L> {
    /// Room for every row and slot 0. A power of two, so that a mask replaces a bounds check.
    const SLOTS: usize = 2 * L * BITS;

    pub fn new(alphabet: usize) -> Self {
        Self { tokens: &[], slots: vec![0; alphabet], masks: vec![[0; L]; Self::SLOTS] }
    }

    pub fn load(&mut self, blocks: &'a [[u32; BITS]]) {
        for &token in self.tokens {
            self.slots[token as usize] = 0;
        }
        self.tokens = blocks.as_flattened();
        let mut used = 0;
        for (row, &token) in self.tokens.iter().enumerate() {
            let slot = &mut self.slots[token as usize];
            if *slot == 0 {
                used += 1;
                *slot = used;
                self.masks[usize::from(used)] = [0; L];
            }
            self.masks[usize::from(*slot)][row / BITS] |= 1 << (row % BITS);
        }
    }

    pub fn rows(&self, token: u32) -> [u64; L] {
        self.masks[usize::from(self.slots[token as usize])]
    }
}

/// `L` blocks on their way along the columns.
///
/// A block needs the row that the block above it leaves, so each lane runs one chunk behind the
/// lane before it. Lanes then exchange nothing within a chunk, which lets the compiler vectorize.
pub struct Stripe<'a, const W: usize, const L: usize> {
    matches: &'a Matches<'a, L>,
    columns: &'a [[u32; BITS]],
    /// The chunk that the first lane takes next; negative while the stripe waits for its input.
    next: isize,
    /// The slots of the chunk that each lane is at.
    slots: [[u16; BITS]; L],
    vertical: [[u64; L]; W],
    horizontal: [[u64; L]; W],
}

impl<'a, const W: usize, const L: usize> Stripe<'a, W, L> {
    /// By how many chunks the output trails the input.
    pub const LAG: usize = L - 1;

    /// A stripe whose input starts with `delay` chunks that mean nothing.
    pub fn new(matches: &'a Matches<'a, L>, columns: &'a [[u32; BITS]], delay: usize) -> Self {
        let (next, zero) = (-(delay as isize), [[0; L]; W]);
        Self { matches, columns, next, slots: [[0; BITS]; L], vertical: zero, horizontal: zero }
    }

    /// Replaces the next chunks of the row above with those of the row below, [`Self::LAG`] late.
    pub fn feed(&mut self, chunks: &mut [Planes<W>]) {
        if L == 1 { feed(self, chunks) } else { feed_with_simd(self, chunks) }
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512bw+avx512dq+avx512vbmi2+bmi1+bmi2",
    "x86_64+avx2+bmi1+bmi2"
))]
fn feed_with_simd<const W: usize, const L: usize>(
    stripe: &mut Stripe<W, L>,
    chunks: &mut [Planes<W>],
) {
    feed(stripe, chunks);
}

#[inline(always)]
fn feed<const W: usize, const L: usize>(stripe: &mut Stripe<W, L>, chunks: &mut [Planes<W>]) {
    let (mut vertical, mut horizontal) = (stripe.vertical, stripe.horizontal);
    let masks = &stripe.matches.masks[..Matches::<L>::SLOTS];
    for chunk in chunks {
        stripe.next += 1;
        let Ok(at) = usize::try_from(stripe.next - 1) else { continue };
        stripe.slots.copy_within(..L - 1, 1);
        if let Some(tokens) = stripe.columns.get(at) {
            for (slot, &token) in stripe.slots[0].iter_mut().zip(tokens) {
                *slot = stripe.matches.slots[token as usize];
            }
        }
        for k in 0..W {
            horizontal[k].copy_within(..L - 1, 1);
            horizontal[k][0] = chunk[k];
            // A lane has run idle until its first chunk arrives.
            if at < L {
                vertical[k][at] = 0;
            }
        }
        for column in 0..BITS {
            // `array::from_fn` is not inlined here, and so would not get the SIMD instructions.
            let mut equal = [0; L];
            for lane in 0..L {
                equal[lane] = masks[usize::from(stripe.slots[lane][column]) % masks.len()][lane];
            }
            for lane in 0..L {
                let mut down = array::from_fn(|k| vertical[k][lane]);
                let mut across = array::from_fn(|k| horizontal[k][lane]);
                column::advance::<W>(equal[lane], &mut down, &mut across);
                for k in 0..W {
                    (vertical[k][lane], horizontal[k][lane]) = (down[k], across[k]);
                }
            }
        }
        *chunk = array::from_fn(|k| horizontal[k][L - 1]);
    }
    (stripe.vertical, stripe.horizontal) = (vertical, horizontal);
}
