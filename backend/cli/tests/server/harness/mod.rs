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

pub const WEBTRANSPORT: &[&str] = &["--webtransport", "on"];

/// WebTransport if the server offers it, as the page does, and otherwise a data channel.
pub async fn open_udp(client: &mut Client, room: &str) {
    if !client.identity.webtransport {
        return client.open_channel(room).await.unwrap();
    }
    let link = client.ask_for_webtransport(room).await.unwrap();
    client.start_channel(link);
    client.wait_for_channel().await.unwrap();
}

/// Runs the test over a data channel and over WebTransport. It is given the server's flags.
pub async fn on_each_stack(test: impl AsyncFn(&'static [&'static str])) {
    tokio::join!(test(&[]), test(WEBTRANSPORT));
}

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
