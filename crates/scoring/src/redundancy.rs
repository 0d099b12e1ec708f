use foldhash::HashMap;

use crate::TermCounts;

/// An inverted index of the texts picked so far, so that a candidate is compared only with those
/// that share a term with it.
///
/// ```
/// use earmark_scoring::{Redundancy, TermCounts};
///
/// let mut picked = Redundancy::default();
/// picked.add(&TermCounts::new([1, 2, 3, 4]));
/// assert_eq!(picked.closest(&TermCounts::new([1]), 0), 0.5);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Redundancy {
    /// For each term, the picked texts that have it, with its count there.
    postings: HashMap<u32, Vec<(u32, u32)>>,
    squared_norms: Vec<f64>,
    dots: Vec<f64>,
    touched: Vec<u32>,
}

impl Redundancy {
    /// Adds a picked text.
    pub fn add(&mut self, text: &TermCounts) {
        let id = self.added() as u32;
        for &(term, count) in text.counts() {
            self.postings.entry(term).or_default().push((id, count));
        }
        self.squared_norms.push(text.squared_norm());
        self.dots.push(0.0);
    }

    /// How many texts were added.
    pub fn added(&self) -> usize {
        self.squared_norms.len()
    }

    /// The highest cosine (equation 3) between `text` and those added, skipping the first `skip`.
    pub fn closest(&mut self, text: &TermCounts, skip: usize) -> f64 {
        for &(term, count) in text.counts() {
            let postings = self.postings.get(&term).map_or(&[][..], Vec::as_slice);
            for &(id, theirs) in postings.iter().rev().take_while(|&&(id, _)| id as usize >= skip) {
                let dot = &mut self.dots[id as usize];
                if *dot == 0.0 {
                    self.touched.push(id);
                }
                *dot += f64::from(count) * f64::from(theirs);
            }
        }
        let squares = self.touched.drain(..).map(|id| {
            std::mem::take(&mut self.dots[id as usize]).powi(2) / self.squared_norms[id as usize]
        });
        let highest = squares.fold(0.0, f64::max);
        if highest == 0.0 { 0.0 } else { (highest / text.squared_norm()).sqrt() }
    }
}
