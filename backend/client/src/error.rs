use kickabout_protocol::Refusal;
use tokio_rustls::rustls;
use tokio_tungstenite::tungstenite;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the server's address must look like http://HOST:PORT or https://HOST")]
    BadUrl,
    #[error("the server's name cannot be looked up: {0}")]
    Lookup(#[source] std::io::Error),
    #[error("TLS: {0}")]
    Tls(#[from] rustls::Error),
    #[error("the answer was {0}")]
    Status(reqwest::StatusCode),
    #[error("the server refused: {0}")]
    Refused(Refusal),
    #[error("timed out waiting for {0}")]
    Timeout(&'static str),
    #[error("the connection is closed")]
    Closed,
    #[error("there is no data channel")]
    NoChannel,
    #[error("the server's answer cannot be used")]
    BadAnswer,
    #[error("WebSocket: {0}")]
    WebSocket(#[from] tungstenite::Error),
    #[error("signalling: {0}")]
    Signalling(#[from] reqwest::Error),
    #[error("WebRTC: {0}")]
    WebRtc(#[from] str0m::RtcError),
    #[error("WebTransport: {0}")]
    WebTransport(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    pub fn is_bad_certificate(&self) -> bool {
        matches!(self, Error::Tls(rustls::Error::InvalidCertificate(_)))
    }
}
