//! Sees all that the shards write and send, and panics when an invariant is broken.

mod chat;
mod credit;
mod events;
mod seats;
mod transcript;

use std::collections::BTreeMap;

use bytes::Bytes;
use kickabout_core::records::{RoomChange, Write};
use kickabout_core::{ConnectionId, PlayerId, RoomCode};
use kickabout_protocol::{
    ClientMessage, ErrorCode, Frame, MatchOver, RoomState, ServerMessage, TableId, decode,
};

use self::chat::{ChatOrder, Reader};
use self::transcript::{Sender, Transcript};
use super::database::Database;
use super::tally::Tally;

/// For this long after the database is back, a retry may still be waiting.
const RECOVERY_MS: u64 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// With everything written.
    Stop,
    /// Or the loss of its lease.
    Crash,
}

#[derive(Default)]
struct Room {
    /// The lease under which it is played, which is empty for a server that is alone.
    owner: Option<String>,
    /// As last sent, from any table.
    shown: Option<RoomState>,
    chat: ChatOrder,
}

#[derive(Default)]
struct Connection {
    /// Everyone that it has been, the present one last.
    players: Vec<PlayerId>,
    room: Option<RoomCode>,
    table: TableId,
    chat: Reader,
}

#[derive(Default)]
pub struct Referee {
    pub tally: Tally,
    rooms: BTreeMap<RoomCode, Room>,
    connections: BTreeMap<ConnectionId, Connection>,
    /// By id, each match that must end up stored.
    matches: BTreeMap<String, Transcript>,
    /// The frame being handled, until something has been put down to it.
    cause: Option<(ConnectionId, Bytes)>,
    /// Whether that frame is a host's removal of a member.
    removing: bool,
}

fn room_of(write: &Write) -> RoomCode {
    match write {
        Write::Room(code, _) => *code,
        Write::Result(record) => record.room,
    }
}

impl Referee {
    pub fn begin(&mut self, cause: Option<(ConnectionId, Bytes)>) {
        self.removing =
            cause.as_ref().and_then(|(from, frame)| self.see_removal(*from, frame)).is_some();
        self.cause = cause;
    }

    fn see_removal(&mut self, from: ConnectionId, frame: &[u8]) -> Option<()> {
        let Ok(Frame::Message(ClientMessage::RemoveMember { player })) = decode(frame) else {
            return None;
        };
        let sender = self.connections.get(&from)?;
        let (code, shown) = (sender.room?, self.rooms[&sender.room?].shown.as_ref()?);
        let host = sender.players.last().filter(|id| **id == shown.host)?;
        let running = self.matches.values_mut().filter(|it| it.room == code && it.result.is_none());
        running.for_each(|transcript| transcript.credit.see_removal(host, &player));
        Some(())
    }

    pub fn introduce(&mut self, id: ConnectionId, player: &str) {
        self.connections.entry(id).or_default().players.push(player.into());
    }

    /// A pod that has not lost its lease takes the room up, or changes it.
    pub fn see_owner(&mut self, code: RoomCode, lease: &str) {
        let owner = self.rooms.entry(code).or_default().owner.get_or_insert_with(|| lease.into());
        assert_eq!(owner, lease, "room {code} has two owners");
    }

    pub fn committed(&mut self, write: &Write, lease: &str) {
        let owner = self.rooms.get(&room_of(write)).and_then(|room| room.owner.as_deref());
        assert_eq!(owner, Some(lease), "a write counts that is not the owner's");
    }

    fn take_cause(&mut self) -> Option<(PlayerId, ClientMessage)> {
        let (from, frame) = self.cause.take()?;
        let player = self.connections.get(&from)?.players.last()?.clone();
        let Ok(Frame::Message(message)) = decode(&frame) else { return None };
        Some((player, message))
    }

    pub fn wrote(&mut self, write: &Write, lease: &str) {
        self.see_owner(room_of(write), lease);
        match write {
            Write::Room(code, RoomChange::State(state)) => {
                let state = serde_json::from_str(&state.json).unwrap();
                let running = events::running(&state);
                events::check_tables(&running, &mut self.tally);
                for saved in running {
                    let transcript = self.matches.entry(saved["id"].as_str().unwrap().into());
                    transcript.or_insert_with(|| Transcript::new(*code, &state, saved));
                }
            }
            Write::Room(code, RoomChange::Chat(line)) => {
                let Some((player, ClientMessage::Chat { .. })) = self.take_cause() else {
                    panic!("nobody sent {line:?}");
                };
                assert_eq!(line.from, player, "a chat line is put in another's mouth");
                self.rooms.get_mut(code).unwrap().chat.add(line);
            }
            Write::Room(_, RoomChange::Log(piece)) => {
                let sender = match piece.awaited.then(|| self.take_cause()).flatten() {
                    Some((player, ClientMessage::Action { turn, .. })) => {
                        Some(Sender { player, turn })
                    }
                    _ => None,
                };
                let transcript = self.matches.get_mut(&piece.match_id).expect("a known match");
                transcript.extend(piece, sender, &mut self.tally);
            }
            Write::Room(_, RoomChange::Event(_) | RoomChange::Club(_)) => {}
            Write::Room(_, RoomChange::Closed) => self.tally.count("rooms", "closed"),
            Write::Room(_, RoomChange::EraseWordsOf(_)) => unreachable!("there is no admin"),
            Write::Result(record) => {
                let transcript = self.matches.get_mut(&record.result.id).expect("a known match");
                transcript.end(record, self.removing, &mut self.tally);
            }
        }
    }

