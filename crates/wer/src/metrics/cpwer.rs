//! cpWER: the concatenated minimum-permutation word error rate (Watanabe et al. 2020).
//!
//! Each speaker's words are joined in the order of their segments' starts, and the speakers of the
//! two sides are matched one to one so as to give the fewest errors.

use std::ops::Range;

use earmark_align::{Counts, Distance, Op, Weights, align_timed};
use earmark_transcript::Turn;
use foldhash::HashMap;
use pathfinding::prelude::{Matrix, kuhn_munkres};
use rayon::prelude::*;
use serde::Serialize;

use super::tcpwer;
use crate::aligner::Aligner;
use crate::analysis::with_rate;
use crate::pairing::{Slice, Stretch};
use crate::tokens::{Rules, Tokenizer, Tokens};
use crate::{Error, Label};

/// How the speakers were matched, and what wrong speakers cost.
///
/// ```
/// use earmark_wer::{Options, Pairing, Transcript, Turn, compare};
///
/// let talk = |speakers: [&str; 2]| {
///     let turns = ["shall we start", "yes"].into_iter().zip(speakers);
///     Transcript::new(turns.map(|(text, name)| Turn::from_text(text).by(name)).collect())
/// };
/// let options = Options::default().with_pairing(Pairing::Speaker);
/// let comparison = compare(&talk(["Ada", "Ben"]), &talk(["0", "0"]), &options)?;
/// let attribution = comparison.attribution().unwrap();
/// // Ben's word is deleted from his speech, and inserted into Ada's.
/// assert_eq!((comparison.counts().errors(), attribution.errors), (2, 2));
/// assert_eq!(attribution.missed_speakers[0].name, "Ben");
/// # Ok::<(), earmark_wer::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Attribution {
    /// How many errors are gone if speakers are disregarded, and each side is taken in order of time.
    pub errors: usize,
    /// Each speaker with their partner, in the order of [`Comparison::utterances`](crate::Comparison::utterances).
    pub mapping: Vec<SpeakerMatch>,
    /// The reference's speakers who have no partner. Their words count as deleted.
    pub missed_speakers: Vec<SpeakerName>,
    /// The hypothesis's speakers who have no partner. Their words count as inserted.
    pub extra_speakers: Vec<SpeakerName>,
}

/// A speaker of the reference, one of the hypothesis, or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SpeakerMatch {
    /// The recording, if it has a name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub recording: String,
    /// The reference's speaker, unless this is an extra one.
    pub reference: Option<String>,
    /// The hypothesis's speaker, unless this is a missed one.
    pub hypothesis: Option<String>,
    /// The counts of their words.
    #[serde(flatten, serialize_with = "with_rate")]
    pub counts: Counts,
}

/// A speaker of one recording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SpeakerName {
    /// The recording, if it has a name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub recording: String,
    /// The speaker.
    pub name: String,
}

/// All that one speaker says.
#[derive(Clone)]
struct Speech<'a> {
    name: &'a str,
    slices: Vec<Slice<'a>>,
}

/// One recording, with its speakers matched.
pub(crate) struct Meeting<'a> {
    matches: Vec<[Option<Speech<'a>>; 2]>,
    errors_without_speakers: usize,
}

impl<'a> Meeting<'a> {
    pub fn new(said: &Stretch<'a>, heard: &Stretch<'a>, rules: Rules) -> Result<Self, Error> {
        let said = in_order(said, "reference", rules)?;
        let heard = in_order(heard, "hypothesis", rules)?;
        let without_speakers = || -> Result<usize, Error> {
            let mut aligner = Aligner::new(rules);
            aligner.align(&Stretch::Slices(said.clone()), &Stretch::Slices(heard.clone()))?;
            Ok(aligner.columns.iter().filter(|column| column.op() != Op::Correct).count())
        };
        let (ours, theirs) = (by_speaker(&said), by_speaker(&heard));
        let (partners, errors) = rayon::join(|| assign(&ours, &theirs, rules), without_speakers);
        let mut theirs: Vec<_> = theirs.into_iter().map(Some).collect();
        let partners = partners?.into_iter().map(|partner| theirs[partner?].take());
        let mut matches: Vec<_> =
            ours.into_iter().zip(partners).map(|(a, b)| [Some(a), b]).collect();
        matches.extend(theirs.into_iter().flatten().map(|extra| [None, Some(extra)]));
        Ok(Self { matches, errors_without_speakers: errors? })
    }
}

