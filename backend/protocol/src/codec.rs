//! MessagePack framing, the same on both transports.

use serde::Serialize;
use serde::de::DeserializeOwned;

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

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("A frame must be one MessagePack map with a type, or one bin.")]
    Shape,
    #[error("The message cannot be read: {0:.200}.")]
    Content(String),
}

pub fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Result<Frame<'_, Message>, DecodeError> {
    let mut rest = bytes;
    if let Ok(length) = rmp::decode::read_bin_len(&mut rest) {
        let whole = rest.len() == length as usize;
        return if whole { Ok(Frame::Realtime(rest)) } else { Err(DecodeError::Shape) };
    }
    // Serde would also take an array, with the fields by position.
    rmp::decode::read_map_len(&mut &*bytes).map_err(|_| DecodeError::Shape)?;
    let mut deserializer = rmp_serde::Deserializer::from_read_ref(bytes);
    deserializer.set_max_depth(MAX_DEPTH);
    Message::deserialize(&mut deserializer)
        .map(Frame::Message)
        .map_err(|error| DecodeError::Content(error.to_string()))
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
