//! Scores models under the whole-recording protocol, as Markdown.

use anyhow::Result;
use earmark_eval::{Method, Protocol, Scores};
use earmark_report::Table;
use earmark_summarize::training::{Forest, Forests, Model};
use rayon::prelude::*;

use super::example::Example;
use super::fit::Fitter;
use super::sets::{GENRES, REFERENCE, SETS, Set};
use super::vectors::Vectors;

type Scored = Vec<(&'static Set, Scores)>;

/// Every measure for each set, with each recording scored by a model that did not see it.
pub fn cross_validation(train: &[&Example], vectors: &Vectors) -> Result<String> {
    let scored = score(&Fitter::fit(train, Some(vectors), true)?.held_out(), false)?;
    let mut table = Table::new(["set", "accuracy / WER", "topics", "passage", "Pk"]);
    for set in &SETS {
        let of = |measure, places: usize| format!("{:.places$}", mean(&scored, set, measure));
        table.row([
            set.name(),
            headline(&scored, set),
            of(|s| s.topics, 2),
            of(|s| s.passage, 0),
            of(|s| s.pk, 3),
        ]);
    }
    Ok(table.markdown())
}

/// Accuracy and WER on `test` for the whole method, without each part, and trained on one genre.
pub fn ablation(train: &[&Example], test: &[Example], vectors: &Vectors) -> Result<String> {
    let mut table = Table::new(["model".to_owned()].into_iter().chain(SETS.iter().map(Set::name)));
    let mut row = |name: &str, model: &Model, one_topic| -> Result<()> {
        let scored =
            score(&test.iter().map(|example| (example, model)).collect::<Vec<_>>(), one_topic)?;
        table.row(
            [name.to_owned()].into_iter().chain(SETS.iter().map(|set| headline(&scored, set))),
        );
        Ok(())
    };
    let whole = Fitter::fit(train, Some(vectors), false)?.into_model();
    let without = |forest: fn(&mut Forests) -> &mut Forest| {
        let mut model = whole.clone();
        forest(&mut model.forests).trees.clear();
        model
    };
    row("the whole method", &whole, false)?;
    let mut indifferent = without(|forests| &mut forests.relevance);
    indifferent.forests.relevance_network.outputs.fill(0.0);
    row("without relevance", &indifferent, false)?;
    row("without reliability", &without(|forests| &mut forests.risk), false)?;
    row("without learned sentence ends", &without(|forests| &mut forests.sentence_end), false)?;
    row("without topics", &whole, true)?;
    row("without word priors and phrasing", &Fitter::fit(train, None, false)?.into_model(), false)?;
    for genre in GENRES {
        let train: Vec<&Example> =
            train.iter().copied().filter(|example| example.set.genre == genre).collect();
        row(
            &format!("trained on {genre} only"),
            &Fitter::fit(&train, Some(vectors), false)?.into_model(),
            false,
        )?;
    }
    Ok(table.markdown())
}

fn score(trials: &[(&Example, &Model)], one_topic: bool) -> Result<Scored> {
    let score = |&(example, model): &(&Example, &Model)| {
        let summarizer = example.summarizer(model)?;
        let summarizer = if one_topic { summarizer.with_topics([]) } else { summarizer };
        Ok((
            example.set,
            Protocol::Whole.score_with(&example.truth, &summarizer, &Method::Earmark)?,
        ))
    };
    trials.par_iter().filter(|(example, _)| example.truth.has_relevance()).map(score).collect()
}

fn mean(scored: &Scored, set: &Set, measure: fn(&Scores) -> Option<f64>) -> f64 {
    let values =
        scored.iter().filter(|(own, _)| *own == set).filter_map(|(_, scores)| measure(scores));
    earmark_eval::mean(&values.collect::<Vec<_>>()).unwrap_or(f64::NAN)
}

fn headline(scored: &Scored, set: &Set) -> String {
    let accuracy = mean(scored, set, |scores| scores.accuracy);
    match set.transcript {
        REFERENCE => format!("{accuracy:.3}"),
        _ => {
            format!("{accuracy:.3} / {:.1}%", 100.0 * mean(scored, set, |scores| scores.paper_wer))
        }
    }
}
