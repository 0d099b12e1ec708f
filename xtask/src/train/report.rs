//! Scores held-out recordings under the whole-recording protocol.

use anyhow::Result;
use earmark_eval::{Method, Protocol, Scores, Truth};
use earmark_report::Table;
use earmark_summarize::training::Model;
use earmark_summarize::{Language, Options, Summarizer, Summary};
use rayon::prelude::*;

use super::sets::{Example, SETS};

const MEASURES: [&str; 8] =
    ["accuracy", "WER", "topics", "passage", "fill", "Pk", "chatter", "last fifth"];

/// A Markdown table with a row for each set. Each example is scored by the model of its fold.
pub fn cross_validation(examples: &[(&Example, Truth)], models: &[Model]) -> Result<String> {
    let score = |(example, truth): &(&Example, Truth)| {
        let options = Options::default().with_language(Language::ENGLISH);
        let summarizer =
            Summarizer::new(truth.transcript(), &options)?.with_model(&models[example.fold]);
        let Scores { accuracy, paper_wer, topics, passage, fill, pk } =
            Protocol::Whole.score_with(truth, &summarizer, &Method::Earmark)?;
        let summary = summarizer.summary();
        let chatter = share(&summary, |word| example.is_chatter(word));
        let late = share(&summary, |word| Some(5 * word >= 4 * summary.transcript_words));
        Ok((example.set, [accuracy, paper_wer, topics, passage, fill, pk, chatter, late]))
    };
    let labelled = examples
        .par_iter()
        .filter(|(example, truth)| truth.has_relevance() && example.fold < models.len());
    let scored: Vec<_> = labelled.map(score).collect::<Result<_>>()?;
    let mut table = Table::new(["set"].into_iter().chain(MEASURES));
    for set in &SETS {
        let mean = |measure: usize| {
            let values = scored
                .iter()
                .filter(|(own, _)| *own == set)
                .filter_map(|(_, scores)| scores[measure]);
            earmark_eval::mean(&values.collect::<Vec<_>>())
                .map_or(String::new(), |mean| format!("{mean:.3}"))
        };
        table.row([set.name()].into_iter().chain((0..MEASURES.len()).map(mean)));
    }
    Ok(table.markdown())
}

/// The share of the quoted words that pass `test`.
fn share(summary: &Summary, test: impl Fn(usize) -> Option<bool>) -> Option<f64> {
    let words = summary.passages.iter().flat_map(|passage| &passage.words);
    earmark_eval::mean(
        &words.filter_map(|word| test(word.index).map(f64::from)).collect::<Vec<_>>(),
    )
}
