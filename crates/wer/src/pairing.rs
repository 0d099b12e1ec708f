//! Decides what is compared with what.

mod by_name;
mod by_time;
mod label;
mod stretch;

use earmark_transcript::Transcript;
use foldhash::HashMap;
pub use label::{Label, Level, Unmatched};
pub(crate) use stretch::{Slice, Stretch};

use crate::Error;

/// One side of a recording.
#[derive(Clone, Copy, Debug)]
pub enum Content<'a> {
    /// Plain text, taken whole.
    Text(&'a str),
    /// Plain text with an utterance on each line. A transcript set against it gives a line per turn.
    Lines(&'a str),
    /// A transcript.
    Transcript(&'a Transcript),
}

/// One side of a recording, under the name that pairs it with the other side.
#[derive(Clone, Copy, Debug)]
pub struct NamedContent<'a> {
    /// The name.
    pub name: &'a str,
    /// What was said or heard.
    pub content: Content<'a>,
}

/// Two stretches of words to align.
pub(crate) struct Pair<'a> {
    pub recording: usize,
    pub label: Label,
    pub reference: Stretch<'a>,
    pub hypothesis: Stretch<'a>,
}

#[derive(Default)]
pub(crate) struct Pairing<'a> {
    pub recordings: Vec<String>,
    pub pairs: Vec<Pair<'a>>,
    pub unmatched: Vec<Unmatched>,
}

type Named<'a, T> = Vec<(&'a str, T)>;

pub(crate) fn pair<'a>(
    reference: &[NamedContent<'a>],
    hypothesis: &[NamedContent<'a>],
) -> Result<Pairing<'a>, Error> {
    let mut pairing = Pairing::default();
    if let [only] = reference {
        // Kaldi names each recording of a CTM for an utterance of the reference.
        let said = Stretch::from(only.content);
        let is_id = |name| said.slices().iter().any(|it| it.turn.id.as_deref() == Some(name));
        if hypothesis.len() > 1
            && has_ids(said.slices())
            && hypothesis.iter().take(10).any(|it| is_id(it.name))
        {
            let heard = hypothesis.iter().map(|it| (it.name, it.content.into())).collect();
            pairing.recordings.push(only.name.to_owned());
            pairing.by_id(utterances(said.slices()), heard)?;
            return Ok(pairing);
        }
    }
    let named = |side: &[NamedContent<'a>]| side.iter().map(|it| (it.name, it.content)).collect();
    let partners = pairing.by_name(Level::Recording, named(reference), named(hypothesis))?;
    for (name, said, heard) in partners {
        pairing.recordings.push(name.to_owned());
        pairing.recording(said, heard)?;
    }
    Ok(pairing)
}

impl<'a> Pairing<'a> {
    fn recording(&mut self, said: Content<'a>, heard: Option<Content<'a>>) -> Result<(), Error> {
        if matches!((said, heard), (Content::Lines(_), _) | (_, Some(Content::Lines(_)))) {
            self.by_line(said, heard);
            return Ok(());
        }
        // An empty hypothesis is in no format, so the reference alone decides how to pair.
        let silent = heard.is_none_or(|heard| heard.words().next().is_none());
        let (reference, hypothesis) =
            (Stretch::from(said), heard.map(Stretch::from).unwrap_or_default());
        let (said, heard) = (reference.slices(), hypothesis.slices());
        if has_ids(said) && (silent || has_ids(heard)) {
            self.by_id(utterances(said), utterances(heard))
        } else if has_channels(said) && (silent || has_channels(heard)) {
            self.by_channel(said, heard)
        } else {
            let hypothesis = by_time::without_ignored(said, hypothesis);
            self.push(Label::Whole, reference, hypothesis);
            Ok(())
        }
    }

    fn by_line(&mut self, said: Content<'a>, heard: Option<Content<'a>>) {
        let (mut references, mut hypotheses) =
            (said.lines(), heard.unwrap_or(Content::Text("")).lines());
        for number in 1.. {
            let (reference, hypothesis) = (references.next(), hypotheses.next());
            match (&reference, &hypothesis) {
                (None, None) => break,
                // Blank lines at the end of one file are an editor's doing.
                (Some(Stretch::Text(only)), None) | (None, Some(Stretch::Text(only)))
                    if only.trim().is_empty() =>
                {
                    continue;
                }
                (Some(_), None) | (None, Some(_)) if heard.is_some() => {
                    self.lacks_partner(Level::Line, &number.to_string(), reference.is_some());
                }
                _ => {}
            }
            self.push(
                Label::Line(number),
                reference.unwrap_or_default(),
                hypothesis.unwrap_or_default(),
            );
        }
    }

    fn by_id(
        &mut self,
        said: Named<'a, Stretch<'a>>,
        heard: Named<'a, Stretch<'a>>,
    ) -> Result<(), Error> {
        for (id, said, heard) in self.by_name(Level::Utterance, said, heard)? {
            self.push(Label::Id(id.into()), said, heard.unwrap_or_default());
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

    fn push(&mut self, label: Label, reference: Stretch<'a>, hypothesis: Stretch<'a>) {
        let recording = self.recordings.len() - 1;
        self.pairs.push(Pair { recording, label, reference, hypothesis });
    }

    fn lacks_partner(&mut self, level: Level, name: &str, in_reference: bool) {
        let recording = self.recordings.last().cloned().unwrap_or_default();
        self.unmatched.push(Unmatched { level, name: name.to_owned(), recording, in_reference });
    }
}

fn has_ids(slices: &[Slice]) -> bool {
    !slices.is_empty() && slices.iter().all(|slice| slice.turn.id.is_some())
}

fn has_channels(slices: &[Slice]) -> bool {
    !slices.is_empty() && slices.iter().all(|slice| slice.turn.channel.is_some())
}

fn utterances<'a>(slices: &[Slice<'a>]) -> Named<'a, Stretch<'a>> {
    slices.iter().filter_map(|it| Some((it.turn.id.as_deref()?, it.clone().into()))).collect()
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
