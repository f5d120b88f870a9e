//! One server process: real shards, and what the runners do around them. Dropping it is a crash.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use bytes::Bytes;
use kickabout_games::Rng;
use kickabout_protocol::{Frame, ServerMessage, decode};

use super::agenda::Agenda;
use super::database::Database;
use super::dice::Dice;
use super::keeper::Keeper;
use super::network::{Inbound, Outbound};
use super::referee::Referee;
use super::writer::Writer;
use crate::effect::{ConnectionId, Context, Effect, Entropy, Now};
use crate::room::RoomCode;
use crate::shard::{Event, Found, Load, Quest, Settings, Shard, Space, Standing, Transport};
use crate::store::{RoomChange, StoredRoom, Write};

/// All that a pod shares with the world, and so with any other pod.
#[derive(Default)]
pub struct Outside {
    pub now_ms: u64,
    pub database: Database,
    pub referee: Referee,
    pub outbox: Vec<(ConnectionId, Transport, Outbound)>,
    /// What pods send on their sockets to one another.
    pub between_pods: Vec<(ConnectionId, Inbound)>,
    /// Each with the life of its pod.
    pub quests: Vec<(u64, Quest)>,
}

struct Socket {
    /// `None` on its way from one to another.
    shard: Option<usize>,
    unread: VecDeque<Inbound>,
    to_pod: bool,
    /// What is sent on it was made, and judged, elsewhere.
    relays: bool,
}

impl Socket {
    fn new(shard: usize, to_pod: bool, relays: bool) -> Socket {
        Socket { shard: Some(shard), unread: VecDeque::new(), to_pod, relays }
    }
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
    shards: Vec<Shard>,
    sockets: BTreeMap<ConnectionId, Socket>,
    pub writer: Writer,
    /// Letters, receipts and thoughts, each with the shard that it is for.
    mail: Agenda<(usize, Event<'static>)>,
    /// When the last receipt arrives, since none overtakes another.
    receipts_ms: u64,
    /// Its steady clock starts here.
    born_ms: u64,
    pub stopping: bool,
    rng: Rng,
    entropy: Entropy,
}

impl Pod {
    pub fn start(
        life: u64,
        keeper: Option<Keeper>,
        settings: Settings,
        mut rng: Rng,
        outside: &mut Outside,
    ) -> Pod {
        let mut randomness = rng.fork();
        let mut pod = Pod {
            life,
            keeper,
            lease: String::new(),
            cut_off_until_ms: 0,
            waiting: None,
            shards: (0..settings.shards).map(|index| Shard::new(index, settings)).collect(),
            sockets: BTreeMap::new(),
            writer: Writer::default(),
            mail: Agenda::new(),
            receipts_ms: 0,
            born_ms: outside.now_ms,
            stopping: false,
            rng,
            entropy: Box::new(move || randomness.seed()),
        };
        if pod.keeper.is_some() {
            pod.begin_lease(outside);
            return pod;
        }
        let rooms = outside.database.rooms.clone();
        for index in 0..settings.shards {
            pod.with_shard(index, outside, |shard, cx| {
                shard.restore(&rooms, Default::default(), cx)
            });
        }
        pod
    }

    pub fn step_down(&mut self, outside: &mut Outside) {
        for index in 0..self.shards.len() {
            self.with_shard(index, outside, Shard::step_down);
        }
    }

    pub fn stand_as_member(&mut self) {
        self.shards.iter_mut().for_each(|shard| shard.standing = Standing::Member);
    }

    /// It has lost its lease and does not know yet, so nothing that it does may count.
    pub fn is_deluded(&self, database: &Database) -> bool {
        self.keeper.is_some() && !database.leases.contains_key(&self.lease)
    }

    pub fn is_awake(&self) -> bool {
        !self.stopping && self.waiting.is_none()
    }

    pub fn reaches_database(&self, outside: &Outside) -> bool {
        outside.now_ms >= outside.database.well_from_ms().max(self.cut_off_until_ms)
    }

    pub fn has_room(&self, code: RoomCode) -> bool {
        self.shards.iter().any(|shard| shard.has_room(code))
    }

    pub fn takes_rooms(&self) -> bool {
        Space::is_left(&self.shards.iter().map(Shard::space).collect::<Vec<_>>())
    }

    pub fn take_over(&mut self, rooms: &BTreeMap<String, StoredRoom>, outside: &mut Outside) {
        for code in rooms.keys() {
            outside.referee.see_owner(code.parse().unwrap(), &self.lease);
        }
        for index in 0..self.shards.len() {
            self.with_shard(index, outside, |shard, cx| shard.take_over(rooms, cx));
        }
    }

