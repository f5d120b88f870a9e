//! The admin API, behind its bearer token.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, Request, State};
use axum::http::header;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use kickabout_protocol::ErrorCode;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::App;
use super::error::{HttpError, not_found};
use crate::store::{Cursor, NetcodeRow, StoredMatch};

const DEFAULT_PAGE: u32 = 50;
const MAX_PAGE: u32 = 500;

pub fn router(app: Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route("/matches", get(list))
        .route("/matches/{id}", get(show))
        .fallback(async || not_found())
        .layer(from_fn_with_state(app, require_token))
}

async fn require_token(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let value =
        request.headers().get(header::AUTHORIZATION).map_or(&[][..], |value| value.as_bytes());
    let token =
        value.split_at_checked(7).filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer "));
    if token.is_some_and(|(_, token)| token.trim_ascii().ct_eq(app.admin_token.as_bytes()).into()) {
        return next.run(request).await;
    }
    let refusal =
        ErrorCode::Unauthorized.because("Send the admin token as Authorization: Bearer TOKEN.");
    ([(header::WWW_AUTHENTICATE, "Bearer")], HttpError::from(refusal)).into_response()
}

#[derive(Deserialize)]
struct Paging {
    limit: Option<u32>,
    cursor: Option<String>,
}

#[derive(Serialize)]
struct Page {
    matches: Vec<StoredMatch>,
    next: Option<String>,
}

async fn list(
    State(app): State<Arc<App>>,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<Page>, HttpError> {
    let Query(Paging { limit, cursor }) = paging?;
    let bad_cursor =
        |()| ErrorCode::BadRequest.because("The cursor must be the next of an earlier page.");
    let cursor = cursor.map(|text| text.parse::<Cursor>()).transpose().map_err(bad_cursor)?;
    let limit = limit.unwrap_or(DEFAULT_PAGE).clamp(1, MAX_PAGE);
    let (matches, next) = app.store.matches(cursor, limit).await?;
    Ok(Json(Page { matches, next: next.map(|cursor| cursor.to_string()) }))
}

#[derive(Serialize)]
struct Detail {
    #[serde(flatten)]
    summary: StoredMatch,
    netcode: Vec<NetcodeRow>,
}

async fn show(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
) -> Result<Json<Detail>, HttpError> {
    let summary = app.store.find_match(&id).await?.ok_or_else(not_found)?;
    Ok(Json(Detail { summary, netcode: app.store.netcode(&id).await?.rows() }))
}
