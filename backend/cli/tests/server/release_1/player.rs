//! A client that knows only what the manual said of the protocol at release 1.

use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::harness::{PATIENCE, Server};

pub struct Player {
    socket: SplitSink<WebSocketStream<MaybeTlsStream<TcpStream>>, Message>,
    frames: mpsc::UnboundedReceiver<Value>,
    /// Reads all the time, so that the server's pings are answered.
    reader: JoinHandle<()>,
    /// The last `VIEW` that was read in this match.
    pub view: Value,
}

/// Made of the name, so that a player's id is the same in every run.
pub fn token(name: &str) -> String {
    format!("{:0<64}", hex(name.as_bytes()))
}

pub fn hello(name: &str) -> Value {
    json!({"type": "HELLO", "name": name, "token": token(name)})
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}

/// A `bin` and the socket's closing are given a `type` too.
fn decode(message: Message) -> Option<Value> {
    Some(match message {
        Message::Binary(frame) => match &frame[..] {
            [0xc4, _, bytes @ ..] | [0xc5, _, _, bytes @ ..] => {
                json!({"type": "GAME_STATE", "bytes": bytes})
            }
            map => rmp_serde::from_slice(map).unwrap(),
        },
        Message::Close(close) => json!({"type": "CLOSE", "code": u16::from(close?.code)}),
        _ => return None,
    })
}

impl Player {
    pub async fn connect(server: &Server) -> Player {
        let (socket, mut stream) = connect_async(server.websocket_url()).await.unwrap().0.split();
        let (sender, frames) = mpsc::unbounded_channel();
        let reader = tokio::spawn(async move {
            while let Some(Ok(message)) = stream.next().await {
                let _ = decode(message).map(|frame| sender.send(frame));
            }
        });
        Player { socket, frames, reader, view: Value::Null }
    }

    pub async fn named(server: &Server, name: &str) -> Player {
        let mut player = Player::connect(server).await;
        player.ask(&hello(name), "WELCOME").await;
        player
    }

    pub async fn send(&mut self, message: &Value) {
        self.send_frame(rmp_serde::to_vec(message).unwrap()).await;
    }

    pub async fn send_frame(&mut self, frame: Vec<u8>) {
        self.socket.send(Message::binary(frame)).await.unwrap();
    }

    pub async fn ask(&mut self, message: &Value, answer: &str) -> Value {
        self.send(message).await;
        self.next_of(answer).await
    }

    pub async fn next(&mut self) -> Value {
        let frame = self.frames.recv().await.expect("the connection ended");
        if frame["type"] == "VIEW" {
            self.view = frame.clone();
        } else if frame["type"] == "MATCH_OVER" {
            self.view = Value::Null;
        }
        frame
    }

    /// Passes over frames of other types, which later releases may add.
    pub async fn next_of(&mut self, kind: &str) -> Value {
        let search = async {
            loop {
                let frame = self.next().await;
                if frame["type"] == kind {
                    return frame;
                }
                assert!(frame["type"] != "ERROR", "{frame} came in place of {kind}");
            }
        };
        timeout(PATIENCE, search).await.unwrap_or_else(|_| panic!("no {kind} came"))
    }

    /// Reads all that the server has sent so far.
    pub async fn catch_up(&mut self) {
        self.ask(&json!({"type": "PING", "t": 0}), "PONG").await;
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.reader.abort();
    }
}