    pub fn end_quest(&mut self, quest: Quest, found: Found<ConnectionId>, outside: &mut Outside) {
        let (index, client) = (quest.shard, quest.connection);
        if let Ok(Some(hop)) = found {
            self.sockets.insert(hop, Socket::new(index, true, true));
            self.sockets.entry(client).and_modify(|socket| socket.relays = true);
        }
        self.handle(index, Event::Found(quest, found), outside);
        self.read(client, outside);
    }

    /// SIGTERM. It goes on until its writer is idle.
    pub fn stop(&mut self, outside: &mut Outside) {
        for index in 0..self.shards.len() {
            self.handle(index, Event::Shutdown, outside);
        }
        self.stopping = true;
        self.shards.clear();
    }

    /// Makes new rooms go to another shard, or be refused.
    pub fn shift_load(&mut self) {
        let percents: Vec<u8> =
            self.shards.iter().map(|_| self.rng.choose(&[0, 0, 40, 85])).collect();
        let lightest = percents.iter().copied().enumerate().min_by_key(|&(_, percent)| percent);
        for (shard, percent) in self.shards.iter_mut().zip(percents) {
            shard.load = Load { percent, lightest: lightest.unwrap() };
        }
    }

    /// The keeper's is left out, since that never ends.
    pub fn deadline_ms(&self) -> Option<u64> {
        let timers = self.shards.iter().filter_map(|shard| self.timer_ms(shard));
        timers
            .chain(self.mail.next_ms())
            .chain(self.writer.deadline_ms())
            .min()
            .filter(|_| self.waiting.is_none())
    }

    fn timer_ms(&self, shard: &Shard) -> Option<u64> {
        Some(self.born_ms + shard.deadline_ms()?.ceil() as u64)
    }

    /// Call at the deadline.
    pub fn work(&mut self, outside: &mut Outside) {
        let now_ms = outside.now_ms;
        while let Some((index, event)) = self.mail.take_due(now_ms) {
            match event {
                _ if self.stopping => {}
                Event::Letter(letter) => {
                    let id = letter.connection;
                    if let Some(socket) =
                        self.sockets.get_mut(&id).filter(|_| letter.moves_connection())
                    {
                        socket.shard = Some(index);
                    }
                    self.handle(index, Event::Letter(letter), outside);
                    self.read(id, outside);
                }
                event => self.handle(index, event, outside),
            }
        }
        for index in 0..self.shards.len() {
            if self.timer_ms(&self.shards[index]).is_some_and(|due_ms| due_ms <= now_ms) {
                self.handle(index, Event::Timer, outside);
            }
        }
        if self.writer.deadline_ms().is_some_and(|due_ms| due_ms <= now_ms) {
            self.receipts_ms = self.receipts_ms.max(now_ms + self.rng.between(0, 30));
            for (room, receipt) in self.writer.work(self.cut_off_until_ms, &mut self.rng, outside) {
                self.mail.add(self.receipts_ms, (room.shard(self.shards.len().max(1)), receipt));
            }
        }
    }

    /// A client comes as `Connected`, and another pod's guest as `Introduced`.
    pub fn accept(&mut self, id: ConnectionId, event: Event, outside: &mut Outside) {
        let index = self.rng.below(self.shards.len() as u32) as usize;
        self.sockets.insert(id, Socket::new(index, matches!(event, Event::Introduced(..)), false));
        self.handle(index, event, outside);
    }

    pub fn receive(&mut self, id: ConnectionId, inbound: Inbound, outside: &mut Outside) {
        if let Some(waiting) = &mut self.waiting {
            return waiting.push((id, inbound));
        }
        let Some(socket) = self.sockets.get_mut(&id).filter(|_| !self.stopping) else { return };
        match (inbound, socket.shard) {
            // A datagram does not wait for a move to be over.
            (Inbound::Frame(Transport::Channel, bytes), Some(index)) => {
                self.handle(index, Event::Frame(id, Transport::Channel, &bytes), outside);
            }
            (Inbound::Frame(Transport::Channel, _), None) => {}
            (inbound, _) => {
                socket.unread.push_back(inbound);
                self.read(id, outside);
            }
        }
    }

    fn read(&mut self, id: ConnectionId, outside: &mut Outside) {
        while let Some(socket) = self.sockets.get_mut(&id)
            && let Some(index) = socket.shard
            // A time-out needs no reading, so it comes also while the shard does not listen.
            && let Some(inbound) = socket.unread.pop_front_if(|inbound| {
                self.shards[index].listens_to(id) || matches!(inbound, Inbound::Silence)
            })
        {
            match inbound {
                Inbound::Frame(transport, bytes) => {
                    self.handle(index, Event::Frame(id, transport, &bytes), outside);
                    continue;
                }
                Inbound::Silence => {
                    outside.referee.tally.count("connections", "went silent");
                    self.handle(index, Event::WentSilent(id), outside);
                }
                Inbound::Close => {}
            }
            self.sockets.remove(&id);
            self.handle(index, Event::Disconnected(id), outside);
        }
    }

