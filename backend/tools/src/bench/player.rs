//! What one client does: plays, moves or chats, and as a host starts the next match.

use kickabout_client::TransportKind;
use kickabout_game::Rng;
use kickabout_protocol::{
    ClientMessage, Frame, Phase, RoomState, ServerMessage, TurnView, decode, encode,
    encode_realtime,
};
use serde_json::{Number, Value};

use super::args::Workload;
use super::connection::Connection;
use super::realtime::Session;
use super::tally::{Served, Tally};

const PING_EVERY_MS: f64 = 2000.0;
/// After this long with no snapshot on the channel, inputs take the WebSocket.
const CHANNEL_STALL_MS: f64 = 250.0;
const CHAT_LINE_BYTES: usize = 60;

pub struct Player {
    pub connection: Connection,
    /// New snapshots since measuring began, and those of them that came over UDP.
    pub snapshots: u64,
    pub snapshots_by_udp: u64,
    /// Whether a match has reached this player yet.
    pub has_played: bool,
    id: String,
    workload: Workload,
    /// The match that `session` is for.
    match_id: Option<String>,
    session: Option<Session>,
    snapshot_ms: Option<f64>,
    udp_snapshot_ms: f64,
    ping_due_ms: f64,
    /// The match and turn of the last view, and its moves until one is made.
    turn: (String, u64),
    legal: Vec<Value>,
    moved_ms: Option<f64>,
}

impl Player {
    /// `share`, from 0 to 1, spreads the players' pings.
    pub fn new(
        id: String,
        connection: Connection,
        workload: Workload,
        share: f64,
        now_ms: f64,
    ) -> Player {
        Player {
            connection,
            snapshots: 0,
            snapshots_by_udp: 0,
            has_played: false,
            id,
            workload,
            match_id: None,
            session: None,
            snapshot_ms: None,
            udp_snapshot_ms: f64::NEG_INFINITY,
            ping_due_ms: now_ms + share * PING_EVERY_MS,
            turn: Default::default(),
            legal: Vec::new(),
            moved_ms: None,
        }
    }

    pub fn served(&self) -> Served {
        Served {
            is_connected: self.connection.is_open(),
            snapshots: self.snapshots,
            is_on_udp: 2 * self.snapshots_by_udp > self.snapshots,
        }
    }

    pub fn start_match(&mut self, tally: &mut Tally) {
        self.send(encode(&ClientMessage::Start), TransportKind::WebSocket, tally);
    }

    /// How long this player has been waiting for a snapshot in a running match.
    pub fn open_gap_ms(&self, now_ms: f64) -> Option<f64> {
        Some(now_ms - self.snapshot_ms?)
    }

    /// This player's regular chance to send.
    pub fn pulse(&mut self, due_ms: f64, now_ms: f64, rng: &mut Rng, tally: &mut Tally) {
        let frame = match self.workload {
            Workload::Realtime(_) => return self.play(due_ms, now_ms, rng, tally),
            Workload::Turns(_) => {
                let Some(action) = rng.pick(&std::mem::take(&mut self.legal)).cloned() else {
                    return;
                };
                self.moved_ms = Some(now_ms);
                encode(&ClientMessage::Action { turn: self.turn.1, action })
            }
            // A line carries its own time of sending.
            Workload::Chat => {
                encode(&ClientMessage::Chat { text: format!("{now_ms:0CHAT_LINE_BYTES$.3}") })
            }
            Workload::Idle => return,
        };
        tally.sent += u64::from(self.send(frame, TransportKind::WebSocket, tally));
    }

    fn play(&mut self, due_ms: f64, now_ms: f64, rng: &mut Rng, tally: &mut Tally) {
        let on_channel =
            self.connection.has_channel() && now_ms - self.udp_snapshot_ms < CHANNEL_STALL_MS;
        let transport = if on_channel { TransportKind::Udp } else { TransportKind::WebSocket };
        if let Some(input) =
            self.session.as_mut().and_then(|session| session.input(rng, due_ms, now_ms))
        {
            tally.sent += u64::from(self.send(encode_realtime(&input), transport, tally));
        }
        if now_ms >= self.ping_due_ms
            && let Some(t) = Number::from_f64(now_ms)
        {
            self.ping_due_ms = now_ms + PING_EVERY_MS;
            self.send(encode(&ClientMessage::Ping { t }), transport, tally);
        }
    }

