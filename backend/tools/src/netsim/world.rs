//! The shard, the players and their links, on one virtual clock.
//!
//! Snapshots, inputs and PINGs cross the simulated link. Other messages arrive at once.

use std::time::Instant;

use anyhow::{Context, Result, bail};
use bytes::Bytes;
use kickabout_core::ConnectionId;
use kickabout_core::records::MatchRecord;
use kickabout_core::virtual_time::{Agenda, Inbound, MemoryStore, Outbound, VirtualServer};
use kickabout_game::any::{Realtime, State};
use kickabout_game::{Playback, Rng, Seat, TICK_MS};
use kickabout_netcode::{Flags, SimulatedPath, Ticker};
use kickabout_protocol::{
    Frame, Refusal, RoomState, ServerMessage, TransportKind, decode, encode, encode_realtime,
};
use serde_json::{Map, Value, json};

use super::NetsimArgs;
use super::player::{Netcode, Player};
use super::recording::{Costs, Recording, Scene};
use crate::offline;

/// As on the page.
const POLL_EVERY_MS: f64 = 4.0;
const PING_EVERY_MS: f64 = 2000.0;
/// A server that has only just started would show ticks before 0.
const START_MS: f64 = 10_000.0;
const HOST: usize = 0;

enum Happening {
    Draw,
    PressKeys,
    Poll,
    Ping,
    Flip,
    ReachesServer(Vec<u8>),
    ReachesClient(Bytes),
}

/// A client, and its link.
struct Remote<N> {
    id: String,
    up: SimulatedPath<()>,
    down: SimulatedPath<()>,
    player: Option<Player<N>>,
}

pub struct World<'a, N> {
    args: &'a NetsimArgs,
    game: &'static Realtime,
    make_netcode: &'a dyn Fn(&'static Realtime, Option<Seat>, Flags) -> N,
    rng: Rng,
    server: VirtualServer,
    store: MemoryStore,
    remotes: Vec<Remote<N>>,
    room: Option<RoomState>,
    started_ms: f64,
    agenda: Agenda<(usize, Happening)>,
    recordings: Vec<Recording>,
    costs: Costs,
}

