//! Tells the members how their room stands.

use kickabout_protocol::{self as protocol, Phase, RemovedPerson, RoomState, ServerMessage};

use super::Room;
use crate::effect::{Context, Now};
use crate::roster::Member;
use crate::{ConnectionId, Person};

/// In a larger room, a `ROOM` to all for each who comes or drops would hold up the tick.
const MAX_UNPACED_MEMBERS: usize = 16;
const PACE_MS: f64 = 250.0;

#[derive(Default)]
pub struct Pace {
    next_ms: f64,
    owed: bool,
}

impl Pace {
    pub fn deadline_ms(&self) -> Option<f64> {
        self.owed.then_some(self.next_ms)
    }
}

impl Room {
    /// Follows every change to the members or the settings.
    pub(super) fn publish(&mut self, cx: &mut Context) {
        self.settle(None, cx);
        self.announce(cx);
        self.table.brief(&self.roster, None, cx);
    }

    /// Follows an arrival or a dropped connection, of which many may come at once. The caller
    /// briefs the table.
    pub(super) fn publish_presence(&mut self, arrival: Option<ConnectionId>, cx: &mut Context) {
        self.settle(arrival, cx);
        if self.roster.members.len() <= MAX_UNPACED_MEMBERS || self.pace.next_ms <= cx.now.ms {
            return self.announce(cx);
        }
        self.pace.owed = true;
        if let Some(arrival) = arrival {
            cx.send(arrival, &ServerMessage::Room(self.describe(cx.now)));
        }
    }

    /// Settles the host and the seats. What led up to someone's arrival is no news to them.
    fn settle(&mut self, arrival: Option<ConnectionId>, cx: &mut Context) {
        self.roster.review(cx.now.ms);
        self.table.settle(self.capacity(), &mut self.roster);
        self.tell_news(arrival, cx);
    }

    pub(super) fn tell_news(&mut self, except: Option<ConnectionId>, cx: &mut Context) {
        for notice in std::mem::take(&mut self.roster.news) {
            let readers = self.roster.connections().filter(|&it| Some(it) != except);
            cx.broadcast(readers, &ServerMessage::Notice(notice));
        }
    }

    fn announce(&mut self, cx: &mut Context) {
        (self.unsaved, self.pace) = (true, Pace { next_ms: cx.now.ms + PACE_MS, owed: false });
        cx.broadcast(self.roster.connections(), &ServerMessage::Room(self.describe(cx.now)));
    }

    pub fn describe(&self, now: Now) -> RoomState {
        let (seats, seating) = (self.game.seats(&self.options), &self.table.seating);
        let member = |member: &Member| {
            let seat = seating.seat_of(&member.person.id);
            protocol::Member {
                player: member.person.id.clone(),
                name: member.person.name.clone(),
                seat,
                team: seat.and_then(|seat| seating.team_of(seat)),
                bot: member.is_bot(),
                connected: !member.presence.is_absent(),
                gone: member.presence.is_gone(),
                level: member.level(),
                wins: member.wins,
            }
        };
        let removed = |Person { id, name }| RemovedPerson { player: id, name };
        RoomState {
            room: self.code.to_string(),
            game: self.game.id().into(),
            phase: if self.is_playing() { Phase::Playing } else { Phase::Lobby },
            host: self.roster.host.clone(),
            options: self.options.clone(),
            netcode: self.netcode,
            members: self.roster.members.iter().map(member).collect(),
            min_seats: *seats.start(),
            max_seats: *seats.end(),
            queue: seating.queue.clone(),
            locked: self.locked,
            removed: self.roster.barred.iter().cloned().map(removed).collect(),
            current_match: self.table.running.as_ref().map(|running| running.status(now)),
        }
    }
}
