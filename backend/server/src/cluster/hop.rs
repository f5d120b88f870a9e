//! What this pod asks of another. `http/pods.rs` is the other end.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use futures_util::future::join_all;
use kickabout_protocol::{ErrorCode, Refusal, RoomState};
use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, Serialize};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::{Cluster, Place};
use crate::room::{Person, RoomCode};
use crate::shard::{AdminAct, Goal, Quest};
use crate::telemetry::Seldom;
use crate::websocket::Socket;

pub const PREFIX: &str = "/.pod";
const HOP_PATIENCE: Duration = Duration::from_secs(1);
const REQUEST_PATIENCE: Duration = Duration::from_secs(3);

/// Whom a pod speaks for. Pods of adjacent releases read this, so give a new field a default.
#[derive(Serialize, Deserialize)]
pub struct Introduction {
    pub address: Option<IpAddr>,
    pub person: Option<Person>,
    /// How many pods the client is behind.
    pub hops: u8,
}

impl Introduction {
    pub const SECRET_HEADER: &str = "kickabout-secret";
    const HEADER: &str = "kickabout-client";

    pub fn read(headers: &HeaderMap) -> Option<Introduction> {
        serde_json::from_slice(&hex::decode(headers.get(Self::HEADER)?).ok()?).ok()
    }

    /// In hexadecimal, since it holds a name.
    fn header(&self) -> String {
        hex::encode(serde_json::to_vec(self).unwrap_or_default())
    }
}

pub(super) fn client() -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder().no_proxy().tls_certs_only([]);
    builder.redirect(reqwest::redirect::Policy::none()).timeout(REQUEST_PATIENCE).build()
}

pub(super) fn unanswered(address: &str) -> Refusal {
    static WARNING: Seldom = Seldom::every_minutes(1);
    if WARNING.is_due() {
        tracing::warn!(address, "a pod did not answer; if it is running, check its --peer-addr");
    }
    ErrorCode::Unavailable.because("Another server did not answer. Try again in a moment.")
}

impl Cluster {
    /// `None` if that pod is away, lacks the room, or has no space for a new one.
    pub(super) async fn open_hop(&self, address: &str, quest: &Quest) -> Option<Socket> {
        let path = match quest.errand.goal {
            Goal::Join(room) => format!("ws?room={room}"),
            Goal::Create(_) => "ws".into(),
        };
        let person = Some(quest.person.clone());
        let introduction = Introduction { address: quest.address, person, hops: quest.hops + 1 };
        let mut request = format!("ws://{address}{PREFIX}/{path}").into_client_request().ok()?;
        let headers = request.headers_mut();
        headers.insert(Introduction::SECRET_HEADER, HeaderValue::try_from(&self.secret).ok()?);
        headers.insert(Introduction::HEADER, introduction.header().try_into().ok()?);
        let open = async {
            let tcp = TcpStream::connect(address).await.ok()?;
            tcp.set_nodelay(true).ok()?;
            // The other pod sends nothing until it is spoken to, so no bytes are left behind.
            let (socket, _) = client_async(request, tcp).await.ok()?;
            Some(Socket::hop(socket.into_inner().into_std().ok()?))
        };
        timeout(HOP_PATIENCE, open).await.ok()?
    }

    /// The pod that has the room, for when the database cannot say.
    pub(super) async fn ask_around(&self, room: RoomCode, most: usize) -> Option<String> {
        let path = format!("rooms/{room}");
        let ask = async |address: String| {
            let request = self.request(Method::GET, &address, &path).timeout(HOP_PATIENCE);
            request.send().await.ok()?.status().is_success().then_some(address)
        };
        join_all(self.addresses().into_iter().take(most).map(ask))
            .await
            .into_iter()
            .flatten()
            .next()
    }

    /// The owner's response, whatever it is.
    pub async fn relay_offer(
        &self,
        owner: &str,
        room: RoomCode,
        client: IpAddr,
        offer: Bytes,
    ) -> Result<(StatusCode, Bytes), Refusal> {
        let introduction = Introduction { address: Some(client), person: None, hops: 1 };
        let request = self.request(Method::POST, owner, &format!("wrtc?room={room}"));
        let request = request.header(Introduction::HEADER, introduction.header()).body(offer);
        let response = request.send().await.map_err(|_| unanswered(owner))?;
        Ok((response.status(), response.bytes().await.map_err(|_| unanswered(owner))?))
    }

    /// Those of a pod that does not answer are left out.
    pub async fn rooms_elsewhere(&self) -> Vec<RoomState> {
        let list = async |address: String| {
            let rooms =
                async { self.request(Method::GET, &address, "rooms").send().await?.json().await };
            rooms.await.map_err(|_| unanswered(&address)).unwrap_or(Vec::new())
        };
        join_all(self.addresses().into_iter().map(list)).await.concat()
    }

    async fn act_at(&self, address: &str, act: &AdminAct) -> Result<(), Refusal> {
        let result = async {
            self.request(Method::POST, address, "act").json(act).send().await?.json().await
        };
        result.await.map_err(|_| unanswered(address))?
    }

    /// On the pod that has its room, or on all.
    pub async fn administer(self: &Arc<Self>, act: AdminAct) -> Result<(), Refusal> {
        if let Some(room) = act.room() {
            return match self.locate(room).await? {
                Place::Here => self.runners.administer(act).await,
                Place::At(owner) => self.act_at(&owner, &act).await,
            };
        }
        self.runners.administer(act.clone()).await?;
        let addresses = self.addresses();
        let results = join_all(addresses.iter().map(|address| self.act_at(address, &act))).await;
        // A pod reads the bans that it missed, and a second announcement would be worse than none.
        let must_reach_all = matches!(act, AdminAct::Erase(_));
        results.into_iter().filter(|_| must_reach_all).collect()
    }

    fn addresses(&self) -> Vec<String> {
        self.others().iter().map(|pod| pod.address.clone()).collect()
    }

    fn request(&self, method: Method, address: &str, path: &str) -> RequestBuilder {
        let url = format!("http://{address}{PREFIX}/{path}");
        self.http.request(method, url).header(Introduction::SECRET_HEADER, &self.secret)
    }
}
