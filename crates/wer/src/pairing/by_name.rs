//! Pairs recordings, channels and utterances by their names.

use earmark_transcript::CompactString;
use foldhash::{HashMap, HashMapExt};

use super::{Level, Named, Pairing};
use crate::Error;

type Partners<'a, T> = Vec<(&'a str, T, Option<T>)>;

impl<'a> Pairing<'a> {
    /// Each item of the reference with its partner. Case decides only between names that differ
    /// in nothing else. Notes whatever is left over.
    pub(super) fn by_name<T>(
        &mut self,
        level: Level,
        reference: Named<'a, T>,
        hypothesis: Named<'a, T>,
    ) -> Result<Partners<'a, T>, Error> {
        let places = places(&reference, level, "reference")?;
        self::places(&hypothesis, level, "hypothesis")?;
        let mut partners: Partners<T> =
            reference.into_iter().map(|(name, item)| (name, item, None)).collect();
        let mut inexact = Vec::new();
        for (name, item) in hypothesis {
            match places.get(name) {
                Some(&place) => partners[place].2 = Some(item),
                None => inexact.push((name, item)),
            }
        }
        let folded = |name| CompactString::from_str_to_lowercase(name);
        let lonely = partners.iter().enumerate().filter(|(_, (.., partner))| partner.is_none());
        let mut lonely: HashMap<_, _> = lonely.map(|(at, (name, ..))| (folded(name), at)).collect();
        for (name, item) in inexact {
            match lonely.remove(&folded(name)) {
                Some(place) => partners[place].2 = Some(item),
                None => self.lacks_partner(level, name, false),
            }
        }
        for (name, ..) in partners.iter().filter(|(.., partner)| partner.is_none()) {
            self.lacks_partner(level, name, true);
        }
        Ok(partners)
    }
}

fn places<'a, T>(
    items: &Named<'a, T>,
    level: Level,
    side: &'static str,
) -> Result<HashMap<&'a str, usize>, Error> {
    let mut places = HashMap::with_capacity(items.len());
    for (place, &(name, _)) in items.iter().enumerate() {
        if places.insert(name, place).is_some() {
            return Err(Error::Duplicate { side, level, name: name.to_owned() });
        }
    }
    Ok(places)
}
