//! A sound file, decoded.

use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;

/// Six minutes of stereo at 44.1 kHz.
const MOST_SAMPLES: usize = 32_000_000;

pub struct Recording {
    pub rate: u32,
    channels: usize,
    samples: Vec<i16>,
}

fn wav(bytes: &[u8]) -> Result<Recording, hound::Error> {
    let mut reader = hound::WavReader::new(bytes)?;
    let spec = reader.spec();
    let samples: Result<_, _> = match spec.sample_format {
        hound::SampleFormat::Float => reader
            .samples::<f32>()
            .take(MOST_SAMPLES + 1)
            .map(|sample| Ok((sample? * 32767.0) as i16))
            .collect(),
        hound::SampleFormat::Int => {
            let scale = (16.0 - f32::from(spec.bits_per_sample)).exp2();
            let scaled = |sample: i32| (sample as f32 * scale) as i16;
            reader.samples().take(MOST_SAMPLES + 1).map(|sample| sample.map(scaled)).collect()
        }
    };
    Ok(Recording { rate: spec.sample_rate, channels: spec.channels.into(), samples: samples? })
}

fn ogg(bytes: &[u8]) -> Result<Recording, lewton::VorbisError> {
    let (mut reader, mut samples) = (OggStreamReader::new(Cursor::new(bytes))?, Vec::new());
    while let Some(packet) = reader.read_dec_packet_itl()?.filter(|_| samples.len() <= MOST_SAMPLES) {
        samples.extend(packet);
    }
    let header = reader.ident_hdr;
    Ok(Recording { rate: header.audio_sample_rate, channels: header.audio_channels.into(), samples })
}

impl Recording {
    pub fn decode(bytes: &[u8]) -> Result<Recording, String> {
        let recording = match bytes.starts_with(b"OggS") {
            true => ogg(bytes).map_err(|error| error.to_string())?,
            false => wav(bytes).map_err(|error| error.to_string())?,
        };
        match recording.samples.len() {
            count if count > MOST_SAMPLES => Err(format!("it has more than {MOST_SAMPLES} samples")),
            count if recording.rate == 0 || !(1..=count).contains(&recording.channels) => {
                Err("it is empty".into())
            }
            _ => Ok(recording),
        }
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels
    }

    /// The left and the right at a frame, or between two. It is silent past the end.
    pub fn at(&self, frame: f64) -> [f32; 2] {
        [0, 1].map(|channel: usize| {
            let sample = |frame: usize| {
                let sample = self.samples.get(frame * self.channels + channel.min(self.channels - 1));
                f32::from(sample.copied().unwrap_or(0)) / 32768.0
            };
            let (before, after) = (sample(frame as usize), sample(frame as usize + 1));
            before + (after - before) * frame.fract() as f32
        })
    }
}