impl<N: Netcode> World<'_, N> {
    pub fn run(
        args: &NetsimArgs,
        make_netcode: impl Fn(&'static Realtime, Option<Seat>, Flags) -> N,
    ) -> Result<(Vec<Recording>, Costs)> {
        let id = args.game.id();
        let game = args.game.as_realtime().with_context(|| {
            format!("{id} is played in turns and has no netcode; give --game a realtime game")
        })?;
        let mut rng = Rng::from_number(args.seed);
        let mut world = World {
            args,
            game,
            make_netcode: &make_netcode,
            server: offline::server(args.game, Rng::new(rng.seed()), START_MS),
            rng,
            store: MemoryStore::default(),
            remotes: Vec::new(),
            room: None,
            started_ms: 0.0,
            agenda: Agenda::default(),
            recordings: Vec::new(),
            costs: Costs::default(),
        };
        world.set_up()?;
        let end_ms = START_MS + f64::from(args.seconds) * 1000.0;
        while world.server.now.ms < end_ms {
            world.advance()?;
        }
        if world.room.as_ref().is_some_and(|room| room.current_match.is_some()) {
            world.say(HOST, json!({"type": "END_MATCH"}))?;
        }
        Ok((world.recordings, world.costs))
    }

    fn set_up(&mut self) -> Result<()> {
        let args = self.args;
        let options = args.options.iter().cloned().collect();
        let options = args.game.default_options().with(&args.game.options(), &options);
        let seats = args.game.seats(&options.map_err(Refusal::from)?);
        let players = args.players.max(*seats.start());
        if players > *seats.end() {
            bail!("with these options the game has {} seats; lower --players", seats.end());
        }
        for index in 0..usize::from(players.min(args.remote)) {
            let mut path = || SimulatedPath::new(args.link, self.rng.below(u32::MAX).into());
            let remote = Remote { id: String::new(), up: path(), down: path(), player: None };
            self.remotes.push(remote);
            offline::connect(&mut self.server, ConnectionId(index as u64))?;
            self.say(index, json!({"type": "HELLO"}))?;
            if let Some(room) = &self.room {
                self.say(index, json!({"type": "JOIN_ROOM", "room": room.room}))?;
            } else {
                let options: Map<_, _> = args.options.iter().cloned().collect();
                self.say(HOST, json!({"type": "CREATE_ROOM", "game": args.game.id()}))?;
                self.say(HOST, json!({"type": "SET_OPTIONS", "options": options}))?;
                self.say(HOST, json!({"type": "SET_NETCODE", "netcode": args.netcode}))?;
            }
            for routine in [Happening::Draw, Happening::PressKeys, Happening::Poll, Happening::Ping]
            {
                let phase_ms = f64::from(self.rng.unit()) * TICK_MS;
                self.schedule(phase_ms, index, routine);
            }
        }
        // Bots also take the seats that the game cannot do without.
        for _ in self.remotes.len()..players.into() {
            self.say(HOST, json!({"type": "ADD_BOT"}))?;
        }
        if args.flip {
            self.schedule(0.0, HOST, Happening::Flip);
        }
        Ok(())
    }

    fn schedule(&mut self, after_ms: f64, remote: usize, happening: Happening) {
        self.agenda.add(self.server.now.ms + after_ms, (remote, happening));
    }

    /// Does the next thing that is due.
    fn advance(&mut self) -> Result<()> {
        if self.room.as_ref().is_some_and(|room| room.current_match.is_none()) {
            self.started_ms = self.server.now.ms;
            return self.say(HOST, json!({"type": "START"}));
        }
        let next_ms = self.agenda.next_ms().context("nothing is left to simulate")?;
        let deadline_ms = self.server.deadline_ms().filter(|&ms| ms <= next_ms);
        self.server.advance_to(deadline_ms.unwrap_or(next_ms));
        if deadline_ms.is_some() {
            let started = Instant::now();
            self.server.run_timers();
            let ticked = Instant::now();
            self.server.run_jobs();
            self.costs.ticks_us.push((ticked - started).as_secs_f64() * 1e6);
            self.costs.searches_us += ticked.elapsed().as_secs_f64() * 1e6;
            return self.settle();
        }
        let Some((index, happening)) = self.agenda.take_due(next_ms) else { return Ok(()) };
        let player = self.remotes[index].player.as_mut();
        let again_ms = match happening {
            Happening::ReachesServer(frame) => return self.send(index, TransportKind::Udp, frame),
            Happening::ReachesClient(frame) => return self.deliver(index, &frame),
            Happening::Draw => {
                player.into_iter().for_each(|player| player.draw(next_ms));
                self.poll(index);
                1000.0 / f64::from(self.args.fps)
            }
            Happening::PressKeys => {
                player.into_iter().for_each(|player| player.press_keys(next_ms));
                TICK_MS
            }
            Happening::Poll => {
                self.poll(index);
                POLL_EVERY_MS
            }
            Happening::Ping => {
                self.send_up(index, encode(&json!({"type": "PING", "t": next_ms})));
                PING_EVERY_MS
            }
            Happening::Flip => {
                let flags = self.room.as_ref().map_or(0, |room| room.netcode.bits());
                let flags =
                    Flags::from_bits(flags ^ 1 << self.rng.below(Flags::NAMES.len() as u32));
                self.say(HOST, json!({"type": "SET_NETCODE", "netcode": flags}))?;
                500.0 + f64::from(self.rng.unit()) * 3500.0
            }
        };
        self.schedule(again_ms, index, happening);
        Ok(())
    }

    fn poll(&mut self, index: usize) {
        let player = self.remotes[index].player.as_mut();
        if let Some(payload) = player.and_then(|player| player.poll_input(self.server.now.ms)) {
            self.send_up(index, encode_realtime(&payload));
        }
    }

    fn send_up(&mut self, index: usize, frame: Vec<u8>) {
        let delay_ms = self.remotes[index].up.delay_ms(self.server.now.ms);
        self.transmit(delay_ms, index, Happening::ReachesServer(frame));
    }

    fn transmit(&mut self, delay_ms: Option<f64>, index: usize, arrival: Happening) {
        let run_ms = self.server.now.ms - START_MS;
        let held_ms = match self.args.stall.as_ref().filter(|(stall, _)| stall.contains(&run_ms)) {
            Some((stall, held)) => held.then_some(stall.end - run_ms),
            None => Some(0.0),
        };
        if let Some((delay_ms, held_ms)) = delay_ms.zip(held_ms) {
            self.schedule(held_ms + delay_ms, index, arrival);
        }
    }

    fn say(&mut self, index: usize, message: Value) -> Result<()> {
        self.send(index, TransportKind::WebSocket, encode(&message))
    }

    fn send(&mut self, index: usize, transport: TransportKind, frame: Vec<u8>) -> Result<()> {
        self.server.receive(ConnectionId(index as u64), Inbound::Frame(transport, frame.into()));
        self.settle()
    }

    /// Passes on all that the server has sent.
    fn settle(&mut self) -> Result<()> {
        for (ConnectionId(index), outbound) in self.server.settle(&mut self.store, true) {
            let index = index as usize;
            match outbound {
                Outbound::Frame(TransportKind::WebSocket, frame) => self.deliver(index, &frame)?,
                Outbound::Frame(TransportKind::Udp, frame) | Outbound::Snapshot(frame) => {
                    let remote = &mut self.remotes[index];
                    if let (Some(player), Ok(Frame::Realtime(payload))) =
                        (&mut remote.player, decode::<Value>(&frame))
                    {
                        player.recording.snapshot_bytes.push(payload.len());
                    }
                    let delay_ms = remote.down.delay_ms(self.server.now.ms);
                    self.transmit(delay_ms, index, Happening::ReachesClient(frame));
                }
                Outbound::Close => bail!("the server closed a connection"),
            }
        }
        self.store.results.pop().map_or(Ok(()), |record| self.close_recordings(&record))
    }

    fn deliver(&mut self, index: usize, frame: &[u8]) -> Result<()> {
        let remote = &mut self.remotes[index];
        match (decode(frame)?, &mut remote.player) {
            (Frame::Realtime(payload), Some(player)) => player.receive(payload, self.server.now.ms),
            (Frame::Message(ServerMessage::Pong { t, server_time }), Some(player)) => {
                let offset_ms = player.clock_offset_ms;
                let sent_ms = t.as_f64().unwrap_or_default() + offset_ms;
                player.netcode.client().pong(sent_ms, server_time, self.server.now.ms + offset_ms);
            }
            (Frame::Message(ServerMessage::Welcome { player, .. }), _) => remote.id = player,
            (Frame::Message(ServerMessage::Room(room)), player) => {
                let member = room.members.iter().find(|member| member.player == remote.id);
                if let Some(seat) =
                    room.current_match.as_ref().and(member).and_then(|member| member.seat)
                {
                    let start = || {
                        Player::new(
                            self.game,
                            (self.make_netcode)(self.game, Some(seat), room.netcode),
                            seat,
                            &mut self.rng,
                        )
                    };
                    let client = player.get_or_insert_with(start).netcode.client();
                    client.set_flags(room.netcode);
                    client.set_smoothing(self.args.smoothing);
                }
                self.room = Some(room);
            }
            (Frame::Message(ServerMessage::Error(refusal)), _) => bail!(refusal),
            _ => {}
        }
        Ok(())
    }

    fn close_recordings(&mut self, record: &MatchRecord) -> Result<()> {
        // The next match starts at once, and these packets belong to the last.
        self.agenda.retain(|(_, next)| {
            !matches!(next, Happening::ReachesServer(_) | Happening::ReachesClient(_))
        });
        let players = self.remotes.iter_mut().filter_map(|remote| remote.player.take());
        let mut recordings: Vec<_> = players.map(|player| player.recording).collect();
        let mut playback = Playback::new(record.game, &record.setup, &record.log)?;
        for steps in 1..=playback.length() {
            playback.play_until(steps)?;
            let State::Realtime(state) = &playback.state else { break };
            for recording in &mut recordings {
                recording.truth.push(Scene::of_match(
                    &state.view(recording.seat),
                    recording.seat,
                    &record.setup,
                ));
            }
        }
        if playback.state.state_hash() != record.state_hash {
            bail!("a match did not replay to the state that it ended in");
        }
        let (first_tick, duration_ms) =
            (Ticker::tick_at(self.started_ms) + 1, self.server.now.ms - self.started_ms);
        self.recordings.extend(recordings.into_iter().map(|recording| Recording {
            first_tick,
            duration_ms,
            log_bytes: record.log.len(),
            ..recording
        }));
        Ok(())
    }
}
