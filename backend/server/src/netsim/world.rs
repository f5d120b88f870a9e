//! The shard, the players and their links, on one virtual clock.
//!
//! Snapshots, inputs and PINGs cross the simulated link. Other messages arrive at once.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Result, bail};
use bytes::Bytes;
use kickabout_games::log::{self, replay_ticks};
use kickabout_games::{RealtimeGame, Rng, Seat, TICK_MS};
use kickabout_netcode::{Flags, SimulatedPath, Ticker};
use kickabout_protocol::{Frame, RoomState, ServerMessage, decode, encode, encode_realtime};
use serde_json::{Map, Value, json};

use super::NetsimArgs;
use super::player::{Netcode, Player};
use super::recording::{Costs, Recording, Scene};
use crate::effect::{ConnectionId, Context, Effect, Entropy, Now};
use crate::shard::{Event, Settings, Shard, Transport};
use crate::store::{MatchRecord, Write};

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

struct Guest<G: RealtimeGame, N> {
    id: String,
    up: SimulatedPath<()>,
    down: SimulatedPath<()>,
    player: Option<Player<G, N>>,
}

pub struct World<'a, G: RealtimeGame, N> {
    args: &'a NetsimArgs,
    make_netcode: &'a dyn Fn(Option<Seat>, Flags) -> N,
    now_ms: f64,
    rng: Rng,
    shard: Shard,
    entropy: Entropy,
    guests: Vec<Guest<G, N>>,
    room: Option<RoomState>,
    started_ms: f64,
    /// By time, whose bits sort as it does, and then by the order of scheduling.
    agenda: BTreeMap<(u64, u64), (usize, Happening)>,
    scheduled: u64,
    recordings: Vec<Recording>,
    costs: Costs,
}

