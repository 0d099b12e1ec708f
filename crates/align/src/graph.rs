//! Aligning texts with alternations and optional words, by a plain table over two graphs.

use crate::error::check_lengths;
use crate::{Error, Op, Pair, Weights};

/// The table takes a byte a cell.
const MAX_CELLS: usize = 500_000_000;
/// Each open alternation keeps two rows of costs alive.
const MAX_DEPTH: usize = 16;

/// A piece of a text in NIST's notation.
///
/// `{ a / b c / @ }` is `Open, Word(a), Or, Word(b), Word(c), Or, Close`: a branch without
/// symbols is NIST's `@`. Alternations may nest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol<T> {
    /// An ordinary token.
    Word(T),
    /// A token that counts as correct when the other side lacks it: `(word)` under `sclite -D`.
    Optional(T),
    /// The start of an alternation and of its first branch.
    Open,
    /// The start of the next branch.
    Or,
    /// The end of the alternation.
    Close,
}

/// Aligns the best path through the hypothesis with the best path through the reference.
///
/// The pairs index the two slices, so they tell which branches were chosen. As in sclite, an
/// optional token without a partner, on either side, is [`Op::Correct`] beside NIL. Time and
/// memory grow with the product of the lengths.
///
/// ```
/// use earmark_align::Symbol::{Close, Open, Optional, Or, Word};
/// use earmark_align::{Counts, Weights, align_graphs};
///
/// let reference = [Optional("uh"), Open, Word("okay"), Or, Word("ok"), Close];
/// let pairs = align_graphs(&reference, &[Word("ok")], Weights::Sclite)?;
/// assert_eq!(pairs[1].reference, Some(4));
/// assert_eq!(pairs.iter().map(|pair| pair.op).collect::<Counts>().correct, 2);
/// # Ok::<(), earmark_align::Error>(())
/// ```
///
/// # Errors
///
/// If an alternation is unbalanced or nested more than 16 deep, or if the product of the lengths
/// passes 500 million (22,000 symbols a side).
pub fn align_graphs<T: Eq>(
    reference: &[Symbol<T>],
    hypothesis: &[Symbol<T>],
    weights: Weights,
) -> Result<Vec<Pair>, Error> {
    let (n, m) = (reference.len(), hypothesis.len());
    check_lengths(n, m)?;
    if n.saturating_mul(m) > MAX_CELLS {
        return Err(Error::GraphTooLarge { reference: n, hypothesis: m, limit: MAX_CELLS });
    }
    let (rows, columns) = (nodes(reference)?, nodes(hypothesis)?);
    let moves = fill(&rows, &columns, Costs::new(weights, n + m));
    Ok(trace(&rows, &columns, &moves))
}

/// A place in a graph. Nodes are listed after those that lead to them, and the last is the end.
enum Node<'a, T> {
    Start,
    /// After a token, or after an empty branch.
    After(usize, Option<Token<'a, T>>),
    /// Where two branches meet.
    Join(usize, usize),
}

struct Token<'a, T> {
    value: &'a T,
    index: usize,
    optional: bool,
}

impl<T> Node<'_, T> {
    /// The nodes that lead here; the same one twice unless this is a join.
    fn sources(&self) -> [usize; 2] {
        match *self {
            Self::Start => [0, 0],
            Self::After(source, _) => [source, source],
            Self::Join(first, second) => [first, second],
        }
    }

    fn token(&self) -> Option<&Token<'_, T>> {
        if let Self::After(_, token) = self { token.as_ref() } else { None }
    }
}

fn nodes<T>(symbols: &[Symbol<T>]) -> Result<Vec<Node<'_, T>>, Error> {
    let mut nodes = vec![Node::Start];
    let mut at = 0;
    // For each open alternation, its entry and where its finished branches meet.
    let mut open: Vec<(usize, Option<usize>)> = Vec::new();
    let mut push = |node| {
        nodes.push(node);
        nodes.len() - 1
    };
    for (index, symbol) in symbols.iter().enumerate() {
        match symbol {
            Symbol::Word(value) | Symbol::Optional(value) => {
                let optional = matches!(symbol, Symbol::Optional(_));
                at = push(Node::After(at, Some(Token { value, index, optional })));
            }
            Symbol::Open if open.len() == MAX_DEPTH => {
                return Err(Error::TooDeep { limit: MAX_DEPTH });
            }
            Symbol::Open => open.push((at, None)),
            Symbol::Or | Symbol::Close => {
                let (entry, earlier) = open.pop().ok_or(Error::Unbalanced)?;
                if at == entry {
                    at = push(Node::After(entry, None));
                }
                if let Some(earlier) = earlier {
                    at = push(Node::Join(earlier, at));
                }
                if matches!(symbol, Symbol::Or) {
                    open.push((entry, Some(at)));
                    at = entry;
                }
            }
        }
    }
    if open.is_empty() { Ok(nodes) } else { Err(Error::Unbalanced) }
}

