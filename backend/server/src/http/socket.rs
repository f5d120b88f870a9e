//! `/ws`: the handshake, after which the socket goes to a runner.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::body::Body;
use axum::extract::{Query, Request, State};
use axum::response::Response;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use kickabout_protocol::ErrorCode;
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::App;
use super::error::HttpError;
use crate::effect::ConnectionId;
use crate::websocket::Socket;

#[derive(Deserialize)]
struct Hint {
    room: String,
}

pub async fn upgrade(
    State(app): State<Arc<App>>,
    mut request: Request,
) -> Result<Response, HttpError> {
    let response = create_response_with_body(&request, Body::empty).map_err(|error| {
        ErrorCode::BadRequest.because(format!("This address takes only WebSockets. {error}."))
    })?;
    let hint = Query::<Hint>::try_from_uri(request.uri()).ok();
    let room = hint.and_then(|hint| hint.room.parse().ok());
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        if let Some(socket) = unwrap_socket(upgrade).await {
            let id = ConnectionId(app.next_connection.fetch_add(1, Ordering::Relaxed));
            app.runner.connect(id, socket, room).await;
        }
    });
    Ok(response)
}

/// `None` if the client has gone already.
async fn unwrap_socket(upgrade: OnUpgrade) -> Option<Socket> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    Some(Socket::new(parts.io.into_inner().into_std().ok()?, parts.read_buf.to_vec()))
}
