//! The checks, in the order in which a page would meet their faults.

use std::time::{Duration, Instant};

use kickabout_client::{Client, Endpoint, Error, Link, Route};
use kickabout_protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};
use reqwest::StatusCode;
use reqwest::header::LOCATION;
use tokio_tungstenite::tungstenite;

use super::faults::{Fault, list};
use super::{DoctorArgs, print_line};
use kickabout_transport::udp::is_public;

/// The page names itself well within this.
const MAX_PAGE_BYTES: usize = 64 * 1024;
const PRIVATE_ENDINGS: [&str; 6] =
    [".localhost", ".local", ".lan", ".internal", ".home.arpa", ".test"];

/// The check that failed, and why.
type Failure = (&'static str, Fault);

pub struct Examination {
    /// As a script reaches it, with no `Origin`.
    server: Endpoint,
    args: DoctorArgs,
    timeout: Duration,
}

impl Examination {
    pub async fn new(args: DoctorArgs) -> Result<Self, Failure> {
        let server =
            Endpoint::find(&args.url, args.resolve).await.map_err(|error| match error {
                Error::BadUrl => ("url", Fault::BadUrl),
                error => ("page", Fault::BadCertificate(error.to_string())),
            })?;
        Ok(Examination { server, timeout: Duration::from_secs(args.timeout), args })
    }

    pub async fn run(&self) -> Result<(), Failure> {
        let route = self.page().await.map_err(|fault| ("page", fault))?;
        print_line("ok", "page", &format!("{} at {}", self.server.root(), route.server));

        let (mut client, round_trip) = self.socket().await.map_err(|fault| ("websocket", fault))?;
        print_line("ok", "websocket", &format!("round trip {round_trip:.1?}"));

        if !client.identity.udp {
            print_line("note", "udp", "UDP is turned off, so all play uses the WebSocket.");
            print_line("", "fix:", "If that is not meant, start the server without --udp off.");
            return Ok(());
        }
        let result = self.data_channel(&mut client, route).await;
        // A room outlives a dropped connection, but not its last member's leaving.
        let leave = async {
            client.send(&ClientMessage::LeaveRoom).await?;
            ping(&mut client).await
        };
        let _ = self.in_time(leave).await;
        result
    }

    async fn page(&self) -> Result<Route, Fault> {
        let fetch = async {
            // The HTTP client would bury the cause of a failure to connect.
            let (_, route) = self.server.connect().await?;
            let mut response = self.server.get("/").await?;
            let mut page = Vec::new();
            while page.len() < MAX_PAGE_BYTES
                && let Some(chunk) = response.chunk().await?
            {
                page.extend(chunk);
            }
            Ok((route, response, page))
        };
        let (route, response, page) = self.in_time(fetch).await.map_err(|error| match error {
            Error::Lookup(_) => Fault::UnknownName(self.server.host().into()),
            error if error.is_bad_certificate() => Fault::BadCertificate(cause(&error)),
            Error::Tls(error) => Fault::NoTls(error.to_string()),
            error => Fault::Down { port: self.server.port(), cause: cause(&error) },
        })?;
        let status = response.status();
        let location = response.headers().get(LOCATION).and_then(|value| value.to_str().ok());
        match (status.as_u16(), location) {
            (200, _) if String::from_utf8_lossy(&page).contains("Kickabout") => Ok(route),
            _ if self.server.base_told_at(&self.args.url).await.is_some_and(|it| it.is_empty()) => {
                Err(Fault::UnknownPath)
            }
            (300..=399, Some(location)) => Err(Fault::Redirect(location.into())),
            // Traefik drops the route of a container that has stopped, and so answers 404.
            (404 | 502.., _) => Err(Fault::DownBehindProxy(status)),
            _ => Err(Fault::OtherSite(status)),
        }
    }

    async fn socket(&self) -> Result<(Client, Duration), Fault> {
        let mut client = match self.in_time(Client::open_at(&self.server.as_page())).await {
            Ok(client) => client,
            Err(Error::WebSocket(tungstenite::Error::Http(response))) => {
                return Err(self.explain_refused_upgrade(response.status()).await);
            }
            Err(error) => return Err(Fault::NoUpgrade(cause(&error))),
        };
        client.timeout = self.timeout;
        let greet = async {
            client.hello("Doctor", None).await?;
            ping(&mut client).await
        };
        let round_trip = self.in_time(greet).await.map_err(refused_or(Fault::Mute))?;
        Ok((client, round_trip))
    }

    async fn explain_refused_upgrade(&self, status: StatusCode) -> Fault {
        match status.as_u16() {
            // A proxy can forbid too, but only the server minds the origin alone.
            403 if !self.forbids_scripts().await => {
                Fault::RefusedOrigin(self.server.origin().into())
            }
            429 | 503 => {
                Fault::Refused(Refusal { message: status.to_string(), ..Refusal::not_ready() })
            }
            _ => Fault::NoUpgrade(status.to_string()),
        }
    }

    async fn forbids_scripts(&self) -> bool {
        let opened = self.in_time(self.server.open_socket()).await;
        matches!(opened, Err(Error::WebSocket(tungstenite::Error::Http(response)))
            if response.status() == StatusCode::FORBIDDEN)
    }

    async fn data_channel(&self, client: &mut Client, route: Route) -> Result<(), Failure> {
        let (room, link) = match self.signalling(client).await {
            Err(Fault::Refused(refusal)) if refusal == Refusal::sign_in_to_create() => {
                print_line("note", "udp", "Not checked, since a guest may not make a room here.");
                print_line("", "fix:", "Make one in a browser, and give its code with --room.");
                return Ok(());
            }
            signalled => signalled.map_err(|fault| ("signalling", fault))?,
        };
        let advertised = link.advertised().to_vec();
        print_line("ok", "signalling", &format!("the server advertises {}", list(&advertised)));

        if !advertised.iter().any(|address| is_public(address.ip())) {
            let host = self.server.host().to_owned();
            if is_public(route.server.ip()) || self.args.resolve.is_some() && looks_public(&host) {
                return Err(("udp", Fault::PrivateAddress { host, advertised }));
            }
            print_line("note", "udp", "Only players on this network can reach that.");
        }
        let started = Instant::now();
        client.start_channel(link);
        client.wait_for_channel().await.map_err(|_| ("udp", Fault::BlockedUdp(advertised)))?;
        print_line("ok", "udp", &format!("a data channel opened in {:.1?}", started.elapsed()));
        if client.identity.webtransport {
            let took = webtransport(client, &room).await.map_err(|fault| ("quic", fault))?;
            print_line("ok", "quic", &format!("a WebTransport session opened in {took:.1?}"));
        }
        Ok(())
    }

    async fn signalling(&self, client: &mut Client) -> Result<(String, Link), Fault> {
        let game = client.identity.games.first().cloned().unwrap_or_default();
        let room = match &self.args.room {
            Some(code) => self.in_time(client.join_room(code, true)).await,
            None => self.in_time(client.create_room(&game)).await,
        };
        let room = room.map_err(refused_or(Fault::Mute))?.room;
        let link = self.in_time(client.signal(&room, |sdp| sdp)).await;
        link.map(|link| (room, link)).map_err(|error| match error {
            Error::Refused(refusal) if refusal.code == ErrorCode::BadOrigin => {
                Fault::RefusedOrigin(self.server.origin().into())
            }
            error => refused_or(Fault::NoSignalling)(error),
        })
    }

    async fn in_time<T>(&self, work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
        tokio::time::timeout(self.timeout, work).await.map_err(|_| Error::Timeout("an answer"))?
    }
}

async fn webtransport(client: &mut Client, room: &str) -> Result<Duration, Fault> {
    let link = client.ask_for_webtransport(room).await.map_err(refused_or(Fault::NoTicket))?;
    let (advertised, started) = (link.advertised().to_vec(), Instant::now());
    client.start_channel(link);
    client.wait_for_channel().await.map_err(|_| Fault::BlockedQuic(advertised))?;
    Ok(started.elapsed())
}

async fn ping(client: &mut Client) -> Result<Duration, Error> {
    let sent = Instant::now();
    client.send(&ClientMessage::Ping { t: 1.into() }).await?;
    let is_pong = |message| matches!(message, ServerMessage::Pong { t, .. } if t == 1.into());
    client.wait_for(|message| is_pong(message).then_some(sent.elapsed())).await
}

fn refused_or(other: fn(String) -> Fault) -> impl Fn(Error) -> Fault {
    move |error| match error {
        Error::Refused(refusal) => Fault::Refused(refusal),
        error => other(cause(&error)),
    }
}

/// The innermost error, which is the one that says what happened.
fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), cause)
}

fn looks_public(host: &str) -> bool {
    let is_public_name =
        || host.contains('.') && !PRIVATE_ENDINGS.iter().any(|ending| host.ends_with(ending));
    host.parse().map_or_else(|_| is_public_name(), is_public)
}
