//! Decides what is compared with what.

mod by_name;
mod by_time;
mod content;
mod label;
mod rows;
mod stretch;

use std::ops::Range;

pub(crate) use by_name::common_folder_len;
pub use content::{Content, NamedContent, Utterances};
use foldhash::HashMap;
pub use label::{Label, Level, Unmatched};
use rayon::prelude::*;
use serde::Serialize;
pub(crate) use stretch::{Slice, Stretch};
use strum::{Display, EnumMessage, EnumString, VariantNames};

use self::rows::{PairedRows, Rows};
use crate::Error;
use crate::metrics::cpwer::{Meeting, Speakers};
use crate::tokens::Rules;

/// What is aligned with what, within a recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Pairing {
    /// `Order` if either side is lines, else `Id` or `Channel` if both sides have those, else `Order`
    /// for two lists, else `Whole`.
    #[default]
    #[strum(message = "Whatever suits the two files")]
    Auto,
    /// All the words of each side, at once.
    #[strum(message = "All the words at once")]
    Whole,
    /// Each line, row or turn with the one at the same place.
    #[strum(message = "Lines, rows or turns, by their order")]
    Order,
    /// Utterances that have the same id.
    #[strum(message = "Utterances, by their id or audio path")]
    Id,
    /// Each channel on its own; segment by segment, as in sclite, if timed words meet timed segments.
    #[strum(message = "Channels, then segments by time, as in sclite")]
    Channel,
    /// All the words of each speaker, matched so as to give the fewest errors: cpWER.
    #[strum(message = "Each speaker's words: cpWER")]
    Speaker,
}

/// Two stretches of words to align.
#[derive(Clone)]
pub(crate) struct Pair<'a> {
    pub recording: usize,
    pub label: Label,
    pub reference: Stretch<'a>,
    pub hypothesis: Stretch<'a>,
}

/// Rows may be millions, so their pairs are made only as they are aligned.
enum Group<'a> {
    One(Pair<'a>),
    Rows(PairedRows<'a>),
}

/// The pairs to align, and what was left over.
#[derive(Default)]
pub(crate) struct Plan<'a> {
    pub recordings: Vec<String>,
    pub unmatched: Vec<Unmatched>,
    pub speakers: Option<Speakers>,
    /// Each with the number of pairs before it.
    groups: Vec<(usize, Group<'a>)>,
    len: usize,
}

type Named<'a, T> = Vec<(&'a str, T)>;

