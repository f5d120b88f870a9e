//! Accepts connections. `axum::serve` would hide the TCP stream, which a runner must take over.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::routing::get;
use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use kickabout_protocol::Refusal;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use super::error::HttpError;
use super::stream::Stream;
use super::{App, BasePath, layers};
use kickabout_core::limits::Limiter;

/// It outlasts the 90 s for which Traefik keeps an idle connection.
const IDLE_PATIENCE: Duration = Duration::from_secs(100);
/// hyper's default is 408 KiB.
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// Connections that are being told of a limit. Any more are closed untold.
const MAX_REFUSING: usize = 64;
const REFUSING_PATIENCE: Duration = Duration::from_secs(1);

/// Connections are counted in `limiter`.
pub async fn serve(
    mut listener: TcpListener,
    routes: Router,
    app: Arc<App>,
    limiter: Arc<Limiter>,
) -> Infallible {
    let refusing = Arc::new(Semaphore::new(MAX_REFUSING));
    loop {
        // This `accept` waits out errors, such as a lack of file descriptors.
        let (tcp, peer) = Listener::accept(&mut listener).await;
        // Without this, small frames wait for one another, and 60 Hz arrives in clumps.
        let _ = tcp.set_nodelay(true);
        let from_proxy = app.is_proxy(peer.ip());
        let address =
            if from_proxy { limiter.unlisted() } else { limiter.address(peer.ip(), app.now_ms()) };
        match address.connect() {
            Ok(reservation) => {
                let stream = Stream::new(tcp, reservation, from_proxy);
                tokio::spawn(answer(stream, peer, routes.clone(), app.site.base_path.clone()));
            }
            Err(refusal) => {
                if let Ok(permit) = refusing.clone().try_acquire_owned() {
                    tokio::spawn(async move {
                        let _ = tokio::time::timeout(REFUSING_PATIENCE, refuse(tcp, refusal)).await;
                        drop(permit);
                    });
                }
            }
        }
    }
}

async fn answer(
    (stream, has_head): (Stream, Arc<AtomicBool>),
    peer: SocketAddr,
    routes: Router,
    base_path: BasePath,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        has_head.store(true, Relaxed);
        request.extensions_mut().insert(ConnectInfo(peer));
        base_path.strip_from(&mut request);
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE_PATIENCE)
        .max_header_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let _ = connection.with_upgrades().await;
}

/// A full server still passes its probes, or it would be restarted or cut off from its players.
async fn refuse(tcp: TcpStream, refusal: Refusal) {
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get("ok\n"))
        .fallback(move || std::future::ready(HttpError::from(refusal.clone())));
    let routes = layers::with_headers(routes);
    let connection = http1::Builder::new()
        .keep_alive(false)
        .max_header_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(tcp), TowerToHyperService::new(routes));
    let _ = connection.await;
}
