//! Holds requests to their limits.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use super::App;
use super::error::HttpError;
use super::proxy::Visitor;
use kickabout_core::limits::{Address, Limit};

impl App {
    /// On the shards' clock.
    pub(super) fn now_ms(&self) -> f64 {
        self.epoch.elapsed().as_secs_f64() * 1000.0
    }

    pub(super) fn address(&self, ip: IpAddr) -> Address {
        self.limiter.address(ip, self.now_ms())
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
