//! How tasks reach the runners, and how runners reach one another.

use std::io;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering};
use std::sync::{Arc, mpsc as sync_mpsc};

use futures_util::future::select_all;
use kickabout_core::effect::Now;
use kickabout_core::joining::{Bid, LookupResult, RoomLookup, ShardMessage};
use kickabout_core::shard::{AdminAct, Shard, Space, Trigger};
use kickabout_core::{ConnectionId, RoomCode};
use kickabout_protocol::{LiveRoom, OpenRooms, Refusal};
use kickabout_transport::udp::{Owner, Peer};
use kickabout_transport::{Detached, Socket};
use mio::{Poll, Token, Waker};
use tokio::sync::{mpsc, oneshot};

use crate::telemetry::Gauges;

/// When it is full, senders wait.
const INBOX_COMMANDS: usize = 1024;
/// Connections' ids start at 1, and are their tokens.
const DOORBELL: Token = Token(0);

/// It can only read the shard.
type Question = Box<dyn FnOnce(&Shard, Now) + Send>;

pub(super) enum Command {
    Trigger(Trigger<'static>),
    /// With its `Connected` or `Introduced`.
    Connect(ConnectionId, Box<Socket>, Trigger<'static>),
    AddPeer(ConnectionId, Box<Peer>),
    LookedUp(Box<RoomLookup>, LookupResult<Box<Socket>>),
    Administer(AdminAct, oneshot::Sender<Result<(), Refusal>>),
    Ask(Question),
    Gauges(oneshot::Sender<Gauges>),
}

/// A message from another shard. One that moves a connection comes with its transports.
pub(super) type Delivery = (Box<ShardMessage>, Option<Detached>);

pub(super) fn next_connection_id() -> ConnectionId {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    ConnectionId(NEXT.fetch_add(1, Ordering::Relaxed))
}

struct Mailbox {
    commands: mpsc::Sender<Command>,
    /// A runner cannot wait for room, and need not: a connection has one delivery under way at most.
    deliveries: sync_mpsc::Sender<Delivery>,
    doorbell: Arc<Waker>,
    load_percent: AtomicU8,
}

/// One runner's end of the `Handle`.
pub struct Inbox {
    pub(super) commands: mpsc::Receiver<Command>,
    pub(super) deliveries: sync_mpsc::Receiver<Delivery>,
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
            let (deliveries, delivery_inbox) = sync_mpsc::channel();
            Ok((
                Mailbox { commands, deliveries, doorbell, load_percent: AtomicU8::new(0) },
                Inbox { commands: command_inbox, deliveries: delivery_inbox, poll },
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
        socket: Socket,
        trigger: impl FnOnce(ConnectionId) -> Trigger<'static>,
    ) {
        let id = next_connection_id();
        let shard = room.map_or(id.0 as usize % self.shards(), |room| room.shard(self.shards()));
        self.send_to(shard, Command::Connect(id, Box::new(socket), trigger(id))).await;
    }

    pub async fn add_peer(&self, Owner { shard, id }: Owner, peer: Peer) {
        self.send_to(shard, Command::AddPeer(id, Box::new(peer))).await;
    }

    pub async fn end_lookup(&self, lookup: Box<RoomLookup>, found: LookupResult<Socket>) {
        self.send_to(lookup.shard, Command::LookedUp(lookup, found.map(|it| it.map(Box::new))))
            .await;
    }

    /// To the shard that has the room. Does nothing once that has stopped.
    pub async fn send(&self, room: RoomCode, trigger: Trigger<'static>) {
        self.send_to(room.shard(self.shards()), Command::Trigger(trigger)).await;
    }

    /// Returns once every shard has handled it.
    pub async fn tell_all(&self, trigger: impl Fn() -> Trigger<'static>) -> Result<(), Refusal> {
        for shard in 0..self.shards() {
            self.send_to(shard, Command::Trigger(trigger())).await;
        }
        self.ask_all(|_, _| ()).await.map(drop)
    }

    /// Runs `question` on the room's shard, between ticks.
    pub async fn ask<T: Send + 'static>(
        &self,
        room: RoomCode,
        question: impl FnOnce(&Shard, Now) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.call(room.shard(self.shards()), asking(question)).await
    }

    async fn ask_all<T: Send + 'static>(
        &self,
        question: impl Fn(&Shard, Now) -> T + Clone + Send + 'static,
    ) -> Result<Vec<T>, Refusal> {
        self.call_all(|reply| asking(question.clone())(reply)).await
    }

    async fn call<T>(
        &self,
        shard: usize,
        command: impl FnOnce(oneshot::Sender<T>) -> Command,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.send_to(shard, command(reply)).await;
        answer.await.map_err(|_| Refusal::stopping())
    }

    async fn call_all<T>(
        &self,
        command: impl Fn(oneshot::Sender<T>) -> Command,
    ) -> Result<Vec<T>, Refusal> {
        let mut answers = Vec::new();
        for shard in 0..self.shards() {
            answers.push(self.call(shard, &command).await?);
        }
        Ok(answers)
    }

    pub async fn list_rooms(&self) -> Result<Vec<LiveRoom>, Refusal> {
        Ok(self.ask_all(Shard::list_rooms).await?.concat())
    }

    pub async fn open_rooms(&self) -> Result<OpenRooms, Refusal> {
        let lists = self.ask_all(Shard::open_rooms).await?;
        let joined = lists.into_iter().reduce(|mut all, list| {
            all.rooms.extend(list.rooms);
            all
        });
        joined.ok_or_else(Refusal::stopping)
    }

    pub async fn may_link(&self) -> Result<(), Refusal> {
        self.call(0, asking(|shard, _| shard.may_link())).await?
    }

    /// The best of any shard.
    pub async fn bid(&self, game: String, player: String) -> Result<Bid, Refusal> {
        let bids = self.ask_all(move |shard, _| shard.bid(&game, &player)).await?;
        Ok(bids.into_iter().max().unwrap_or_default())
    }

    pub async fn administer(&self, act: AdminAct) -> Result<(), Refusal> {
        let command = |reply| Command::Administer(act.clone(), reply);
        match act.room() {
            Some(room) => self.call(room.shard(self.shards()), command).await?,
            None => self.call_all(command).await?.into_iter().collect(),
        }
    }

    /// False when it is full, too busy or stopping.
    pub async fn takes_rooms(&self) -> bool {
        Space::is_left(&self.ask_all(|shard, _| shard.space()).await.unwrap_or_default())
    }

    pub async fn gauges(&self) -> Result<Vec<Gauges>, Refusal> {
        self.call_all(Command::Gauges).await
    }

    /// Each runner saves its rooms, and ends.
    pub async fn shut_down(&self) {
        for shard in 0..self.shards() {
            self.send_to(shard, Command::Trigger(Trigger::Shutdown)).await;
        }
    }

    pub fn is_running(&self) -> bool {
        self.0.iter().all(|mailbox| !mailbox.commands.is_closed())
    }

    /// Waits until any runner has stopped.
    pub async fn stopped(&self) {
        select_all(self.0.iter().map(|mailbox| Box::pin(mailbox.commands.closed()))).await;
    }

    pub(super) fn post(&self, shard: usize, delivery: Delivery) {
        let _ = self.0[shard].deliveries.send(delivery);
        let _ = self.0[shard].doorbell.wake();
    }

    /// Records one shard's load, and gives the shard with the least, and its load.
    pub(super) fn share_load(&self, shard: usize, percent: u8) -> (usize, u8) {
        self.0[shard].load_percent.store(percent, Ordering::Relaxed);
        let loads = self.0.iter().map(|mailbox| mailbox.load_percent.load(Ordering::Relaxed));
        loads.enumerate().min_by_key(|&(_, percent)| percent).unwrap_or((shard, percent))
    }

    async fn send_to(&self, shard: usize, command: Command) {
        let _ = self.0[shard].commands.send(command).await;
        let _ = self.0[shard].doorbell.wake();
    }
}

fn asking<T: Send + 'static>(
    question: impl FnOnce(&Shard, Now) -> T + Send + 'static,
) -> impl FnOnce(oneshot::Sender<T>) -> Command {
    |reply| Command::Ask(Box::new(|shard, now| _ = reply.send(question(shard, now))))
}
