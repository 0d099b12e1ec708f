//! Pairs recordings, channels and utterances by their names.

use std::hash::Hash;

use earmark_transcript::CompactString;
use foldhash::{HashMap, HashMapExt};

use super::{Level, Named, Plan};
use crate::Error;

type Partners<'a, T> = Vec<(&'a str, T, Option<T>)>;

impl<'a> Plan<'a> {
    /// Each item of the reference with its partner.
    pub(super) fn by_name<T>(
        &mut self,
        level: Level,
        reference: Named<'a, T>,
        hypothesis: Named<'a, T>,
    ) -> Result<Partners<'a, T>, Error> {
        let names = |side: &Named<'a, T>| side.iter().map(|it| it.0).collect::<Vec<_>>();
        let places = self.partners(level, &names(&reference), &names(&hypothesis))?;
        let mut items: Vec<_> = hypothesis.into_iter().map(|(_, item)| Some(item)).collect();
        let partners = places.into_iter().map(|place| items[place? as usize].take());
        Ok(reference
            .into_iter()
            .zip(partners)
            .map(|((name, it), other)| (name, it, other))
            .collect())
    }

    /// For each name of the reference, its partner's place. Case decides only between names that
    /// differ in nothing else. Notes whatever is left over.
    pub(super) fn partners(
        &mut self,
        level: Level,
        said: &[&str],
        heard: &[&str],
    ) -> Result<Vec<Option<u32>>, Error> {
        let twice = |side, name: &str| Error::Duplicate { side, level, name: name.to_owned() };
        places(heard.iter().copied()).map_err(|name| twice("hypothesis", name))?;
        let exact = places(said.iter().copied()).map_err(|name| twice("reference", name))?;
        let mut partners = vec![None; said.len()];
        let mut left =
            link(&mut partners, 0..heard.len() as u32, |at| exact.get(heard[at]).copied());

        let folded = |name| CompactString::from_str_to_lowercase(name);
        let lonely = said.iter().zip(0..).filter(|&(_, at)| partners[at as usize].is_none());
        let mut lonely: HashMap<_, u32> = lonely.map(|(name, at)| (folded(name), at)).collect();
        left = link(&mut partners, left, |at| lonely.remove(&folded(heard[at])));

        // Audio paths differ from machine to machine, and an id is often a path's stem.
        for shorten in [below_common_folder, stems] {
            if level == Level::Utterance && left.len() == heard.len() {
                let (said, heard) = (shorten(said), shorten(heard));
                if let (Ok(ours), Ok(_)) = (places(said.into_iter()), places(heard.iter())) {
                    left = link(&mut partners, left, |at| ours.get(heard[at]).copied());
                }
            }
        }
        left.into_iter().for_each(|at| self.lacks_partner(level, heard[at as usize], false));
        for (name, _) in said.iter().zip(&partners).filter(|(_, partner)| partner.is_none()) {
            self.lacks_partner(level, name, true);
        }
        Ok(partners)
    }
}

/// The place of each name, or else one that is repeated.
fn places<T: Copy + Eq + Hash>(
    names: impl ExactSizeIterator<Item = T>,
) -> Result<HashMap<T, u32>, T> {
    let mut places = HashMap::with_capacity(names.len());
    match names.zip(0..).find(|&(name, place)| places.insert(name, place).is_some()) {
        Some((name, _)) => Err(name),
        None => Ok(places),
    }
}

/// Gives each of the hypothesis's `items` to the partner that `find` knows, and returns the rest.
fn link(
    partners: &mut [Option<u32>],
    items: impl IntoIterator<Item = u32>,
    mut find: impl FnMut(usize) -> Option<u32>,
) -> Vec<u32> {
    let mut link = |item| find(item as usize).map(|place| partners[place as usize] = Some(item));
    items.into_iter().filter(|&item| link(item).is_none()).collect()
}

const SEPARATORS: [char; 2] = ['/', '\\'];

/// The length of the folder that all `paths` lie in, with its last separator.
pub(crate) fn common_folder_len(paths: &[&str]) -> usize {
    let first = paths.first().copied().unwrap_or_default();
    let shared = |path: &&str| first.bytes().zip(path.bytes()).take_while(|(a, b)| a == b).count();
    let common = &first[..first.floor_char_boundary(paths.iter().map(shared).min().unwrap_or(0))];
    common.rfind(SEPARATORS).map_or(0, |at| at + 1)
}

fn below_common_folder<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let folder = common_folder_len(paths);
    paths.iter().map(|path| without_extension(&path[folder..])).collect()
}

fn stems<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    paths.iter().map(|path| stem(path)).collect()
}

pub(super) fn stem(path: &str) -> &str {
    without_extension(path.rsplit(SEPARATORS).next().unwrap_or(path))
}

/// Only an audio file's extension goes, since ids have dots too.
fn without_extension(path: &str) -> &str {
    const AUDIO: [&str; 10] =
        ["wav", "flac", "mp3", "ogg", "opus", "m4a", "mp4", "sph", "webm", "aac"];
    let is_audio = |extension: &str| AUDIO.iter().any(|it| it.eq_ignore_ascii_case(extension));
    path.rsplit_once('.').filter(|(_, extension)| is_audio(extension)).map_or(path, |it| it.0)
}
