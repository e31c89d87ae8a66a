//! A sound file, decoded.

use std::io::Cursor;

use symphonia::core::codecs::audio::AudioDecoderOptions;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;

/// Six minutes of stereo at 44.1 kHz.
const MOST_SAMPLES: usize = 32_000_000;

pub struct Recording {
    pub rate: u32,
    channels: usize,
    samples: Vec<i16>,
}

/// A program that writes a WAV file to a pipe cannot know its length, and states one at least this great.
const UNKNOWN_LENGTH: u64 = 1 << 27;

/// WAV in any of its usual encodings, or Ogg Vorbis. It stops soon after [`MOST_SAMPLES`].
fn read(bytes: &[u8]) -> Result<Recording, Error> {
    let mut bytes = bytes.to_vec();
    // Many programs get the length of the whole file wrong, and nothing needs it.
    if let [b'R', b'I', b'F', b'F', a, b, c, d, ..] = &mut bytes[..] {
        [*a, *b, *c, *d] = u32::MAX.to_le_bytes();
    }
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut file = symphonia::default::get_probe().probe(
        &Hint::new(),
        source,
        Default::default(),
        Default::default(),
    )?;
    let track = file.default_track(TrackType::Audio);
    let (track, codec) = track
        .and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?)))
        .ok_or(Error::Unsupported("it holds no sound"))?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(codec, &AudioDecoderOptions::default())?;
    let (id, states_length) = (track.id, track.num_frames.is_some_and(|frames| frames < UNKNOWN_LENGTH));
    let (mut recording, mut piece) = (Recording { rate: 0, channels: 0, samples: Vec::new() }, Vec::new());
    while recording.samples.len() <= MOST_SAMPLES {
        let packet = match file.next_packet() {
            Ok(Some(packet)) if packet.track_id == id => packet,
            Ok(Some(_)) => continue,
            // Of several Ogg streams in a row, the first is played.
            Ok(None) | Err(Error::ResetRequired) => break,
            Err(Error::IoError(_)) if !states_length => break,
            Err(error) => return Err(error),
        };
        let decoded = decoder.decode(&packet)?;
        (recording.rate, recording.channels) = (decoded.spec().rate(), decoded.spec().channels().count());
        decoded.copy_to_vec_interleaved::<i16>(&mut piece);
        recording.samples.extend(&piece);
    }
    Ok(recording)
}

impl Recording {
    pub fn decode(bytes: &[u8]) -> Result<Recording, String> {
        let recording = read(bytes).map_err(|error| error.to_string())?;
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
