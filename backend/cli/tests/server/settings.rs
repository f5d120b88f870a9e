//! Wrong settings, and those about proxies.

use crate::harness::{Server, failed_start};

#[tokio::test]
async fn a_wrong_setting_is_one_line_with_its_name_and_a_right_value() {
    for (setting, name, right) in [
        ("--listen=9001", "--listen", "0.0.0.0:9001"),
        ("KICKABOUT_LISTEN=localhost", "KICKABOUT_LISTEN", "0.0.0.0:9001"),
        ("--udp=none", "--udp", "0.0.0.0:10000"),
        ("--advertise=https://play.example.org", "--advertise", "203.0.113.7"),
        ("--advertise=0.0.0.0", "--advertise", "play.example.org"),
        ("--trusted-proxy=traefik", "--trusted-proxy", "10.0.0.0/8"),
        ("--metrics-listen=:9090", "--metrics-listen", "127.0.0.1:9002"),
        ("--log-format=yaml", "--log-format", "json"),
        ("--limit=rooms=lots", "--limit", "rooms=20000"),
        ("--rate-limits=lots", "--rate-limits", "--rate-limits on"),
        ("--room-idle-minutes=0", "--room-idle-minutes", "30"),
        ("--retention-days=a\nyear", "--retention-days", "90"),
        ("--database-url=mysql://db", "--database-url", "postgres://"),
        ("KICKABOUT_LOG=kickabout=loud", "KICKABOUT_LOG", "kickabout=info"),
    ] {
        let error = failed_start(&[setting]).await;
        assert_eq!(error.lines().count(), 1, "{error}");
        assert!(error.contains(name) && error.contains(right), "{error}");
    }
}

#[tokio::test]
async fn a_password_is_not_printed_wherever_its_url_is_put() {
    let url = "postgres://ada:hunter2@127.0.0.1:port/games";
    for flags in [&["--database-url", url][..], &["--listen", url], &[url], &["--data", url]] {
        let error = failed_start(flags).await;
        assert!(!error.contains("hunter2"), "{error}");
    }
}

/// The status of an offer from a page at play.example, and the log's line about a wrong token.
async fn visit_with_forwarded_headers(flags: &[&str]) -> (u16, String) {
    let server = Server::start(flags).await;
    let forwarded = |request: reqwest::RequestBuilder| {
        request
            .header("X-Forwarded-For", "198.51.100.1, 203.0.113.7")
            .header("X-Forwarded-Host", "play.example:8443")
            .header("X-Forwarded-Proto", "https")
            .header("Forwarded", "for=192.0.2.1;host=play.example:8443")
            .header("Origin", "https://play.example:8443")
            .send()
    };
    let offer = forwarded(server.post("/.wrtc")).await.unwrap();
    forwarded(server.get("/metrics").bearer_auth("wrong")).await.unwrap();
    (offer.status().as_u16(), server.line_with("wrong admin token").await)
}

#[tokio::test]
async fn forwarded_headers_count_only_from_a_trusted_proxy() {
    let (status, line) = visit_with_forwarded_headers(&["--trusted-proxy", "127.0.0.1"]).await;
    // The origin passed, and then the empty offer was refused.
    assert_eq!(status, 400);
    assert!(line.ends_with("client=203.0.113.7"), "{line}");
    for flags in [&[][..], &["--trusted-proxy", "10.0.0.0/8"]] {
        let (status, line) = visit_with_forwarded_headers(flags).await;
        assert_eq!(status, 403);
        assert!(line.ends_with("client=127.0.0.1"), "{line}");
    }
}

#[tokio::test]
async fn start_up_warns_of_a_private_address_behind_a_proxy() {
    let server = Server::start(&["--trusted-proxy", "private"]).await;
    assert!(server.line_with("only private addresses").await.contains("--advertise"));
}
