//! One player's connection.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use kickabout_protocol::{ClientMessage, Offer, RoomState, ServerMessage, encode, encode_realtime};
use tokio::sync::mpsc::Receiver;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message;

use crate::channel::Channel;
use crate::inbox::{Inbox, Snapshot, TransportKind};
use crate::{Endpoint, Error, Link, Offered, Result, Socket};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);

/// What `WELCOME` said.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub player: String,
    pub token: String,
    /// Whether the server offers data channels.
    pub udp: bool,
    pub webtransport: bool,
    /// Their ids.
    pub games: Vec<String>,
}

/// Reads in the background, so it stays connected while its owner does other things.
pub struct Client {
    pub identity: Identity,
    /// How long each call waits for the server.
    pub timeout: Duration,
    endpoint: Endpoint,
    local_address: IpAddr,
    socket: SplitSink<Socket, Message>,
    reader: JoinHandle<()>,
    close_code: Arc<OnceLock<u16>>,
    inbox: Inbox,
    messages: Receiver<ServerMessage>,
    snapshots: Receiver<Snapshot>,
    channel: Option<Channel>,
}

impl Client {
    /// Connects to the server at an `http` or `https` URL as a new player.
    pub async fn connect(url: &str, name: &str) -> Result<Client> {
        let mut client = Client::open(url).await?;
        client.hello(name, None).await?;
        Ok(client)
    }

    /// Opens the WebSocket, and says nothing.
    pub async fn open(url: &str) -> Result<Client> {
        Client::open_at(&Endpoint::find(url, None).await?).await
    }

    /// Like `open`, for clients that share an endpoint.
    pub async fn open_at(endpoint: &Endpoint) -> Result<Client> {
        let (socket, route) =
            within(DEFAULT_TIMEOUT, "the WebSocket to open", endpoint.open_socket()).await?;
        let (socket, mut frames) = socket.split();
        let (inbox, messages, snapshots) = Inbox::new();
        let socket_inbox = inbox.clone();
        let close_code = Arc::new(OnceLock::new());
        let heard_code = close_code.clone();
        let reader = tokio::spawn(async move {
            while let Some(Ok(frame)) = frames.next().await {
                match frame {
                    Message::Binary(frame) => {
                        socket_inbox.deliver(&frame, TransportKind::WebSocket)
                    }
                    Message::Close(Some(frame)) => _ = heard_code.set(frame.code.into()),
                    _ => {}
                }
            }
        });
        Ok(Client {
            identity: Identity::default(),
            timeout: DEFAULT_TIMEOUT,
            endpoint: endpoint.clone(),
            local_address: route.local.ip(),
            socket,
            reader,
            close_code,
            inbox,
            messages,
            snapshots,
            channel: None,
        })
    }

    /// What the server closed the WebSocket with, if it has. 1012 asks the client to come again.
    pub fn close_code(&self) -> Option<u16> {
        self.close_code.get().copied()
    }

    /// Give a token to come back as the player who had it.
    pub async fn hello(&mut self, name: &str, token: Option<&str>) -> Result<()> {
        let hello = ClientMessage::hello(Some(name.into()), token.map(Into::into));
        self.send(&hello).await?;
        let welcome = |message| match message {
            ServerMessage::Welcome { player, token, udp, webtransport, games, .. } => {
                Some(Identity {
                    player,
                    token,
                    udp,
                    webtransport,
                    games: games.into_iter().map(|entry| entry.game).collect(),
                })
            }
            _ => None,
        };
        self.identity = self.wait_for(welcome).await?;
        Ok(())
    }

    pub async fn create_room(&mut self, game: &str) -> Result<RoomState> {
        self.send(&ClientMessage::CreateRoom { game: game.into(), spectate: None }).await?;
        self.wait_for_room(|_| true).await
    }

    pub async fn join_room(&mut self, code: &str, spectate: bool) -> Result<RoomState> {
        self.send(&ClientMessage::JoinRoom {
            room: code.into(),
            spectate: Some(spectate),
            screen: None,
        })
        .await?;
        self.wait_for_room(|room| room.room.eq_ignore_ascii_case(code.trim())).await
    }

    pub async fn send(&mut self, message: &ClientMessage) -> Result<()> {
        self.send_frame(encode(message), TransportKind::WebSocket).await
    }

