//! One server process: real shards, and what the runners do around them. Dropping it is a crash.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use bytes::Bytes;
use kickabout_games::Rng;
use kickabout_protocol::{Frame, ServerMessage, decode};

use super::agenda::Agenda;
use super::database::Database;
use super::dice::Dice;
use super::network::{Inbound, Outbound};
use super::referee::Referee;
use super::writer::Writer;
use crate::effect::{ConnectionId, Context, Effect, Entropy, Now};
use crate::shard::{Event, Load, Settings, Shard, Transport};
use crate::store::{RoomChange, Write};

/// All that a pod shares with the world, and so with any other pod.
pub struct Outside {
    pub now_ms: u64,
    pub database: Database,
    pub referee: Referee,
    pub outbox: Vec<(ConnectionId, Transport, Outbound)>,
}

struct Socket {
    /// `None` on its way from one to another.
    shard: Option<usize>,
    unread: VecDeque<Inbound>,
}

pub struct Pod {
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
    pub fn start(settings: Settings, mut rng: Rng, outside: &mut Outside) -> Pod {
        let mut randomness = rng.fork();
        let mut pod = Pod {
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
        let rooms = outside.database.rooms.clone();
        for index in 0..settings.shards {
            pod.with_shard(index, outside, |shard, cx| {
                shard.restore(&rooms, Default::default(), cx)
            });
        }
        pod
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
            self.shards.iter().map(|_| self.rng.choose(&[0, 0, 40, 75])).collect();
        let lightest = percents.iter().copied().enumerate().min_by_key(|&(_, percent)| percent);
        for (shard, percent) in self.shards.iter_mut().zip(percents) {
            shard.load = Load { percent, lightest: lightest.unwrap() };
        }
    }

    pub fn deadline_ms(&self) -> Option<u64> {
        let timers = self.shards.iter().filter_map(|shard| self.timer_ms(shard));
        timers.chain(self.mail.next_ms()).chain(self.writer.deadline_ms()).min()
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
            for (room, receipt) in self.writer.work(&mut self.rng, outside) {
                self.mail.add(self.receipts_ms, (room.shard(self.shards.len().max(1)), receipt));
            }
        }
    }

    pub fn accept(&mut self, id: ConnectionId, outside: &mut Outside) {
        let index = self.rng.below(self.shards.len() as u32) as usize;
        self.sockets.insert(id, Socket { shard: Some(index), unread: VecDeque::new() });
        self.handle(index, Event::Connected(id), outside);
    }

    pub fn receive(&mut self, id: ConnectionId, inbound: Inbound, outside: &mut Outside) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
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
            if let Effect::Store(write) = effect {
                outside.referee.wrote(write);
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
        let (to, transport, outbound) = match effect {
            Effect::Send(to, frame) => {
                let message = decode_once(frame, last_decoded);
                outside.referee.sent(to, &message, &outside.database, now_ms);
                (to, Transport::WebSocket, Outbound::Message(message))
            }
            Effect::SendDatagram(to, frame) => {
                (to, Transport::Channel, Outbound::Message(decode_once(frame, last_decoded)))
            }
            Effect::SendSnapshot(to, frame) => (to, Transport::Channel, Outbound::Snapshot(frame)),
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
        if self.sockets.get(&to).is_some_and(|socket| socket.shard == Some(index)) {
            outside.outbox.push((to, transport, outbound));
        }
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

/// A broadcast is one frame many times over.
fn decode_once(frame: Bytes, last: &mut Option<(Bytes, Rc<ServerMessage>)>) -> Rc<ServerMessage> {
    last.take_if(|(known, _)| *known != frame);
    let (_, message) = last.get_or_insert_with(|| {
        let Ok(Frame::Message(message)) = decode(&frame) else { panic!("an unreadable message") };
        (frame, Rc::new(message))
    });
    message.clone()
}
