//! Accepts connections. `axum::serve` would hide the TCP stream, which a runner must take over.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

/// It also ends a kept connection that is idle, so it outlasts the 90 s for which Traefik keeps one.
const HEADER_PATIENCE: Duration = Duration::from_secs(100);

pub async fn serve(mut listener: TcpListener, routes: Router) -> Infallible {
    loop {
        // This `accept` waits out errors, such as a lack of file descriptors.
        let (stream, peer) = Listener::accept(&mut listener).await;
        // Without this, small frames wait for one another, and 60 Hz arrives in clumps.
        let _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_PATIENCE)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connection.with_upgrades());
    }
}
