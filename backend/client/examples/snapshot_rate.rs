//! Measures how many snapshots a second a running server sends over the data channel:
//! `cargo run -p kickabout-client --example snapshot_rate -- http://127.0.0.1:9001`

use std::time::Duration;

use kickabout_client::{Client, Result, Transport};
use kickabout_protocol::ClientMessage;

const WINDOW: Duration = Duration::from_secs(10);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let url = std::env::args().nth(1).unwrap_or("http://127.0.0.1:9001".into());
    let mut client = Client::connect(&url, "Stopwatch").await?;
    let room = client.create_room("volleyball").await?;
    client.open_channel(&room.room).await?;
    client.send(&ClientMessage::AddBot { level: None }).await?;
    client.send(&ClientMessage::Start).await?;

    let start = client.snapshot().await?.arrived;
    let (mut last, mut longest_gap) = (start, Duration::ZERO);
    let (mut on_channel, mut on_websocket) = (0, 0);
    while last - start < WINDOW {
        let snapshot = client.snapshot().await?;
        match snapshot.transport {
            Transport::Udp => on_channel += 1,
            Transport::WebSocket => on_websocket += 1,
        }
        longest_gap = longest_gap.max(snapshot.arrived - last);
        last = snapshot.arrived;
    }
    let rate = f64::from(on_channel) / (last - start).as_secs_f64();
    println!("{rate:.2} snapshots a second on the channel; longest gap {longest_gap:.1?}");
    println!("{on_websocket} came on the WebSocket");
    client.send(&ClientMessage::LeaveRoom).await
}
