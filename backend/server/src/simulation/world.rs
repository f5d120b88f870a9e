//! One seed's run: a spell of play and faults, after which everyone goes and all must come to rest.

use std::collections::BTreeMap;

use kickabout_games::Rng;

use super::agenda::Agenda;
use super::database::Database;
use super::dice::Dice;
use super::network::{Inbound, Outbound, Wire};
use super::player::{Act, Invitations, Player};
use super::pod::{Outside, Pod};
use super::referee::{Ending, Referee};
use super::tally::Tally;
use crate::effect::ConnectionId;
use crate::shard::{Settings, Transport};

const SILENCE_NOTICED_MS: u64 = 15_000;
/// How long a stopping server waits for the database.
const STOP_PATIENCE_MS: u64 = 4000;
/// From when everyone goes. It is longer than any room is kept.
const AT_REST_WITHIN_MS: u64 = 120_000;
const MAX_STEPS_A_MILLISECOND: u32 = 10_000;

enum Happening {
    Wake(usize),
    Move(usize),
    In(ConnectionId, Inbound),
    Out(ConnectionId, Outbound),
    Fault,
    StopTimesOut,
    Start,
}

struct Line {
    player: usize,
    up: Wire,
    down: Wire,
}

pub struct World {
    rng: Rng,
    agenda: Agenda<Happening>,
    outside: Outside,
    pod: Option<Pod>,
    /// Nothing else is done to the pod from its SIGTERM until that has timed out.
    stop_ends_ms: u64,
    players: Vec<Player>,
    invitations: Invitations,
    /// The connections that players hold.
    lines: BTreeMap<ConnectionId, Line>,
    connections: u64,
    play_ends_ms: u64,
    most_ms_between_faults: u64,
    room_idle_ms: f64,
}

impl World {
    /// Seeds differ in kind too: a calm one finishes matches, and a wild one hardly starts any.
    pub fn new(seed: u64) -> World {
        let mut rng = Rng::from_number(seed);
        let (mut players, mut agenda) = (Vec::new(), Agenda::new());
        agenda.add(0, Happening::Start);
        agenda.add(rng.between(0, 10_000), Happening::Fault);
        let parties = rng.between(2, 4) as usize;
        for party in 0..parties {
            let calm = rng.choose(&[2, 6, 20, 100]);
            for _ in 0..rng.between(1, 4) {
                agenda.add(rng.between(0, 2000), Happening::Wake(players.len()));
                players.push(Player::new(party, calm, rng.fork()));
            }
        }
        let (database, referee) = (Database::default(), Referee::default());
        World {
            agenda,
            outside: Outside { now_ms: 0, database, referee, outbox: Vec::new() },
            pod: None,
            stop_ends_ms: 0,
            players,
            invitations: vec![None; parties],
            lines: BTreeMap::new(),
            connections: 0,
            play_ends_ms: rng.choose(&[15_000, 15_000, 20_000, 25_000, 30_000, 75_000]),
            most_ms_between_faults: rng.choose(&[3000, 10_000, 30_000]),
            room_idle_ms: rng.choose(&[10_000.0, 70_000.0]),
            rng,
        }
    }

    pub fn run(mut self) -> Tally {
        let mut steps = 0;
        loop {
            let pod_ms = self.pod.as_ref().and_then(Pod::deadline_ms);
            let Some(next_ms) = pod_ms.into_iter().chain(self.agenda.next_ms()).min() else {
                break;
            };
            steps = if next_ms > self.outside.now_ms { 0 } else { steps + 1 };
            assert!(steps < MAX_STEPS_A_MILLISECOND, "a timer is asked for and not used");
            assert!(next_ms < self.play_ends_ms + AT_REST_WITHIN_MS, "it does not come to rest");
            self.outside.now_ms = self.outside.now_ms.max(next_ms);
            match (self.agenda.take_due(self.outside.now_ms), &mut self.pod) {
                (Some(happening), _) => self.happen(happening),
                (None, pod) => pod.as_mut().unwrap().work(&mut self.outside),
            }
            self.send_outbox();
            if self.pod.as_ref().is_some_and(|pod| pod.stopping && pod.writer.is_idle()) {
                self.end_pod();
            }
        }
        self.pod.expect("a pod is started after each end").assert_empty();
        self.outside.referee.finish(&self.outside.database)
    }

