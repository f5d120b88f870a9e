//! One seed's run: a spell of play and faults, after which everyone goes and all must come to rest.

use std::collections::BTreeMap;

use kickabout_core::ConnectionId;
use kickabout_core::joining::RoomLookup;
use kickabout_core::limits::Limits;
use kickabout_core::virtual_time::{Agenda, Inbound};
use kickabout_game::Rng;
use kickabout_protocol::{Format, TransportKind};

use super::dice::Dice;
use super::lookups::HopEnd;
use super::network::{Heard, Wire};
use super::player::{Act, Invitations, Player};
use super::pod::{Outside, Pod};
use super::tally::Tally;

const SILENCE_NOTICED_MS: u64 = 15_000;
/// From when everyone goes. It is longer than an outage, a lease and then any room is kept.
const AT_REST_WITHIN_MS: u64 = 240_000;
const MAX_STEPS_A_MILLISECOND: u32 = 10_000;

/// A pod is named by its slot, or by its life where a successor must not be taken for it.
pub enum Happening {
    Wake(usize),
    Move(usize),
    In(usize, ConnectionId, Inbound),
    Out(ConnectionId, Heard),
    RoomLookup(u64, Box<RoomLookup>),
    Fault,
    LoadEnds,
    StopTimesOut(u64),
    GiveUpOn(usize),
    Continue(usize),
    Start(usize),
}

struct Line {
    player: usize,
    slot: usize,
    up: Wire,
    down: Wire,
}

pub struct World {
    pub rng: Rng,
    pub agenda: Agenda<Happening>,
    pub outside: Outside,
    /// By slot.
    pub pods: Vec<Option<Pod>>,
    /// `None` where there is one pod, as on SQLite.
    pub lease_ms: Option<u64>,
    /// By one end, the other.
    pub hops: BTreeMap<ConnectionId, HopEnd>,
    pub room_idle_ms: f64,
    pub limits: Limits,
    players: Vec<Player>,
    invitations: Invitations,
    /// The connections that players hold.
    lines: BTreeMap<ConnectionId, Line>,
    ids: u64,
    play_ends_ms: u64,
    most_ms_between_faults: u64,
}

/// A quarter of the seeds have some limits that ordinary play runs into.
fn tight_limits(rng: &mut Rng) -> Vec<kickabout_core::limits::LimitSetting> {
    const TIGHT: &str = "connections-per-address=3 rooms-per-address=1 bots-per-address=1 \
        messages-per-second=5 commands-per-second=1 wrong-codes-per-minute=1 hello-seconds=1";
    let is_tight = rng.one_in(4);
    TIGHT.split(' ').filter(|_| is_tight && rng.one_in(2)).map(|it| it.parse().unwrap()).collect()
}

impl World {
    /// Seeds differ in kind too: a calm one finishes matches, and a wild one hardly starts any.
    pub fn new(seed: u64) -> World {
        let mut rng = Rng::from_number(seed);
        let (mut players, mut agenda) = (Vec::new(), Agenda::default());
        let pods = if seed.is_multiple_of(2) { 3 } else { 1 };
        (0..pods).for_each(|slot| agenda.add(0.0, Happening::Start(slot)));
        agenda.add(rng.between(0, 10_000) as f64, Happening::Fault);
        // A stand-in comes only after a minute without a restart.
        let is_long = rng.one_in(6);
        let parties = rng.between(2, 4) as usize;
        for party in 0..parties {
            let calm = rng.choose(&[2, 6, 20, 100]);
            let format = if rng.one_in(3) { rng.choose(&Format::ALL[1..]) } else { Format::Single };
            for _ in 0..rng.between(1, 4) {
                agenda.add(rng.between(0, 2000) as f64, Happening::Wake(players.len()));
                let mut player = Player::new(party, calm, rng.fork());
                player.walks_out = is_long && rng.one_in(3);
                player.format = format;
                players.push(player);
            }
        }
        let mut world = World {
            agenda,
            outside: Outside::default(),
            pods: (0..pods).map(|_| None).collect(),
            lease_ms: (pods > 1).then(|| rng.choose(&[3000, 3000, 15_000])),
            hops: BTreeMap::new(),
            players,
            invitations: vec![None; parties],
            lines: BTreeMap::new(),
            ids: 0,
            play_ends_ms: if is_long { 100_000 } else { rng.choose(&[10_000, 15_000, 25_000]) },
            most_ms_between_faults: if is_long {
                200_000
            } else {
                rng.choose(&[3000, 10_000, 30_000])
            },
            room_idle_ms: rng.choose(&[10_000.0, 70_000.0]),
            limits: Limits::default().with(&tight_limits(&mut rng)),
            rng,
        };
        world.schedule(world.play_ends_ms, Happening::LoadEnds);
        world
    }

