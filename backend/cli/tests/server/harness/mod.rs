mod api;
#[path = "../../../../../xtask/src/cable.rs"]
mod cable;
mod players;
mod postgres;
mod relay;
mod server;
mod tls;
mod viewer;

use std::time::{Duration, Instant};

use kickabout_client::Client;

pub use api::{answer, http, json_of, refusal};
pub use cable::Cable;
pub use players::{
    as_result, assert_answers_ping, next_refusal, next_result, next_view, play_to, refused,
};
pub(crate) use postgres::on_each_database;
pub use postgres::{Kind, fresh_postgres_url};
pub use relay::{Fault, Relay};
pub use server::{ADMIN_TOKEN, Server, binary, failed_start, release_1_binary};
pub use tls::{pem_file, tls_acceptor};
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

pub async fn eventually(holds: impl AsyncFn() -> bool) {
    let start = Instant::now();
    while !holds().await {
        assert!(start.elapsed() < PATIENCE, "it never came true");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
