//! `POST /.wrtc` and `POST /.wt`: one request in, and one answer out that opens a way over UDP.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use kickabout_protocol::{Answer, Offer, Refusal, Ticket, TicketRequest};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::App;
use super::error::HttpError;
use super::proxy::Visitor;
use crate::cluster::{Cluster, Place, hide_the_time};
use kickabout_core::RoomCode;
use kickabout_core::limits::{Limit, Reservation};
use kickabout_transport::meters::Seldom;
use kickabout_transport::udp::{Allowance, Owner, is_public, webrtc};

#[derive(Deserialize)]
pub struct Target {
    room: String,
}

/// A member's request for a way over UDP.
pub trait Opening: DeserializeOwned + Send {
    /// Among pods.
    const ROUTE: &str;
    const UNREADABLE: fn() -> Refusal;
    type Answer: Serialize;

    fn token(&self) -> &str;

    fn open(
        self,
        app: &App,
        granted: Granted,
    ) -> impl Future<Output = Result<Self::Answer, Refusal>> + Send;

    fn read(body: &[u8]) -> Result<Self, Refusal> {
        serde_json::from_slice(body).map_err(|_| Self::UNREADABLE())
    }
}

pub struct Granted {
    owner: Owner,
    pending: Reservation,
    advertised: Vec<SocketAddr>,
}

pub async fn answer<O: Opening>(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    target: Result<Query<Target>, QueryRejection>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, HttpError> {
    let (Query(Target { room }), body, client) = (target?, body?, visitor.address);
    let offer = O::read(&body)?;
    if let (Some(cluster), Ok(room), Some(_)) =
        (&app.cluster, room.parse(), app.token_key.read(offer.token()))
        && let Some(response) = relay(&app, cluster, (O::ROUTE, room), client, body).await?
    {
        return Ok(response);
    }
    Ok(answer_here(&app, &room, client, offer).await?.into_response())
}

/// `None` if the room is here or nowhere.
async fn relay(
    app: &App,
    cluster: &Arc<Cluster>,
    (route, room): (&str, RoomCode),
    client: IpAddr,
    offer: Bytes,
) -> Result<Option<Response>, Refusal> {
    let (address, started) = (app.address(client), tokio::time::Instant::now());
    let (_pending, guess) = (address.offer()?, address.reserve_guess(app.now_ms()));
    if let Place::At(owner) = cluster.locate(room).await? {
        let (status, body) = cluster.relay_offer((&owner, route), room, client, offer).await?;
        // Only a member's offer is ever answered.
        if guess.is_some() || status.is_success() {
            return Ok(Some((status, [(CONTENT_TYPE, "application/json")], body).into_response()));
        }
    }
    if guess.is_some() || app.runner.ask(room, move |shard, _| shard.has_room(room)).await? {
        return Ok(None);
    }
    hide_the_time(started).await;
    Err(address.limits().refuse(Limit::WrongCodes))
}

pub(super) async fn answer_here<O: Opening>(
    app: &App,
    room: &str,
    client: IpAddr,
    offer: O,
) -> Result<Json<O::Answer>, HttpError> {
    let advertised = app.advertised.as_ref().ok_or_else(Refusal::udp_off)?.borrow().clone();
    let token = offer.token().to_owned();
    // A malformed token is named first, whatever the room.
    let room: RoomCode = app.token_key.require(&token).and(room.parse())?;
    let address = app.address(client);
    let pending = address.offer()?;
    let id = app
        .runner
        .ask(room, move |shard, now| shard.authorise_offer(room, &token, Some(&address), now.ms))
        .await??;
    static WARNING: Seldom = Seldom::every_minutes(60);
    let out_of_reach = is_public(client) && !advertised.iter().any(|to| is_public(to.ip()));
    if out_of_reach && WARNING.is_due() {
        tracing::warn!(
            %client,
            "a player on the internet was offered only private addresses; give --advertise the public name or address"
        );
    }
    let owner = Owner { shard: room.shard(app.runner.shards()), id };
    Ok(Json(offer.open(app, Granted { owner, pending, advertised }).await?))
}

impl Opening for Offer {
    const ROUTE: &str = "wrtc";
    const UNREADABLE: fn() -> Refusal = Refusal::bad_offer_body;
    type Answer = Answer;

    fn token(&self) -> &str {
        &self.token
    }

    async fn open(self, app: &App, granted: Granted) -> Result<Answer, Refusal> {
        let Granted { owner, pending, advertised } = granted;
        let allowance = Allowance::new(app.limiter.limits(), Some(pending), Instant::now());
        let permit = app.queues.answering.clone().acquire_owned().await;
        // hyper drops this future if the client hangs up, and the work goes on: it must keep the permit.
        let work = move || {
            let _permit = permit;
            webrtc::answer(&self.sdp, &advertised, allowance)
        };
        let (peer, sdp) =
            tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::offer_unreadable())??;
        app.runner.add_peer(owner, peer).await;
        Ok(Answer { sdp })
    }
}

impl Opening for TicketRequest {
    const ROUTE: &str = "wt";
    const UNREADABLE: fn() -> Refusal = Refusal::bad_ticket_body;
    type Answer = Ticket;

    fn token(&self) -> &str {
        &self.token
    }

    async fn open(self, app: &App, granted: Granted) -> Result<Ticket, Refusal> {
        let webtransport = app.webtransport.as_ref().ok_or_else(Refusal::webtransport_off)?;
        webtransport.issue(granted.owner, granted.pending, &granted.advertised)
    }
}
