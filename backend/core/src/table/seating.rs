//! Who sits where, between matches. Nobody who is there waits while a seat is free, a bot's,
//! or held by someone who is gone.

use std::collections::BTreeMap;

use kickabout_game::{Seat, Team};
use kickabout_protocol::Teams;

use crate::PlayerId;
use crate::roster::{Member, Presence, Roster};

/// What the game and its options allow.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub seats: u8,
    pub teams: Option<Teams>,
    /// The queue will play too, so bots wait in it as people do.
    pub is_for_event: bool,
}

pub struct Occupant {
    pub player: PlayerId,
    pub team: Option<Team>,
}

#[derive(Default)]
pub struct Seating {
    pub seats: BTreeMap<Seat, Occupant>,
    /// The spectators who want a seat.
    pub queue: Vec<PlayerId>,
    /// The teams that players chose, or the host for them.
    pub picks: BTreeMap<PlayerId, Team>,
}

impl Seating {
    pub fn seat_of(&self, id: &str) -> Option<Seat> {
        self.seats.iter().find(|(_, occupant)| occupant.player == id).map(|(&seat, _)| seat)
    }

    pub fn seated<'a>(&self, roster: &'a Roster) -> impl Iterator<Item = (Seat, &'a Member)> {
        self.seats.iter().filter_map(|(&seat, it)| Some((seat, roster.get(&it.player)?)))
    }

    pub fn team_of(&self, seat: Seat) -> Option<Team> {
        self.seats.get(&seat)?.team
    }

    pub fn free_seat(&self, capacity: Capacity) -> Option<Seat> {
        (0..capacity.seats).find(|seat| !self.seats.contains_key(seat))
    }

    /// On the smallest team.
    fn sit(&mut self, seat: Seat, player: PlayerId, capacity: Capacity) {
        let team = self.smallest_team(capacity);
        self.seats.insert(seat, Occupant { player, team });
    }

    /// Whether they have a seat, or wait for one.
    pub fn includes(&self, id: &str) -> bool {
        self.seat_of(id).is_some() || self.queue.iter().any(|waiting| waiting == id)
    }

    pub fn ask_for_seat(&mut self, id: &str) {
        if !self.includes(id) {
            self.queue.push(id.into());
        }
    }

    pub fn queue_everyone(&mut self) {
        let seated = std::mem::take(&mut self.seats).into_values();
        self.queue.splice(..0, seated.map(|occupant| occupant.player));
    }

    /// Gives up a place in the queue, or a seat, which it then gives.
    pub fn stand(&mut self, id: &str) -> Option<Seat> {
        self.queue.retain(|waiting| waiting != id);
        self.seat_of(id).inspect(|seat| _ = self.seats.remove(seat))
    }

    /// The seat keeps its team.
    pub fn hand_over(&mut self, seat: Seat, to: &str) {
        self.stand(to);
        self.seats.entry(seat).and_modify(|occupant| occupant.player = to.into());
    }

    /// The places in the queue of those who are connected. The others keep theirs for later.
    fn ready_places(&self, roster: &Roster) -> impl Iterator<Item = usize> {
        let connected = |id: &String| roster.get(id).and_then(Member::connection).is_some();
        self.queue.iter().enumerate().filter(move |(_, id)| connected(id)).map(|(place, _)| place)
    }

    /// How many are here, and have a seat or want one.
    pub fn ready_to_play(&self, roster: &Roster) -> usize {
        let here = self.seated(roster).filter(|(_, member)| !member.presence.is_absent());
        here.count() + self.ready_places(roster).count()
    }

    pub fn settle(&mut self, capacity: Capacity, roster: &mut Roster) {
        self.replace(Presence::is_gone, capacity, roster);
    }

    /// Sends those who must give way to the back of the queue, and fills the seats from its front.
    pub fn replace(
        &mut self,
        gives_way: fn(Presence) -> bool,
        capacity: Capacity,
        roster: &mut Roster,
    ) {
        let leaving = self.seated(roster).filter(|(_, member)| gives_way(member.presence));
        for (seat, member) in leaving.collect::<Vec<_>>() {
            self.seats.remove(&seat);
            self.queue.push(member.person.id.clone());
        }
        for _ in 0..self.queue.len() {
            let Some(place) = self.ready_places(roster).next() else { break };
            let seat = self.free_seat(capacity).or_else(|| self.displace_bot(capacity, roster));
            let Some(seat) = seat else { break };
            let id = self.queue.remove(place);
            self.sit(seat, id, capacity);
        }
        self.place_bots(capacity, roster);
        self.honour_picks(capacity, roster);
    }

    /// Those in the queue take the seats that are left. The others go, unless they are kept.
    fn place_bots(&mut self, capacity: Capacity, roster: &mut Roster) {
        let bots = roster.members.iter().filter(|member| member.is_bot());
        let waiting = bots.map(|bot| bot.person.id.clone()).filter(|id| self.queue.contains(id));
        for id in waiting.collect::<Vec<_>>() {
            if let Some(seat) = self.free_seat(capacity) {
                self.stand(&id);
                self.sit(seat, id, capacity);
            } else if !capacity.is_for_event {
                self.stand(&id);
                roster.remove(&id);
            }
        }
    }

    /// Frees the newest bot's seat.
    fn displace_bot(&mut self, capacity: Capacity, roster: &mut Roster) -> Option<Seat> {
        let is_seated_bot = |it: &&Member| it.is_bot() && self.seat_of(&it.person.id).is_some();
        let id = roster.members.iter().rfind(is_seated_bot)?.person.id.clone();
        let seat = self.stand(&id);
        if capacity.is_for_event {
            self.queue.push(id);
        } else {
            roster.remove(&id);
        }
        seat
    }

    /// After a change of game, options or format. Bots go first, then people head the queue.
    pub fn fit(&mut self, capacity: Capacity, roster: &mut Roster) {
        while self.seats.len() > capacity.seats.into()
            && self.displace_bot(capacity, roster).is_some()
        {}
        self.close_up();
        let unseated = self.seats.split_off(&capacity.seats).into_values();
        self.queue.splice(..0, unseated.map(|occupant| occupant.player));
        if !self.teams_stand(capacity) {
            self.deal_teams(capacity);
        }
    }

    /// Numbers the seats from 0, in their order.
    pub fn close_up(&mut self) {
        self.seats = (0..=Seat::MAX).zip(std::mem::take(&mut self.seats).into_values()).collect();
    }

    pub fn fits(&self, capacity: Capacity) -> bool {
        let has_teams = capacity.teams.is_some() && !capacity.is_for_event;
        self.seats.iter().all(|(&seat, it)| seat < capacity.seats && it.team.is_some() == has_teams)
    }

    /// Everyone moves one seat on, so that a duel swaps sides.
    pub fn rotate(&mut self) {
        let (count, seats) = (self.seats.len() as u8, std::mem::take(&mut self.seats));
        self.seats.extend(seats.into_iter().map(|(seat, occupant)| ((seat + 1) % count, occupant)));
    }

    /// After a match, as many losers as it takes to seat those who wait go to the back of the queue.
    pub fn make_way(&mut self, losers: &[PlayerId], capacity: Capacity, roster: &mut Roster) {
        self.settle(capacity, roster);
        // After a restart everyone is away, and those in the queue are expected back with the rest.
        let waiting =
            if roster.is_attended() { self.ready_places(roster).count() } else { self.queue.len() };
        let seated = |id: &&PlayerId| self.seat_of(id).is_some();
        for id in losers.iter().filter(seated).take(waiting).collect::<Vec<_>>() {
            self.stand(id);
            self.ask_for_seat(id);
        }
    }
}
