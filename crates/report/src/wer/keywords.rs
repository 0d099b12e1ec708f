//! Recall and precision of the user's names and terms.

use std::cmp::Reverse;

use earmark_wer::{KeywordCounts, Keywords, Term};

use super::at_most;
use crate::number::counted;
use crate::{Cell, Document, Table};

/// The total, then the keywords that occur, those with the most errors first.
pub(super) fn section(document: &mut Document, keywords: &Keywords) {
    let occurs = |term: &&Term| term.counts.in_reference + term.counts.in_hypothesis > 0;
    let mut found: Vec<&Term> = keywords.terms.iter().filter(occurs).collect();
    let errors = |Term { counts, .. }: &&Term| {
        counts.in_reference + counts.in_hypothesis - 2 * counts.correct
    };
    found.sort_by_key(|term| Reverse(errors(term)));
    let absent = keywords.terms.len() - found.len();
    let (heading, shown) = at_most("Keywords", found, errors);
    let mut table = Table::new(["Keyword", "Recall", "Precision", "Said", "Heard", "Correct"]);
    table.row(row("(all)", keywords.total));
    for term in shown {
        table.row(row(&term.term, term.counts));
    }
    document.heading(heading).table(table);
    if absent > 0 {
        let absent = counted(absent, "keyword");
        document.paragraph(format!("Neither said nor heard: {absent}."));
    }
}

fn row(name: &str, counts: KeywordCounts) -> impl Iterator<Item = Cell> {
    let rates = [counts.recall(), counts.precision()].map(|rate| Cell::percent(rate, 1));
    let numbers = [counts.in_reference, counts.in_hypothesis, counts.correct].map(Cell::from);
    [name.into()].into_iter().chain(rates).chain(numbers)
}
