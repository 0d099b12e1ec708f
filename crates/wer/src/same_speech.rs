//! Gives the hypothesis the reference's spelling wherever the two differ but are the same speech.
//!
//! The reference never changes, so it has the same length against every hypothesis.

use std::ops::Range;

use earmark_align::{Distance, Op};
use earmark_text::{SameSpeech, Spoken};

use crate::aligner::Column;
use crate::tokens::{Origin, Tokens};
use crate::vocabulary::{Memo, Vocabulary};
use crate::{Error, Settings, Unit};

/// A longer stretch of errors is searched in parts, to keep the time linear.
const MOST_COLUMNS: usize = 64;

/// Indices into the reference's tokens and into the hypothesis's.
type Stretches = (Range<usize>, Range<usize>);

pub(crate) struct Respeller {
    rules: SameSpeech,
    compounds: bool,
    concerns: Memo<bool>,
    distance: Distance,
}

impl Respeller {
    /// `None` if there is nothing for it to do. Its rules are about words, not characters.
    pub fn new(settings: Settings) -> Option<Self> {
        let (rules, compounds) = (settings.same_speech(), settings.compounds);
        let (concerns, distance) = Default::default();
        (rules.has_rules() && settings.unit != Unit::Char).then_some(Self {
            rules,
            compounds,
            concerns,
            distance,
        })
    }

    /// Respells `heard` round the errors in `columns`, and tells whether anything changed.
    pub fn run(
        &mut self,
        columns: &[Column],
        said: &Tokens,
        heard: &mut Tokens,
        vocabulary: &Vocabulary,
    ) -> Result<bool, Error> {
        let mut found = Vec::new();
        for window in self.windows(columns, said, heard, vocabulary) {
            self.search(window, said, heard, vocabulary, &mut found)?;
        }
        if !found.is_empty() {
            *heard = respelled(said, heard, &found);
        }
        Ok(!found.is_empty())
    }

    /// The runs of errors that a rule concerns, each with the rest of any number that it is part of.
    fn windows(
        &mut self,
        columns: &[Column],
        said: &Tokens,
        heard: &Tokens,
        vocabulary: &Vocabulary,
    ) -> Vec<Stretches> {
        let mut concerns =
            |id: u32| self.concerns.get(id, || self.rules.concerns(vocabulary.text(id)));
        let (mut windows, mut start, mut at) = (Vec::new(), (0, 0), (0, 0));
        let (mut len, mut is_wanted) = (0, false);
        for column in columns {
            let is_concerned = column.has_reference() && concerns(said.ids[at.0])
                || column.has_hypothesis() && concerns(heard.ids[at.1]);
            let is_error = column.op() != Op::Correct;
            let before = at;
            at.0 += usize::from(column.has_reference());
            at.1 += usize::from(column.has_hypothesis());
            let belongs = is_error || is_concerned;
            if !belongs || len == MOST_COLUMNS {
                windows.extend(is_wanted.then_some((start.0..before.0, start.1..before.1)));
                (start, len, is_wanted) = (if belongs { before } else { at }, 0, false);
            }
            len += usize::from(belongs);
            is_wanted |= is_error && (is_concerned || self.compounds);
        }
        windows.extend(is_wanted.then_some((start.0..at.0, start.1..at.1)));
        windows.retain(|(said, heard)| !said.is_empty() && !heard.is_empty());
        windows
    }

    /// Appends the stretches of a window whose respelling lowers its errors.
    fn search(
        &mut self,
        (ours, theirs): Stretches,
        said: &Tokens,
        heard: &Tokens,
        vocabulary: &Vocabulary,
        found: &mut Vec<Stretches>,
    ) -> Result<(), Error> {
        let spoken = |tokens: &Tokens, range: &Range<usize>| -> Vec<Spoken> {
            let from_digits = |at| tokens.from_digits.get(at) == Some(&true);
            let token =
                |at| Spoken { text: vocabulary.text(tokens.ids[at]), from_digits: from_digits(at) };
            range.clone().map(token).collect()
        };
        let (said_ids, heard_ids) = (&said.ids[ours.clone()], &heard.ids[theirs.clone()]);
        for (a, b) in self.rules.find(&spoken(said, &ours), &spoken(heard, &theirs)) {
            let respelled =
                [&heard_ids[..b.start], &said_ids[a.clone()], &heard_ids[b.end..]].concat();
            if self.distance.between(said_ids, &respelled)?
                < self.distance.between(said_ids, heard_ids)?
            {
                let shift = |range: Range<usize>, by| range.start + by..range.end + by;
                found.push((shift(a, ours.start), shift(b, theirs.start)));
            }
        }
        Ok(())
    }
}

/// `heard`, with the tokens of `said` in place of its own in each of the stretches.
fn respelled(said: &Tokens, heard: &Tokens, found: &[Stretches]) -> Tokens {
    let (mut new, mut from) = (Tokens::default(), 0);
    let origins = |range| heard.origins.get(range).unwrap_or_default();
    for (ours, theirs) in found.iter().chain([&(0..0, heard.ids.len()..heard.ids.len())]) {
        new.ids.extend(heard.ids[from..theirs.start].iter().chain(&said.ids[ours.clone()]));
        new.origins.extend(origins(from..theirs.start));
        let joint = Origin::joint(origins(theirs.clone()));
        new.origins.extend(ours.clone().filter_map(|_| joint));
        from = theirs.end;
    }
    new
}
