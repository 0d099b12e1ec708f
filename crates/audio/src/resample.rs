//! One channel at any rate to Whisper's, as a stream.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler as _};

use crate::{Error, RATE};

/// Rates outside these come from a damaged header.
const RATES: std::ops::RangeInclusive<usize> = 1_000..=768_000;
const CHUNK: usize = 4096;

pub(crate) struct Resampler {
    pub rate: usize,
    /// `None` if the rate is already right.
    fft: Option<Fft<f32>>,
    waiting: Vec<f32>,
    /// How many samples have come in.
    taken: usize,
    /// How many have come out of `fft`, which begins with its delay.
    made: usize,
}

impl Resampler {
    pub fn new(rate: usize) -> Result<Self, Error> {
        let refuse = || Error::Codec(format!("{rate} samples a second"));
        if !RATES.contains(&rate) {
            return Err(refuse());
        }
        let fft = (rate != RATE).then(|| Fft::new(rate, RATE, CHUNK, 1, FixedSync::Both));
        let fft = fft.transpose().map_err(|_| refuse())?;
        Ok(Self { rate, fft, waiting: Vec::new(), taken: 0, made: 0 })
    }

    pub fn push(&mut self, samples: impl ExactSizeIterator<Item = f32>, out: &mut Vec<f32>) {
        self.taken += samples.len();
        if self.fft.is_none() {
            return out.extend(samples);
        }
        self.waiting.extend(samples);
        self.convert(out);
    }

    /// Gives what is still waiting, or inside the filter.
    pub fn finish(mut self, out: &mut Vec<f32>) {
        let Some(fft) = &self.fft else { return };
        self.waiting.resize(self.waiting.len() + 2 * fft.input_frames_max(), 0.0);
        self.convert(out);
    }

    fn convert(&mut self, out: &mut Vec<f32>) {
        let Some(fft) = &mut self.fft else { return };
        let (size, delay) = (fft.input_frames_next(), fft.output_delay());
        let end = delay + (self.taken as u64 * RATE as u64 / self.rate as u64) as usize;
        for chunk in self.waiting.chunks_exact(size) {
            let input = InterleavedSlice::new(chunk, 1, size).expect("the chunk has that size");
            let made = fft.process(&input, None).expect("the chunk is as asked for").take_data();
            let place = |at: usize| at.saturating_sub(self.made).min(made.len());
            out.extend_from_slice(&made[place(delay)..place(end)]);
            self.made += made.len();
        }
        self.waiting.drain(..self.waiting.len() / size * size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_length_and_its_phase() {
        let tone = |rate: usize| {
            (0..rate).map(move |at| {
                (std::f64::consts::TAU * 313.0 * at as f64 / rate as f64).sin() as f32
            })
        };
        for rate in [8_000, 16_000, 22_050, 44_100, 48_000] {
            let (mut resampler, mut out) = (Resampler::new(rate).unwrap(), Vec::new());
            for packet in tone(rate).collect::<Vec<_>>().chunks(1152) {
                resampler.push(packet.iter().copied(), &mut out);
            }
            resampler.finish(&mut out);
            assert_eq!(out.len(), RATE, "{rate}");
            let errors = out.iter().zip(tone(RATE)).map(|(a, b)| (a - b).abs());
            // Half a sample's shift at this pitch is 0.06.
            assert!(errors.skip(200).take(RATE - 400).all(|error| error < 0.13), "{rate}");
        }
    }
}
