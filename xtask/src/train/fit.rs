//! Fits the model stage by stage, since each stage's features need the stages before.

use anyhow::Result;
use earmark_summarize::training::{Forest, Forests, Model, Phrasebook, Prior};
use rayon::prelude::*;

use super::boost::{self, Growth, Rows};
use super::descent;
use super::example::Example;
use super::lessons;
use super::phrases::{self, Phrase, everyday_words};
use super::vectors::{Sample, Vectors};

type Lesson = fn(&Example, &Model) -> Result<Option<Rows>>;

const FOLDS: usize = 4;
/// A prior's standard deviation over the vocabulary, in the steps of its signed byte.
const SPREAD: f32 = 16.0;

/// The trees must see priors as they are on new recordings, so each example is read with priors
/// fitted on the other folds. The last model's are fitted on all.
pub struct Fitter<'a> {
    examples: Vec<(&'a Example<'a>, usize)>,
    vectors: Option<&'a Vectors>,
    models: Vec<Model>,
    /// Whether the trees too are held out from each fold, for cross-validation.
    hold_out: bool,
}

impl<'a> Fitter<'a> {
    /// Without `vectors`, the model has no lexicon and serves any language.
    pub fn fit(
        examples: &[&'a Example<'a>],
        vectors: Option<&'a Vectors>,
        hold_out: bool,
    ) -> Result<Self> {
        let mut series: Vec<_> = examples
            .iter()
            .map(|example| (!example.truth.has_relevance(), example.series()))
            .collect();
        series.sort_unstable();
        series.dedup();
        let fold = |example: &Example| {
            series.iter().position(|&(_, name)| name == example.series()).unwrap_or(0) % FOLDS
        };
        let blank = Model {
            phrasebook: Phrasebook {
                words: vectors.map(|_| everyday_words(examples)).unwrap_or_default(),
                ..Phrasebook::default()
            },
            lexicon: vectors.map(|vectors| vectors.blank.clone()),
            ..Model::default()
        };
        let examples = examples.iter().map(|&example| (example, fold(example))).collect();
        let mut fitter = Self { examples, vectors, models: vec![blank; FOLDS + 1], hold_out };
        fitter.fit_stages()?;
        Ok(fitter)
    }

    /// The sizes and penalties were chosen by cross-validation.
    fn fit_stages(&mut self) -> Result<()> {
        let growth =
            |trees, depth, rate, caution, columns| Growth { trees, depth, rate, caution, columns };
        self.prior(Prior::Misheard, 1e-3, |example, _| Ok(lessons::misheard_words(example)))?;
        self.forest(|forests| &mut forests.risk, growth(50, 6, 0.25, 100.0, 0.5), lessons::risks)?;

        self.phrases(|book| &mut book.sentence_end, 1e-5, lessons::gap_phrases)?;
        self.prior(Prior::Ends, 1e-4, |example, _| Ok(lessons::edge_words(example, 0)))?;
        self.prior(Prior::Begins, 1e-4, |example, _| Ok(lessons::edge_words(example, 1)))?;
        let sentences = growth(40, 6, 0.3, 100.0, 0.5);
        self.forest(|forests| &mut forests.sentence_end, sentences, lessons::sentence_ends)?;

        self.prior(Prior::Opens, 1e-3, |example, _| Ok(lessons::topic_words(example, 0..20)))?;
        self.prior(Prior::Closes, 1e-3, |example, _| Ok(lessons::topic_words(example, -20..0)))?;
        let topics = growth(100, 4, 0.12, 300.0, 0.5);
        self.forest(|forests| &mut forests.topic_start, topics, lessons::topic_starts)?;

        self.prior(Prior::Relevant, 1.2e-4, lessons::relevant_words)?;
        self.phrases(|book| &mut book.relevance, 1.5e-4, lessons::relevant_phrases)?;
        let relevance = growth(600, 6, 0.04, 400.0, 0.2);
        self.forest(|forests| &mut forests.relevance, relevance, lessons::relevances)?;
        self.learn(|forests| &mut forests.relevance_network, descent::fit, lessons::relevances)
    }

