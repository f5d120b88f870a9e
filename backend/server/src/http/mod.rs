//! Every HTTP route.

mod admin;
mod error;
mod listener;
mod metrics;
mod origin;
mod page;
mod proxy;
mod replays;
mod request;
mod signalling;
mod socket;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderValue, header};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use kickabout_protocol::{ErrorCode, MAX_CLIENT_FRAME_BYTES};
use tokio::sync::{Semaphore, watch};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

use self::error::HttpError;
pub use self::listener::serve;
pub use self::proxy::TrustedProxy;
use crate::runner::Handle;
use crate::store::Store;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const BODY_PATIENCE: Duration = Duration::from_secs(10);

pub struct App {
    runner: Handle,
    store: Store,
    admin_token: String,
    /// `None` when UDP is off.
    advertised: Option<watch::Receiver<Vec<SocketAddr>>>,
    proxies: Vec<TrustedProxy>,
    next_connection: AtomicU64,
    /// Offers are answered one at a time, so that a crowd joining leaves the cores to the ticks.
    answering: Semaphore,
}

impl App {
    pub fn new(
        runner: Handle,
        store: Store,
        admin_token: String,
        advertised: Option<watch::Receiver<Vec<SocketAddr>>>,
        proxies: Vec<TrustedProxy>,
    ) -> Arc<App> {
        let (next_connection, answering) = (AtomicU64::new(1), Semaphore::new(1));
        Arc::new(App {
            runner,
            store,
            admin_token,
            advertised,
            proxies,
            next_connection,
            answering,
        })
    }
}

pub fn router(app: Arc<App>) -> Router {
    let set =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Router::new()
        .route("/ws", get(socket::upgrade))
        .route("/.wrtc", post(signalling::answer))
        .route_layer(from_fn_with_state(app.clone(), origin::require_own))
        .merge(metrics::router().route_layer(from_fn_with_state(app.clone(), admin::require_token)))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .nest(admin::PREFIX, admin::router(app.clone()))
        .merge(replays::router())
        .merge(page::router())
        .method_not_allowed_fallback(error::wrong_method)
        .layer(DefaultBodyLimit::max(MAX_CLIENT_FRAME_BYTES))
        .layer(RequestBodyTimeoutLayer::new(BODY_PATIENCE))
        .layer(set(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
        .layer(set(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(app)
}

pub fn metrics_router(app: Arc<App>) -> Router {
    metrics::router().with_state(app)
}

async fn ready(State(app): State<Arc<App>>) -> Result<&'static str, HttpError> {
    if app.runner.is_running() {
        Ok("ok\n")
    } else {
        Err(ErrorCode::Unavailable.because("The server is stopping.").into())
    }
}
