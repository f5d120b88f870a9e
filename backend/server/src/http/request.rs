//! Reading the parts of a request, with refusals as JSON.

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use kickabout_protocol::Refusal;
use serde::de::DeserializeOwned;

use super::App;
use super::error::HttpError;
use kickabout_store::{Filter, FilterParams};
use std::sync::Arc;

const DEFAULT_LIMIT: u32 = 50;
const MAX_LIMIT: u32 = 500;

/// For a proxy that takes `Authorization` for itself.
pub const TOKEN_HEADER: &str = "x-kickabout-token";

pub fn bearer(headers: &HeaderMap) -> Option<&[u8]> {
    let own = headers.get(TOKEN_HEADER).map(HeaderValue::as_bytes);
    let own = own.map(|value| after_scheme(value).unwrap_or(value));
    own.or_else(|| after_scheme(headers.get(header::AUTHORIZATION)?.as_bytes()))
}

fn after_scheme(value: &[u8]) -> Option<&[u8]> {
    let (scheme, token) = value.split_at_checked(7)?;
    scheme.eq_ignore_ascii_case(b"bearer ").then(|| token.trim_ascii())
}

pub fn cookie<'a>(headers: &'a HeaderMap, wanted: &str) -> Option<&'a str> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut pairs =
        lines.flat_map(|line| line.split(';')).filter_map(|it| it.trim().split_once('='));
    pairs.find(|&(name, _)| name == wanted).map(|(_, value)| value)
}

/// PostgreSQL's text cannot hold one.
pub async fn refuse_nul(request: Request, next: Next) -> Result<Response, HttpError> {
    if request.uri().path_and_query().is_some_and(|target| target.as_str().contains("%00")) {
        return Err(Refusal::nul_in_address().into());
    }
    Ok(next.run(request).await)
}

/// The one parameter in a route's path.
pub struct Id(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Id, HttpError> {
        Ok(Id(Path::from_request_parts(parts, state).await?.0))
    }
}

pub struct Params<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Params<T>, HttpError> {
        Ok(Params(Query::try_from_uri(&parts.uri)?.0))
    }
}

/// The filter in a query.
pub struct Filtered(pub Filter);

impl FromRequestParts<Arc<App>> for Filtered {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Filtered, HttpError> {
        let Query(params) = Query::<FilterParams>::try_from_uri(&parts.uri)?;
        Ok(Filtered(Filter::new(&params, app.store.known_games(&app.games).await?)?))
    }
}

/// No body counts as `{}`.
pub fn read_json<T: DeserializeOwned>(body: Result<Bytes, BytesRejection>) -> Result<T, HttpError> {
    let body = body?;
    let unreadable = |error: serde_json::Error| Refusal::unreadable_body(&error.to_string());
    Ok(serde_json::from_slice(if body.is_empty() { b"{}" } else { &body }).map_err(unreadable)?)
}

/// An empty value counts as unset.
pub fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

/// One above the most is lowered to it.
pub fn limit(value: &Option<String>) -> Result<u32, Refusal> {
    match given(value).map(str::parse::<u64>) {
        None => Ok(DEFAULT_LIMIT),
        Some(Ok(limit @ 1..)) => Ok(limit.min(MAX_LIMIT.into()) as u32),
        Some(_) => Err(Refusal::bad_limit(MAX_LIMIT)),
    }
}