    /// The model fitted on all examples.
    pub fn into_model(mut self) -> Model {
        self.models.swap_remove(FOLDS)
    }

    /// Each example with the model that was held out from it.
    pub fn held_out(&self) -> Vec<(&Example<'a>, &Model)> {
        self.examples.iter().map(|&(example, fold)| (example, &self.models[fold])).collect()
    }

    fn each<T: Send>(
        &self,
        lesson: impl Fn(&Example, &Model) -> Result<T> + Sync,
    ) -> Result<Vec<(T, usize)>> {
        self.examples
            .par_iter()
            .map(|&(example, fold)| Ok((lesson(example, &self.models[fold])?, fold)))
            .collect()
    }

    fn prior(
        &mut self,
        prior: Prior,
        ridge: f32,
        lesson: impl Fn(&Example, &Model) -> Result<Vec<Sample>> + Sync,
    ) -> Result<()> {
        let Some(vectors) = self.vectors else { return Ok(()) };
        let equations =
            self.each(|example, model| Ok(vectors.equations(&lesson(example, model)?)))?;
        let without = |fold| {
            vectors.priors(
                equations.iter().filter(|&&(_, own)| own != fold).map(|(part, _)| part),
                ridge,
            )
        };
        let priors: Vec<_> = (0..=FOLDS).into_par_iter().map(without).collect();
        let scale = SPREAD / priors[FOLDS].variance().sqrt().max(f32::EPSILON);
        for (lexicon, priors) in
            self.models.iter_mut().filter_map(|model| model.lexicon.as_mut()).zip(priors)
        {
            for (row, value) in lexicon.table.to_mut().chunks_mut(Prior::COUNT).zip(&priors) {
                row[prior as usize] = ((scale * value).round() as i8).cast_unsigned();
            }
        }
        Ok(())
    }

    fn phrases(
        &mut self,
        slot: fn(&mut Phrasebook) -> &mut Vec<i8>,
        ridge: f32,
        lesson: fn(&Example, &Model) -> Result<Vec<Phrase>>,
    ) -> Result<()> {
        if self.vectors.is_none() {
            return Ok(());
        }
        let phrases = self.each(lesson)?;
        let without = |fold| {
            let kept: Vec<&Phrase> = phrases
                .iter()
                .filter(|&&(_, own)| own != fold)
                .flat_map(|(phrases, _)| phrases)
                .collect();
            phrases::fit(&kept, ridge)
        };
        let weights: Vec<_> = (0..=FOLDS).into_par_iter().map(without).collect();
        let scale = f32::from(i8::MAX) / weights[FOLDS].amax().max(f32::EPSILON);
        for (model, weights) in self.models.iter_mut().zip(weights) {
            *slot(&mut model.phrasebook) =
                weights.iter().map(|weight| (scale * weight).round() as i8).collect();
        }
        Ok(())
    }

    fn forest(
        &mut self,
        slot: fn(&mut Forests) -> &mut Forest,
        growth: Growth,
        lesson: Lesson,
    ) -> Result<()> {
        self.learn(slot, |rows| boost::fit(rows, growth), lesson)
    }

    fn learn<T: Clone + Send>(
        &mut self,
        slot: fn(&mut Forests) -> &mut T,
        fit: impl Fn(&[&Rows]) -> T + Sync,
        lesson: Lesson,
    ) -> Result<()> {
        let rows = self.each(lesson)?;
        let without = |fold| {
            let kept: Vec<&Rows> = rows
                .iter()
                .filter(|&&(_, own)| own != fold)
                .filter_map(|(rows, _)| rows.as_ref())
                .collect();
            fit(&kept)
        };
        let forests = if self.hold_out {
            (0..FOLDS).into_par_iter().map(without).collect()
        } else {
            vec![without(FOLDS); FOLDS + 1]
        };
        for (model, forest) in self.models.iter_mut().zip(forests) {
            *slot(&mut model.forests) = forest;
        }
        Ok(())
    }
}
