//! Every HTTP route.

mod admin;
mod clubs;
mod error;
mod guard;
mod layers;
mod linking;
mod listener;
mod metrics;
mod open_rooms;
mod origin;
mod page;
mod player;
mod pods;
mod proxy;
mod replays;
mod request;
mod sign_in;
mod signalling;
mod site;
mod socket;
mod stream;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::HeaderName;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use kickabout_game::Registry;
use kickabout_protocol::{BASE_HEADER, Offer, Refusal, TicketRequest};
use tokio::sync::{Semaphore, watch};
use tower_http::set_header::SetResponseHeaderLayer;

use self::error::HttpError;
pub use self::listener::serve;
pub use self::page::Languages;
pub use self::proxy::TrustedProxy;
pub use self::sign_in::SignIn;
pub use self::site::{BasePath, Site};
use crate::cluster::{self, Cluster};
use crate::runner::Handle;
use kickabout_core::identity::TokenKey;
use kickabout_core::limits::Limiter;
use kickabout_core::shard::AdminAct;
use kickabout_store::{Lag, Store, WriterHandle};
use kickabout_transport::udp::webtransport::WebTransport;

/// The database has few connections, and an admin must find one free.
const PUBLIC_READS_AT_ONCE: usize = 2;
/// By then a result has been announced as not stored.
const WRITES_LATE_AFTER: Duration = Duration::from_secs(2);

type Advertised = watch::Receiver<Vec<SocketAddr>>;

pub struct App {
    pub runner: Handle,
    /// `None` on SQLite.
    pub cluster: Option<Arc<Cluster>>,
    pub store: Store,
    pub writer: WriterHandle,
    pub games: Registry,
    pub is_watched: bool,
    pub admin_token: String,
    pub token_key: TokenKey,
    pub listening: SocketAddr,
    /// `None` when UDP is off.
    pub advertised: Option<Advertised>,
    pub webtransport: Option<Arc<WebTransport>>,
    pub proxies: Vec<TrustedProxy>,
    pub site: Site,
    pub languages: Languages,
    pub sign_in: SignIn,
    pub queues: Queues,
    pub limiter: Arc<Limiter>,
    pub epoch: Instant,
}

pub struct Queues {
    /// Offers are answered one at a time, so that a crowd joining leaves the cores to the ticks.
    answering: Arc<Semaphore>,
    reading: Semaphore,
}

impl Default for Queues {
    fn default() -> Queues {
        let reading = Semaphore::new(PUBLIC_READS_AT_ONCE);
        Queues { answering: Arc::new(Semaphore::new(1)), reading }
    }
}

impl App {
    /// On whichever pods it concerns.
    async fn administer(&self, act: AdminAct) -> Result<(), Refusal> {
        match &self.cluster {
            Some(cluster) => cluster.administer(act).await,
            None => self.runner.administer(act).await,
        }
    }
}

pub fn router(app: Arc<App>) -> Router {
    let public = Router::new()
        .route("/ws", get(socket::upgrade))
        .route("/.wrtc", post(signalling::answer::<Offer>))
        .route("/.wt", post(signalling::answer::<TicketRequest>))
        .route("/api/me/cookie", post(player::remember))
        .route_layer(from_fn_with_state(app.clone(), origin::require_own))
        .route("/api/open-rooms", get(open_rooms::list))
        .merge(replays::router(app.clone()))
        .merge(page::router())
        .layer(from_fn_with_state(app.clone(), guard::count_request));
    let routes = public
        .merge(metrics::router().route_layer(from_fn_with_state(app.clone(), admin::require_role)))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .nest(admin::PREFIX, admin::router(app.clone()))
        .nest(cluster::PREFIX, pods::router(app.clone()))
        .method_not_allowed_fallback(error::wrong_method);
    guarded(routes, app)
}

pub fn metrics_router(app: Arc<App>) -> Router {
    guarded(metrics::router(), app)
}

fn guarded(routes: Router<Arc<App>>, app: Arc<App>) -> Router {
    let base = (HeaderName::from_static(BASE_HEADER), app.site.base_path.header());
    layers::around(routes, app.limiter.limits(), app.webtransport.is_some())
        .layer(SetResponseHeaderLayer::overriding(base.0, base.1))
        .with_state(app)
}

/// Play goes on without the database, so late writes fail it only once results are being lost.
async fn ready(State(app): State<Arc<App>>) -> Result<String, HttpError> {
    match app.writer.lag() {
        _ if !app.runner.is_running() => Err(Refusal::stopping().into()),
        Lag { is_full: true, .. } => Err(Refusal::database_silent().into()),
        Lag { age, .. } if age < WRITES_LATE_AFTER => Ok("ok\n".into()),
        Lag { rooms, results, age, .. } => Ok(format!(
            "taking players, but writes are {} s behind (results: {results}, rooms: {rooms})\n",
            age.as_secs()
        )),
    }
}
