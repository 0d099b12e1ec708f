/// How often each term occurs in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TermCounts(Vec<(u32, u32)>);

impl TermCounts {
    /// Counts `terms`.
    pub fn new(terms: impl IntoIterator<Item = u32>) -> Self {
        let mut counts: Vec<(u32, u32)> = terms.into_iter().map(|term| (term, 1)).collect();
        counts.sort_unstable();
        counts.dedup_by(|next, kept| {
            kept.1 += u32::from(next.0 == kept.0);
            next.0 == kept.0
        });
        Self(counts)
    }

    /// Each distinct term with its count, by rising id.
    pub fn counts(&self) -> &[(u32, u32)] {
        &self.0
    }

    /// The sum of the squared counts.
    pub(crate) fn squared_norm(&self) -> f64 {
        self.0.iter().map(|&(_, count)| f64::from(count).powi(2)).sum()
    }
}