    fn happen(&mut self, happening: Happening) {
        let now_ms = self.outside.now_ms;
        let playing = now_ms < self.play_ends_ms;
        let stopping = self.pod.as_ref().is_some_and(|pod| pod.stopping);
        match (happening, self.pod.as_mut().filter(|_| !stopping)) {
            (Happening::Wake(player), _) if playing => {
                self.agenda.add(now_ms + self.rng.between(100, 1200), Happening::Wake(player));
                self.players[player].wake(&self.invitations);
                self.carry_out(player);
            }
            (Happening::Wake(player), _) => {
                self.players[player].go_home();
                self.carry_out(player);
            }
            (Happening::Move(player), _) => {
                self.players[player].make_move();
                self.carry_out(player);
            }
            (Happening::In(id, inbound), Some(pod)) => pod.receive(id, inbound, &mut self.outside),
            (Happening::Out(id, outbound), _) => {
                let Some(&Line { player, .. }) = self.lines.get(&id) else { return };
                if matches!(outbound, Outbound::Close) {
                    self.lines.remove(&id);
                }
                self.players[player].hear(outbound, now_ms, &mut self.invitations);
                self.carry_out(player);
            }
            (Happening::Fault, _) if playing => {
                let pause_ms = self.rng.between(0, self.most_ms_between_faults);
                self.agenda.add(now_ms + pause_ms, Happening::Fault);
                self.cause_fault();
            }
            (Happening::StopTimesOut, None) if stopping => self.end_pod(),
            // A server does not start without its database.
            (Happening::Start, _) if now_ms < self.outside.database.well_from_ms() => {
                self.agenda.add(self.outside.database.well_from_ms(), Happening::Start);
            }
            (Happening::Start, _) => self.start_pod(),
            (Happening::In(..) | Happening::Fault | Happening::StopTimesOut, _) => {}
        }
    }

    fn cause_fault(&mut self) {
        let now_ms = self.outside.now_ms;
        let until_ms = now_ms + self.rng.choose(&[200, 1000, 3000, 8000]);
        let Some(pod) = self.pod.as_mut().filter(|_| now_ms > self.stop_ends_ms) else { return };
        match self.rng.below(6) {
            0 => {
                self.outside.database.stalls_until_ms =
                    until_ms.max(self.outside.database.stalls_until_ms)
            }
            1 => {
                self.outside.database.fails_until_ms =
                    until_ms.max(self.outside.database.fails_until_ms)
            }
            2 => pod.shift_load(),
            3 => {
                pod.stop(&mut self.outside);
                self.stop_ends_ms = now_ms + STOP_PATIENCE_MS;
                self.agenda.add(self.stop_ends_ms, Happening::StopTimesOut);
            }
            _ => self.end_pod(),
        }
    }

    /// The number of shards may differ from the last pod's.
    fn start_pod(&mut self) {
        let (shards, room_idle_ms) = (self.rng.between(1, 4) as usize, self.room_idle_ms);
        let settings = Settings { room_idle_ms, max_rooms: 8, udp: true, shards };
        self.pod = Some(Pod::start(settings, self.rng.fork(), &mut self.outside));
    }

    fn end_pod(&mut self) {
        let (pod, now_ms) = (self.pod.take().unwrap(), self.outside.now_ms);
        let ending = match pod.stopping && pod.writer.is_idle() {
            true => Ending::Stop,
            false if pod.writer.has_committed => Ending::Crash,
            false => Ending::CrashBeforeAnyCommit,
        };
        self.outside.referee.pod_ended(ending, &self.outside.database);
        let closes = self.lines.keys().map(|&id| (id, Transport::WebSocket, Outbound::Close));
        self.outside.outbox.extend(closes);
        self.agenda.add(now_ms + self.rng.between(0, 1500), Happening::Start);
    }

    fn send_outbox(&mut self) {
        for (id, transport, outbound) in self.outside.outbox.drain(..) {
            let Some(line) = self.lines.get_mut(&id) else { continue };
            let mut arrivals = line.down.arrivals(transport, self.outside.now_ms).peekable();
            if arrivals.peek().is_none() {
                self.outside.referee.tally.count("datagrams", "lost");
            }
            arrivals.for_each(|at_ms| self.agenda.add(at_ms, Happening::Out(id, outbound.clone())));
        }
    }

    fn carry_out(&mut self, player: usize) {
        let now_ms = self.outside.now_ms;
        for act in std::mem::take(&mut self.players[player].acts) {
            let line = self.lines.iter_mut().find(|(_, line)| line.player == player);
            match (act, line) {
                (Act::Connect, _) => {
                    self.connections += 1;
                    let id = ConnectionId(self.connections);
                    let (up, down) = (Wire::new(&mut self.rng), Wire::new(&mut self.rng));
                    self.lines.insert(id, Line { player, up, down });
                    match self.pod.as_mut().filter(|pod| !pod.stopping) {
                        Some(pod) => pod.accept(id, &mut self.outside),
                        None => self.agenda.add(now_ms, Happening::Out(id, Outbound::Close)),
                    }
                }
                (Act::MoveIn(delay_ms), _) => {
                    self.agenda.add(now_ms + delay_ms, Happening::Move(player))
                }
                (Act::Send(inbound), Some((&id, line))) => {
                    let (transport, sent_ms) = match inbound {
                        Inbound::Frame(transport, _) => (transport, now_ms),
                        Inbound::Close => (Transport::WebSocket, now_ms),
                        Inbound::Silence => (Transport::WebSocket, now_ms + SILENCE_NOTICED_MS),
                    };
                    for at_ms in line.up.arrivals(transport, sent_ms) {
                        self.agenda.add(at_ms, Happening::In(id, inbound.clone()));
                    }
                    if !matches!(inbound, Inbound::Frame(..)) {
                        self.lines.remove(&id);
                    }
                }
                (Act::Send(_), None) => {}
            }
        }
    }
}
