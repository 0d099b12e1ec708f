//! Pairs lines, rows and turns, by their order or their ids.

use super::by_name::stem;
use super::{Content, Group, Label, Level, NamedContent, Pair, Plan, Stretch, Utterances};
use crate::Error;

/// One side's utterances.
pub(super) enum Rows<'a> {
    Lines(Vec<&'a str>),
    List(&'a dyn Utterances),
    /// Turns or whole recordings, with their ids.
    Stretches(Vec<(Option<&'a str>, Stretch<'a>)>),
}

impl<'a> Rows<'a> {
    pub fn of(content: Content<'a>) -> Self {
        match content {
            Content::Text(text) | Content::Lines(text) => Self::Lines(lines(text).collect()),
            Content::Utterances(list) => Self::List(list),
            Content::Transcript(_) => {
                let whole = Stretch::from(content);
                let turns =
                    whole.slices().iter().map(|it| (it.turn.id.as_deref(), it.clone().into()));
                Self::Stretches(turns.collect())
            }
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::Lines(lines) => lines.len(),
            Self::List(list) => list.len(),
            Self::Stretches(all) => all.len(),
        }
    }

    /// Empty past the last.
    #[inline]
    fn stretch(&self, at: usize) -> Stretch<'a> {
        match self {
            _ if at >= self.len() => Stretch::default(),
            Self::Lines(lines) => Stretch::Text(lines[at]),
            Self::List(list) => Stretch::Text(list.text(at)),
            Self::Stretches(all) => all[at].1.clone(),
        }
    }

    fn id(&self, at: usize) -> Option<&'a str> {
        match self {
            Self::List(list) if at < list.len() => list.id(at),
            Self::Stretches(all) => all.get(at)?.0,
            _ => None,
        }
    }

    fn ids(&self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(|at| self.id(at).unwrap_or_default())
    }
}

/// The rows of one recording.
pub(super) struct PairedRows<'a> {
    recording: usize,
    said: Rows<'a>,
    heard: Rows<'a>,
    /// For each row of the reference, its partner's place. `None` if they pair by order.
    partners: Option<Vec<Option<u32>>>,
}

impl<'a> PairedRows<'a> {
    #[inline]
    pub fn pair(&self, at: usize) -> Pair<'a> {
        let Self { recording, said, heard, partners } = self;
        let partner = partners.as_ref().map_or(Some(at), |it| it[at].map(|place| place as usize));
        let label = match (said, heard, partners) {
            (Rows::Lines(_), _, None) | (_, Rows::Lines(_), None) => Label::Line(at + 1),
            _ => said.id(at).map_or(Label::Row(at + 1), |id| Label::Id(id.into())),
        };
        let hypothesis = partner.map(|place| heard.stretch(place)).unwrap_or_default();
        Pair { recording: *recording, label, reference: said.stretch(at), hypothesis }
    }
}

impl<'a> Plan<'a> {
    /// `heard` is `None` if the whole recording has no hypothesis, which is reported already.
    pub(super) fn by_order(&mut self, said: Rows<'a>, heard: Option<Rows<'a>>) {
        let is_reported = heard.is_none();
        let heard = heard.unwrap_or(Rows::Lines(Vec::new()));
        let (shorter, in_reference) = (said.len().min(heard.len()), said.len() > heard.len());
        let mut len = shorter;
        let longer = if in_reference { &said } else { &heard };
        for at in shorter..longer.len() {
            // Blank lines at the end of one file are an editor's doing.
            if !matches!(longer, Rows::Lines(lines) if lines[at].trim().is_empty()) {
                len = at + 1;
                if !is_reported {
                    self.lacks_partner(Level::Line, &len.to_string(), in_reference);
                }
            }
        }
        self.add_rows(len, said, heard, None);
    }

    pub(super) fn by_id(&mut self, said: Rows<'a>, heard: Rows<'a>) -> Result<(), Error> {
        // Two lists with the same ids in the same order may repeat one, as the segments of a file do.
        let is_in_order =
            matches!((&said, &heard), (Rows::List(_), Rows::List(_))) && said.ids().eq(heard.ids());
        let partners = (!is_in_order).then(|| {
            let (ours, theirs): (Vec<_>, Vec<_>) = (said.ids().collect(), heard.ids().collect());
            self.partners(Level::Utterance, &ours, &theirs)
        });
        self.add_rows(said.len(), said, heard, partners.transpose()?);
        Ok(())
    }

    fn add_rows(
        &mut self,
        len: usize,
        said: Rows<'a>,
        heard: Rows<'a>,
        partners: Option<Vec<Option<u32>>>,
    ) {
        let recording = self.recordings.len() - 1;
        self.add(len, Group::Rows(PairedRows { recording, said, heard, partners }));
    }
}

/// The name and the rows of both sides, if one side is a recording whose utterances the other side
/// has as recordings: Kaldi's CTM, or a folder with a file for each row of a manifest.
pub(super) fn recordings_as_utterances<'a>(
    reference: &[NamedContent<'a>],
    hypothesis: &[NamedContent<'a>],
) -> Option<(&'a str, Rows<'a>, Rows<'a>)> {
    let (only, many) = match (reference, hypothesis) {
        ([only], many @ [_, _, ..]) | (many @ [_, _, ..], [only]) => (only, many),
        _ => return None,
    };
    let rows = only.content.has_ids().then(|| Rows::of(only.content))?;
    let is_id = |name| rows.ids().any(|id| id == name || stem(id) == stem(name));
    many.iter().take(10).any(|it| is_id(it.name)).then_some(())?;
    let others =
        Rows::Stretches(many.iter().map(|it| (Some(it.name), it.content.into())).collect());
    Some(if reference.len() == 1 { (only.name, rows, others) } else { ("", others, rows) })
}

/// Finding lines is the one step that threads do not share, and `str::lines` is slow on short ones.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let mut next = 0;
    ends.filter_map(move |end| {
        let start = std::mem::replace(&mut next, end + 1);
        (start < text.len()).then(|| &text[start..end])
    })
}
