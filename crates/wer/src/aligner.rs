//! From a pair of stretches to the columns of its alignment.

use earmark_align::{Op, Symbol, align_graphs, align_into, align_timed};

use crate::Error;
use crate::metrics::tcpwer;
use crate::pairing::Stretch;
use crate::same_speech::Respeller;
use crate::tokens::{Rules, Tokenizer, Tokens};

/// The outcome of one column, and which sides have a token in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Correct,
    Substitution,
    Deletion,
    Insertion,
    /// An optional word that only the reference has. It counts as correct.
    OptionalInReference,
    OptionalInHypothesis,
}

impl Column {
    pub fn op(self) -> Op {
        match self {
            Self::Substitution => Op::Substitution,
            Self::Deletion => Op::Deletion,
            Self::Insertion => Op::Insertion,
            _ => Op::Correct,
        }
    }

    pub fn has_reference(self) -> bool {
        !matches!(self, Self::Insertion | Self::OptionalInHypothesis)
    }

    pub fn has_hypothesis(self) -> bool {
        !matches!(self, Self::Deletion | Self::OptionalInReference)
    }
}

impl From<Op> for Column {
    fn from(op: Op) -> Self {
        match op {
            Op::Correct => Self::Correct,
            Op::Substitution => Self::Substitution,
            Op::Deletion => Self::Deletion,
            Op::Insertion => Self::Insertion,
        }
    }
}

/// Aligns one pair after another, and holds the last.
pub(crate) struct Aligner {
    pub tokenizer: Tokenizer,
    /// The tokens in the columns: without the branches that were not taken.
    pub said: Tokens,
    pub heard: Tokens,
    pub columns: Vec<Column>,
    ops: Vec<Op>,
    respeller: Option<Respeller>,
}

impl Aligner {
    pub fn new(rules: Rules) -> Self {
        let (said, heard, columns, ops) = Default::default();
        let respeller = Respeller::new(rules.settings);
        Self { tokenizer: Tokenizer::new(rules), said, heard, columns, ops, respeller }
    }

    #[inline]
    pub fn align(&mut self, reference: &Stretch, hypothesis: &Stretch) -> Result<(), Error> {
        self.tokenizer.read(reference, &mut self.said);
        self.tokenizer.read(hypothesis, &mut self.heard);
        let all_branches = (!self.said.graph.is_empty()).then(|| self.said.clone());
        let has_plain_hypothesis = self.heard.graph.is_empty();
        self.align_tokens(reference, hypothesis)?;
        if let Some(respeller) = self.respeller.as_mut().filter(|_| has_plain_hypothesis)
            && respeller.run(
                &self.columns,
                &self.said,
                &mut self.heard,
                &self.tokenizer.vocabulary,
            )?
        {
            if let Some(said) = all_branches {
                self.said = said;
            }
            self.align_tokens(reference, hypothesis)?;
        }
        Ok(())
    }

    #[inline]
    fn align_tokens(&mut self, reference: &Stretch, hypothesis: &Stretch) -> Result<(), Error> {
        let Self { said, heard, ops, columns, .. } = self;
        let settings = &self.tokenizer.settings;
        columns.clear();
        if !said.graph.is_empty() || !heard.graph.is_empty() {
            let path = align_graphs(said.symbols(), heard.symbols(), settings.weights)?;
            said.keep(path.iter().filter_map(|pair| pair.reference));
            heard.keep(path.iter().filter_map(|pair| pair.hypothesis));
            columns.extend(path.iter().map(|pair| {
                match (pair.op, pair.reference, pair.hypothesis) {
                    (Op::Correct, Some(_), None) => Column::OptionalInReference,
                    (Op::Correct, None, _) => Column::OptionalInHypothesis,
                    (op, ..) => op.into(),
                }
            }));
            return Ok(());
        }
        match settings.collar {
            Some(collar) => {
                let said_at = tcpwer::reference_times(reference.slices(), &said.origins);
                let heard_at =
                    tcpwer::hypothesis_times(hypothesis.slices(), &heard.origins, collar);
                align_timed((&said.ids, &said_at), (&heard.ids, &heard_at), settings.weights, ops)?;
            }
            None => align_into(&said.ids, &heard.ids, settings.weights, ops)?,
        }
        columns.extend(ops.iter().map(|&op| Column::from(op)));
        Ok(())
    }
}

impl Tokens {
    fn symbols(&mut self) -> &[Symbol<u32>] {
        if self.graph.is_empty() {
            self.graph.extend(self.ids.iter().copied().map(Symbol::Word));
        }
        &self.graph
    }

    /// Keeps the words at these rising indices into the graph, and drops the graph.
    fn keep(&mut self, chosen: impl Iterator<Item = usize>) {
        let mut chosen = chosen.peekable();
        let words = self.graph.drain(..).enumerate();
        let words = words.filter(|(_, it)| matches!(it, Symbol::Word(_) | Symbol::Optional(_)));
        let is_kept: Vec<bool> = words.map(|(at, _)| chosen.next_if_eq(&at).is_some()).collect();
        retain(&mut self.ids, &is_kept);
        retain(&mut self.from_digits, &is_kept);
        retain(&mut self.origins, &is_kept);
    }
}

fn retain<T>(items: &mut Vec<T>, is_kept: &[bool]) {
    let mut is_kept = is_kept.iter();
    items.retain(|_| is_kept.next() == Some(&true));
}
