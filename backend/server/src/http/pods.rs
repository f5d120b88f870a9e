//! What other pods ask of this one. To anyone without their secret, these routes do not exist.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use kickabout_protocol::{Answer, ErrorCode, Refusal, RoomState};
use serde::Deserialize;

use super::error::{HttpError, not_found};
use super::{App, signalling, socket};
use crate::cluster::Introduction;
use crate::limits::Pass;
use crate::room::RoomCode;
use crate::runner::Command;
use crate::shard::{AdminAct, Guest};

pub fn router(app: Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route("/ws", get(take_hop))
        .route("/wrtc", post(answer_offer))
        .route("/rooms", get(list_rooms))
        .route("/rooms/{code}", get(has_room))
        .route("/act", post(act))
        .route_layer(from_fn_with_state(app, require_secret))
}

async fn require_secret(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let shown = request.headers().get(Introduction::SECRET_HEADER);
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

async fn require_room(app: &App, room: RoomCode) -> Result<(), Refusal> {
    let is_here = app.runner.ask(room, move |shard, _| shard.has_room(room)).await?;
    is_here.then_some(()).ok_or_else(RoomCode::unknown)
}

/// It refuses what it would have to pass on, so that no client goes round in a circle.
async fn take_hop(
    State(app): State<Arc<App>>,
    Query(Target { room }): Query<Target>,
    mut request: Request,
) -> Result<Response, HttpError> {
    let Some(Introduction { address, person: Some(person), hops }) =
        Introduction::read(request.headers())
    else {
        return Err(not_found());
    };
    match room {
        Some(room) => require_room(&app, room).await?,
        None if app.runner.takes_rooms().await => {}
        None => return Err(ErrorCode::ServerFull.because("This pod is full.").into()),
    }
    let pass = address.map(|address| app.address(address).connect()).transpose()?.map(Pass::new);
    let (response, socket) = socket::accept(&mut request)?;
    tokio::spawn(async move {
        if let Some((socket, _)) = socket.await {
            let newcomer = Box::new((socket, Guest { person, pass, hops }));
            app.runner.connect(room, |id| Command::Introduced(id, newcomer)).await;
        }
    });
    Ok(response)
}

async fn answer_offer(
    State(app): State<Arc<App>>,
    Query(Target { room }): Query<Target>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<Answer>, HttpError> {
    let client = Introduction::read(&headers).and_then(|introduction| introduction.address);
    let (room, client) = room.zip(client).ok_or_else(not_found)?;
    signalling::answer_here(&app, &room.to_string(), client, signalling::read_offer(&body)?).await
}

async fn list_rooms(State(app): State<Arc<App>>) -> Result<Json<Vec<RoomState>>, HttpError> {
    Ok(Json(app.runner.list_rooms().await?))
}

async fn has_room(
    State(app): State<Arc<App>>,
    Path(room): Path<RoomCode>,
) -> Result<StatusCode, HttpError> {
    require_room(&app, room).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn act(State(app): State<Arc<App>>, Json(act): Json<AdminAct>) -> Json<Result<(), Refusal>> {
    Json(app.runner.administer(act).await)
}
