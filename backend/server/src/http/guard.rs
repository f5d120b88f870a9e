//! Holds requests to their limits.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use kickabout_protocol::MAX_CLIENT_FRAME_BYTES;

use super::App;
use super::error::{HttpError, body_too_large};
use super::proxy::Visitor;
use crate::limits::{Address, Limit};

impl App {
    /// On the shards' clock.
    pub(super) fn now_ms(&self) -> f64 {
        self.epoch.elapsed().as_secs_f64() * 1000.0
    }

    pub(super) fn address(&self, ip: IpAddr) -> Address {
        self.gate.address(ip, self.now_ms())
    }

    pub(super) fn is_proxy(&self, ip: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.covers(ip.to_canonical()))
    }
}

pub async fn count_request(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    app.address(visitor.address).spend(Limit::Requests, app.now_ms())?;
    Ok(next.run(request).await)
}

/// The time is for the whole body. A time for each piece would let it trickle for ever.
pub async fn read_body(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    let ((parts, body), limits) = (request.into_parts(), app.gate.limits());
    let patience = limits.duration(Limit::RequestSeconds).unwrap_or(Duration::MAX);
    let body = tokio::time::timeout(patience, to_bytes(body, MAX_CLIENT_FRAME_BYTES))
        .await
        .map_err(|_| limits.refuse(Limit::RequestSeconds))?
        .map_err(|_| body_too_large())?;
    Ok(next.run(Request::from_parts(parts, Body::from(body))).await)
}