/// The segments of one side, by their starts if all have one.
fn in_order<'a>(
    stretch: &Stretch<'a>,
    side: &'static str,
    rules: Rules,
) -> Result<Vec<Slice<'a>>, Error> {
    let mut slices = stretch.slices().to_vec();
    slices.retain(|slice| !slice.turn.ignored);
    let turns = || slices.iter().map(|slice| slice.turn).filter(|turn| !turn.words.is_empty());
    let first = turns().next();
    let has_speakers = match stretch {
        Stretch::Text(text) => text.trim().is_empty(),
        Stretch::Joined(list) => list.is_empty(),
        Stretch::Slices(_) => first.is_none_or(|first| {
            turns().any(|turn| turn.speaker.is_some() || turn.channel != first.channel)
        }),
    };
    if !has_speakers {
        return Err(Error::Lacks { side, needed: "speakers" });
    }
    if rules.settings.collar.is_some() && !turns().all(tcpwer::is_timed) {
        return Err(Error::Lacks { side, needed: "times" });
    }
    let start = |turn: &Turn| turn.start.or_else(|| turn.words.first()?.start);
    if turns().all(|turn| start(turn).is_some()) {
        slices.sort_by_key(|slice| start(slice.turn));
    }
    Ok(slices)
}

/// Where no speaker is named, each channel is one, as in a telephone call.
fn by_speaker<'a>(slices: &[Slice<'a>]) -> Vec<Speech<'a>> {
    let has_names = slices.iter().any(|slice| slice.turn.speaker.is_some());
    let (mut places, mut all) = (HashMap::default(), Vec::<Speech>::new());
    for slice in slices.iter().filter(|slice| !slice.words.is_empty()) {
        let name = if has_names { &slice.turn.speaker } else { &slice.turn.channel };
        let name = name.as_deref().unwrap_or("(unknown)");
        let place = *places.entry(name).or_insert(all.len());
        all.resize_with(all.len().max(place + 1), || Speech { name, slices: Vec::new() });
        all[place].slices.push(slice.clone());
    }
    all
}

/// For each speaker of the reference, the place of their partner.
fn assign(said: &[Speech], heard: &[Speech], rules: Rules) -> Result<Vec<Option<usize>>, Error> {
    let mut partners = vec![None; said.len()];
    if said.is_empty() || heard.is_empty() {
        return Ok(partners);
    }
    let (mut tokenizer, collar) = (Tokenizer::new(rules), rules.settings.collar);
    let mut tokens = |speech: &Speech, is_reference: bool| {
        let mut tokens = Tokens::default();
        tokenizer.read(&Stretch::Slices(speech.slices.clone()), &mut tokens);
        let times = collar.map(|collar| match is_reference {
            true => tcpwer::reference_times(&speech.slices, &tokens.origins),
            false => tcpwer::hypothesis_times(&speech.slices, &tokens.origins, collar),
        });
        (tokens.ids, times)
    };
    let said: Vec<_> = said.iter().map(|speech| tokens(speech, true)).collect();
    let heard: Vec<_> = heard.iter().map(|speech| tokens(speech, false)).collect();
    let cells = (0..said.len() * heard.len()).into_par_iter();
    let savings = cells.map_init(Distance::default, |distance, cell| {
        saving(&said[cell / heard.len()], &heard[cell % heard.len()], distance)
    });
    let savings: Vec<i64> = savings.collect::<Result<_, _>>()?;
    let savings = Matrix::from_fn(said.len(), heard.len(), |(a, b)| savings[a * heard.len() + b]);
    // The Hungarian algorithm takes no more rows than columns.
    if said.len() <= heard.len() {
        partners = kuhn_munkres(&savings).1.into_iter().map(Some).collect();
    } else {
        let places = kuhn_munkres(&savings.transposed()).1.into_iter().zip(0..);
        places.for_each(|(ours, theirs)| partners[ours] = Some(theirs));
    }
    Ok(partners)
}

