//! How alike the speech on the two sides of a point is.

/// Ids along a recording, each with the position of its word.
pub(crate) struct Track {
    pub ids: Vec<u32>,
    pub words: Vec<u32>,
    /// One more than the highest id.
    pub kinds: usize,
}

impl Track {
    pub(crate) fn new(entries: impl Iterator<Item = (usize, u32)>) -> Self {
        let (words, ids): (Vec<u32>, Vec<u32>) =
            entries.map(|(word, id)| (word as u32, id)).unzip();
        Self { kinds: ids.iter().max().map_or(0, |&most| most as usize + 1), ids, words }
    }

    /// How many entries come before `word`.
    pub(crate) fn before(&self, word: usize) -> usize {
        self.words.partition_point(|&at| (at as usize) < word)
    }

    /// At each of the rising `points`, the cosine of the `reach` words before and the `reach` after.
    /// Each id counts by its weight.
    pub(crate) fn cohesion(&self, points: &[usize], reach: usize, weights: &[f32]) -> Vec<f32> {
        let mut counts = vec![[0.0f64; 2]; self.kinds];
        let (mut dot, mut squares) = (0.0, [0.0f64; 2]);
        // The entries that have come into the later window, passed to the earlier, and left it.
        let mut edges = [0; 3];
        let at_point = |&point: &usize| {
            let mut shift = |id: u32, side: usize, step: f64| {
                let (count, step) =
                    (&mut counts[id as usize], step * f64::from(weights[id as usize]));
                dot += step * count[1 - side];
                squares[side] += step * (2.0 * count[side] + step);
                count[side] += step;
            };
            for (edge, limit) in
                [point + reach, point, point.saturating_sub(reach)].into_iter().enumerate()
            {
                while self.words.get(edges[edge]).is_some_and(|&word| (word as usize) < limit) {
                    let id = self.ids[edges[edge]];
                    edges[edge] += 1;
                    if edge < 2 {
                        shift(id, 1 - edge, 1.0);
                    }
                    if edge > 0 {
                        shift(id, 2 - edge, -1.0);
                    }
                }
            }
            (dot / (squares[0] * squares[1]).max(1e-3).sqrt()) as f32
        };
        points.iter().map(at_point).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_the_cosine_of_the_two_windows() {
        let track = Track::new([0, 0, 0, 1, 2, 2].into_iter().enumerate());
        let found = track.cohesion(&[0, 2, 4], 2, &[1.0; 3]);
        // Nothing before; (2, 0, 0) against (1, 1, 0); (1, 1, 0) against (0, 0, 2).
        assert_eq!(found, [0.0, 0.5f32.sqrt(), 0.0]);
    }
}
