//! What a stranger can have read outside of quinn: a packet's header, the request, and a datagram.

use web_transport_proto::ConnectRequest;

use super::webtransport_wire::{Request, is_quic, read_request, session_key, unwrap, wrap};

pub fn run(bytes: &[u8]) -> bool {
    assert!(session_key(bytes).is_none() || is_quic(bytes));
    assert!(unwrap(bytes).is_none_or(|frame| frame.len() < bytes.len()));
    assert_eq!(unwrap(&wrap(bytes)), Some(bytes));
    matches!(read_request(bytes), Request::Ticket(_))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let request = |url: &str| {
        let mut bytes = Vec::new();
        ConnectRequest::new(url::Url::parse(url).ok()?).encode(&mut bytes).ok().map(|()| bytes)
    };
    ["https://127.0.0.1:10000/00ff", "https://[::1]/a?b"].into_iter().filter_map(request).collect()
}
