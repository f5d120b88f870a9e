//! What this pod asks of another. `http/pods.rs` is the other end.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, Request, StatusCode};
use futures_util::future::join_all;
use kickabout_protocol::Refusal;
use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::Cluster;
use kickabout_core::joining::{Destination, LookupResult, RoomLookup};
use kickabout_core::{Person, RoomCode};
use kickabout_transport::Socket;
use kickabout_transport::meters::Seldom;

pub const PREFIX: &str = "/.pod";
const REFUSAL_HEADER: &str = "kickabout-refusal";
/// They count against this pod's address on the other.
const MAX_IDLE_CONNECTIONS: usize = 8;
const HOP_PATIENCE: Duration = Duration::from_secs(1);
const REQUEST_PATIENCE: Duration = Duration::from_secs(3);

/// Whom a pod speaks for. Pods of adjacent releases read this, so give a new field a default.
#[derive(Serialize, Deserialize)]
pub struct Introduction {
    pub address: Option<IpAddr>,
    pub person: Option<Person>,
    /// How many pods the client is behind.
    pub hops: u8,
    pub members_only: bool,
}

impl Introduction {
    pub const SECRET_HEADER: &str = "kickabout-secret";
    const HEADER: &str = "kickabout-client";

    pub fn read(headers: &HeaderMap) -> Option<Introduction> {
        from_header(headers, Self::HEADER)
    }
}

/// A refusal to pass on to the client. A body might not be read with a failed handshake.
pub fn refusal_header(refusal: &Refusal) -> [(&'static str, String); 1] {
    [(REFUSAL_HEADER, to_header(refusal))]
}

/// In hexadecimal, since it may hold a name.
fn to_header(value: &impl Serialize) -> String {
    hex::encode(serde_json::to_vec(value).unwrap_or_default())
}

fn from_header<T: DeserializeOwned>(headers: &HeaderMap, name: &str) -> Option<T> {
    serde_json::from_slice(&hex::decode(headers.get(name)?).ok()?).ok()
}

pub(super) fn client() -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .pool_max_idle_per_host(MAX_IDLE_CONNECTIONS);
    builder.redirect(reqwest::redirect::Policy::none()).timeout(REQUEST_PATIENCE).build()
}

pub(super) fn unanswered(address: &str) -> Refusal {
    static WARNING: Seldom = Seldom::every_minutes(1);
    if WARNING.is_due() {
        tracing::warn!(address, "a pod did not answer; if it is running, check its --peer-addr");
    }
    Refusal::pod_silent()
}

impl Cluster {
    /// `None` if that pod is away, lacks the room, or has no space for a new one.
    pub(super) async fn open_hop(
        &self,
        address: &str,
        lookup: &RoomLookup,
    ) -> LookupResult<Socket> {
        let open = async {
            let request = self.hop_request(address, lookup)?;
            let tcp = TcpStream::connect(address).await.ok()?;
            tcp.set_nodelay(true).ok()?;
            match client_async(request, tcp).await {
                // The other pod sends nothing until it is spoken to, so no bytes are left behind.
                Ok((socket, _)) => Some(Ok(Socket::hop(socket.into_inner().into_std().ok()?))),
                Err(Error::Http(response)) => {
                    from_header(response.headers(), REFUSAL_HEADER).map(Err)
                }
                Err(_) => None,
            }
        };
        timeout(HOP_PATIENCE, open).await.ok().flatten().transpose()
    }

    fn hop_request(&self, address: &str, lookup: &RoomLookup) -> Option<Request<()>> {
        let path = match lookup.request.destination {
            Destination::Existing(room) => format!("ws?room={room}"),
            Destination::New(_) | Destination::AnyOpen(_) => "ws".into(),
        };
        let introduction = Introduction {
            address: lookup.address,
            person: Some(lookup.person.clone()),
            hops: lookup.hops + 1,
            members_only: lookup.members_only,
        };
        let mut request = format!("ws://{address}{PREFIX}/{path}").into_client_request().ok()?;
        let headers = request.headers_mut();
        headers.insert(Introduction::SECRET_HEADER, HeaderValue::try_from(&self.secret).ok()?);
        headers.insert(Introduction::HEADER, to_header(&introduction).try_into().ok()?);
        Some(request)
    }

    /// Each answer with its pod's address. A pod that gives none, or lacks the route, is left out.
    pub async fn ask_others<T: DeserializeOwned>(&self, path: &str) -> Vec<(String, T)> {
        let ask = async |address: String| {
            let response = self.request(Method::GET, &address, path).send().await;
            let answer = response.map_err(|_| unanswered(&address)).ok()?.json().await.ok()?;
            Some((address, answer))
        };
        join_all(self.addresses().into_iter().map(ask)).await.into_iter().flatten().collect()
    }

    /// The pod that has the room, for when the database cannot say.
    pub(super) async fn ask_around(&self, room: RoomCode) -> Option<String> {
        let path = format!("rooms/{room}");
        let ask = async |address: String| {
            let request = self.request(Method::GET, &address, &path).timeout(HOP_PATIENCE);
            request.send().await.ok()?.status().is_success().then_some(address)
        };
        join_all(self.addresses().into_iter().map(ask)).await.into_iter().flatten().next()
    }

    /// The owner's response, whatever it is.
    pub async fn relay_offer(
        &self,
        (owner, route): (&str, &str),
        room: RoomCode,
        client: IpAddr,
        offer: Bytes,
    ) -> Result<(StatusCode, Bytes), Refusal> {
        let introduction =
            Introduction { address: Some(client), person: None, hops: 1, members_only: false };
        let request = self.request(Method::POST, owner, &format!("{route}?room={room}"));
        let request = request.header(Introduction::HEADER, to_header(&introduction)).body(offer);
        let response = request.send().await.map_err(|_| unanswered(owner))?;
        Ok((response.status(), response.bytes().await.map_err(|_| unanswered(owner))?))
    }

    pub(super) fn addresses(&self) -> Vec<String> {
        self.others().iter().map(|pod| pod.address.clone()).collect()
    }

    pub(super) fn request(&self, method: Method, address: &str, path: &str) -> RequestBuilder {
        let url = format!("http://{address}{PREFIX}/{path}");
        self.http.request(method, url).header(Introduction::SECRET_HEADER, &self.secret)
    }
}
