//! The little of QUIC and HTTP/3 that is read and written here, and not by quinn.

use web_transport_proto::http::StatusCode;
use web_transport_proto::{
    ConnectError, ConnectRequest, ConnectResponse, Setting, Settings, VarInt,
};

/// Begins every connection id of one session.
pub type SessionKey = [u8; 8];

/// A browser's request is under 300.
const MAX_REQUEST_BYTES: usize = 4096;
/// Each datagram names its session's stream. A connection may open one, so that is stream 0.
const FIRST_STREAM: u8 = 0;
/// As numbered since draft 13, which Safari asks for.
const WT_MAX_SESSIONS: Setting = Setting(VarInt::from_u32(0x14e9_cd29));

/// By the first byte, as in RFC 9443.
pub fn is_quic(datagram: &[u8]) -> bool {
    matches!(datagram.first(), Some(64..=127 | 192..=255))
}

/// `None` for the long headers of a handshake.
pub fn session_key(datagram: &[u8]) -> Option<SessionKey> {
    match datagram {
        [64..=127, connection_id @ ..] => connection_id.first_chunk().copied(),
        _ => None,
    }
}

/// The whole of the server's control stream.
pub fn settings() -> Vec<u8> {
    let (mut settings, mut bytes) = (Settings::default(), Vec::new());
    settings.enable_webtransport(1);
    settings.insert(WT_MAX_SESSIONS, VarInt::from_u32(1));
    settings.encode(&mut bytes);
    bytes
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Unfinished,
    Malformed,
    Ticket(String),
}

pub fn read_request(mut bytes: &[u8]) -> Request {
    let has_room = bytes.len() < MAX_REQUEST_BYTES;
    match ConnectRequest::decode(&mut bytes) {
        Ok(request) => Request::Ticket(request.url.path().trim_start_matches('/').into()),
        Err(ConnectError::UnexpectedEnd) if has_room => Request::Unfinished,
        Err(_) => Request::Malformed,
    }
}

pub fn response(status: StatusCode) -> Result<Vec<u8>, ConnectError> {
    let mut bytes = Vec::new();
    ConnectResponse::new(status).encode(&mut bytes).map(|()| bytes)
}

pub fn wrap(message: &[u8]) -> Vec<u8> {
    [&[FIRST_STREAM], message].concat()
}

pub fn unwrap(mut datagram: &[u8]) -> Option<&[u8]> {
    let stream = VarInt::decode(&mut datagram).ok()?;
    (stream.into_inner() == u64::from(FIRST_STREAM)).then_some(datagram)
}