    pub fn run(mut self) -> Tally {
        let mut steps = 0;
        while let Some(next_ms) = self.next_ms() {
            steps = if next_ms > self.outside.now_ms { 0 } else { steps + 1 };
            assert!(steps < MAX_STEPS_A_MILLISECOND, "a timer is asked for and not used");
            assert!(next_ms < self.play_ends_ms + AT_REST_WITHIN_MS, "it does not come to rest");
            self.outside.now_ms = self.outside.now_ms.max(next_ms);
            self.step();
            if let Some(slot) = self.find_pod(|pod| pod.stopping && pod.writer.is_idle()) {
                self.end_pod(slot);
            }
            self.send_outbox();
        }
        for pod in self.pods {
            pod.expect("a pod is started after each end").assert_empty();
        }
        self.outside.referee.finish(&self.outside.database)
    }

    /// `None` once only leases would be renewed.
    fn next_ms(&self) -> Option<u64> {
        let pods = || self.pods.iter().flatten();
        let work_ms = pods()
            .filter_map(Pod::deadline_ms)
            .chain(self.agenda.next_ms().map(|ms| ms as u64))
            .min();
        let is_over = work_ms.is_none() && self.outside.database.tables.rooms.is_empty();
        pods().filter_map(Pod::keeper_due_ms).chain(work_ms).min().filter(|_| !is_over)
    }

    fn step(&mut self) {
        let now_ms = self.outside.now_ms;
        let is_due = |ms: Option<u64>| ms.is_some_and(|ms| ms <= now_ms);
        if let Some(happening) = self.agenda.take_due(now_ms as f64) {
            self.happen(happening);
        } else if let Some(slot) = self.find_pod(|pod| is_due(pod.deadline_ms())) {
            self.pods[slot].as_mut().unwrap().work(&mut self.outside);
        } else if let Some(slot) = self.find_pod(|pod| is_due(pod.keeper_due_ms())) {
            for lease in self.pods[slot].as_mut().unwrap().keep_lease(&mut self.outside) {
                self.depose(&lease);
            }
        }
    }

    pub fn schedule(&mut self, at_ms: u64, happening: Happening) {
        self.agenda.add(at_ms as f64, happening);
    }

    pub fn pod(&self, slot: usize) -> &Pod {
        self.pods[slot].as_ref().unwrap()
    }

    pub fn find_pod(&self, fits: impl Fn(&Pod) -> bool) -> Option<usize> {
        self.pods.iter().position(|pod| pod.as_ref().is_some_and(&fits))
    }

    pub fn new_id(&mut self) -> ConnectionId {
        self.ids += 1;
        ConnectionId(self.ids)
    }

