//! One server process: the real core, with its limits, in virtual time. Dropping it is a crash.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::rc::Rc;

use bytes::Bytes;
use kickabout_core::effect::Now;
use kickabout_core::joining::{Bid, LookupResult, Newcomer, RoomLookup};
use kickabout_core::limits::{ConnectionQuota, Limiter, Limits};
use kickabout_core::records::StoredRoom;
use kickabout_core::shard::{Load, PreparedRoom, Settings, Shard, Space, Trigger};
use kickabout_core::virtual_time::{Inbound, Outbound, Output, VirtualServer};
use kickabout_core::{ConnectionId, RoomCode};
use kickabout_game::Rng;
use kickabout_protocol::{Frame, Refusal, ServerMessage, TransportKind, decode};

use super::database::Database;
use super::dice::Dice;
use super::keeper::Keeper;
use super::network::Heard;
use super::referee::Referee;
use super::writer::Writer;

/// All that a pod shares with the world, and so with any other pod.
#[derive(Default)]
pub struct Outside {
    pub now_ms: u64,
    pub database: Database,
    pub referee: Referee,
    pub outbox: Vec<(ConnectionId, TransportKind, Heard)>,
    /// What pods send on their sockets to one another.
    pub between_pods: Vec<(ConnectionId, Inbound)>,
    /// Each with the life of its pod.
    pub lookups: Vec<(u64, Box<RoomLookup>)>,
}

pub struct Pod {
    /// No other process has had this number.
    pub life: u64,
    /// `None` for a server that is alone.
    pub keeper: Option<Keeper>,
    /// Its shards play under this lease, which is empty for a server that is alone.
    pub lease: String,
    /// The database is out of its reach until then.
    pub cut_off_until_ms: u64,
    /// While it is paused: what has come for it meanwhile.
    pub waiting: Option<Vec<(ConnectionId, Inbound)>>,
    server: VirtualServer,
    limiter: Limiter,
    /// Its sockets to other pods.
    to_pods: BTreeSet<ConnectionId>,
    /// What is sent on these was made, and judged, elsewhere.
    relays: BTreeSet<ConnectionId>,
    pub writer: Writer,
    /// When the last receipt arrives, since none overtakes another.
    receipts_ms: u64,
    /// Its steady clock starts here.
    born_ms: u64,
    pub stopping: bool,
    rng: Rng,
}

impl Pod {
    pub fn start(
        life: u64,
        keeper: Option<Keeper>,
        (settings, limits): (&Settings, Limits),
        mut rng: Rng,
        outside: &mut Outside,
    ) -> Pod {
        let now = Now { ms: 0.0, utc_ms: 1_800_000_000_000 + outside.now_ms as i64 };
        let (mut server, mut delays) = (VirtualServer::new(settings, rng.fork(), now), rng.fork());
        // Another thread is quick as a rule, but may be far behind.
        server.delay_ms = Box::new(move || {
            let most_ms = delays.choose(&[2, 50, 50, 1000]);
            delays.between(0, most_ms) as f64
        });
        let mut pod = Pod {
            life,
            keeper,
            lease: String::new(),
            cut_off_until_ms: 0,
            waiting: None,
            server,
            limiter: Limiter::new(limits),
            to_pods: BTreeSet::new(),
            relays: BTreeSet::new(),
            writer: Writer::default(),
            receipts_ms: 0,
            born_ms: outside.now_ms,
            stopping: false,
            rng,
        };
        match pod.keeper {
            Some(_) => pod.begin_lease(outside),
            None => pod.take_over(&outside.database.tables.rooms.clone(), outside),
        }
        pod
    }

    /// It has lost its lease and does not know yet, so nothing that it does may count.
    fn is_deluded(&self, database: &Database) -> bool {
        self.keeper.is_some() && !database.leases.contains_key(&self.lease)
    }

    pub fn is_awake(&self) -> bool {
        !self.stopping && self.waiting.is_none()
    }

    pub fn reaches_database(&self, outside: &Outside) -> bool {
        outside.now_ms >= outside.database.well_from_ms().max(self.cut_off_until_ms)
    }

    pub fn has_room(&self, code: RoomCode) -> bool {
        self.server.shards.iter().any(|shard| shard.has_room(code))
    }

    pub fn bid(&self, game: &str, player: &str) -> Bid {
        self.server.shards.iter().map(|shard| shard.bid(game, player)).max().unwrap()
    }