/// A speaker's tokens, with their times if there is a collar.
type Numbered = (Vec<u32>, Option<Vec<Range<f64>>>);

/// How many errors fewer two speakers have as partners than they would both have without one.
fn saving(said: &Numbered, heard: &Numbered, distance: &mut Distance) -> Result<i64, Error> {
    let errors = if let (Some(said_at), Some(heard_at)) = (&said.1, &heard.1) {
        let mut ops = Vec::new();
        align_timed((&said.0, said_at), (&heard.0, heard_at), Weights::Unit, &mut ops)?;
        ops.iter().filter(|&&op| op != Op::Correct).count()
    } else {
        distance.between(&said.0, &heard.0)?
    };
    Ok((said.0.len() + heard.0.len() - errors) as i64)
}

/// The matches of all recordings, until their words are aligned.
#[derive(Default)]
pub(crate) struct Speakers {
    mapping: Vec<SpeakerMatch>,
    /// For each recording, how many matches it has, and its errors if speakers are disregarded.
    recordings: Vec<(usize, usize)>,
}

impl Speakers {
    /// Notes a recording's matches, and gives the pairs to align.
    pub fn add<'a>(
        &mut self,
        recording: &str,
        meeting: Meeting<'a>,
    ) -> Vec<(Label, Stretch<'a>, Stretch<'a>)> {
        self.recordings.push((meeting.matches.len(), meeting.errors_without_speakers));
        let pairs = meeting.matches.into_iter().map(|both| {
            let [reference, hypothesis] =
                both.each_ref().map(|it| Some(it.as_ref()?.name.to_owned()));
            let label = match (&reference, &hypothesis) {
                (Some(name), _) => name.into(),
                (None, name) => format!("{} (extra)", name.as_deref().unwrap_or_default()).into(),
            };
            let (recording, counts) = (recording.to_owned(), Counts::default());
            self.mapping.push(SpeakerMatch { recording, reference, hypothesis, counts });
            let [said, heard] =
                both.map(|it| Stretch::Slices(it.map(|it| it.slices).unwrap_or_default()));
            (Label::Speaker(label), said, heard)
        });
        pairs.collect()
    }

    /// `counts` are those of the pairs, in order.
    pub fn attribution(self, counts: impl Iterator<Item = Counts>) -> Attribution {
        let Self { mut mapping, recordings } = self;
        mapping.iter_mut().zip(counts).for_each(|(matched, counts)| matched.counts = counts);
        let mut errors = mapping.iter().map(|matched| matched.counts.errors());
        // Overlapping speech can cost more in one stream than by speaker.
        let due_to_speakers = |(matches, without): (usize, usize)| {
            errors.by_ref().take(matches).sum::<usize>().saturating_sub(without)
        };
        let errors = recordings.into_iter().map(due_to_speakers).sum();
        let alone = |side: usize| {
            let names = mapping.iter().filter_map(|it| {
                let both = [&it.reference, &it.hypothesis];
                let name = both[side].clone().filter(|_| both[1 - side].is_none())?;
                Some(SpeakerName { recording: it.recording.clone(), name })
            });
            names.collect()
        };
        Attribution { errors, missed_speakers: alone(0), extra_speakers: alone(1), mapping }
    }
}
