//! `kickabout doctor`, against a real server behind proxies that are set up wrongly.

use std::path::Path;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, copy_bidirectional};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::process::Command;
use tokio_rustls::TlsAcceptor;

use crate::harness::{Fault, PATIENCE, Relay, Server};

struct Diagnosis {
    code: Option<i32>,
    text: String,
}

impl Diagnosis {
    #[track_caller]
    fn assert(&self, code: i32, phrases: &[&str]) {
        assert_eq!(self.code, Some(code), "{}", self.text);
        assert_eq!(self.text.matches("FAIL").count(), code as usize, "{}", self.text);
        for phrase in phrases {
            assert!(self.text.contains(phrase), "no {phrase:?} in:\n{}", self.text);
        }
    }
}

async fn doctor(url: &str, flags: &[&str]) -> Diagnosis {
    doctor_trusting(None, url, flags).await
}

async fn doctor_trusting(authority: Option<&Path>, url: &str, flags: &[&str]) -> Diagnosis {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kickabout"));
    command.args(["doctor", url]).args(flags).envs(authority.map(|file| ("SSL_CERT_FILE", file)));
    if !flags.contains(&"--timeout") {
        command.args(["--timeout", &PATIENCE.as_secs().to_string()]);
    }
    let output = command.kill_on_drop(true).output().await.unwrap();
    Diagnosis { code: output.status.code(), text: String::from_utf8(output.stdout).unwrap() }
}

/// Rewrites the head of a request, or answers it with a status.
type Rule = fn(String) -> Result<String, u16>;

/// Gives the port of a proxy that takes one request a connection.
async fn proxy(server: &Server, tls: Option<TlsAcceptor>, rule: Rule) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let upstream = server.url.replace("http://", "");
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (tls, upstream) = (tls.clone(), upstream.clone());
            tokio::spawn(async move {
                match tls {
                    Some(tls) => forward(tls.accept(stream).await?, &upstream, rule).await,
                    None => forward(stream, &upstream, rule).await,
                }
            });
        }
    });
    port
}

async fn forward(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    upstream: &str,
    rule: Rule,
) -> std::io::Result<()> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(stream.read_u8().await?.into());
    }
    match rule(head) {
        Ok(head) => {
            let mut upstream = TcpStream::connect(upstream).await?;
            upstream.write_all(head.as_bytes()).await?;
            copy_bidirectional(&mut stream, &mut upstream).await.map(drop)
        }
        Err(status) => {
            let answer = format!("HTTP/1.1 {status} No\r\ncontent-length: 0\r\n\r\n");
            stream.write_all(answer.as_bytes()).await?;
            // Closing with a body unread would send a reset.
            stream.read_to_end(&mut Vec::new()).await.map(drop)
        }
    }
}

async fn doctor_through(server: &Server, rule: Rule) -> Diagnosis {
    doctor(&format!("http://127.0.0.1:{}", proxy(server, None, rule).await), &[]).await
}

fn replace_header(head: &str, name: &str, line: &str) -> String {
    let is_it = |old: &str| old.to_lowercase().starts_with(name);
    head.split_inclusive('\n').map(|old| if is_it(old) { line } else { old }).collect()
}

async fn assert_no_room_is_left(server: &Server) {
    assert_eq!(server.admin_json("rooms").await["rooms"], serde_json::json!([]));
}

#[tokio::test]
async fn a_healthy_server_passes_every_check_and_keeps_no_room() {
    let server = Server::start(&[]).await;
    let checks = ["ok    page", "ok    websocket", "ok    signalling", "ok    udp"];
    doctor(&format!("{}/r/ABCD", server.url), &[]).await.assert(0, &checks);
    doctor_through(&server, Ok).await.assert(0, &checks);
    assert_no_room_is_left(&server).await;
}

#[tokio::test]
async fn a_server_that_is_down() {
    // Bound but not listening, so that no other test can take the port.
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = closed.local_addr().unwrap();
    let port = format!("open TCP port {}", address.port());
    doctor(&format!("http://{address}"), &[]).await.assert(1, &["server is down", &port]);

    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    doctor(&url, &["--timeout", "1"]).await.assert(1, &["server is down", "timed out"]);

    let server = Server::start(&[]).await;
    doctor_through(&server, |_| Err(502)).await.assert(1, &["server is down", "answers 502"]);
    doctor_through(&server, |_| Err(404)).await.assert(1, &["server is down", "answers 404"]);
}

#[tokio::test]
async fn a_proxy_that_does_not_upgrade() {
    let server = Server::start(&[]).await;
    let strips: Rule = |head| Ok(replace_header(&head, "upgrade:", ""));
    let forbids: Rule = |head| if head.starts_with("GET /ws") { Err(403) } else { Ok(head) };
    for rule in [strips, forbids] {
        let phrases = ["ok    page", "does not upgrade WebSockets", "Upgrade and Connection"];
        doctor_through(&server, rule).await.assert(1, &phrases);
    }
}

#[tokio::test]
async fn a_refused_origin() {
    let server = Server::start(&[]).await;
    let renames: Rule = |head| Ok(replace_header(&head, "host:", "host: backend\r\n"));
    let phrases = ["The origin http://127.0.0.1:", "is refused", "Host header"];
    doctor_through(&server, renames).await.assert(1, &phrases);
}

