//! Messages as bytes: JSON, or a mark and then deflated JSON.

use std::borrow::Cow;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::{DeflateDecoder, DeflateEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;

/// Marks a message that is deflated on its own.
const ALONE: u8 = 0;
/// Marks one that carries on the connection's stream, and so refers to those before it.
const STREAMED: u8 = 1;
/// Every flush ends with these bytes, so they are not sent.
const FLUSHED: [u8; 4] = [0, 0, 0xff, 0xff];
/// Shorter messages would hardly shrink on their own.
const WORTH_DEFLATING: usize = 200;
const EFFORT: Compression = Compression::new(5);

/// Why bytes are not a message.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("a message may be at most {} KiB", .0 >> 10)]
    TooLarge(usize),
    #[error("a compressed message is damaged")]
    Damaged,
    #[error("that is not a message of this protocol: {0:.200}")]
    Unknown(String),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    pack(json(message))
}

/// Reads a message that is at most `most` bytes, both as it came and inflated.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], most: usize) -> Result<T, Malformed> {
    parse(&unpack(bytes, most)?)
}

pub(crate) fn json(message: &impl Serialize) -> Vec<u8> {
    // Every key of the protocol is text, so this cannot fail.
    serde_json::to_vec(message).unwrap_or_default()
}

pub(crate) fn pack(json: Vec<u8>) -> Vec<u8> {
    if json.len() < WORTH_DEFLATING {
        return json;
    }
    Writer::default().deflate(ALONE, &json)
}

pub(crate) fn unpack(bytes: &[u8], most: usize) -> Result<Cow<'_, [u8]>, Malformed> {
    match bytes {
        _ if bytes.len() > most => Err(Malformed::TooLarge(most)),
        [ALONE, deflated @ ..] => Ok(Reader::new(most).inflate(deflated)?.into()),
        _ => Ok(bytes.into()),
    }
}

/// The sending end of a stream. The steps of a match are much alike, so each shrinks to what is new in it.
pub struct Writer(DeflateEncoder<Vec<u8>>);

impl Default for Writer {
    fn default() -> Self {
        Self(DeflateEncoder::new(Vec::new(), EFFORT))
    }
}

impl Writer {
    pub fn write(&mut self, json: &[u8]) -> Vec<u8> {
        self.deflate(STREAMED, json)
    }

    fn deflate(&mut self, mark: u8, json: &[u8]) -> Vec<u8> {
        // Writing to memory cannot fail.
        let _ = self.0.write_all(json).and_then(|()| self.0.flush());
        let deflated = std::mem::take(self.0.get_mut());
        [&[mark], deflated.strip_suffix(&FLUSHED).unwrap_or(&deflated)].concat()
    }
}

/// The receiving end of a stream. It reads other messages too, and each connection needs a new one.
pub struct Reader(DeflateDecoder<Bounded>);

impl Reader {
    /// A message may be `most` bytes, both as it came and inflated.
    pub fn new(most: usize) -> Self {
        Self(DeflateDecoder::new(Bounded { bytes: Vec::new(), most }))
    }

    pub fn read<T: DeserializeOwned>(&mut self, bytes: &[u8]) -> Result<T, Malformed> {
        let most = self.0.get_ref().most;
        match bytes {
            [STREAMED, deflated @ ..] if bytes.len() <= most => parse(&self.inflate(deflated)?),
            _ => decode(bytes, most),
        }
    }

    fn inflate(&mut self, deflated: &[u8]) -> Result<Vec<u8>, Malformed> {
        let written = self.0.write_all(&[deflated, &FLUSHED].concat()).and_then(|()| self.0.flush());
        let Bounded { bytes, most } = self.0.get_mut();
        let json = std::mem::take(bytes);
        match written {
            Ok(()) => Ok(json),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(Malformed::TooLarge(*most)),
            Err(_) => Err(Malformed::Damaged),
        }
    }
}

struct Bounded {
    bytes: Vec<u8>,
    most: usize,
}

impl Write for Bounded {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.most {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Malformed> {
    serde_json::from_slice(json).map_err(|error| Malformed::Unknown(error.to_string()))
}

/// Whether a character could steer a terminal, break a line or turn the text round.
fn is_control(each: char) -> bool {
    each.is_control() || matches!(each, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A peer's text, made safe to show or log. Line breaks stay.
pub fn printable(text: &str) -> String {
    text.chars().map(|each| if is_control(each) && each != '\n' { '\u{fffd}' } else { each }).collect()
}

/// Trims one line of a person's text, or says why it will not do.
pub(crate) fn line(text: &str, what: &str, most: usize) -> Result<String, Refusal> {
    let text = text.trim();
    if text.chars().count() > most {
        Err(format!("{what} may have at most {most} characters.").into())
    } else if text.chars().any(is_control) {
        Err(format!("{what} may not hold control characters.").into())
    } else {
        Ok(text.to_owned())
    }
}