pub(crate) fn plan<'a>(
    reference: &[NamedContent<'a>],
    hypothesis: &[NamedContent<'a>],
    rules: Rules,
) -> Result<Plan<'a>, Error> {
    let (mut plan, pairing) = (Plan::default(), rules.settings.pairing);
    if rules.settings.collar.is_some() && pairing != Pairing::Speaker {
        return Err(Error::Collar);
    }
    if matches!(pairing, Pairing::Auto | Pairing::Id)
        && let Some((name, said, heard)) = rows::recordings_as_utterances(reference, hypothesis)
    {
        plan.recordings.push(name.to_owned());
        plan.by_id(said, heard)?;
        return Ok(plan);
    }
    let named = |side: &[NamedContent<'a>]| side.iter().map(|it| (it.name, it.content)).collect();
    let partners = plan.by_name(Level::Recording, named(reference), named(hypothesis))?;
    if pairing == Pairing::Speaker {
        plan.by_speaker(partners, rules)?;
        return Ok(plan);
    }
    for (name, said, heard) in partners {
        plan.recordings.push(name.to_owned());
        plan.recording(said, heard, pairing)?;
    }
    Ok(plan)
}

impl<'a> Plan<'a> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn pairs(&self, range: Range<usize>) -> impl ExactSizeIterator<Item = Pair<'a>> {
        range.map(|at| {
            let (first, group) = &self.groups[self.groups.partition_point(|it| it.0 <= at) - 1];
            match group {
                Group::One(pair) => pair.clone(),
                Group::Rows(rows) => rows.pair(at - first),
            }
        })
    }

    fn recording(
        &mut self,
        said: Content<'a>,
        heard: Option<Content<'a>>,
        pairing: Pairing,
    ) -> Result<(), Error> {
        // An empty hypothesis is in no format, so the reference alone decides how to pair.
        let spoken = heard.filter(|heard| heard.words().next().is_some());
        let lacking = |has: fn(Content) -> bool| {
            let sides = [("reference", Some(said)), ("hypothesis", spoken)];
            sides.into_iter().find(|it| it.1.is_some_and(|it| !has(it))).map(|(side, _)| side)
        };
        let require =
            |has, needed| lacking(has).map_or(Ok(()), |side| Err(Error::Lacks { side, needed }));
        let is_lines = |content| matches!(content, Content::Lines(_));
        let (has_ids, has_channels) = (|it: Content| it.has_ids(), |it: Content| it.has_channels());
        let pairing = match pairing {
            Pairing::Auto if is_lines(said) || heard.is_some_and(is_lines) => Pairing::Order,
            Pairing::Auto if lacking(has_ids).is_none() => Pairing::Id,
            Pairing::Auto if lacking(has_channels).is_none() => Pairing::Channel,
            Pairing::Auto if lacking(|it| matches!(it, Content::Utterances(_))).is_none() => {
                Pairing::Order
            }
            named => named,
        };
        let stretches = || (Stretch::from(said), heard.map(Stretch::from).unwrap_or_default());
        match pairing {
            Pairing::Order => self.by_order(Rows::of(said), heard.map(Rows::of)),
            Pairing::Id => {
                require(has_ids, "utterance ids")?;
                let heard = heard.filter(|it| it.has_ids()).unwrap_or(Content::Text(""));
                self.by_id(Rows::of(said), Rows::of(heard))?;
            }
            Pairing::Channel => {
                require(has_channels, "channels")?;
                let (said, heard) = stretches();
                self.by_channel(said.slices(), heard.slices())?;
            }
            _ => {
                let (said, heard) = stretches();
                let heard = by_time::without_ignored(said.slices(), heard);
                self.push(Label::Whole, said, heard);
            }
        }
        Ok(())
    }

    fn by_channel(&mut self, said: &[Slice<'a>], heard: &[Slice<'a>]) -> Result<(), Error> {
        let (said, mut heard) = (channels(said), channels(heard));
        // Tools disagree on what to call the only channel: 0, 1 or A.
        if let ([(name, _)], [(other, _)]) = (&said[..], &mut heard[..]) {
            *other = name;
        }
        for (channel, said, heard) in self.by_name(Level::Channel, said, heard)? {
            let heard = heard.unwrap_or_default();
            if let Some(segments) = by_time::segments(&said, &heard) {
                for (start, said, heard) in segments {
                    self.push(Label::Segment(channel.into(), start), said, heard);
                }
            } else {
                let heard = by_time::without_ignored(&said, Stretch::Slices(heard));
                self.push(Label::Channel(channel.into()), Stretch::Slices(said), heard);
            }
        }
        Ok(())
    }

    fn by_speaker(
        &mut self,
        partners: Vec<(&'a str, Content<'a>, Option<Content<'a>>)>,
        rules: Rules,
    ) -> Result<(), Error> {
        let meetings = partners.par_iter().map(|&(_, said, heard)| {
            let said = Stretch::from(said);
            let heard = heard.map(Stretch::from).unwrap_or_default();
            Meeting::new(&said, &by_time::without_ignored(said.slices(), heard), rules)
        });
        let meetings: Vec<_> = meetings.collect();
        let mut speakers = Speakers::default();
        for ((name, ..), meeting) in partners.into_iter().zip(meetings) {
            self.recordings.push(name.to_owned());
            for (label, said, heard) in speakers.add(name, meeting?) {
                self.push(label, said, heard);
            }
        }
        self.speakers = Some(speakers);
        Ok(())
    }

    fn push(&mut self, label: Label, reference: Stretch<'a>, hypothesis: Stretch<'a>) {
        let recording = self.recordings.len() - 1;
        self.add(1, Group::One(Pair { recording, label, reference, hypothesis }));
    }

    fn add(&mut self, pairs: usize, group: Group<'a>) {
        self.groups.push((self.len, group));
        self.len += pairs;
    }

    fn lacks_partner(&mut self, level: Level, name: &str, in_reference: bool) {
        let recording = self.recordings.last().cloned().unwrap_or_default();
        self.unmatched.push(Unmatched { level, name: name.to_owned(), recording, in_reference });
    }
}

/// The slices of each channel, whatever the case of its name.
fn channels<'a>(slices: &[Slice<'a>]) -> Named<'a, Vec<Slice<'a>>> {
    let mut places = HashMap::default();
    let mut channels: Named<Vec<Slice>> = Vec::new();
    for slice in slices {
        let Some(name) = &slice.turn.channel else { continue };
        let place = *places.entry(name.to_lowercase()).or_insert_with(|| {
            channels.push((name, Vec::new()));
            channels.len() - 1
        });
        channels[place].1.push(slice.clone());
    }
    channels
}