    fn handle(&mut self, index: usize, event: Event, outside: &mut Outside) {
        outside.referee.begin(&event);
        self.with_shard(index, outside, |shard, cx| shard.handle(event, cx));
    }

    fn with_shard(
        &mut self,
        index: usize,
        outside: &mut Outside,
        work: impl FnOnce(&mut Shard, &mut Context),
    ) {
        let ms = (outside.now_ms - self.born_ms) as f64;
        let now = Now { ms, utc_ms: 1_800_000_000_000 + outside.now_ms as i64 };
        let mut effects = Vec::new();
        work(
            &mut self.shards[index],
            &mut Context { now, effects: &mut effects, entropy: &mut self.entropy },
        );
        // The referee learns the truth from the writes, and judges what is sent by it.
        for effect in &effects {
            if let Effect::Store(write) = effect
                && !self.is_deluded(&outside.database)
            {
                outside.referee.wrote(write, &self.lease);
            }
        }
        let mut last_decoded = None;
        for effect in effects {
            self.perform(index, effect, &mut last_decoded, outside);
        }
    }

    fn perform(
        &mut self,
        index: usize,
        effect: Effect,
        last_decoded: &mut Option<(Bytes, Rc<ServerMessage>)>,
        outside: &mut Outside,
    ) {
        let now_ms = outside.now_ms;
        let (to, transport, frame, is_snapshot) = match effect {
            Effect::Send(to, frame) => {
                if !self.sockets.get(&to).is_some_and(|socket| socket.relays) {
                    self.show_referee(to, &decode_once(&frame, last_decoded), outside);
                }
                (to, Transport::WebSocket, frame, false)
            }
            Effect::SendDatagram(to, frame) => (to, Transport::Channel, frame, false),
            Effect::SendSnapshot(to, frame) => (to, Transport::Channel, frame, true),
            Effect::SendAway(id) => {
                return self
                    .sockets
                    .remove(&id)
                    .into_iter()
                    .for_each(|socket| close(id, &socket, outside));
            }
            Effect::Seek(quest) => return outside.quests.push((self.life, *quest)),
            Effect::Store(write) => {
                if let Write::Room(room, RoomChange::Log(piece)) = &write
                    && let Some((key, length)) = piece.receipt(*room)
                    && self.writer.is_stalled(now_ms)
                {
                    self.mail.add(now_ms, (index, Event::Logged(key, length)));
                }
                return self.writer.submit(write);
            }
            Effect::Think(key, search) => {
                let at_ms = now_ms + self.delay_ms();
                return self.mail.add(at_ms, (index, Event::Thought(key, search())));
            }
            Effect::Close(_) => panic!("these connections have no limits, so the shard panicked"),
            Effect::Post(to, letter) => {
                if letter.moves_connection() {
                    outside.referee.tally.count("connections", "moved to another shard");
                    self.sockets.get_mut(&letter.connection).expect("its socket").shard = None;
                }
                let at_ms = now_ms + self.delay_ms();
                return self.mail.add(at_ms, (to, Event::Letter(*letter)));
            }
        };
        match self.sockets.get(&to).filter(|socket| socket.shard == Some(index)) {
            Some(socket) if socket.to_pod => {
                outside.between_pods.push((to, Inbound::Frame(Transport::WebSocket, frame)));
            }
            Some(_) if is_snapshot => {
                outside.outbox.push((to, transport, Outbound::Snapshot(frame)))
            }
            Some(_) => {
                let message = decode_once(&frame, last_decoded);
                outside.outbox.push((to, transport, Outbound::Message(message)));
            }
            None => {}
        }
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
        self.sockets.iter().for_each(|(&id, socket)| close(id, socket, outside));
        self.sockets.keys().copied().collect()
    }

    /// Another thread is quick as a rule, but may be far behind.
    fn delay_ms(&mut self) -> u64 {
        let most_ms = self.rng.choose(&[2, 50, 50, 1000]);
        self.rng.between(0, most_ms)
    }

    pub fn assert_empty(&self) {
        assert!(self.sockets.is_empty(), "a socket is left");
        for shard in &self.shards {
            let census = shard.census(|_| false);
            assert_eq!(
                (census.connections, census.lobbies, census.matches),
                (0, 0, 0),
                "left behind"
            );
        }
    }
}

fn close(id: ConnectionId, socket: &Socket, outside: &mut Outside) {
    if socket.to_pod {
        outside.between_pods.push((id, Inbound::Close));
    } else {
        outside.outbox.push((id, Transport::WebSocket, Outbound::Close));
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
