//! A server's address, and the ways to reach it: TCP, TLS, HTTP and the WebSocket.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use kickabout_protocol::{Answer, BASE_HEADER, Offer, Ticket, TicketRequest};
use reqwest::header::{HeaderName, HeaderValue, ORIGIN};
use reqwest::{Response, Url, redirect};
use rustls_platform_verifier::ConfigVerifierExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpStream, lookup_host};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{self, ClientConfig};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::{Error, Result};

/// The default, 128 KiB, is allocated for every socket.
const READ_BUFFER_BYTES: usize = 2048;
const MAX_MESSAGE_BYTES: usize = 1 << 20;
const FINDING_PATIENCE: Duration = Duration::from_secs(5);

/// Reading the system's certificates is slow, so it is done once, and never for plain HTTP.
static TLS: LazyLock<std::result::Result<Arc<ClientConfig>, rustls::Error>> =
    LazyLock::new(|| ClientConfig::with_platform_verifier().map(Arc::new));

pub trait Stream: AsyncRead + AsyncWrite + Send + Sync + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Sync + Unpin> Stream for T {}

pub type Socket = WebSocketStream<Box<dyn Stream>>;

/// The two ends of a TCP connection.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub local: SocketAddr,
    pub server: SocketAddr,
}

/// Clones share one HTTP client. No call but `find` has a time limit of its own.
#[derive(Clone)]
pub struct Endpoint {
    /// An origin.
    url: Url,
    /// The path under which the server is, with no slash at its end.
    base: String,
    resolve: Option<IpAddr>,
    sends_origin: bool,
    http: reqwest::Client,
}

impl Endpoint {
    /// The server of any of its pages, such as a room's link. If `url` has a path, the server is
    /// asked where its own root is.
    pub async fn find(url: &str, resolve: Option<IpAddr>) -> Result<Endpoint> {
        let mut endpoint = Endpoint::new(url, resolve)?;
        endpoint.base = endpoint.base_told_at(url).await.unwrap_or_default();
        Ok(endpoint)
    }

    /// `None` if `url` has no path, or if Kickabout does not answer there.
    pub async fn base_told_at(&self, url: &str) -> Option<String> {
        let url = Url::parse(url).ok().filter(|url| url.path() != "/")?;
        let response = self.http.head(url).timeout(FINDING_PATIENCE).send().await.ok()?;
        Some(response.headers().get(BASE_HEADER)?.to_str().ok()?.trim_end_matches('/').into())
    }

    /// At the root of `url`'s host. With `resolve`, its name is not looked up.
    pub fn new(url: &str, resolve: Option<IpAddr>) -> Result<Endpoint> {
        let given = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = given.and_then(|url| Url::parse(&url.origin().ascii_serialization()).ok());
        let url = url.ok_or(Error::BadUrl)?;
        // The WebSocket goes direct, so this does too. An idle connection would cost the server.
        let mut http = reqwest::Client::builder()
            .no_proxy()
            .redirect(redirect::Policy::none())
            .pool_max_idle_per_host(0);
        http = match url.scheme() {
            "https" => http.tls_backend_preconfigured(ClientConfig::clone(&*TLS.clone()?)),
            _ => http.tls_certs_only([]),
        };
        let resolve = resolve.filter(|_| url.domain().is_some());
        if let Some((name, address)) = url.domain().zip(resolve) {
            http = http.resolve(name, SocketAddr::new(address, 0));
        }
        Ok(Endpoint { url, base: String::new(), resolve, sends_origin: false, http: http.build()? })
    }

    /// Sends the `Origin` that the server's own page would.
    pub fn as_page(&self) -> Endpoint {
        Endpoint { sends_origin: true, ..self.clone() }
    }

    /// Such as `https://play.example.org`.
    pub fn origin(&self) -> &str {
        self.url.as_str().trim_end_matches('/')
    }

    /// Such as `https://example.org/games`.
    pub fn root(&self) -> String {
        format!("{}{}", self.origin(), self.base)
    }

    /// A name or an address, without brackets.
    pub fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default().trim_matches(['[', ']'])
    }

    pub fn port(&self) -> u16 {
        self.url.port_or_known_default().unwrap_or_default()
    }

    /// Opens TCP, and for `https` shakes hands.
    pub async fn connect(&self) -> Result<(Box<dyn Stream>, Route)> {
        let addresses: Vec<_> = match self.resolve {
            Some(address) => vec![SocketAddr::new(address, self.port())],
            None => lookup_host((self.host(), self.port())).await.map_err(Error::Lookup)?.collect(),
        };
        let stream = TcpStream::connect(&addresses[..]).await?;
        stream.set_nodelay(true)?;
        let route = Route { local: stream.local_addr()?, server: stream.peer_addr()? };
        if self.url.scheme() == "http" {
            return Ok((Box::new(stream), route));
        }
        let name = ServerName::try_from(self.host().to_owned()).map_err(|_| Error::BadUrl)?;
        let stream = TlsConnector::from(TLS.clone()?).connect(name, stream).await;
        let stream = stream.map_err(|error| error.downcast().map_or_else(Error::Io, Error::Tls))?;
        Ok((Box::new(stream), route))
    }

    pub async fn open_socket(&self) -> Result<(Socket, Route)> {
        let url = format!("{}/ws", self.root().replacen("http", "ws", 1));
        let mut request = url.into_client_request()?;
        request.headers_mut().extend(self.origin_header());
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        let (stream, route) = self.connect().await?;
        Ok((client_async_with_config(request, stream, Some(config)).await?.0, route))
    }

    /// Follows no redirect.
    pub async fn get(&self, path: &str) -> Result<Response> {
        Ok(self.http.get(format!("{}{path}", self.root())).send().await?)
    }

    /// Trades an offer for the SDP of its answer.
    pub async fn signal(&self, room: &str, offer: &Offer) -> Result<String> {
        Ok(self.post::<Answer>("/.wrtc", room, offer).await?.sdp)
    }

    /// Asks for one for WebTransport.
    pub async fn ticket(&self, room: &str, token: &str) -> Result<Ticket> {
        self.post("/.wt", room, &TicketRequest { token: token.into() }).await
    }

    async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        room: &str,
        body: &impl Serialize,
    ) -> Result<T> {
        let mut url = self.url.clone();
        url.set_path(&format!("{}{path}", self.base));
        url.query_pairs_mut().append_pair("room", room);
        let request = self.http.post(url).headers(self.origin_header().into_iter().collect());
        let response = request.json(body).send().await?;
        let status = response.status();
        if !status.is_success() {
            return Err(response.json().await.map_or(Error::Status(status), Error::Refused));
        }
        Ok(response.json().await?)
    }

    fn origin_header(&self) -> Option<(HeaderName, HeaderValue)> {
        let origin = HeaderValue::from_str(self.origin()).ok().filter(|_| self.sends_origin)?;
        Some((ORIGIN, origin))
    }
}
