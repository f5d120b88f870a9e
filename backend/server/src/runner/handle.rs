//! How tasks reach the runners, and how runners reach one another.

use std::io;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, mpsc as sync_mpsc};

use futures_util::future::select_all;
use kickabout_protocol::{ErrorCode, Refusal, RoomState};
use mio::{Poll, Token, Waker};
use tokio::sync::{mpsc, oneshot};

use crate::effect::{ConnectionId, Context, MatchKey, Thought};
use crate::limits::Pass;
use crate::room::RoomCode;
use crate::shard::{AdminAct, Found, Guest, Letter, Quest, Shard, Space};
use crate::telemetry::Census;
use crate::udp::{Peer, Registration};
use crate::websocket::Socket;

/// When it is full, senders wait.
const INBOX_COMMANDS: usize = 1024;
/// Connections' ids start at 1, and are their tokens.
pub(super) const DOORBELL: Token = Token(0);

type Question = Box<dyn FnOnce(&mut Shard, &mut Context) + Send>;

pub enum Command {
    Connected(ConnectionId, Box<(Socket, Pass)>),
    Introduced(ConnectionId, Box<(Socket, Guest)>),
    Found(Box<(Quest, Found<Socket>)>),
    /// Anything that needs an answer.
    Ask(Question),
    Census(oneshot::Sender<Census>),
    Adopt(ConnectionId, Box<Peer>),
    Logged(MatchKey, usize),
    Stored(MatchKey),
    Thought(MatchKey, Thought),
    Shutdown,
}

/// A letter from another shard. One that moves a connection comes with its transports.
pub(super) struct Parcel {
    pub letter: Letter,
    pub socket: Option<Socket>,
    pub peer: Option<Registration>,
}

struct Mailbox {
    commands: mpsc::Sender<Command>,
    /// A runner cannot wait for room, and need not: a connection has one parcel under way at most.
    parcels: sync_mpsc::Sender<Parcel>,
    doorbell: Arc<Waker>,
    load_percent: AtomicU8,
}

/// One runner's end of the `Handle`.
pub struct Inbox {
    pub(super) commands: mpsc::Receiver<Command>,
    pub(super) parcels: sync_mpsc::Receiver<Parcel>,
    pub(super) poll: Poll,
}

/// By shard.
#[derive(Clone)]
pub struct Handle(Arc<[Mailbox]>);

impl Handle {
    pub fn new(shards: usize) -> io::Result<(Handle, Vec<Inbox>)> {
        let pair = |_| {
            let poll = Poll::new()?;
            let doorbell = Arc::new(Waker::new(poll.registry(), DOORBELL)?);
            let (commands, command_inbox) = mpsc::channel(INBOX_COMMANDS);
            let (parcels, parcel_inbox) = sync_mpsc::channel();
            Ok((
                Mailbox { commands, parcels, doorbell, load_percent: AtomicU8::new(0) },
                Inbox { commands: command_inbox, parcels: parcel_inbox, poll },
            ))
        };
        let (mailboxes, inboxes): (Vec<_>, _) = (0..shards).map(pair).collect::<io::Result<_>>()?;
        Ok((Handle(mailboxes.into()), inboxes))
    }

    pub fn shards(&self) -> usize {
        self.0.len()
    }

    pub fn doorbells(&self) -> Vec<Arc<Waker>> {
        self.0.iter().map(|mailbox| mailbox.doorbell.clone()).collect()
    }

    /// Hands over a new WebSocket. Knowing its room saves it a move.
    pub async fn connect(
        &self,
        room: Option<RoomCode>,
        command: impl FnOnce(ConnectionId) -> Command,
    ) {
        let id = ConnectionId::next();
        let shard = room.map_or(id.0 as usize % self.shards(), |room| room.shard(self.shards()));
        self.send_to(shard, command(id)).await;
    }

    /// To the runner that has the room. Does nothing once that has stopped.
    pub async fn send(&self, room: RoomCode, command: Command) {
        self.send_to(room.shard(self.shards()), command).await;
    }

    /// Runs `question` on the room's shard, between ticks.
    pub async fn ask<T: Send + 'static>(
        &self,
        room: RoomCode,
        question: impl FnOnce(&mut Shard, &mut Context) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask_shard(room.shard(self.shards()), question).await
    }

    pub async fn ask_all<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Shard, &mut Context) -> T + Clone + Send + 'static,
    ) -> Result<Vec<T>, Refusal> {
        let mut answers = Vec::new();
        for shard in 0..self.shards() {
            answers.push(self.ask_shard(shard, question.clone()).await?);
        }
        Ok(answers)
    }

    async fn ask_shard<T: Send + 'static>(
        &self,
        shard: usize,
        question: impl FnOnce(&mut Shard, &mut Context) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let ask = Command::Ask(Box::new(|shard, cx| _ = reply.send(question(shard, cx))));
        self.send_to(shard, ask).await;
        answer.await.map_err(|_| stopping())
    }

    pub async fn list_rooms(&self) -> Result<Vec<RoomState>, Refusal> {
        Ok(self.ask_all(|shard, cx| shard.list_rooms(cx.now)).await?.concat())
    }

    pub async fn administer(&self, act: AdminAct) -> Result<(), Refusal> {
        match act.room() {
            Some(room) => self.ask(room, move |shard, cx| shard.administer(act, cx)).await?,
            None => self
                .ask_all(move |shard, cx| shard.administer(act, cx))
                .await?
                .into_iter()
                .collect(),
        }
    }

    /// False when it is full, too busy or stopping.
    pub async fn takes_rooms(&self) -> bool {
        Space::is_left(&self.ask_all(|shard, _| shard.space()).await.unwrap_or_default())
    }

    pub async fn census(&self) -> Result<Census, Refusal> {
        let mut total = Census::default();
        for (shard, mailbox) in self.0.iter().enumerate() {
            let inbox = INBOX_COMMANDS - mailbox.commands.capacity();
            let (reply, answer) = oneshot::channel();
            self.send_to(shard, Command::Census(reply)).await;
            total.include(&Census { inbox, ..answer.await.map_err(|_| stopping())? });
        }
        Ok(total)
    }

    pub async fn shut_down(&self) {
        for shard in 0..self.shards() {
            self.send_to(shard, Command::Shutdown).await;
        }
    }

    pub fn is_running(&self) -> bool {
        self.0.iter().all(|mailbox| !mailbox.commands.is_closed())
    }

    /// Waits until any runner has stopped.
    pub async fn stopped(&self) {
        select_all(self.0.iter().map(|mailbox| Box::pin(mailbox.commands.closed()))).await;
    }

    pub(super) fn post(&self, shard: usize, parcel: Parcel) {
        let _ = self.0[shard].parcels.send(parcel);
        let _ = self.0[shard].doorbell.wake();
    }

    /// Records one shard's load, and gives the shard with the least, and its load.
    pub(super) fn share_load(&self, shard: usize, percent: u8) -> (usize, u8) {
        self.0[shard].load_percent.store(percent, Ordering::Relaxed);
        let loads = self.0.iter().map(|mailbox| mailbox.load_percent.load(Ordering::Relaxed));
        loads.enumerate().min_by_key(|&(_, percent)| percent).unwrap_or((shard, percent))
    }

    pub async fn send_to(&self, shard: usize, command: Command) {
        let _ = self.0[shard].commands.send(command).await;
        let _ = self.0[shard].doorbell.wake();
    }
}

fn stopping() -> Refusal {
    ErrorCode::Unavailable.because("The server is stopping.")
}
