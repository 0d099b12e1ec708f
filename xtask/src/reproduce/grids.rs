//! The parameter grids of sections 6 and 7, as means over the recordings.

use std::iter::once;

use earmark_eval::{Boost, Paper};
use earmark_report::{Cell, Document, Table};

use super::experiments::{
    ALPHAS, Experiments, LAMBDAS, Run, boosted, similarities, similarity_name,
};
use super::tables::{ACCURACY, WER};

pub fn on_reference(document: &mut Document, experiments: &Experiments) {
    let lambdas = LAMBDAS.map(|lambda| format!("λ = {lambda}"));
    let mut table = Table::new(once("weighting".to_owned()).chain(lambdas));
    for setting in similarities() {
        let runs = LAMBDAS.map(|lambda| experiments.on_reference.of(Paper { lambda, ..setting }));
        let cells = runs.map(|run| ACCURACY(run.accuracy()));
        table.row(once(similarity_name(&setting).into()).chain(cells));
    }
    document.heading("Section 6: accuracy on the reference, by weighting and λ").table(table);
}

pub fn on_hypothesis(document: &mut Document, experiments: &Experiments) {
    let header = ["weighting", "α = 0 accuracy", "α = 0 WER", "EXP 3 accuracy", "EXP 3 WER"];
    let columns = if experiments.has_confidences { header.len() } else { 3 };
    let mut table = Table::new(header.into_iter().take(columns));
    for setting in similarities() {
        let runs = [setting, Paper { boost: Boost::BEST_EXP, ..setting }];
        let runs = runs.map(|setting| experiments.on_hypothesis.of(setting));
        table.row(row(similarity_name(&setting).into(), runs));
    }
    document.heading("Section 7: the hypothesis, by weighting").table(table);
}

pub fn alpha(document: &mut Document, experiments: &Experiments) {
    let mut table = Table::new(["α", "EXP accuracy", "EXP WER", "MULT accuracy", "MULT WER"]);
    for alpha in ALPHAS {
        let boosts = [Boost::Exp(alpha.into()), Boost::Mult(alpha.into())];
        let runs = boosts.map(|boost| experiments.on_hypothesis.of(boosted(boost)));
        table.row(row(usize::from(alpha).into(), runs));
    }
    document.heading("Section 7 and Figure 2: the hypothesis, by α").table(table);
}

fn row(name: Cell, runs: [Run; 2]) -> impl Iterator<Item = Cell> {
    once(name).chain(runs.into_iter().flat_map(|run| [ACCURACY(run.accuracy()), WER(run.wer())]))
}