    /// Sends the content of an `INPUT`.
    pub async fn send_input(&mut self, payload: &[u8], transport: TransportKind) -> Result<()> {
        self.send_frame(encode_realtime(payload), transport).await
    }

    /// Sends any bytes at all as one binary frame.
    pub async fn send_frame(&mut self, frame: Vec<u8>, transport: TransportKind) -> Result<()> {
        match transport {
            TransportKind::WebSocket => Ok(self.socket.send(Message::binary(frame)).await?),
            TransportKind::Udp => {
                let channel = self.channel.as_ref().ok_or(Error::NoChannel)?;
                channel.outbox.send(frame).await.map_err(|_| Error::NoChannel)
            }
        }
    }

    /// Discards messages until `pick` takes one. An `ERROR` that it does not take ends the wait.
    pub async fn wait_for<T>(
        &mut self,
        mut pick: impl FnMut(ServerMessage) -> Option<T>,
    ) -> Result<T> {
        within(self.timeout, "a message", async {
            loop {
                let message = next(&mut self.messages, &mut self.reader).await?;
                match (pick(message.clone()), message) {
                    (Some(picked), _) => return Ok(picked),
                    (None, ServerMessage::Error(refusal)) => return Err(Error::Refused(refusal)),
                    (None, _) => {}
                }
            }
        })
        .await
    }

    pub async fn wait_for_room(&mut self, test: impl Fn(&RoomState) -> bool) -> Result<RoomState> {
        self.wait_for(|message| match message {
            ServerMessage::Room(room) if test(&room) => Some(room),
            _ => None,
        })
        .await
    }

    /// The next `GAME_STATE` from either transport, duplicates included. Safe to cancel.
    pub async fn snapshot(&mut self) -> Result<Snapshot> {
        within(self.timeout, "a snapshot", next(&mut self.snapshots, &mut self.reader)).await
    }

    /// Opens a data channel for a room that this client is in, and waits until it works.
    pub async fn open_channel(&mut self, room: &str) -> Result<()> {
        self.offer_channel(room, |sdp| sdp).await?;
        self.wait_for_channel().await
    }

    /// Does the signalling, with the offer as `edit` leaves it. The channel then opens in the
    /// background, and greets the server with a `PING`.
    pub async fn offer_channel(
        &mut self,
        room: &str,
        edit: impl FnOnce(String) -> String,
    ) -> Result<()> {
        let link = self.signal(room, edit).await?;
        self.start_channel(link);
        Ok(())
    }

    /// The first half of `offer_channel`, which sends no UDP.
    pub async fn signal(
        &mut self,
        room: &str,
        edit: impl FnOnce(String) -> String,
    ) -> Result<Link> {
        let (offered, sdp) = Offered::new(self.local_address).await?;
        let offer = Offer { token: self.identity.token.clone(), sdp: edit(sdp) };
        let answer = within(self.timeout, "signalling", self.endpoint.signal(room, &offer)).await?;
        offered.accept(&answer).await
    }

    /// Like `signal`, for WebTransport.
    pub async fn ask_for_webtransport(&mut self, room: &str) -> Result<Link> {
        let ticket = self.endpoint.ticket(room, &self.identity.token);
        Link::webtransport(within(self.timeout, "a ticket", ticket).await?, self.local_address)
            .await
    }

    pub fn start_channel(&mut self, link: Link) {
        self.channel = Some(Channel::spawn(link, self.inbox.clone()));
    }

    /// Waits until the server has answered on the offered channel.
    pub async fn wait_for_channel(&mut self) -> Result<()> {
        let channel = self.channel.as_mut().ok_or(Error::NoChannel)?;
        within(self.timeout, "the data channel to open", async {
            channel.answered.wait_for(|&yes| yes).await.map(drop).map_err(|_| Error::NoChannel)
        })
        .await
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.reader.abort();
    }
}

/// What had arrived before the WebSocket closed is still given.
async fn next<T>(queue: &mut Receiver<T>, reader: &mut JoinHandle<()>) -> Result<T> {
    if !reader.is_finished() {
        tokio::select! {
            item = queue.recv() => return item.ok_or(Error::Closed),
            _ = reader => {}
        }
    }
    queue.try_recv().map_err(|_| Error::Closed)
}

async fn within<T>(
    limit: Duration,
    what: &'static str,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    tokio::time::timeout(limit, work).await.map_err(|_| Error::Timeout(what))?
}