    pub fn takes_rooms(&self) -> bool {
        !self.stopping
            && Space::is_left(&self.server.shards.iter().map(Shard::space).collect::<Vec<_>>())
    }

    pub fn tell_all(&mut self, trigger: impl Fn() -> Trigger<'static>, outside: &mut Outside) {
        self.run(outside, |server| server.handle_all(trigger));
    }

    pub fn take_over(&mut self, rooms: &BTreeMap<RoomCode, StoredRoom>, outside: &mut Outside) {
        for (&code, stored) in rooms {
            outside.referee.see_owner(code, &self.lease);
            self.writer.note_restored(code);
            let room =
                PreparedRoom::new(code, stored.clone(), &crate::GAMES.iter().copied().collect());
            let restore = Trigger::Restore(Box::new(room.unwrap()));
            self.run(outside, |server| server.handle(code.shard(server.shards.len()), restore));
        }
    }

    pub fn end_lookup(
        &mut self,
        lookup: Box<RoomLookup>,
        found: LookupResult<ConnectionId>,
        outside: &mut Outside,
    ) {
        if let Ok(Some(hop)) = found {
            self.to_pods.insert(hop);
            self.relays.extend([hop, lookup.connection]);
        }
        self.run(outside, |server| server.end_lookup(lookup, found));
    }

    /// SIGTERM. It goes on until its writer is idle.
    pub fn stop(&mut self, outside: &mut Outside) {
        self.tell_all(|| Trigger::Shutdown, outside);
        self.stopping = true;
    }

    /// Makes new rooms go to another shard, or be refused.
    pub fn shift_load(&mut self) {
        let percents =
            self.server.shards.iter().map(|_| self.rng.choose(&[0, 0, 40, 85, 95])).collect();
        self.set_load(percents);
    }

    /// Pods that all stayed busy would rightly leave an ownerless room where it is.
    pub fn end_load(&mut self) {
        self.set_load(vec![0; self.server.shards.len()]);
    }

    fn set_load(&mut self, percents: Vec<u8>) {
        let lightest = percents.iter().copied().enumerate().min_by_key(|&(_, percent)| percent);
        for (shard, percent) in percents.into_iter().enumerate() {
            self.server.handle(
                shard,
                Trigger::Load(Load {
                    percent,
                    recent_percent: percent,
                    lightest: lightest.unwrap(),
                }),
            );
        }
    }

    /// The keeper's is left out, since that never ends.
    pub fn deadline_ms(&self) -> Option<u64> {
        let server_ms = self.server.deadline_ms().filter(|_| !self.stopping);
        let server_ms = server_ms.map(|ms| self.born_ms + ms.ceil() as u64);
        server_ms
            .into_iter()
            .chain(self.writer.deadline_ms())
            .min()
            .filter(|_| self.waiting.is_none())
    }

    /// Call at the deadline.
    pub fn work(&mut self, outside: &mut Outside) {
        if !self.stopping {
            self.run(outside, VirtualServer::run_jobs);
            self.run(outside, VirtualServer::run_timers);
        }
        if self.writer.deadline_ms().is_some_and(|due_ms| due_ms <= outside.now_ms) {
            self.receipts_ms = self.receipts_ms.max(outside.now_ms + self.rng.between(0, 30));
            for (room, receipt) in self.writer.work(self.cut_off_until_ms, &mut self.rng, outside) {
                self.server.post((self.receipts_ms - self.born_ms) as f64, room, receipt);
            }
        }
    }

    pub fn quota(&self, ip: IpAddr, outside: &Outside) -> Result<ConnectionQuota, Refusal> {
        let address = self.limiter.address(ip, (outside.now_ms - self.born_ms) as f64);
        address.connect().map(ConnectionQuota::new)
    }

    /// Gives whether the limits let it in.
    pub fn connect(&mut self, id: ConnectionId, ip: IpAddr, outside: &mut Outside) -> bool {
        self.quota(ip, outside)
            .map(|quota| self.accept(id, Trigger::Connected(id, quota, None), outside))
            .inspect_err(|refusal| outside.referee.tally.count("limits", refusal.limit.unwrap()))
            .is_ok()
    }

    pub fn introduce(&mut self, id: ConnectionId, newcomer: Newcomer, outside: &mut Outside) {
        self.to_pods.insert(id);
        outside.referee.introduce(id, &newcomer.person.id);
        self.accept(id, Trigger::Introduced(id, newcomer), outside);
    }

