//! What players may read of history: a replay or an event by its id, and their own matches.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use kickabout_protocol::Refusal;
use serde_json::{Value, json};

use super::error::HttpError;
use super::player::Reader;
use super::proxy::Visitor;
use super::request::{Id, refuse_nul};
use super::{App, clubs, linking};
use kickabout_core::limits::Limit;

const RECENT_MATCHES: u32 = 20;

pub fn router(app: Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route("/api/replays/{id}", get(replay))
        .route("/api/events/{id}", get(event))
        .route("/api/me/matches", get(own_matches))
        .merge(clubs::router())
        .merge(linking::router())
        .route_layer(from_fn(refuse_nul))
        .route_layer(from_fn_with_state(app, limit_reads))
}

async fn limit_reads(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    app.address(visitor.address).spend(Limit::Replays, app.now_ms())?;
    app.writer.catch_up().await;
    let _permit = app.queues.reading.acquire().await;
    Ok(next.run(request).await)
}

/// A running match is not in history, so its seed and hidden hands cannot be read here.
async fn replay(State(app): State<Arc<App>>, Id(id): Id) -> Result<Json<Value>, HttpError> {
    let record = app.store.replay_record(&id).await?.ok_or_else(Refusal::unknown_replay)?;
    Ok(Json(json!({
        "match": record.stored.without_room(),
        "rules_version": record.rules_version,
        "judging_version": record.judging_version,
        "seed": hex::encode(record.setup.seed),
        "options": record.setup.options,
        "log": hex::encode(record.log),
        "texts": record.texts,
    })))
}

async fn event(State(app): State<Arc<App>>, Id(id): Id) -> Result<Json<Value>, HttpError> {
    Ok(Json(app.store.find_event(&id).await?.ok_or_else(Refusal::unknown_event)?.to_json()))
}

async fn own_matches(
    State(app): State<Arc<App>>,
    reader: Reader,
) -> Result<Json<Value>, HttpError> {
    let player = reader.0.ok_or_else(Refusal::no_player_token)?;
    let matches = app.store.matches_of(&player, RECENT_MATCHES).await?;
    Ok(Json(json!({"player": player, "matches": matches})))
}
