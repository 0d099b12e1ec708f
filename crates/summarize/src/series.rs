//! Means, ranks and ranges along a recording.

mod track;

use std::ops::Range;

pub(crate) use self::track::Track;

/// Running sums, for the mean of any window in constant time.
pub(crate) struct Sums(Vec<f64>);

impl Sums {
    pub(crate) fn new(values: impl IntoIterator<Item = f32>) -> Self {
        let (values, mut sum) = (values.into_iter(), 0.0);
        let mut sums = Vec::with_capacity(values.size_hint().0 + 1);
        sums.push(sum);
        sums.extend(values.map(|value| {
            sum += f64::from(value);
            sum
        }));
        Self(sums)
    }

    /// The mean over as much of `window` as exists; 0 if none does.
    pub(crate) fn mean(&self, window: Range<usize>) -> f32 {
        let end = window.end.min(self.0.len() - 1);
        if window.start < end {
            (self.0[end] - self.0[window.start]) as f32 / (end - window.start) as f32
        } else {
            0.0
        }
    }

    pub(crate) fn before(&self, at: usize, width: usize) -> f32 {
        self.mean(at.saturating_sub(width)..at)
    }

    pub(crate) fn after(&self, at: usize, width: usize) -> f32 {
        self.mean(at..at.saturating_add(width))
    }

    pub(crate) fn around(&self, at: usize, reach: usize) -> f32 {
        self.mean(at.saturating_sub(reach)..at + reach + 1)
    }

    pub(crate) fn overall(&self) -> f32 {
        self.after(0, usize::MAX)
    }
}

/// The mean of `values`; 0 of none.
pub(crate) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values
        .into_iter()
        .fold((0.0, 0.0f64), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    (sum / count.max(1.0)) as f32
}

/// For each id, the mean of the values paired with it.
pub(crate) fn means_by(ids: &[u32], values: &[f32]) -> Vec<f32> {
    let mut groups = vec![(0.0f64, 0.0f64); ids.iter().max().map_or(0, |&most| most as usize + 1)];
    for (&id, &value) in ids.iter().zip(values) {
        groups[id as usize].0 += f64::from(value);
        groups[id as usize].1 += 1.0;
    }
    groups.into_iter().map(|(sum, count)| (sum / count.max(1.0)) as f32).collect()
}

/// How often each id occurs.
pub(crate) fn counts(ids: &[u32]) -> Vec<f32> {
    let mut counts = vec![0.0; ids.iter().max().map_or(0, |&most| most as usize + 1)];
    ids.iter().for_each(|&id| counts[id as usize] += 1.0);
    counts
}

/// Each value's place from 0 to 1 among those present. Equal values share the middle of their
/// places, and an absent one is given 0.5.
pub(crate) fn ranks<T: Ord + Copy>(values: &[Option<T>]) -> Vec<f32> {
    let mut sorted: Vec<(T, u32)> =
        values.iter().zip(0..).filter_map(|(&value, at)| Some((value?, at))).collect();
    sorted.sort_unstable_by_key(|&(value, _)| value);
    let (mut ranks, mut below) = (vec![0.5; values.len()], 0);
    for equal in sorted.chunk_by(|a, b| a.0 == b.0) {
        let rank = (below as f32 + equal.len() as f32 / 2.0) / sorted.len() as f32;
        equal.iter().for_each(|&(_, at)| ranks[at as usize] = rank);
        below += equal.len();
    }
    ranks
}

/// The ranges that `starts`, which begin with 0, cut `len` positions into.
pub(crate) fn spans(starts: &[usize], len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    starts.iter().zip(starts.iter().skip(1).copied().chain([len])).map(|(&start, end)| start..end)
}

/// Which of the ranges that begin at `starts` holds `position`.
pub(crate) fn span_of(starts: &[usize], position: usize) -> usize {
    starts.partition_point(|&start| start <= position).saturating_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_stop_at_the_ends() {
        let sums = Sums::new([1.0, 2.0, 6.0]);
        assert_eq!(
            [sums.around(0, 1), sums.before(0, 5), sums.after(1, 5), sums.overall()],
            [1.5, 0.0, 4.0, 3.0]
        );
    }

    #[test]
    fn ties_share_a_rank() {
        assert_eq!(
            ranks(&[Some(9), Some(1), None, Some(9), Some(2)]),
            [0.75, 0.125, 0.5, 0.75, 0.375]
        );
    }
}
