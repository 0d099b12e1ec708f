//! Finds where topics begin: the cuts under which each topic's words are likeliest, as in Eisenstein
//! and Barzilay (2008), each paying for itself by learned cues.

mod key_phrases;

pub(crate) use self::key_phrases::name_topics;
use crate::series::Track;
use crate::words::Evidence;

/// One cut is considered in about this many words, and more in a short recording.
const SPACING: usize = 40;
/// In words. The upper limit keeps the search linear.
const SHORTEST: usize = 60;
const LONGEST: usize = 3000;
/// A cut is worth its gain in log-likelihood and its log-odds by these weights, and a constant.
const WORDS_WEIGHT: f32 = 0.12;
const CUES_WEIGHT: f32 = 3.5;
const CUT_BONUS: f32 = 1.5;
/// The Dirichlet prior's count for each term.
const PRIOR: f32 = 0.2;

/// What a topic costs that is shorter than [`SHORTEST`], which only a tiny recording has to pay.
const CRAMPED: f32 = 1e3;

/// The first word of each topic, beginning with 0. `openings` are the words where one may begin, in
/// order, with the log-odds that one does.
pub(crate) fn find_topics(
    evidence: &Evidence,
    openings: impl Iterator<Item = (usize, f32)>,
) -> Vec<usize> {
    let terms = evidence.term_track();
    let mut cuts = likeliest(openings, (evidence.speech.len() / 100).clamp(1, SPACING));
    cuts.push((evidence.speech.len(), 0.0));
    let places: Vec<usize> = cuts.iter().map(|&(word, _)| terms.before(word)).collect();
    let mut fit = Likelihood::new(&terms);

    let mut best = vec![(f64::NEG_INFINITY, 0); cuts.len()];
    best[0].0 = 0.0;
    for from in 0..cuts.len() - 1 {
        let (mut likelihood, mut reached) = (0.0, from);
        for to in from + 1..cuts.len() {
            let words = cuts[to].0 - cuts[from].0;
            if words > LONGEST && to > from + 1 {
                break;
            }
            likelihood += fit.extend(&terms.ids[places[to - 1]..places[to]]);
            reached = to;
            let cramped = if words < SHORTEST { CRAMPED } else { 0.0 };
            let score = best[from].0
                + f64::from(
                    WORDS_WEIGHT * likelihood + CUES_WEIGHT * cuts[to].1 + CUT_BONUS - cramped,
                );
            if score > best[to].0 {
                best[to] = (score, from);
            }
        }
        fit.forget(&terms.ids[places[from]..places[reached]]);
    }
    let back =
        std::iter::successors(Some(best[cuts.len() - 1].1), |&cut| (cut > 0).then(|| best[cut].1));
    let mut starts: Vec<usize> = back.map(|cut| cuts[cut].0).collect();
    starts.reverse();
    starts
}

/// The recording's start, and the likeliest opening in each stretch of `spacing` words.
fn likeliest(openings: impl Iterator<Item = (usize, f32)>, spacing: usize) -> Vec<(usize, f32)> {
    let mut cuts = vec![(0, 0.0)];
    for (start, odds) in openings.filter(|&(start, _)| start >= SHORTEST) {
        match cuts.last_mut() {
            Some(last) if last.0 / spacing == start / spacing => {
                *last = if odds > last.1 { (start, odds) } else { *last }
            }
            _ => cuts.push((start, odds)),
        }
    }
    cuts
}

/// The log-likelihood of a growing topic's terms under a Dirichlet-multinomial, less that under the prior alone.
struct Likelihood {
    counts: Vec<u32>,
    total: usize,
    /// For a term's nth occurrence, and for the topic's nth term.
    gains: Vec<f32>,
    costs: Vec<f32>,
}

impl Likelihood {
    fn new(terms: &Track) -> Self {
        // Past an hour or so, more words mean more subjects, not a richer vocabulary for each.
        let mass = PRIOR * (terms.kinds as f32).clamp(100.0, 1200.0);
        let table = |prior: f32| {
            (0..2 * LONGEST.min(terms.ids.len() + 1))
                .map(|count| (count as f32 / prior).ln_1p())
                .collect()
        };
        Self { counts: vec![0; terms.kinds], total: 0, gains: table(PRIOR), costs: table(mass) }
    }

    fn extend(&mut self, terms: &[u32]) -> f32 {
        let last = self.gains.len() - 1;
        let step = |&term: &u32| {
            let count = &mut self.counts[term as usize];
            let change = self.gains[last.min(*count as usize)] - self.costs[last.min(self.total)];
            (*count, self.total) = (*count + 1, self.total + 1);
            change
        };
        terms.iter().map(step).sum()
    }

    fn forget(&mut self, terms: &[u32]) {
        terms.iter().for_each(|&term| self.counts[term as usize] = 0);
        self.total = 0;
    }
}
