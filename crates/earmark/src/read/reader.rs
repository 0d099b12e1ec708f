//! One input to its transcripts, by reading it or by hearing it.

use earmark_formats::Format;
use earmark_transcript::Transcript;

use super::ReadOptions;
use crate::error::Context;
use crate::hearing::{Recognizer, Sound, is_named_as_recording, is_recording, starts_as_recording};
use crate::{Input, Notice, Result};

/// All the inputs that it reads share one model.
pub struct Reader(Recognizer);

impl Reader {
    pub fn new(options: &ReadOptions) -> Self {
        Self(Recognizer::new(options))
    }

    /// The transcripts of `input`, and whether it is a recording on disk, which a page can play.
    pub fn read(
        &self,
        input: &Input,
        format: Option<Format>,
        notices: &mut Vec<Notice>,
    ) -> Result<(Vec<Transcript>, bool)> {
        let sound = if format.is_some() || input.as_transcript().is_some() {
            None
        } else if input.is_file() {
            is_recording(input.path()).then(|| Sound::File(input.path()))
        } else {
            // A pipe can be read only once.
            let bytes = input.read_bytes()?;
            if !starts_as_recording(&bytes) && !is_named_as_recording(input.path()) {
                return Ok((input.parse(&bytes, None, notices).in_file(input)?, false));
            }
            Some(Sound::Bytes(bytes.into_owned()))
        };
        match sound {
            Some(sound) => {
                let heard = self.0.hear(sound, &input.to_string(), None, notices)?;
                Ok((vec![heard], input.is_file()))
            }
            None => Ok((input.read_transcripts(format, notices)?, false)),
        }
    }
}
