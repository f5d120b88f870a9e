//! What other pods ask of this one. To anyone without their secret, these routes do not exist.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use kickabout_protocol::{ErrorCode, LiveRoom, Offer, OpenRooms, Refusal, TicketRequest};
use serde::Deserialize;

use super::error::{HttpError, not_found};
use super::signalling::{self, Opening};
use super::{App, socket};
use crate::cluster::{Introduction, refusal_header};
use kickabout_core::RoomCode;
use kickabout_core::joining::{Bid, Newcomer};
use kickabout_core::limits::ConnectionQuota;
use kickabout_core::shard::{AdminAct, Trigger};

pub fn router(app: Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route("/ws", get(take_hop))
        .route("/wrtc", post(answer_offer::<Offer>))
        .route("/wt", post(answer_offer::<TicketRequest>))
        .route("/rooms", get(list_rooms))
        .route("/rooms/{code}", get(has_room))
        .route("/open-rooms", get(list_open_rooms))
        .route("/bids/{game}/{player}", get(bid))
        .route("/act", post(act))
        .route_layer(from_fn_with_state(app, require_secret))
}

async fn require_secret(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let shown = request.headers().get(Introduction::SECRET_HEADER);
    // Pods speak directly, so even a secret that has leaked is of no use through the proxy.
    let shown = shown.filter(|_| !request.headers().contains_key("x-forwarded-for"));
    if app.cluster.as_ref().zip(shown).is_some_and(|(all, shown)| all.is_secret(shown.as_bytes())) {
        next.run(request).await
    } else {
        not_found().into_response()
    }
}

#[derive(Deserialize)]
struct Target {
    room: Option<RoomCode>,
}

/// It refuses what it would have to pass on, so that no client goes round in a circle.
async fn take_hop(
    State(app): State<Arc<App>>,
    Query(Target { room }): Query<Target>,
    mut request: Request,
) -> Result<Response, HttpError> {
    let Some(Introduction { address, person: Some(person), hops, members_only }) =
        Introduction::read(request.headers())
    else {
        return Err(not_found());
    };
    match room {
        Some(room) => {
            let player = person.id.clone();
            match app
                .runner
                .ask(room, move |shard, _| shard.vouch(room, &player, members_only))
                .await?
            {
                Err(refusal) if refusal.code != ErrorCode::UnknownRoom => {
                    return Ok((refusal_header(&refusal), HttpError::from(refusal)).into_response());
                }
                verdict => verdict?,
            }
        }
        None if app.runner.takes_rooms().await => {}
        None => return Err(Refusal::pod_full().into()),
    }
    let quota = address
        .map(|address| app.address(address).connect())
        .transpose()?
        .map(ConnectionQuota::new);
    let (response, socket) = socket::accept(&mut request)?;
    tokio::spawn(async move {
        if let Some((socket, _)) = socket.await {
            let newcomer = Newcomer { person, quota, hops };
            app.runner.connect(room, socket, |id| Trigger::Introduced(id, newcomer)).await;
        }
    });
    Ok(response)
}

async fn answer_offer<O: Opening>(
    State(app): State<Arc<App>>,
    Query(Target { room }): Query<Target>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<O::Answer>, HttpError> {
    let client = Introduction::read(&headers).and_then(|introduction| introduction.address);
    let (room, client) = room.zip(client).ok_or_else(not_found)?;
    signalling::answer_here(&app, &room.to_string(), client, O::read(&body)?).await
}

async fn list_rooms(State(app): State<Arc<App>>) -> Result<Json<Vec<LiveRoom>>, HttpError> {
    Ok(Json(app.runner.list_rooms().await?))
}

async fn list_open_rooms(State(app): State<Arc<App>>) -> Result<Json<OpenRooms>, HttpError> {
    Ok(Json(app.runner.open_rooms().await?))
}

async fn bid(
    State(app): State<Arc<App>>,
    Path((game, player)): Path<(String, String)>,
) -> Result<Json<Bid>, HttpError> {
    Ok(Json(app.runner.bid(game, player).await?))
}

async fn has_room(
    State(app): State<Arc<App>>,
    Path(room): Path<RoomCode>,
) -> Result<StatusCode, HttpError> {
    let is_here = app.runner.ask(room, move |shard, _| shard.has_room(room)).await?;
    Ok(if is_here { StatusCode::NO_CONTENT } else { StatusCode::NOT_FOUND })
}

async fn act(
    State(app): State<Arc<App>>,
    Json(act): Json<AdminAct>,
) -> Result<Json<Result<(), Refusal>>, HttpError> {
    Ok(Json(app.cluster.as_ref().ok_or_else(not_found)?.administer_here(act).await))
}