    fn happen(&mut self, happening: Happening) {
        let now_ms = self.outside.now_ms;
        let playing = now_ms < self.play_ends_ms;
        match happening {
            Happening::Wake(player) if playing => {
                let at_ms = now_ms + self.rng.between(100, 1200);
                self.schedule(at_ms, Happening::Wake(player));
                self.players[player].wake(&self.invitations);
                self.carry_out(player);
            }
            Happening::Wake(player) => {
                self.players[player].go_home();
                self.carry_out(player);
            }
            Happening::Move(player) => {
                self.players[player].make_move();
                self.carry_out(player);
            }
            Happening::In(slot, id, inbound) => {
                if let Some(pod) = &mut self.pods[slot] {
                    pod.receive(id, inbound, &mut self.outside);
                }
            }
            Happening::Out(id, outbound) => {
                let Some(&Line { player, .. }) = self.lines.get(&id) else { return };
                if matches!(outbound, Heard::Close) {
                    self.lines.remove(&id);
                }
                self.players[player].hear(outbound, now_ms, &mut self.invitations);
                self.carry_out(player);
            }
            Happening::RoomLookup(life, lookup) => self.pursue(life, lookup),
            Happening::Fault if playing => {
                let pause_ms = self.rng.between(0, self.most_ms_between_faults);
                self.schedule(now_ms + pause_ms, Happening::Fault);
                self.cause_fault();
            }
            Happening::Fault => {}
            Happening::LoadEnds => self.pods.iter_mut().flatten().for_each(Pod::end_load),
            Happening::StopTimesOut(life) => {
                if let Some(slot) = self.find_pod(|pod| pod.life == life) {
                    self.end_pod(slot);
                }
            }
            Happening::GiveUpOn(slot) => self.give_up_on(slot),
            Happening::Continue(slot) => self.continue_pod(slot),
            // A server does not start without its database.
            Happening::Start(slot) if now_ms < self.outside.database.well_from_ms() => {
                self.schedule(self.outside.database.well_from_ms(), Happening::Start(slot));
            }
            Happening::Start(slot) => self.start_pod(slot),
        }
    }

    fn send_outbox(&mut self) {
        let now_ms = self.outside.now_ms;
        for (life, lookup) in std::mem::take(&mut self.outside.lookups) {
            let at_ms = now_ms + self.rng.choose(&[1, 5, 300]);
            self.schedule(at_ms, Happening::RoomLookup(life, lookup));
        }
        for (from, inbound) in std::mem::take(&mut self.outside.between_pods) {
            let HopEnd { slot, id, delay_ms } = self.hops[&from];
            self.schedule(now_ms + delay_ms, Happening::In(slot, id, inbound));
        }
        for (id, transport, outbound) in std::mem::take(&mut self.outside.outbox) {
            let Some(line) = self.lines.get_mut(&id) else { continue };
            let mut arrivals = line.down.arrivals(transport, now_ms).peekable();
            if arrivals.peek().is_none() {
                self.outside.referee.tally.count("datagrams", "lost");
            }
            arrivals.for_each(|at_ms| self.schedule(at_ms, Happening::Out(id, outbound.clone())));
        }
    }

    fn carry_out(&mut self, player: usize) {
        let now_ms = self.outside.now_ms;
        for act in std::mem::take(&mut self.players[player].acts) {
            let line = self.lines.iter_mut().find(|(_, line)| line.player == player);
            match (act, line) {
                (Act::Connect, _) => {
                    let (id, slot) =
                        (self.new_id(), self.rng.below(self.pods.len() as u32) as usize);
                    let (up, down) = (Wire::new(&mut self.rng), Wire::new(&mut self.rng));
                    self.lines.insert(id, Line { player, slot, up, down });
                    // A party shares an address.
                    let ip = [192, 0, 2, self.players[player].party as u8].into();
                    let pod = self.pods[slot].as_mut().filter(|pod| pod.is_awake());
                    if !pod.is_some_and(|pod| pod.connect(id, ip, &mut self.outside)) {
                        self.schedule(now_ms, Happening::Out(id, Heard::Close));
                    }
                }
                (Act::MoveIn(delay_ms), _) => {
                    self.schedule(now_ms + delay_ms, Happening::Move(player))
                }
                (Act::Send(inbound), Some((&id, line))) => {
                    let (transport, sent_ms) = match inbound {
                        Inbound::Frame(transport, _) => (transport, now_ms),
                        Inbound::Close => (TransportKind::WebSocket, now_ms),
                        Inbound::Silence => (TransportKind::WebSocket, now_ms + SILENCE_NOTICED_MS),
                    };
                    let slot = line.slot;
                    for at_ms in line.up.arrivals(transport, sent_ms) {
                        self.schedule(at_ms, Happening::In(slot, id, inbound.clone()));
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
