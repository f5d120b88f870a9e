//! An open room as strangers see it, and how much it needs one of them.

use std::cmp::Reverse;

use kickabout_event::MAX_STARTERS;
use kickabout_protocol::OpenRoom;

use super::{MAX_PEOPLE, Room};
use crate::joining::Need;
use crate::roster::Member;

impl Room {
    pub fn set_open(&mut self, open: bool) {
        self.open = open;
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    /// `None` unless a stranger could come in and find someone there.
    pub fn listing(&self) -> Option<OpenRoom> {
        let people = self.roster.people().filter_map(Member::connection).count();
        (self.open && !self.locked && people > 0).then(|| OpenRoom {
            room: self.code.to_string(),
            game: self.game.id().into(),
            people: people as u32,
            free_seats: self.free_seats().min(MAX_PEOPLE.saturating_sub(people)) as u32,
        })
    }

    /// A bot gives way, and so does someone who is away between matches.
    fn free_seats(&self) -> usize {
        let seating = &self.tables.lobby.seating;
        let holds_one = |it: &&Member| match it.connection() {
            Some(_) => seating.includes(&it.person.id),
            None => self.is_playing() && seating.seat_of(&it.person.id).is_some(),
        };
        match self.running_event() {
            Some(hosted) => hosted.event.free_places(),
            None if self.format.is_event() => MAX_STARTERS.saturating_sub(self.sign_ups().count()),
            None => usize::from(self.capacity().seats)
                .saturating_sub(self.roster.people().filter(holds_one).count()),
        }
    }

    /// One who has company here stays, so asking twice does no harm. One who is alone may move, so
    /// two who were each left waiting can meet.
    pub fn need_of(&self, player: &str) -> Option<Need> {
        let (listing, is_own) = (self.listing()?, self.connection_of(player).is_some());
        (is_own || (listing.free_seats > 0 && self.admit(player).is_ok())).then_some(Need {
            has_company: is_own && listing.people > 1,
            is_between_matches: self.tables.lobby.running.is_none(),
            people: Reverse(listing.people),
        })
    }
}
