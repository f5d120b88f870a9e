//! The figures that the console plots.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use kickabout_protocol::Refusal;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::App;
use crate::http::error::HttpError;
use crate::http::request::{self, Filtered, Params};
use kickabout_store::dates::now_ms;
use kickabout_store::figures::{Activity, Connections, Edges, HeadToHead, Returning};
use kickabout_store::{FilterParams, NamedPlayer};

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(activity))
        .routes(routes!(edge))
        .routes(routes!(connections))
        .routes(routes!(returning))
        .routes(routes!(head_to_head))
}

/// Matches and minutes by day and game
#[utoipa::path(get, path = "/activity", params(FilterParams), responses(
    (status = 200, description = "Days in `tz` with play; the last 30 without `from`", body = Activity),
    (status = 400, description = "A bad filter"),
))]
async fn activity(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
) -> Result<Json<Activity>, HttpError> {
    Ok(Json(app.store.activity(&filter, now_ms()).await?))
}

/// Each seat's or team's share of the wins; `bots=true` counts matches against bots too
#[utoipa::path(get, path = "/edge", params(FilterParams), responses(
    (status = 200, description = "By game and number of sides; the last 90 days without `from`", body = Edges),
    (status = 400, description = "A bad filter"),
))]
async fn edge(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
) -> Result<Json<Edges>, HttpError> {
    Ok(Json(app.store.edges(&filter.with_bots_only_if_asked(), now_ms()).await?))
}

/// Poor connections by player, day and hour
#[utoipa::path(get, path = "/connections", params(FilterParams), responses(
    (status = 200, description = "What pages reported; the last 30 days without `from`", body = Connections),
    (status = 400, description = "A bad filter"),
))]
async fn connections(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
) -> Result<Json<Connections>, HttpError> {
    Ok(Json(app.store.connections(&filter, now_ms()).await?))
}

/// New and returning people by week
#[utoipa::path(get, path = "/returning", params(FilterParams), responses(
    (status = 200, description = "Weeks in `tz` with play; the last 12 without `from`", body = Returning),
    (status = 400, description = "A bad filter"),
))]
async fn returning(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
) -> Result<Json<Returning>, HttpError> {
    Ok(Json(app.store.returning(&filter, now_ms()).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Against {
    /// An id, or a whole name that only one player has; `player` is read in the same way.
    opponent: Option<String>,
}

/// `player` against `opponent`, by day and game
#[utoipa::path(get, path = "/head-to-head", params(FilterParams, Against), responses(
    (status = 200, description = "Days in `tz` on which they met", body = HeadToHead),
    (status = 400, description = "A bad filter, a name that several have, or not two players"),
    (status = 404, description = "No stored match has one of them"),
))]
async fn head_to_head(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
    Params(Against { opponent }): Params<Against>,
) -> Result<Json<HeadToHead>, HttpError> {
    let typed = filter.player().zip(request::given(&opponent));
    let (player, opponent) = typed.ok_or_else(Refusal::not_two_players)?;
    let pair = [one_player(&app, player).await?, one_player(&app, opponent).await?];
    if pair[0].id == pair[1].id {
        return Err(Refusal::not_two_players().into());
    }
    Ok(Json(app.store.head_to_head(&filter, pair, now_ms()).await?))
}

async fn one_player(app: &App, typed: &str) -> Result<NamedPlayer, HttpError> {
    let mut found = app.store.players_called(typed).await?;
    let player = found.pop().ok_or_else(|| Refusal::nobody_called(typed))?;
    if found.is_empty() { Ok(player) } else { Err(Refusal::shared_name(typed).into()) }
}
