//! Each claim of the paper, tested as a paired difference over the recordings.

use earmark_eval::{Boost, Estimate, Interval, Paper};
use earmark_report::{Cell, Document, Table};

use super::experiments::{
    Experiments, LAMBDAS, Runs, boosted, mean, similarities, similarity_name,
};
use super::tables::correlations;

/// A change in accuracy below this is no effect.
const NEGLIGIBLE: f64 = 0.01;

/// A figure for each recording.
type Values = Vec<Option<f64>>;

/// What a claim says of a difference.
#[derive(Clone, Copy)]
enum Expect {
    Above,
    Below,
    Negligible,
}

struct Claim {
    says: &'static str,
    measure: String,
    expect: Expect,
    difference: Option<Estimate>,
}

pub fn verdicts(document: &mut Document, experiments: &Experiments) {
    let mut table = Table::new(["claim", "difference in", "mean", "low", "high", "holds"]);
    for Claim { says, measure, expect, difference } in claims(experiments) {
        let interval = difference.and_then(|difference| difference.interval);
        table.row([
            says.into(),
            measure.into(),
            Cell::decimal(difference.map(|difference| difference.mean), 4),
            Cell::decimal(interval.map(|interval| interval.low), 4),
            Cell::decimal(interval.map(|interval| interval.high), 4),
            interval.map_or("not tested", |interval| expect.verdict(interval)).into(),
        ]);
    }
    document.heading("The paper's claims").table(table).paragraph(format!(
        "Low and high bound the 95% bootstrap interval of the difference over recordings, and the \
         verdict is \"unclear\" where it allows either answer. A claim to be best is tested against \
         the best rival. Plain log is log without normalization, and no effect means less than \
         {NEGLIGIBLE} of accuracy. With few recordings, intervals are too narrow."
    ));
}

fn claims(experiments: &Experiments) -> Vec<Claim> {
    let (reference, hypothesis) = (&experiments.on_reference, &experiments.on_hypothesis);
    let [plain, exp, mult] =
        [Boost::None, Boost::BEST_EXP, Boost::BEST_MULT].map(|it| hypothesis.of(boosted(it)));
    let [lowest, .., highest] =
        LAMBDAS.map(|lambda| reference.of(Paper { lambda, ..boosted(Boost::None) }).accuracies());
    let accuracy = |says, against, ours: Values, theirs: Values| {
        Claim::new(says, format!("accuracy, EXP 3 - {against}"), Expect::Above, &ours, &theirs)
    };
    let wer = |says, against, ours: Values, theirs: Values| {
        Claim::new(says, format!("WER, EXP 3 - {against}"), Expect::Below, &ours, &theirs)
    };
    let lambda = "accuracy, λ = 0.85 - λ = 1".to_owned();
    vec![
        avgth_is_best(experiments),
        log_is_best("plain log wins on reference", reference),
        log_is_best("plain log wins on hypothesis", hypothesis),
        Claim::new("λ has no effect on plain log", lambda, Expect::Negligible, &lowest, &highest),
        accuracy("EXP beats MULT in accuracy", "MULT 10", exp.accuracies(), mult.accuracies()),
        wer("EXP beats MULT in WER", "MULT 10", exp.wers(), mult.wers()),
        wer("boosting lowers WER", "α = 0", exp.wers(), plain.wers()),
        accuracy("boosting raises accuracy", "α = 0", exp.accuracies(), plain.accuracies()),
    ]
}

fn avgth_is_best(experiments: &Experiments) -> Claim {
    let mut metrics = correlations(experiments);
    // Buckets have equal sizes, so the sum correlates as the mean does, and the count as avgth does.
    let (geomean, avgth, avg) = (metrics.remove(4), metrics.remove(3), metrics.remove(1));
    let (rival, theirs) = if mean(&geomean.1) < mean(&avg.1) { geomean } else { avg };
    Claim::new(
        "avgth correlates best",
        format!("r, avgth - {rival}"),
        Expect::Below,
        &avgth.1,
        &theirs,
    )
}

fn log_is_best(says: &'static str, runs: &Runs) -> Claim {
    let log = boosted(Boost::None);
    let accuracy = |setting: &Paper| runs.of(*setting).accuracy().unwrap_or_default();
    let rivals = similarities().filter(|setting| *setting != log);
    let rival = rivals.max_by(|a, b| accuracy(a).total_cmp(&accuracy(b))).unwrap_or(log);
    let measure = format!("accuracy, log - {}", similarity_name(&rival));
    Claim::new(
        says,
        measure,
        Expect::Above,
        &runs.of(log).accuracies(),
        &runs.of(rival).accuracies(),
    )
}

impl Claim {
    fn new(
        says: &'static str,
        measure: String,
        expect: Expect,
        ours: &Values,
        theirs: &Values,
    ) -> Self {
        let differences =
            ours.iter().zip(theirs).filter_map(|(&ours, &theirs)| Some(ours? - theirs?));
        Self { says, measure, expect, difference: Estimate::of(differences) }
    }
}

impl Expect {
    fn verdict(self, Interval { low, high }: Interval) -> &'static str {
        let (holds, fails) = match self {
            Self::Above => (low > 0.0, high <= 0.0),
            Self::Below => (high < 0.0, low >= 0.0),
            Self::Negligible => {
                (-NEGLIGIBLE < low && high < NEGLIGIBLE, low >= NEGLIGIBLE || high <= -NEGLIGIBLE)
            }
        };
        match (holds, fails) {
            (true, _) => "yes",
            (_, true) => "no",
            _ => "unclear",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_needs_the_whole_interval() {
        let verdicts = |low, high| {
            let all = [Expect::Above, Expect::Below, Expect::Negligible];
            all.map(|expect| expect.verdict(Interval { low, high }))
        };
        assert_eq!(verdicts(0.02, 0.05), ["yes", "no", "no"]);
        assert_eq!(verdicts(-0.005, -0.001), ["no", "yes", "yes"]);
        assert_eq!(verdicts(-0.02, 0.005), ["unclear", "unclear", "unclear"]);
        assert_eq!(verdicts(0.0, 0.0), ["no", "no", "yes"]);
    }
}
