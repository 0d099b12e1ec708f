//! A file in any container to frames of one channel at Whisper's rate.

use std::fs::File;
use std::io::{Cursor, ErrorKind};
use std::path::Path;
use std::sync::LazyLock;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::registry::CodecRegistry;
use symphonia::core::errors::Error as MediaError;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;

use crate::error::time;
use crate::resample::Resampler;
use crate::{Error, FRAME, FRAME_SECONDS, Frame, Notice, RATE};

/// A file whose sound ends this many seconds early is cut short. Lengths are often estimates.
const SHORTFALL: f64 = 2.0;
/// A packet that is due this many seconds later follows a gap, as when a stream drops out.
const GAP: f64 = 0.25;

static CODECS: LazyLock<CodecRegistry> = LazyLock::new(|| {
    let mut codecs = CodecRegistry::new();
    symphonia::default::register_enabled_codecs(&mut codecs);
    codecs.register_audio_decoder::<symphonia_adapter_libopus::OpusDecoder>();
    codecs
});

/// A recording that is decoded as it is heard: WAV, AIFF, CAF, FLAC, MP3, AAC, Ogg, Opus, M4A, MP4,
/// MOV, Matroska or WebM.
pub struct Audio {
    format: Box<dyn FormatReader>,
    track: Track,
    decoder: Box<dyn AudioDecoder>,
    resampler: Option<Resampler>,
    /// Decoded, and not yet in a frame.
    samples: Vec<f32>,
    /// The index of the next frame.
    index: usize,
    /// When the track's clock began. It starts anew in each link of a chained Ogg file.
    origin: f64,
    has_sound: bool,
    is_done: bool,
    pub(crate) notices: Vec<Notice>,
}

impl Audio {
    /// Opens a file, and reads its header.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(Box::new(File::open(path)?))
    }

    /// Takes what a file would hold.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Error> {
        Self::new(Box::new(Cursor::new(bytes)))
    }

    fn new(source: Box<dyn MediaSource>) -> Result<Self, Error> {
        let stream = MediaSourceStream::new(source, Default::default());
        let format = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, Default::default(), Default::default())
            .map_err(|error| Error::Unreadable(error.to_string()))?;
        let (track, decoder) = sound_track(&*format)?;
        let is_sound = |track: &&Track| track.track_type() == Some(TrackType::Audio);
        let tracks = format.tracks().iter().filter(is_sound).count();
        Ok(Self {
            notices: (tracks > 1).then_some(Notice::Tracks(tracks)).into_iter().collect(),
            format,
            track,
            decoder,
            resampler: None,
            samples: Vec::new(),
            index: 0,
            origin: 0.0,
            has_sound: false,
            is_done: false,
        })
    }

    /// How many seconds long it is, if its header says.
    pub fn seconds(&self) -> Option<f64> {
        let duration = self.track.time_base?.calc_duration(self.track.duration?)?;
        Some(self.origin + duration.as_secs_f64()).filter(|&seconds| seconds > 0.0)
    }

    /// How many seconds have been decoded.
    pub(crate) fn position(&self) -> f64 {
        self.index as f64 * FRAME_SECONDS + self.samples.len() as f64 / RATE as f64
    }

    pub(crate) fn next_frame(&mut self) -> Result<Option<Frame>, Error> {
        while self.samples.len() < FRAME && !self.is_done {
            self.read_packet()?;
        }
        if self.samples.is_empty() {
            return if self.has_sound { Ok(None) } else { Err(Error::NoSamples) };
        }
        let mut samples: Vec<f32> = self.samples.drain(..FRAME.min(self.samples.len())).collect();
        samples.resize(FRAME, 0.0);
        self.index += 1;
        Ok(Some(Frame::new(self.index - 1, samples)))
    }

    fn read_packet(&mut self) -> Result<(), Error> {
        match self.format.next_packet() {
            Ok(Some(packet)) if packet.track_id == self.track.id => return self.decode(&packet),
            Ok(Some(_)) => {}
            Ok(None) => self.finish(),
            Err(MediaError::ResetRequired) => {
                (self.track, self.decoder) = sound_track(&*self.format)?;
                self.origin = self.position();
            }
            Err(MediaError::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                self.finish();
            }
            Err(MediaError::IoError(error)) => return Err(error.into()),
            Err(_) => {
                self.note_damage();
                self.finish();
            }
        }
        Ok(())
    }

    fn decode(&mut self, packet: &Packet) -> Result<(), Error> {
        self.skip_to(packet.pts);
        let mut interleaved = Vec::<f32>::new();
        let (rate, channels) = match self.decoder.decode(packet) {
            Ok(sound) if sound.is_empty() => return Ok(()),
            Ok(sound) => {
                sound.copy_to_vec_interleaved(&mut interleaved);
                (sound.spec().rate() as usize, sound.num_planes())
            }
            Err(MediaError::Unsupported(what)) if !self.has_sound => {
                return Err(Error::Codec(what.to_owned()));
            }
            Err(_) => {
                self.note_damage();
                return Ok(());
            }
        };
        if let Some(old) = self.resampler.take_if(|resampler| resampler.rate != rate) {
            old.finish(&mut self.samples);
        }
        let resampler = match &mut self.resampler {
            Some(resampler) => resampler,
            none => none.insert(Resampler::new(rate)?),
        };
        let mean = |samples: &[f32]| samples.iter().sum::<f32>() / channels as f32;
        // A file of floats can hold anything.
        let tame = |sample: f32| if sample.is_finite() { sample.clamp(-4.0, 4.0) } else { 0.0 };
        resampler.push(interleaved.chunks_exact(channels).map(mean).map(tame), &mut self.samples);
        self.has_sound = true;
        Ok(())
    }

    /// Keeps the words' times equal to a player's after damage or a gap.
    fn skip_to(&mut self, due: Timestamp) {
        let Some(due) = self.track.time_base.and_then(|base| base.calc_time(due)) else { return };
        let mut gap = self.origin + due.as_secs_f64() - self.position();
        if gap > GAP {
            self.resampler.take().into_iter().for_each(|it| it.finish(&mut self.samples));
            gap = self.origin + due.as_secs_f64() - self.position();
            self.index += (gap / FRAME_SECONDS).round().clamp(0.0, 1e9) as usize;
        }
    }

    fn note_damage(&mut self) {
        if !self.notices.iter().any(|notice| matches!(notice, Notice::Damaged(_))) {
            self.notices.push(Notice::Damaged(time(self.position())));
        }
    }

    fn finish(&mut self) {
        self.is_done = true;
        self.resampler.take().into_iter().for_each(|it| it.finish(&mut self.samples));
        let end = self.position();
        // A WAV file that was written to a pipe claims the greatest size that it can.
        let is_open_ended = self.track.num_frames.is_some_and(|frames| frames >= (1 << 30) - 64);
        if let Some(expected) = self.seconds().filter(|&it| it > end + SHORTFALL && !is_open_ended)
        {
            self.notices.push(Notice::CutShort { end: time(end), expected: time(expected) });
        }
    }
}

fn sound_track(format: &dyn FormatReader) -> Result<(Track, Box<dyn AudioDecoder>), Error> {
    let track = format.default_track(TrackType::Audio).ok_or(Error::NoTrack)?;
    let codec =
        track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or(Error::NoTrack)?;
    let decoder = CODECS.make_audio_decoder(codec, &Default::default());
    Ok((track.clone(), decoder.map_err(|error| Error::Codec(error.to_string()))?))
}
