//! One column of one block: Myers's recurrence, widened to any match score as in BitPAl.

/// 64 differences between neighbouring scores. Plane `k` marks those above `k`.
pub type Planes<const W: usize> = [u64; W];

/// For each row of a column, the moves that lead to its best score.
#[derive(Clone, Copy)]
pub struct Moves {
    /// The rows whose token matches.
    pub equal: u64,
    pub diagonal: u64,
    pub left: u64,
    pub up: u64,
}

/// Moves `vertical` one column to the right, to a token that matches the rows in `equal`.
///
/// `horizontal` is a queue: the difference above the block leaves at the top bit, and the one
/// below the block enters at the bottom bit. After 64 columns it has become the row below.
///
/// With differences `a` to the left of a cell and `b` above it, and `w` for its own tokens, the
/// cell exceeds its diagonal neighbour by `z = max(w, a, b)`, and hands on `z - a` and `z - b`.
#[inline(always)]
pub fn advance<const W: usize>(
    equal: u64,
    vertical: &mut Planes<W>,
    horizontal: &mut Planes<W>,
) -> Moves {
    let left = *vertical;
    let mut above = [0; W];
    let mut below = 0;
    for k in (0..W).rev() {
        let entering = horizontal[k] >> 63;
        below = exceeds(k, equal, &above, &left);
        if k == 0 {
            above[k] = below << 1 | entering;
        } else {
            // A difference runs down through rows where `a` is 0, as a carry does through a sum.
            let passes = below | !left[0];
            above[k] = below.wrapping_add(passes).wrapping_add(entering) ^ below ^ passes;
            below |= passes & above[k];
        }
        horizontal[k] = horizontal[k] << 1 | below >> 63;
    }
    for (k, plane) in vertical.iter_mut().enumerate() {
        *plane = exceeds(k, equal, &left, &above);
    }
    Moves { equal, diagonal: equal | !(left[1] | above[1]), left: !below, up: !vertical[0] }
}

/// The rows where `max(w, plus) - minus` is above `k`.
#[inline(always)]
fn exceeds<const W: usize>(k: usize, equal: u64, plus: &Planes<W>, minus: &Planes<W>) -> u64 {
    let mut rows = 0;
    for level in k..W {
        let reached = if level == 0 { !0 } else { equal | plus[level] };
        rows |= reached & !minus[level - k];
    }
    rows
}
