//! A file or a folder as recordings, under the names that pair them with another's.

use std::path::Path;

use earmark_wer::{Content, NamedContent, Utterances};
use rayon::prelude::*;

use super::columns::Side;
use super::reading::{Body, Reading};
use super::sheet::Listing;
use crate::error::Context;
use crate::input::{folder, has_extension, without_extension};
use crate::read::Speakers;
use crate::{Error, Input, Notice, NoticeKind, Result};

/// One side of a comparison.
pub struct Source {
    is_folder: bool,
    files: Vec<File>,
}

struct File {
    input: Input,
    /// Its path within its folder, without the extension.
    stem: String,
    body: Body,
}

impl Source {
    pub fn read(
        input: &Input,
        reading: Reading,
        side: Side,
        notices: &mut Vec<Notice>,
    ) -> Result<Self> {
        let (path, is_folder) = (input.path(), input.is_folder());
        let (folder, inputs) = match is_folder {
            true => {
                (path, folder::transcripts(path, notices).into_iter().map(Input::from).collect())
            }
            false => (path.parent().unwrap_or(path), vec![input.clone()]),
        };
        let read = |input: Input| {
            let mut notices = Vec::new();
            let body = reading.read(&input, side, &mut notices);
            (body.map(|body| File { stem: stem(input.path(), folder), input, body }), notices)
        };
        let read: Vec<_> = inputs.into_par_iter().map(read).collect();
        let files = read.into_iter().map(|(file, found)| {
            notices.extend(found);
            file
        });
        Ok(Self { is_folder, files: files.collect::<Result<_>>()? })
    }

    /// One column of a file that holds both sides.
    pub fn of_listing(input: &Input, listing: Listing) -> Self {
        let file = File { input: input.clone(), stem: String::new(), body: Body::Table(listing) };
        Self { is_folder: false, files: vec![file] }
    }

    /// Gives each recording its speakers.
    pub fn join(&mut self, speakers: &Speakers, notices: &mut Vec<Notice>) -> Result<()> {
        for File { input, body, .. } in &mut self.files {
            let Body::Transcripts(transcripts) = body else {
                return Err(
                    Error::unsuitable("it has no times to join --speakers by").in_file(input)
                );
            };
            let several = self.is_folder || transcripts.len() > 1;
            for transcript in transcripts {
                let uncovered =
                    speakers.join(transcript, input.path(), several).in_file(&*input)?;
                notices.extend(uncovered.map(|notice| notice.in_file(&*input)));
            }
        }
        Ok(())
    }

    /// Its column, if it is one table.
    pub fn listing(&self) -> Option<&Listing> {
        match &self.files[..] {
            [File { body: Body::Table(listing), .. }] => Some(listing),
            _ => None,
        }
    }

    /// The listings of this reference and of `hypothesis`, under keys that they share.
    pub fn listings_keyed_with(&self, hypothesis: &Self) -> [Option<Listing>; 2] {
        let (said, heard) = (self.listing(), hypothesis.listing());
        [said.map(|it| it.keyed_for(heard)), heard.map(|it| it.keyed_for(said))]
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.files.iter().map(|file| file.input.clone())
    }

    /// The recordings of this reference and of `hypothesis`.
    pub fn pair<'a>(
        &'a self,
        hypothesis: &'a Self,
        listings: &'a [Option<Listing>; 2],
        notices: &mut Vec<Notice>,
    ) -> (Vec<NamedContent<'a>>, Vec<NamedContent<'a>>) {
        let by_file = self.is_folder && hypothesis.is_folder;
        let (mut said, mut heard) = (self.recordings(by_file), hypothesis.recordings(by_file));
        for (recordings, listing) in [&mut said, &mut heard].into_iter().zip(listings) {
            if let ([only], Some(listing)) = (&mut recordings[..], listing) {
                only.content = Content::Utterances(listing);
            }
        }
        // Two files of one recording each are meant for each other, whatever they are called.
        if !self.is_folder
            && !hypothesis.is_folder
            && let ([said], [heard]) = (&mut said[..], &mut heard[..])
        {
            if let (Some(ours), Some(theirs)) = (own_name(said.content), own_name(heard.content))
                && !ours.eq_ignore_ascii_case(theirs)
            {
                let message =
                    format!("the reference is of recording {ours}, the hypothesis of {theirs}");
                notices.push(Notice::new(NoticeKind::Unmatched, message));
            }
            (said.name, heard.name) = ("", "");
            (said.content, heard.content) =
                (against(said.content, heard.content), against(heard.content, said.content));
        }
        (said, heard)
    }

    /// Whether one looks like Kaldi's `text`, which is never detected, and the other has ids too.
    pub fn shares_ids_with(&self, other: &Self) -> bool {
        let ([ours], [theirs]) = (&self.files[..], &other.files[..]) else { return false };
        let [ours, theirs] = [ours, theirs].map(|file| match &file.body {
            Body::Table(listing) if !listing.is_empty() && listing.id(0).is_some() => None,
            body => Some(body.has_leading_ids()),
        });
        matches!((ours, theirs), (Some(true), Some(true) | None) | (None, Some(true)))
    }

    /// A recording goes by its own name, else its file's. `by_file` puts the file's name first
    /// wherever it stands for one recording.
    fn recordings(&self, by_file: bool) -> Vec<NamedContent<'_>> {
        let recordings = self.files.iter().flat_map(|file| {
            let contents = file.body.contents();
            let by_file = by_file && contents.len() == 1;
            contents.into_iter().map(move |content| {
                let name = own_name(content).filter(|_| !by_file).unwrap_or(&file.stem);
                NamedContent { name, content }
            })
        });
        recordings.collect()
    }
}

fn own_name(content: Content<'_>) -> Option<&str> {
    match content {
        Content::Transcript(transcript) => transcript.recording.as_deref(),
        _ => None,
    }
}

/// Plain text with a line for each row of the `other` side's table is paired line by line.
fn against<'a>(content: Content<'a>, other: Content<'_>) -> Content<'a> {
    match (content, other) {
        (Content::Text(text), Content::Utterances(rows))
            if [text, text.trim_end()].iter().any(|text| text.lines().count() == rows.len()) =>
        {
            Content::Lines(text)
        }
        _ => content,
    }
}

/// `call.txt`, `call.json` and `call.ref.txt` are all `call`.
fn stem(file: &Path, folder: &Path) -> String {
    let mut stem = without_extension(file.strip_prefix(folder).unwrap_or(file));
    if has_extension(&stem, "ref") || has_extension(&stem, "hyp") {
        stem.set_extension("");
    }
    stem.to_string_lossy().into_owned()
}