#[tokio::test]
async fn webtransport_that_works_and_a_proxy_that_hides_its_tickets() {
    let server = Server::start(crate::harness::WEBTRANSPORT).await;
    doctor(&server.url, &[]).await.assert(0, &["ok    quic", "a WebTransport session opened"]);
    let hides: Rule = |head| if head.starts_with("POST /.wt") { Err(403) } else { Ok(head) };
    doctor_through(&server, hides).await.assert(1, &["FAIL  quic", "route /.wt"]);
    assert_no_room_is_left(&server).await;
}

#[tokio::test]
async fn a_proxy_that_hides_signalling() {
    let server = Server::start(&[]).await;
    let hides: Rule = |head| if head.starts_with("POST /.") { Err(403) } else { Ok(head) };
    doctor_through(&server, hides).await.assert(1, &["FAIL  signalling", "403", "route /.wrtc"]);
    assert_no_room_is_left(&server).await;
}

#[tokio::test]
async fn a_private_address_advertised_by_a_public_server() {
    let server = Server::start(&[]).await;
    let url = server.url.replace("127.0.0.1", "play.example.org");
    let address = format!("private address for UDP: {}", server.udp_address().await);
    let diagnosis = doctor(&url, &["--resolve", "127.0.0.1"]).await;
    diagnosis.assert(1, &[&address, "--advertise play.example.org"]);
    assert_no_room_is_left(&server).await;
}

#[tokio::test]
async fn blocked_udp() {
    let (relay, server) = Relay::with_server(&[]).await;
    relay.set(Fault::BLACKOUT, Fault::NONE);
    let blocked = format!("UDP is blocked: nothing comes back from {}", relay.address);
    let fix = format!("Open UDP port {}", relay.address.port());
    doctor(&server.url, &["--timeout", "6"]).await.assert(1, &[&blocked, &fix]);
    assert_no_room_is_left(&server).await;
}

#[tokio::test]
async fn udp_that_is_turned_off_is_no_fault() {
    let server = Server::start(&["--udp", "off"]).await;
    doctor(&server.url, &[]).await.assert(0, &["UDP is turned off", "without --udp off"]);
}

#[tokio::test]
async fn a_bad_url() {
    for url in ["", "localhost:9001", "ftp://127.0.0.1", "http://"] {
        doctor(url, &[]).await.assert(1, &["FAIL  url", "such as https://"]);
    }
}

/// Elsewhere the system's own store is used, which `SSL_CERT_FILE` does not change.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn tls_works_only_with_a_trusted_certificate_for_the_name() {
    use crate::harness::{pem_file, tls_acceptor};

    let self_signed = || rcgen::generate_simple_self_signed(["play.test".to_owned()]).unwrap();
    let (own, other) = (self_signed(), self_signed());
    let [trusted, untrusted] = [&own, &other].map(|signed| pem_file(signed.cert.der()));
    let server = Server::start(&[]).await;
    let port = proxy(&server, Some(tls_acceptor(own.cert.der(), &own.signing_key)), Ok).await;

    let visit = async |authority: &tempfile::NamedTempFile, url: String| {
        doctor_trusting(Some(authority.path()), &url, &["--resolve", "127.0.0.1"]).await
    };
    let refused = ["certificate is not accepted"];
    visit(&trusted, format!("https://play.test:{port}")).await.assert(0, &["ok    udp"]);
    visit(&trusted, format!("https://other.test:{port}")).await.assert(1, &refused);
    visit(&untrusted, format!("https://play.test:{port}")).await.assert(1, &refused);
    visit(&trusted, server.url.replace("http", "https")).await.assert(1, &["use http://"]);
}

#[tokio::test]
async fn under_a_sub_path_it_passes_or_names_the_flag() {
    let keeps: Rule = |head| if head.contains(" /games") { Ok(head) } else { Err(404) };
    let strips: Rule = |head| {
        if head.contains(" /games/") { Ok(head.replacen(" /games/", " /", 1)) } else { Err(404) }
    };
    let (told, untold) = tokio::join!(
        Server::start(&["--base-path=/games", "--site-name=Ours"]),
        Server::start(&[])
    );
    for rule in [keeps, strips] {
        let url =
            async |server| format!("http://127.0.0.1:{}/games/", proxy(server, None, rule).await);
        doctor(&url(&told).await, &[]).await.assert(0, &["/games at", "a data channel opened"]);
        doctor(&url(&untold).await, &[]).await.assert(1, &["that path in --base-path"]);
    }
}

#[tokio::test]
async fn where_a_guest_makes_no_room_it_asks_for_one_to_watch() {
    let server = Server::start(crate::sign_in::SIGN_IN).await;
    doctor(&server.url, &[]).await.assert(0, &["Not checked", "--room"]);
    let signs_in: Rule = |head| Ok(head.replacen("\r\n", "\r\nRemote-User: ada\r\n", 1));
    let url = format!("http://127.0.0.1:{}", proxy(&server, None, signs_in).await);
    let mut ada = kickabout_client::Client::connect(&url, "Ada").await.unwrap();
    let room = ada.create_room("volleyball").await.unwrap().room;
    doctor(&server.url, &["--room", &room]).await.assert(0, &["a data channel opened"]);
}
