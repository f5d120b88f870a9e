//! What tests often have a client do, or wait for.

use std::fmt::Debug;

use kickabout_client::{Client, Error};
use kickabout_protocol::{ClientMessage, ErrorCode, MatchOver, ServerMessage, TurnView};

use super::Server;

impl Server {
    /// A new connection of the player who has this token.
    pub async fn returning(&self, name: &str, token: &str) -> Client {
        let mut client = self.client(name).await;
        client.hello(name, Some(token)).await.unwrap();
        client
    }
}

pub async fn next_view(client: &mut Client) -> TurnView {
    let view = |message| match message {
        ServerMessage::View(view) => Some(view),
        _ => None,
    };
    client.wait_for(view).await.unwrap()
}

pub fn as_result(message: ServerMessage) -> Option<MatchOver> {
    match message {
        ServerMessage::MatchOver(over) => Some(over),
        _ => None,
    }
}

pub async fn next_result(client: &mut Client) -> MatchOver {
    client.wait_for(as_result).await.unwrap()
}

pub async fn next_refusal(client: &mut Client) -> ErrorCode {
    refused(client.wait_for(|_| None::<()>).await)
}

/// The code of what must be a refusal.
#[track_caller]
pub fn refused<T: Debug>(outcome: Result<T, Error>) -> ErrorCode {
    match outcome {
        Err(Error::Refused(refusal)) => refusal.code,
        other => panic!("not refused: {other:?}"),
    }
}

pub async fn assert_answers_ping(client: &mut Client) {
    client.send(&ClientMessage::Ping { t: 7.into() }).await.unwrap();
    let pong = |message| matches!(message, ServerMessage::Pong { t, .. } if t == 7.into());
    client.wait_for(|message| pong(message).then_some(())).await.unwrap();
}

pub async fn play_to(client: &mut Client, points: u32) {
    let options = [("points".into(), points.into()), ("win_by".into(), 1.into())].into();
    client.send(&ClientMessage::SetOptions { options }).await.unwrap();
}
