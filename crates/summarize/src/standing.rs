//! Which passages are fit to be quoted at all.

use foldhash::HashMap;

use crate::cues::Cue;
use crate::evidence::Evidence;
use crate::passages::Unit;

/// A greeting may name this many things ("Thanks, Mary, and welcome to Town Talk") and say nothing.
const GREETING_TERMS: usize = 4;
/// A sentence of this many words that comes three times within so many is a loop that varies.
const ECHO_WORDS: usize = 4;
const ECHO_WITHIN: usize = 6;

/// How a passage may be used, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// A recognizer's loop.
    Invented,
    /// A greeting or thanks.
    Formality,
    /// Too little to stand alone: quoted only when nothing better is left.
    Slight,
    Quotable,
}

pub(crate) fn standings(evidence: &Evidence, units: &[Unit]) -> Vec<Standing> {
    let mut standings: Vec<Standing> = units.iter().map(|unit| standing(evidence, unit)).collect();
    let mut last_two: HashMap<&[u32], [Option<usize>; 2]> = HashMap::default();
    for (at, unit) in units.iter().enumerate().filter(|(_, unit)| unit.size >= ECHO_WORDS) {
        let seen = last_two.entry(&evidence.speech.tokens.form_ids()[unit.extent()]).or_default();
        if let [Some(first), Some(second)] = *seen
            && at - first <= ECHO_WITHIN
        {
            [first, second, at].into_iter().for_each(|echo| standings[echo] = Standing::Invented);
        }
        *seen = [seen[1], Some(at)];
    }
    standings
}

fn standing(evidence: &Evidence, unit: &Unit) -> Standing {
    let (mut greetings, mut courtesies, mut substance) = (0, 0, 0);
    for word in unit.shown(evidence.speech) {
        match evidence.cue(word) {
            Cue::Greeting => greetings += 1,
            Cue::Courtesy => courtesies += 1,
            _ => substance += evidence.terms(word).len(),
        }
    }
    if evidence.looped[unit.start()] {
        Standing::Invented
    } else if greetings > 0 && substance <= GREETING_TERMS || courtesies > substance {
        Standing::Formality
    } else if substance < 2 {
        Standing::Slight
    } else {
        Standing::Quotable
    }
}
