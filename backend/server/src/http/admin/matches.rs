//! Searching, reading and exporting stored matches.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, TryStreamExt, stream};
use kickabout_game::Options;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::App;
use crate::http::error::{HttpError, not_found};
use crate::http::request::{self, Filtered, Id, Params};
use kickabout_store::export::{self, Chunks};
use kickabout_store::{Cursor, FilterParams, NetcodeRow, StoredMatch};

const CSV: &str = "text/csv; charset=utf-8";

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(list_matches))
        .routes(routes!(export_csv))
        .routes(routes!(export_players))
        .routes(routes!(export_jsonl))
        .routes(routes!(show_match))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    /// 50 by default, and 500 at most.
    #[param(value_type = Option<u32>)]
    pub limit: Option<String>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Page {
    matches: Vec<StoredMatch>,
    /// Null on the last page.
    #[schema(required)]
    next: Option<String>,
}

/// Search matches, newest first
#[utoipa::path(get, path = "/matches", params(FilterParams, Paging), responses(
    (status = 200, description = "A page", body = Page),
    (status = 400, description = "A bad filter, limit or cursor"),
))]
async fn list_matches(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
    Params(paging): Params<Paging>,
) -> Result<Json<Page>, HttpError> {
    let cursor = request::given(&paging.cursor).map(str::parse::<Cursor>).transpose()?;
    let limit = request::limit(&paging.limit)?;
    let (matches, next) = app.store.matches(&filter, cursor, limit).await?;
    Ok(Json(Page { matches, next: next.map(|cursor| cursor.to_string()) }))
}

/// Export matches as CSV
#[utoipa::path(get, path = "/matches.csv", params(FilterParams), responses(
    (status = 200, description = "A row for each match", body = String, content_type = "text/csv"),
    (status = 400, description = "A bad filter"),
))]
async fn export_csv(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
) -> Result<Response, HttpError> {
    let chunks = export::csv(app.store.clone(), filter, &app.games).await?;
    download(chunks, CSV, "matches.csv").await
}

/// Export matches for a spreadsheet, with times in `tz`
#[utoipa::path(get, path = "/players.csv", params(FilterParams), responses(
    (status = 200, description = "A row for each player of each match", body = String, content_type = "text/csv"),
    (status = 400, description = "A bad filter"),
))]
async fn export_players(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
) -> Result<Response, HttpError> {
    download(export::players_csv(app.store.clone(), filter), CSV, "players.csv").await
}

/// Export matches as JSON Lines
#[utoipa::path(get, path = "/matches.jsonl", params(FilterParams), responses(
    (status = 200, description = "A line for each match", body = String, content_type = "application/x-ndjson"),
    (status = 400, description = "A bad filter"),
))]
async fn export_jsonl(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
) -> Result<Response, HttpError> {
    download(export::jsonl(app.store.clone(), filter), "application/x-ndjson", "matches.jsonl")
        .await
}

/// The first chunk is read before the status is sent, so a database that is away gives a 503. A
/// later failure breaks the connection, so a part is never taken for the whole.
async fn download(mut chunks: Chunks, kind: &str, name: &str) -> Result<Response, HttpError> {
    let first = chunks.try_next().await?;
    let rest = chunks.inspect_err(|error| tracing::error!(%error, "an export was cut short"));
    let body = stream::iter(first.map(Ok)).chain(rest).map_ok(|chunk| chunk.bytes);
    let disposition = format!("attachment; filename=\"{name}\"");
    let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)];
    Ok((headers, Body::from_stream(body)).into_response())
}

#[derive(Serialize, ToSchema)]
struct MatchDetail {
    #[serde(flatten)]
    summary: StoredMatch,
    #[schema(value_type = Object)]
    options: Options,
    rules_version: i64,
    judging_version: i64,
    /// For each `seat` and set of `flags`, the means that the page reported over `seconds`.
    #[schema(value_type = Vec<Object>)]
    netcode: Vec<NetcodeRow>,
}

/// One match in detail
#[utoipa::path(get, path = "/matches/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The match", body = MatchDetail),
    (status = 404, description = "No such match is stored"),
))]
async fn show_match(
    State(app): State<Arc<App>>,
    Id(id): Id,
) -> Result<Json<MatchDetail>, HttpError> {
    let record = app.store.replay_record(&id).await?.ok_or_else(not_found)?;
    Ok(Json(MatchDetail {
        summary: record.stored,
        options: record.setup.options,
        rules_version: record.rules_version,
        judging_version: record.judging_version,
        netcode: app.store.netcode(&id).await?,
    }))
}