    fn send(&mut self, frame: Vec<u8>, transport: TransportKind, tally: &mut Tally) -> bool {
        let length = frame.len() as u64;
        let sent = self.connection.send(frame, transport);
        tally.up_bytes += if sent { length } else { 0 };
        sent
    }

    pub fn hear(&mut self, frame: &[u8], transport: TransportKind, now_ms: f64, tally: &mut Tally) {
        tally.down_bytes += frame.len() as u64;
        match decode(frame) {
            Ok(Frame::Realtime(payload)) => self.hear_snapshot(payload, transport, now_ms, tally),
            Ok(Frame::Message(message)) => {
                tally.message_bytes += frame.len() as u64;
                self.hear_message(message, now_ms, tally);
            }
            Err(_) => {}
        }
    }

    fn hear_snapshot(
        &mut self,
        payload: &[u8],
        transport: TransportKind,
        now_ms: f64,
        tally: &mut Tally,
    ) {
        let Some(session) = &mut self.session else { return };
        if !session.receive(payload, now_ms, &mut tally.input_delays) {
            return;
        }
        self.has_played = true;
        self.snapshots += 1;
        tally.snapshot_bytes += payload.len() as u64;
        if transport == TransportKind::Udp {
            self.snapshots_by_udp += 1;
            self.udp_snapshot_ms = now_ms;
        }
        if let Some(last_ms) = self.snapshot_ms.replace(now_ms) {
            tally.gaps.record(now_ms - last_ms);
        }
    }

    fn hear_message(&mut self, message: ServerMessage, now_ms: f64, tally: &mut Tally) {
        match message {
            ServerMessage::Room(room) => self.hear_room(room, tally),
            ServerMessage::View(view) => self.hear_view(view, now_ms, tally),
            ServerMessage::Chat(line) => {
                let Ok(sent_ms) = line.text.parse::<f64>() else { return };
                tally.delivered += 1;
                tally.input_delays.record(now_ms - sent_ms);
                if line.from == self.id {
                    tally.round_trips.record(now_ms - sent_ms);
                }
            }
            ServerMessage::Pong { t, server_time } => {
                // The channel's greeting has no time.
                let Some(sent_ms) = t.as_f64().filter(|&ms| ms > 0.0) else { return };
                tally.round_trips.record(now_ms - sent_ms);
                if let Some(session) = &mut self.session {
                    session.pong(sent_ms, server_time, now_ms);
                }
            }
            ServerMessage::MatchOver(over) => {
                let first = over.players.iter().find(|player| !player.bot);
                tally.matches_ended += u64::from(first.is_some_and(|it| it.player == self.id));
                self.snapshot_ms = None;
            }
            ServerMessage::Error(refusal) => tally.refusals.record(refusal),
            _ => {}
        }
    }

    fn hear_room(&mut self, room: RoomState, tally: &mut Tally) {
        let match_id = room.current_match.map(|status| status.id);
        if match_id == self.match_id {
            return;
        }
        self.match_id = match_id;
        (self.session, self.snapshot_ms) = (None, None);
        if room.phase == Phase::Playing {
            let me = room.members.iter().find(|member| member.player == self.id);
            let start = |game| Session::new(game, me.and_then(|me| me.seat), room.netcode);
            self.session = self.workload.game().and_then(start);
        } else if room.host == self.id && room.event.is_none() {
            self.start_match(tally);
        }
    }

    fn hear_view(&mut self, view: TurnView, now_ms: f64, tally: &mut Tally) {
        self.has_played = true;
        tally.delivered += 1;
        let turn = (view.id, view.turn);
        if turn == self.turn {
            return;
        }
        (self.turn, self.legal) = (turn, view.legal);
        if let Some(moved_ms) = self.moved_ms.take() {
            tally.round_trips.record(now_ms - moved_ms);
            tally.input_delays.record(now_ms - moved_ms);
        }
    }
}
