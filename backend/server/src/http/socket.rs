//! `/ws`: a task for each WebSocket, which carries frames to and from the runner.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use bytes::Bytes;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use kickabout_protocol::{MAX_CLIENT_FRAME_BYTES, Refusal, ServerMessage, encode};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::App;
use super::error::HttpError;
use crate::effect::ConnectionId;
use crate::runner::{Command, Handle};
use crate::telemetry::METRICS;

/// Browsers answer these by themselves, even in a tab whose timers are stopped.
const PING_EVERY: Duration = Duration::from_secs(5);
const MAX_SILENCE: Duration = Duration::from_secs(15);
const CLOSE_PATIENCE: Duration = Duration::from_secs(1);
/// The default, 128 KiB, is allocated for every socket.
const READ_BUFFER_BYTES: usize = 1024;

enum Ending {
    Gone,
    TooLarge,
    /// The runner dropped it, for being slow or because the server is stopping.
    Dismissed,
}

pub async fn upgrade(
    State(app): State<Arc<App>>,
    request: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, HttpError> {
    let request = request?
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_CLIENT_FRAME_BYTES)
        .max_message_size(MAX_CLIENT_FRAME_BYTES);
    Ok(request.on_upgrade(|socket| serve(socket, app)))
}

async fn serve(socket: WebSocket, app: Arc<App>) {
    let _open = app.sockets.subscribe();
    let id = ConnectionId(app.next_connection.fetch_add(1, Ordering::Relaxed));
    let frames = app.runner.connect(id).await;
    let (mut sink, mut stream) = socket.split();
    let opened = Instant::now();
    let ending = tokio::select! {
        ending = read(&mut stream, id, &app.runner, opened) => ending,
        ending = write(&mut sink, frames, opened) => ending.unwrap_or(Ending::Gone),
    };
    app.runner.send(Command::Disconnected(id)).await;
    let _ = timeout(CLOSE_PATIENCE, close(sink, ending, app.runner.is_running())).await;
}

async fn read(
    stream: &mut SplitStream<WebSocket>,
    id: ConnectionId,
    runner: &Handle,
    opened: Instant,
) -> Ending {
    while let Ok(message) = timeout(MAX_SILENCE, stream.next()).await {
        let Some(message) = message else { return Ending::Gone };
        match message {
            Ok(Message::Binary(frame)) => runner.send(Command::Frame(id, frame)).await,
            // Text is never a valid frame, and the dispatcher says so.
            Ok(Message::Text(text)) => runner.send(Command::Frame(id, text.into())).await,
            Ok(Message::Pong(stamp)) => {
                let sent = stamp[..].try_into().map(u64::from_be_bytes).map(Duration::from_micros);
                if let Some(round_trip) =
                    sent.ok().and_then(|sent| opened.elapsed().checked_sub(sent))
                {
                    METRICS.round_trip.websocket.record(round_trip);
                }
            }
            Ok(Message::Ping(_)) => {}
            Ok(Message::Close(_)) => return Ending::Gone,
            Err(error) => {
                let error = error.into_inner();
                let too_large =
                    matches!(error.downcast_ref(), Some(tungstenite::Error::Capacity(_)));
                return if too_large { Ending::TooLarge } else { Ending::Gone };
            }
        }
    }
    runner.send(Command::WentSilent(id)).await;
    Ending::Gone
}

async fn write(
    sink: &mut SplitSink<WebSocket, Message>,
    mut frames: mpsc::Receiver<Bytes>,
    opened: Instant,
) -> Option<Ending> {
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let first = tokio::select! {
            frame = frames.recv() => match frame {
                Some(frame) => Message::Binary(frame),
                None => return Some(Ending::Dismissed),
            },
            _ = pings.tick() => Message::Ping((opened.elapsed().as_micros() as u64).to_be_bytes().to_vec().into()),
        };
        let batch = async {
            sink.feed(first).await?;
            for frame in (0..frames.len()).map_while(|_| frames.try_recv().ok()) {
                sink.feed(Message::Binary(frame)).await?;
            }
            sink.flush().await
        };
        timeout(MAX_SILENCE, batch).await.ok()?.ok()?;
    }
}

async fn close(
    mut sink: SplitSink<WebSocket, Message>,
    ending: Ending,
    server_running: bool,
) -> Result<(), axum::Error> {
    let goodbye =
        |code, reason: &str| Message::Close(Some(CloseFrame { code, reason: reason.into() }));
    match ending {
        Ending::Gone => sink.close().await,
        Ending::Dismissed if server_running => {
            sink.send(goodbye(close_code::AGAIN, "too slow")).await
        }
        Ending::Dismissed => sink.send(goodbye(close_code::RESTART, "restarting")).await,
        Ending::TooLarge => {
            sink.feed(Message::binary(encode(&ServerMessage::Error(Refusal::frame_too_large()))))
                .await?;
            sink.send(goodbye(close_code::SIZE, "frame too large")).await?;
            // Closing with the rest of the frame unread sends a reset, which could overtake these.
            std::future::pending().await
        }
    }
}