    /// The sender's writes have been held up until `held_up_ms`, if that is not zero.
    pub fn sent(
        &mut self,
        to: ConnectionId,
        message: &ServerMessage,
        database: &Database,
        (now_ms, held_up_ms): (u64, u64),
    ) {
        let connection = self.connections.entry(to).or_default();
        match message {
            ServerMessage::Welcome { player, .. } => connection.players.push(player.clone()),
            ServerMessage::Room(shown) => {
                let code = shown.room.parse().unwrap();
                connection.chat.see_room(connection.room.replace(code) != Some(code));
                connection.table = shown.table;
                let me =
                    shown.members.iter().find(|me| Some(&me.player) == connection.players.last());
                assert!(
                    me.is_some_and(|me| me.connected),
                    "a room is shown to one who is not in it"
                );
                self.see_room(code, shown);
            }
            ServerMessage::Chat(line) => {
                self.rooms[&connection.room.unwrap()].chat.check(line, &mut connection.chat);
                self.tally.count("chat lines", "checked");
            }
            ServerMessage::View(view) => {
                let transcript = &self.matches[&view.id];
                let is_elsewhere = connection.room == Some(transcript.room)
                    && connection.table != transcript.table();
                assert!(!is_elsewhere, "a view of another table is sent");
                transcript.check_view(view, &connection.players, &mut self.tally);
                let stored = database.tables.result(&view.id).is_some()
                    || view.turn <= database.log(transcript.room, &view.id).1;
                let excused = held_up_ms > 0 && now_ms < held_up_ms + RECOVERY_MS;
                assert!(stored || excused, "an action is shown before it is stored");
            }
            ServerMessage::MatchOver(result) => self.see_result(result, database),
            ServerMessage::Error(refusal) => match refusal.code {
                ErrorCode::RepeatedAction => self.tally.count("actions", "refused as repeats"),
                ErrorCode::BadMessage => self.tally.count("nonsense", "refused"),
                ErrorCode::Replaced => self.tally.count("connections", "replaced"),
                _ => {}
            },
            _ => {}
        }
    }

    fn see_room(&mut self, code: RoomCode, shown: &RoomState) {
        let room = self.rooms.get_mut(&code).expect("a room is saved when it is made");
        if room.shown.as_ref() == Some(shown) {
            return;
        }
        seats::check(shown);
        if let Some(status) = &shown.current_match {
            self.matches.get_mut(&status.id).expect("a match is saved as it starts").see(shown);
        }
        room.shown = Some(shown.clone());
    }

    fn see_result(&mut self, announced: &MatchOver, database: &Database) {
        let result = if announced.stored {
            database.tables.result(&announced.id).map(|record| &record.result)
        } else {
            self.tally.count("results", "announced before they were stored");
            self.matches[&announced.id].result.as_ref()
        };
        let announced = MatchOver { stored: false, ..announced.clone() };
        assert_eq!(result, Some(&announced), "the result announced is not the one stored");
    }

    /// What the database lacks is gone, which only a crash excuses.
    pub fn owner_ended(&mut self, lease: &str, ending: Ending, database: &Database) {
        self.cause = None;
        let mut freed = Vec::new();
        for (&code, room) in &mut self.rooms {
            if room.owner.take_if(|owner| owner == lease).is_some() {
                if let Some(stored) = database.room(code) {
                    room.chat.go_back_to(&stored.chat, ending);
                }
                freed.push(code);
            }
        }
        self.matches.retain(|id, transcript| {
            !freed.contains(&transcript.room)
                || database.tables.result(id).is_some()
                || transcript.go_back(id, database, ending, &mut self.tally)
        });
    }

    /// Call once all is at rest.
    pub fn finish(mut self, database: &Database) -> Tally {
        assert_eq!(database.tables.rooms.len(), 0, "rooms are left in the database");
        let stored: std::collections::BTreeSet<_> =
            database.tables.results.iter().map(|it| &it.result.id).collect();
        assert!(self.matches.keys().eq(stored), "a match was never stored");
        for record in &database.tables.results {
            transcript::check_replay(record);
            let (game, reason) = (record.game, record.result.reason);
            self.tally.count(game.id(), reason.as_str());
            self.tally.count("results", reason.as_str());
        }
        events::check_standings(&database.tables, &mut self.tally);
        self.tally
    }
}