/// The price of each step.
#[derive(Clone, Copy)]
struct Costs {
    correct: f64,
    substitution: f64,
    gap: f64,
    optional: f64,
    empty: f64,
    /// sclite sums in single precision, and the rounding of `empty` settles some of its ties.
    single_precision: bool,
}

impl Costs {
    fn new(weights: Weights, symbols: usize) -> Self {
        match weights {
            // Paths differ in length here, so correct tokens earn a reward that no error is worth.
            Weights::Unit => {
                let error = symbols as f64 + 1.0;
                Self {
                    correct: -1.0,
                    substitution: error,
                    gap: error,
                    optional: 0.0,
                    empty: 0.0,
                    single_precision: false,
                }
            }
            Weights::Sclite => Self {
                correct: 0.0,
                substitution: 4.0,
                gap: 3.0,
                optional: 2.0,
                empty: 0.001_f32.into(),
                single_precision: true,
            },
        }
    }

    fn add(self, total: f64, step: f64) -> f64 {
        if self.single_precision { ((total + step) as f32).into() } else { total + step }
    }

    fn unpaired<T>(self, token: Option<&Token<T>>) -> f64 {
        token.map_or(self.empty, |token| if token.optional { self.optional } else { self.gap })
    }
}

/// How a cell was reached: along both graphs, or along one from its first or second source.
#[derive(Clone, Copy)]
enum Move {
    Both,
    Reference(bool),
    Hypothesis(bool),
}

fn fill<T: Eq>(rows: &[Node<T>], columns: &[Node<T>], costs: Costs) -> Vec<Vec<Move>> {
    let mut last_use = vec![0; rows.len()];
    for (i, row) in rows.iter().enumerate() {
        row.sources().into_iter().for_each(|source| last_use[source] = i);
    }
    let mut totals: Vec<Vec<f64>> = vec![Vec::new(); rows.len()];
    let mut table = Vec::with_capacity(rows.len());
    for (i, row) in rows.iter().enumerate() {
        let [above, second] = row.sources().map(|source| &totals[source]);
        let mut here: Vec<f64> = Vec::with_capacity(columns.len());
        let mut moves = Vec::with_capacity(columns.len());
        for (j, column) in columns.iter().enumerate() {
            let (total, step) = match (row, column) {
                (Node::Start, Node::Start) => (0.0, Move::Both),
                (Node::Join(..), _) => {
                    (above[j].min(second[j]), Move::Reference(second[j] < above[j]))
                }
                (_, &Node::Join(a, b)) => {
                    (here[a].min(here[b]), Move::Hypothesis(here[b] < here[a]))
                }
                _ => {
                    let left = column.sources()[0];
                    let mut best = (f64::INFINITY, Move::Both);
                    let mut consider = |total, cost, step| {
                        if costs.add(total, cost) < best.0 {
                            best = (costs.add(total, cost), step);
                        }
                    };
                    if let (Some(said), Some(heard)) = (row.token(), column.token()) {
                        let equal = said.value == heard.value;
                        let cost = if equal { costs.correct } else { costs.substitution };
                        consider(above[left], cost, Move::Both);
                    }
                    if j > 0 {
                        consider(
                            here[left],
                            costs.unpaired(column.token()),
                            Move::Hypothesis(false),
                        );
                    }
                    if i > 0 {
                        consider(above[j], costs.unpaired(row.token()), Move::Reference(false));
                    }
                    best
                }
            };
            here.push(total);
            moves.push(step);
        }
        for source in row.sources().into_iter().filter(|&source| last_use[source] == i) {
            totals[source] = Vec::new();
        }
        totals[i] = here;
        table.push(moves);
    }
    table
}

fn trace<T: Eq>(rows: &[Node<T>], columns: &[Node<T>], moves: &[Vec<Move>]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    let (mut i, mut j) = (rows.len() - 1, columns.len() - 1);
    while i + j > 0 {
        let (row, column) = (&rows[i], &columns[j]);
        let (said, heard) = match moves[i][j] {
            Move::Both => {
                (i, j) = (row.sources()[0], column.sources()[0]);
                (row.token(), column.token())
            }
            Move::Reference(second) => {
                i = row.sources()[usize::from(second)];
                (row.token(), None)
            }
            Move::Hypothesis(second) => {
                j = column.sources()[usize::from(second)];
                (None, column.token())
            }
        };
        let op = match (said, heard) {
            (None, None) => continue,
            (Some(said), Some(heard)) => Op::diagonal(said.value == heard.value),
            (Some(alone), None) | (None, Some(alone)) if alone.optional => Op::Correct,
            (Some(_), None) => Op::Deletion,
            (None, Some(_)) => Op::Insertion,
        };
        let [reference, hypothesis] = [said, heard].map(|token| token.map(|token| token.index));
        pairs.push(Pair { op, reference, hypothesis });
    }
    pairs.reverse();
    pairs
}
