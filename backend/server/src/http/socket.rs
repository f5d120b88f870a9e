//! `/ws`: the handshake, after which the socket goes to a runner.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{ConnectInfo, Query, Request, State};
use axum::response::Response;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use kickabout_protocol::Refusal;
use serde::Deserialize;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::App;
use super::error::HttpError;
use super::proxy::Visitor;
use super::stream::Stream;
use kickabout_core::identity::Credential;
use kickabout_core::limits::{ConnectionQuota, Reservation};
use kickabout_core::shard::Trigger;
use kickabout_transport::Socket;

#[derive(Deserialize)]
struct Hint {
    room: String,
}

pub async fn upgrade(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    visitor: Visitor,
    mut request: Request,
) -> Result<Response, HttpError> {
    let (response, socket) = accept(&mut request)?;
    let hint = Query::<Hint>::try_from_uri(request.uri()).ok();
    let room = hint.and_then(|hint| hint.room.parse().ok());
    // A proxy's connection has counted against no address so far.
    let behind_proxy = app.is_proxy(peer.ip()).then(|| app.address(visitor.address).connect());
    let behind_proxy = behind_proxy.transpose()?;
    let cookie = || app.cookie_token(request.headers()).map(Credential::Cookie);
    let credential = visitor.user.map(|user| Credential::SignedIn(user.person)).or_else(cookie);
    tokio::spawn(async move {
        if let Some((socket, direct)) = socket.await {
            let quota = ConnectionQuota::new(behind_proxy.unwrap_or(direct));
            app.runner.connect(room, socket, |id| Trigger::Connected(id, quota, credential)).await;
        }
    });
    Ok(response)
}

/// The socket is ready once the response has been sent.
pub(super) fn accept(
    request: &mut Request,
) -> Result<(Response, impl Future<Output = Option<(Socket, Reservation)>> + use<>), HttpError> {
    let response = create_response_with_body(request, Body::empty)
        .map_err(|error| Refusal::not_a_websocket(&error.to_string()))?;
    Ok((response, unwrap_socket(hyper::upgrade::on(request))))
}

/// `None` if the client has gone already.
async fn unwrap_socket(upgrade: OnUpgrade) -> Option<(Socket, Reservation)> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<Stream>>().ok()?;
    let Stream { tcp, reservation, .. } = parts.io.into_inner();
    Some((Socket::new(tcp.into_std().ok()?, parts.read_buf.to_vec()), reservation))
}
