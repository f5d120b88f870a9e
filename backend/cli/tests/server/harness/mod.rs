#[path = "../../../../../xtask/src/cable.rs"]
mod cable;
mod postgres;
mod relay;
mod server;
mod viewer;

use std::time::Duration;

use kickabout_client::Client;
use kickabout_protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};

pub use cable::Cable;
pub(crate) use postgres::on_each_database;
pub use postgres::{Kind, fresh_postgres_url};
pub use relay::{Fault, Relay};
pub use server::{ADMIN_TOKEN, Server, binary, failed_start, release_1_binary};
pub use viewer::Viewer;

/// Reached only by a test that fails, so it can be generous to a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(40);

pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap()
}

/// The code of a 4xx, which must come as JSON with a message.
pub async fn refusal(response: reqwest::Response) -> ErrorCode {
    assert!(response.status().is_client_error(), "{}", response.status());
    let Refusal { code, message, .. } = response.json().await.unwrap();
    assert!(!message.is_empty());
    code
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
