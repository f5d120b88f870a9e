//! `POST /.wrtc`: one offer in, one answer out.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use kickabout_protocol::{Answer, Offer, Refusal};
use serde::Deserialize;

use super::App;
use super::error::HttpError;
use super::proxy::Visitor;
use crate::cluster::{Cluster, Place, hide_the_time};
use kickabout_core::RoomCode;
use kickabout_core::limits::Limit;
use kickabout_transport::meters::Seldom;
use kickabout_transport::udp::{self, Allowance, is_public};

#[derive(Deserialize)]
pub struct Target {
    room: String,
}

pub async fn answer(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    target: Result<Query<Target>, QueryRejection>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, HttpError> {
    let (Query(Target { room }), body, client) = (target?, body?, visitor.address);
    let offer = read_offer(&body)?;
    if let (Some(cluster), Ok(room), Some(_)) =
        (&app.cluster, room.parse(), app.token_key.read(&offer.token))
        && let Some(response) = relay(&app, cluster, room, client, body).await?
    {
        return Ok(response);
    }
    Ok(answer_here(&app, &room, client, offer).await?.into_response())
}

/// `None` if the room is here or nowhere.
async fn relay(
    app: &App,
    cluster: &Arc<Cluster>,
    room: RoomCode,
    client: IpAddr,
    offer: Bytes,
) -> Result<Option<Response>, Refusal> {
    let (address, started) = (app.address(client), tokio::time::Instant::now());
    let (_pending, guess) = (address.offer()?, address.reserve_guess(app.now_ms()));
    if let Place::At(owner) = cluster.locate(room).await? {
        let (status, body) = cluster.relay_offer(&owner, room, client, offer).await?;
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

pub(super) fn read_offer(body: &[u8]) -> Result<Offer, Refusal> {
    serde_json::from_slice(body).map_err(|_| Refusal::bad_offer_body())
}

pub(super) async fn answer_here(
    app: &App,
    room: &str,
    client: IpAddr,
    Offer { token, sdp }: Offer,
) -> Result<Json<Answer>, HttpError> {
    let advertised = app.advertised.as_ref().ok_or_else(Refusal::udp_off)?.borrow().clone();
    // A malformed token is named first, whatever the room.
    let room = app.token_key.require(&token).and(room.parse())?;
    let address = app.address(client);
    let pending = address.offer()?;
    let connection = app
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
    let permit = app.answering.clone().acquire_owned().await;
    // hyper drops this future if the client hangs up, and the work goes on: it must keep the permit.
    let work = move || {
        let _permit = permit;
        udp::answer(&sdp, &advertised)
    };
    let (mut peer, sdp) =
        tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::offer_unreadable())??;
    peer.allowance = Allowance::new(app.limiter.limits(), Some(pending), Instant::now());
    app.runner.add_channel(room, connection, peer).await;
    Ok(Json(Answer { sdp }))
}