    fn accept(&mut self, id: ConnectionId, trigger: Trigger, outside: &mut Outside) {
        let shard = self.rng.below(self.server.shards.len() as u32) as usize;
        self.run(outside, |server| server.accept(shard, id, trigger));
    }

    pub fn receive(&mut self, id: ConnectionId, inbound: Inbound, outside: &mut Outside) {
        if let Some(waiting) = &mut self.waiting {
            waiting.push((id, inbound));
        } else if !self.stopping {
            self.run(outside, |server| server.receive(id, inbound));
        }
    }

    /// The referee learns the truth from the writes, and judges what is sent by it.
    fn run(&mut self, outside: &mut Outside, work: impl FnOnce(&mut VirtualServer)) {
        self.server.advance_to((outside.now_ms - self.born_ms) as f64);
        self.server.store_is_stalled = self.writer.is_stalled(outside.now_ms);
        work(&mut self.server);
        let mut last_decoded = None;
        for output in std::mem::take(&mut self.server.outputs) {
            match output {
                Output::Cause(cause) => outside.referee.begin(cause),
                Output::Write(write) => {
                    if !self.is_deluded(&outside.database) {
                        outside.referee.wrote(&write, &self.lease);
                    }
                    self.writer.submit(write);
                }
                Output::To(id, outbound) => self.send(id, outbound, &mut last_decoded, outside),
                Output::LookUp(lookup) => outside.lookups.push((self.life, lookup)),
            }
        }
        for (kind, count) in std::mem::take(&mut self.server.counts) {
            outside.referee.tally.add(kind, count);
        }
    }

    fn send(
        &self,
        to: ConnectionId,
        outbound: Outbound,
        last_decoded: &mut Option<(Bytes, Rc<ServerMessage>)>,
        outside: &mut Outside,
    ) {
        if let Outbound::Frame(TransportKind::WebSocket, frame) = &outbound
            && !self.relays.contains(&to)
        {
            self.show_referee(to, &decode_once(frame, last_decoded), outside);
        }
        let (transport, heard) = match (outbound, self.to_pods.contains(&to)) {
            (Outbound::Frame(_, frame) | Outbound::Snapshot(frame), true) => {
                return outside
                    .between_pods
                    .push((to, Inbound::Frame(TransportKind::WebSocket, frame)));
            }
            (Outbound::Close, true) => return outside.between_pods.push((to, Inbound::Close)),
            (Outbound::Frame(transport, frame), _) => {
                (transport, Heard::Message(decode_once(&frame, last_decoded)))
            }
            (Outbound::Snapshot(frame), _) => (TransportKind::Udp, Heard::Snapshot(frame)),
            (Outbound::Close, _) => (TransportKind::WebSocket, Heard::Close),
        };
        outside.outbox.push((to, transport, heard));
    }

    fn show_referee(&self, to: ConnectionId, message: &ServerMessage, outside: &mut Outside) {
        let Outside { now_ms, database, referee, .. } = outside;
        if !self.is_deluded(database) || matches!(message, ServerMessage::Welcome { .. }) {
            let held_up_ms = database.well_from_ms().max(self.cut_off_until_ms);
            referee.sent(to, message, database, (*now_ms, held_up_ms));
        }
    }

    /// As the other ends see it, when the process ends or has long been silent.
    pub fn hang_up(&self, outside: &mut Outside) -> Vec<ConnectionId> {
        self.server
            .connections()
            .inspect(|&id| self.send(id, Outbound::Close, &mut None, outside))
            .collect()
    }

    pub fn assert_empty(&self) {
        assert_eq!(self.server.connections().count(), 0, "a socket is left");
        assert!(self.limiter.is_idle(), "something still counts against an address");
        for census in self.server.shards.iter().map(Shard::census) {
            assert_eq!(
                (census.connections, census.lobbies, census.matches),
                (0, 0, 0),
                "left behind"
            );
        }
    }
}

/// A broadcast is one frame many times over.
fn decode_once(frame: &Bytes, last: &mut Option<(Bytes, Rc<ServerMessage>)>) -> Rc<ServerMessage> {
    last.take_if(|(known, _)| known != frame);
    let (_, message) = last.get_or_insert_with(|| {
        let Ok(Frame::Message(message)) = decode(frame) else { panic!("an unreadable message") };
        (frame.clone(), Rc::new(message))
    });
    message.clone()
}