impl<G: RealtimeGame, N: Netcode<G::View>> World<'_, G, N> {
    pub fn run(
        args: &NetsimArgs,
        make_netcode: impl Fn(Option<Seat>, Flags) -> N,
    ) -> Result<(Vec<Recording>, Costs)> {
        let mut rng = Rng::from_number(args.seed);
        let mut server_rng = Rng::new(rng.seed());
        let mut world = World::<G, N> {
            args,
            make_netcode: &make_netcode,
            now_ms: START_MS,
            rng,
            shard: Shard::new(
                0,
                Settings { room_idle_ms: f64::MAX, max_rooms: 1, udp: true, shards: 1 },
            ),
            entropy: Box::new(move || server_rng.seed()),
            guests: Vec::new(),
            room: None,
            started_ms: 0.0,
            agenda: BTreeMap::new(),
            scheduled: 0,
            recordings: Vec::new(),
            costs: Costs::default(),
        };
        world.set_up()?;
        let end_ms = START_MS + f64::from(args.seconds) * 1000.0;
        while world.now_ms < end_ms {
            world.advance()?;
        }
        if world.room.as_ref().is_some_and(|room| room.current_match.is_some()) {
            world.say(HOST, json!({"type": "END_MATCH"}))?;
        }
        Ok((world.recordings, world.costs))
    }

    fn set_up(&mut self) -> Result<()> {
        let args = self.args;
        for index in 0..usize::from(args.players.min(args.remote)) {
            let mut path = || SimulatedPath::new(args.link, self.rng.below(u32::MAX).into());
            let guest = Guest { id: String::new(), up: path(), down: path(), player: None };
            self.guests.push(guest);
            self.handle(Event::Connected(ConnectionId(index as u64)))?;
            self.say(index, json!({"type": "HELLO"}))?;
            if let Some(room) = &self.room {
                self.say(index, json!({"type": "JOIN_ROOM", "room": room.room}))?;
            } else {
                let options: Map<_, _> = args.options.iter().cloned().collect();
                self.say(HOST, json!({"type": "CREATE_ROOM", "game": args.game}))?;
                self.say(HOST, json!({"type": "SET_OPTIONS", "options": options}))?;
                self.say(HOST, json!({"type": "SET_NETCODE", "netcode": args.netcode}))?;
            }
            for routine in [Happening::Draw, Happening::PressKeys, Happening::Poll, Happening::Ping]
            {
                let phase_ms = f64::from(self.rng.unit()) * TICK_MS;
                self.schedule(phase_ms, index, routine);
            }
        }
        if let Some(room) = self.room.as_ref().filter(|room| args.players > room.max_seats) {
            bail!("with these options the game has {} seats; lower --players", room.max_seats);
        }
        for _ in args.remote..args.players {
            self.say(HOST, json!({"type": "ADD_BOT"}))?;
        }
        if args.flip {
            self.schedule(0.0, HOST, Happening::Flip);
        }
        Ok(())
    }

    fn schedule(&mut self, after_ms: f64, guest: usize, happening: Happening) {
        self.scheduled += 1;
        self.agenda
            .insert(((self.now_ms + after_ms).to_bits(), self.scheduled), (guest, happening));
    }

    /// Does the next thing that is due.
    fn advance(&mut self) -> Result<()> {
        if self.room.as_ref().is_some_and(|room| room.current_match.is_none()) {
            self.started_ms = self.now_ms;
            return self.say(HOST, json!({"type": "START"}));
        }
        let Some(next) = self.agenda.first_entry() else { bail!("nothing is left to simulate") };
        let next_ms = f64::from_bits(next.key().0);
        if let Some(deadline_ms) = self.shard.deadline_ms().filter(|&ms| ms <= next_ms) {
            self.now_ms = self.now_ms.max(deadline_ms);
            return self.handle(Event::Timer);
        }
        let (index, happening) = next.remove();
        self.now_ms = next_ms;
        let player = self.guests[index].player.as_mut();
        let again_ms = match happening {
            Happening::ReachesServer(frame) => {
                return self.handle(Event::Frame(
                    ConnectionId(index as u64),
                    Transport::Channel,
                    &frame,
                ));
            }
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
        let player = self.guests[index].player.as_mut();
        if let Some(payload) = player.and_then(|player| player.poll_input(self.now_ms)) {
            self.send_up(index, encode_realtime(&payload));
        }
    }

    fn send_up(&mut self, index: usize, frame: Vec<u8>) {
        let delay_ms = self.guests[index].up.delay_ms(self.now_ms);
        self.transmit(delay_ms, index, Happening::ReachesServer(frame));
    }

    fn transmit(&mut self, delay_ms: Option<f64>, index: usize, arrival: Happening) {
        let run_ms = self.now_ms - START_MS;
        let held_ms = match self.args.stall.as_ref().filter(|(stall, _)| stall.contains(&run_ms)) {
            Some((stall, held)) => held.then_some(stall.end - run_ms),
            None => Some(0.0),
        };
        if let Some((delay_ms, held_ms)) = delay_ms.zip(held_ms) {
            self.schedule(held_ms + delay_ms, index, arrival);
        }
    }

    fn say(&mut self, index: usize, message: Value) -> Result<()> {
        self.handle(Event::Frame(
            ConnectionId(index as u64),
            Transport::WebSocket,
            &encode(&message),
        ))
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        let (now, mut effects) = (Now { ms: self.now_ms, utc_ms: 0 }, Vec::new());
        let (is_tick, started) = (matches!(event, Event::Timer), Instant::now());
        self.shard
            .handle(event, &mut Context { now, effects: &mut effects, entropy: &mut self.entropy });
        if is_tick {
            self.costs.ticks_us.push(started.elapsed().as_secs_f64() * 1e6);
        }
        for effect in effects {
            match effect {
                Effect::Send(to, frame) => self.deliver(to.0 as usize, &frame)?,
                Effect::SendDatagram(to, frame) | Effect::SendSnapshot(to, frame) => {
                    let guest = &mut self.guests[to.0 as usize];
                    if let (Some(player), Ok(Frame::Realtime(payload))) =
                        (&mut guest.player, decode::<Value>(&frame))
                    {
                        player.recording.snapshot_bytes.push(payload.len());
                    }
                    let delay_ms = guest.down.delay_ms(self.now_ms);
                    self.transmit(delay_ms, to.0 as usize, Happening::ReachesClient(frame));
                }
                Effect::Store(Write::Room(..)) | Effect::Post(..) | Effect::Close(_) => {}
                Effect::Seek(_) | Effect::SendAway(_) => {}
                Effect::Store(Write::Result(record)) => {
                    self.close_recordings(&record)?;
                    self.handle(Event::Stored(record.key()))?;
                }
                Effect::Think(key, search) => {
                    let (started, thought) = (Instant::now(), search());
                    self.costs.searches_us += started.elapsed().as_secs_f64() * 1e6;
                    self.handle(Event::Thought(key, thought))?;
                }
            }
        }
        Ok(())
    }

    fn deliver(&mut self, index: usize, frame: &[u8]) -> Result<()> {
        let guest = &mut self.guests[index];
        match (decode(frame)?, &mut guest.player) {
            (Frame::Realtime(payload), Some(player)) => player.receive(payload, self.now_ms),
            (Frame::Message(ServerMessage::Pong { t, server_time }), Some(player)) => {
                let offset_ms = player.clock_offset_ms;
                let sent_ms = t.as_f64().unwrap_or_default() + offset_ms;
                player.netcode.client().pong(sent_ms, server_time, self.now_ms + offset_ms);
            }
            (Frame::Message(ServerMessage::Welcome { player, .. }), _) => guest.id = player,
            (Frame::Message(ServerMessage::Room(room)), player) => {
                let member = room.members.iter().find(|member| member.player == guest.id);
                if let Some(seat) =
                    room.current_match.as_ref().and(member).and_then(|member| member.seat)
                {
                    let start = || {
                        Player::new(
                            (self.make_netcode)(Some(seat), room.netcode),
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
        self.agenda.retain(|_, (_, next)| {
            !matches!(next, Happening::ReachesServer(_) | Happening::ReachesClient(_))
        });
        let players = self.guests.iter_mut().filter_map(|guest| guest.player.take());
        let mut recordings: Vec<_> = players.map(|player| player.recording).collect();
        let outcome = replay_ticks(
            &record.setup,
            log::read(&record.log, record.setup.seats)?,
            |state: &G| {
                for recording in &mut recordings {
                    recording.truth.push(Scene::of(&state.view(recording.seat), recording.seat));
                }
            },
        )?;
        if outcome.state_hash != record.state_hash {
            bail!("a match did not replay to the state that it ended in");
        }
        let (first_tick, duration_ms) =
            (Ticker::tick_at(self.started_ms) + 1, self.now_ms - self.started_ms);
        self.recordings.extend(recordings.into_iter().map(|recording| Recording {
            first_tick,
            duration_ms,
            log_bytes: record.log.len(),
            ..recording
        }));
        Ok(())
    }
}
