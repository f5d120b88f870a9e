//! MessagePack framing, the same on both transports.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};

use crate::Refusal;

pub const MAX_CLIENT_FRAME_BYTES: usize = 64 * 1024;

/// The library's default is deep enough to overflow the stack.
const MAX_DEPTH: usize = 16;
/// Enough for a chat line.
const USUAL_BYTES: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Frame<'a, Message> {
    Message(Message),
    /// The content of a `bin`: an `INPUT` or a `GAME_STATE`, for the netcode to read.
    Realtime(&'a [u8]),
}

pub fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Result<Frame<'_, Message>, Refusal> {
    let mut rest = bytes;
    if let Ok(length) = rmp::decode::read_bin_len(&mut rest) {
        let whole = rest.len() == length as usize;
        return if whole { Ok(Frame::Realtime(rest)) } else { Err(Refusal::bad_frame()) };
    }
    // Serde would also take an array, with the fields by position.
    rmp::decode::read_map_len(&mut &*bytes).map_err(|_| Refusal::bad_frame())?;
    let mut deserializer = rmp_serde::Deserializer::from_read_ref(bytes);
    deserializer.set_max_depth(MAX_DEPTH);
    Message::deserialize(&mut deserializer)
        .map(Frame::Message)
        .map_err(|error| Refusal::unreadable_message(&format!("{:.200}", error.to_string())))
}

/// A whole number that a client puts on a message, to know the answer to it.
pub type Ref = Number;

/// Read apart from its message, so that a refusal of a malformed one can still carry it.
pub fn decode_ref(bytes: &[u8]) -> Result<Option<Ref>, Refusal> {
    #[derive(Deserialize)]
    struct Marked {
        r#ref: Option<Value>,
    }
    match decode(bytes) {
        Ok(Frame::Message(Marked { r#ref: Some(value) })) => match value {
            // Some encoders write every number as a float.
            Value::Number(number) if number.as_f64().is_some_and(|n| n.fract() == 0.0) => {
                Ok(Some(number))
            }
            _ => Err(Refusal::bad_ref()),
        },
        _ => Ok(None),
    }
}

pub fn encode_with_ref(message: &impl Serialize, r#ref: Option<&Ref>) -> Vec<u8> {
    #[derive(Serialize)]
    struct Marked<'a, Message> {
        #[serde(flatten)]
        message: &'a Message,
        r#ref: &'a Ref,
    }
    r#ref.map_or_else(|| encode(message), |r#ref| encode(&Marked { message, r#ref }))
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut frame = Vec::with_capacity(USUAL_BYTES);
    // Sound: writing to a Vec cannot fail, and no message has a fallible `Serialize`.
    rmp_serde::encode::write_named(&mut frame, message).expect("messages always serialise");
    frame
}

pub fn encode_realtime(payload: &[u8]) -> Vec<u8> {
    // With no room to spare, it becomes `Bytes` without another allocation.
    let header_bytes = if payload.len() < 256 { 2 } else { 3 };
    let mut frame = Vec::with_capacity(payload.len() + header_bytes);
    // Sound: writing to a Vec cannot fail.
    rmp::encode::write_bin(&mut frame, payload).expect("a Vec takes every write");
    frame
}
