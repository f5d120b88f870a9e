//! The metrics and the log.

use std::path::Path;

use kickabout_client::TransportKind;
use kickabout_protocol::{ClientMessage, ErrorCode};
use serde_json::Value;

use crate::harness::{ADMIN_TOKEN, Fault, Relay, Server, Viewer, http, refusal};

fn metrics_named_in(file: &str) -> Vec<String> {
    let text = std::fs::read_to_string(Path::new("../..").join(file)).unwrap();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let is_metric = |word: &&str| word.starts_with("kickabout_") || word.starts_with("process_");
    words.filter(is_metric).map(String::from).collect()
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn every_metric_that_is_charted_alerted_on_or_documented_exists_from_the_start() {
    let metrics = Server::start(&[]).await.metrics().await;
    for file in
        ["deploy/grafana-dashboard.json", "deploy/alerts.yaml", "docs/operate/monitoring.md"]
    {
        let names = metrics_named_in(file);
        assert!(names.len() > 3, "{file}");
        for name in names {
            let is_it = |line: &str| line.split(['{', ' ']).take(3).any(|word| word == name);
            assert!(metrics.lines().any(is_it), "{file} names {name}");
        }
    }
}

#[tokio::test]
async fn every_metric_has_help_and_every_alert_selects_our_job() {
    let metrics = Server::start(&[]).await.metrics().await;
    let named =
        |kind| metrics.lines().filter_map(move |it| it.strip_prefix(kind)?.split(' ').next());
    assert!(named("# TYPE ").count() > 20);
    assert_eq!(Vec::from_iter(named("# HELP ")), Vec::from_iter(named("# TYPE ")));

    let alerts = std::fs::read_to_string("../../deploy/alerts.yaml").unwrap();
    for name in metrics_named_in("deploy/alerts.yaml") {
        let selected = format!(r#"{name}{{job="kickabout""#);
        assert_eq!(alerts.matches(&selected).count(), alerts.matches(&name).count(), "{name}");
    }
}

#[tokio::test]
async fn metrics_need_the_token_except_on_their_own_listener() {
    let server = Server::start(&["--metrics-listen", "127.0.0.1:0"]).await;
    let public = server.get("/metrics").send().await.unwrap();
    assert_eq!(refusal(public).await, ErrorCode::Unauthorized);

    let line = server.line_with("Metrics:").await;
    let own = line.split([' ', ',']).find(|word| word.starts_with("127.")).unwrap();
    let get = async |path| http().get(format!("http://{own}{path}")).send().await.unwrap();
    assert_eq!(get("/api/admin/matches").await.status(), 404);
    let version = std::process::Command::new(env!("CARGO_BIN_EXE_kickabout")).arg("-V").output();
    let version = String::from_utf8(version.unwrap().stdout).unwrap();
    let commit = version.split(['(', ')']).nth(1).unwrap();
    assert!(get("/metrics").await.text().await.unwrap().contains(&format!("commit=\"{commit}\"")));
}

#[tokio::test]
async fn the_metrics_follow_a_match_through_a_fallback_to_its_end() {
    let (relay, server) = Relay::with_server(&[]).await;
    let one = async |series| server.until_metric(series, |value| value == 1.0).await;
    let some = async |series| server.until_metric(series, |value| value > 0.0).await;
    let (mut host, room) = server.host().await;
    one("kickabout_rooms{phase=\"lobby\"}").await;
    host.open_channel(&room).await.unwrap();
    let mut viewer = Viewer::start_match(host).await;
    viewer.until_steady(TransportKind::Udp, 10).await;
    one("kickabout_rooms{phase=\"playing\"}").await;
    one("kickabout_players{transport=\"udp\"}").await;
    one("kickabout_channels_total{outcome=\"opened\"}").await;
    some("kickabout_tick_seconds_count").await;
    some("kickabout_round_trip_seconds_count{transport=\"udp\"}").await;
    some("kickabout_round_trip_seconds_count{transport=\"websocket\"}").await;

    relay.set(Fault::BLACKOUT, Fault::BLACKOUT);
    one("kickabout_players{transport=\"websocket\"}").await;
    some("kickabout_fallbacks_total").await;
    viewer.client.send(&ClientMessage::Resign).await.unwrap();
    one("kickabout_matches_total{game=\"volleyball\",reason=\"resigned\"}").await;
}

#[cfg(unix)]
#[tokio::test]
async fn the_fullest_json_log_is_all_json_and_holds_no_token() {
    let mut server = Server::start(&["--log-format", "json", "KICKABOUT_LOG=trace"]).await;
    let (mut host, room) = server.host().await;
    let token = host.identity.token.clone();
    host.hello("Ada", Some(&token)).await.unwrap();
    host.open_channel(&room).await.unwrap();
    server.metrics().await;
    let guess = server.get("/metrics").bearer_auth("nearly-the-token");
    guess.send().await.unwrap();
    server.line_with("wrong admin token").await;
    assert!(server.terminate().await.success());

    let log = server.output();
    for line in log.lines() {
        assert!(
            serde_json::from_str::<Value>(line).is_ok_and(|v| v["level"].is_string()),
            "{line}"
        );
    }
    for secret in [&token, ADMIN_TOKEN, "nearly-the-token"] {
        assert!(!log.contains(secret) && !log.contains(&hex::encode(secret)), "{secret}");
    }
}
