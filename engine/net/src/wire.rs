//! Messages as bytes: JSON, or a zero byte and then deflated JSON.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;

const DEFLATED: u8 = 0;
/// Shorter messages would hardly shrink.
const WORTH_DEFLATING: usize = 200;
const EFFORT: u8 = 3;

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
    [&[DEFLATED][..], &miniz_oxide::deflate::compress_to_vec(&json, EFFORT)].concat()
}

pub(crate) fn unpack(bytes: &[u8], most: usize) -> Result<Cow<'_, [u8]>, Malformed> {
    match bytes {
        _ if bytes.len() > most => Err(Malformed::TooLarge(most)),
        [DEFLATED, deflated @ ..] => match miniz_oxide::inflate::decompress_to_vec_with_limit(deflated, most)
        {
            Ok(json) => Ok(json.into()),
            Err(error) if error.output.len() >= most => Err(Malformed::TooLarge(most)),
            Err(_) => Err(Malformed::Damaged),
        },
        _ => Ok(bytes.into()),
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
pub(crate) fn line(text: &str, what: &str, most: usize) -> Result<String, String> {
    let text = text.trim();
    if text.chars().count() > most {
        Err(format!("{what} may have at most {most} characters."))
    } else if text.chars().any(is_control) {
        Err(format!("{what} may not hold control characters."))
    } else {
        Ok(text.to_owned())
    }
}
