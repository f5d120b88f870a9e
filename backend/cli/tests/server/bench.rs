//! `kickabout bench`. These count what happened, and judge no speed.

use std::process::Stdio;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpSocket;
use tokio::process::Command;

use crate::harness::{Server, eventually};

fn command(url: &str, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kickabout"));
    command.args(["bench", url]).args(flags.split(' ')).kill_on_drop(true);
    command
}

/// Whether it succeeded, its stdout and its stderr.
async fn run(url: &str, flags: &str) -> (bool, String, String) {
    let output = command(url, flags).output().await.unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.success(), out, errors)
}

/// The figures of a run that must go well, and leave no room behind.
async fn bench(flags: &str) -> Value {
    let server = Server::start(&["--rate-limits", "off", "--webtransport", "on"]).await;
    let (succeeded, out, errors) = run(&server.url, &format!("{flags} --json")).await;
    assert!(succeeded && errors.starts_with("measuring\ndone\n"), "{out}{errors}");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(report["refusals"], 0, "{report}");
    assert_eq!(server.admin_json("rooms").await["rooms"], serde_json::json!([]));
    report
}

#[track_caller]
fn assert_positive(report: &Value, names: &[&str]) {
    for name in names {
        assert!(report[name].as_f64().is_some_and(|value| value > 0.0), "{name} in {report}");
    }
}

const REALTIME_FIGURES: [&str; 6] = [
    "snapshots_per_s_min",
    "inputs_per_s",
    "gap_p99_ms",
    "gap_max_ms",
    "input_delay_p50_ms",
    "down_bytes_per_s",
];

#[tokio::test]
async fn volleyball_is_played_over_udp_and_a_lone_player_gets_a_bot() {
    // Unoptimised WebRTC is slow, and a channel that falls behind gives way to the WebSocket.
    let report =
        bench("--game volleyball --players 1 --seconds 2 --options snapshot_rate=10").await;
    assert_eq!([&report["connected"], &report["transport_udp"]], [1, 1], "{report}");
    assert_positive(&report, &REALTIME_FIGURES);
}

#[tokio::test]
async fn webtransport_counts_as_udp_and_threads_share_the_players() {
    let flags = "--transport webtransport --lone-acks --options snapshot_rate=10";
    let report = bench(&format!("--players 3 --threads 4 --seconds 2 {flags}")).await;
    assert_eq!([&report["connected"], &report["transport_udp"]], [3, 3], "{report}");
    assert_positive(&report, &REALTIME_FIGURES);
}

#[tokio::test]
async fn bomber_is_played_over_the_websocket() {
    let report = bench("--game bomber --players 5 --seconds 2 --transport websocket").await;
    assert_eq!([&report["connected"], &report["transport_udp"]], [5, 0], "{report}");
    assert_positive(&report, &REALTIME_FIGURES);
}

#[tokio::test]
async fn turn_games_are_played_with_legal_moves() {
    for game in ["cards", "football"] {
        let report = bench(&format!("--game {game} --players 2 --seconds 2 --rate 100")).await;
        assert_positive(&report, &["inputs_per_s", "delivered_per_s", "rtt_p50_ms"]);
    }
}

#[tokio::test]
async fn a_match_that_ends_is_followed_by_another() {
    let server = Server::start(&["--rate-limits", "off"]).await;
    // Random moves end a match of football soon, but can draw cards for a long time.
    let flags = "--game football --rate 200 --seconds 60";
    let _bench = command(&server.url, flags).spawn().unwrap();
    let stored = async || server.admin_json("matches").await["matches"].as_array().unwrap().len();
    eventually(async || stored().await >= 3).await;
}

#[tokio::test]
async fn chat_lines_are_delivered() {
    let report = bench("--game chat --players 10 --seconds 2 --rate 5").await;
    assert_eq!(report["connected"], 10);
    assert_positive(&report, &["delivered_per_s", "input_delay_p99_ms", "rtt_p50_ms"]);
}

#[tokio::test]
async fn idle_sockets_are_held_and_those_that_are_lost_are_counted() {
    assert_eq!(bench("--game idle --players 150 --seconds 1").await["connected"], 150);

    let server = Server::start(&[]).await;
    let mut bench = command(&server.url, "--game idle --players 3 --seconds 4 --json");
    let mut bench = bench.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut errors = BufReader::new(bench.stderr.take().unwrap()).lines();
    assert_eq!(errors.next_line().await.unwrap().unwrap(), "measuring");
    drop(server);
    let output = bench.wait_with_output().await.unwrap();
    assert!(!output.status.success());
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["connected"], 0);
}

#[tokio::test]
async fn the_table_says_when_udp_was_wanted_and_not_had() {
    let server = Server::start(&["--udp", "off"]).await;
    let (succeeded, table, errors) = run(&server.url, "--seconds 1").await;
    assert!(succeeded && table.contains("2 of 2 connected, 0 over UDP"), "{table}{errors}");
    assert!(table.contains("Gap between snapshots"), "{table}");
    assert!(errors.contains("2 did not play over UDP"), "{errors}");
}

#[tokio::test]
async fn a_refusal_and_a_server_that_is_down_are_reported() {
    let server = Server::start(&["--rate-limits", "off"]).await;
    let (succeeded, _, errors) =
        run(&server.url, "--game chat --players 129 --room-size 129").await;
    assert!(!succeeded && errors.contains("the server refused: This room has 128"), "{errors}");

    let closed = TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let (succeeded, _, errors) =
        run(&format!("http://{}", closed.local_addr().unwrap()), "--json").await;
    assert!(!succeeded && errors.starts_with("error: nobody could join"), "{errors}");
}
