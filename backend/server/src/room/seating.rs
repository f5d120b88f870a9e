//! Who sits where, between matches. Nobody who is there waits while a seat is free or a bot's.

use kickabout_games::Seat;

use super::roster::{Member, Roster};
use crate::identity::PlayerId;

impl Roster {
    pub fn seated(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.seat.is_some())
    }

    pub fn free_seat(&self, seats: u8) -> Option<Seat> {
        (0..seats).find(|&seat| self.in_seat(seat).is_none())
    }

    /// Joins the queue, unless already in it or seated.
    pub fn ask_for_seat(&mut self, id: &str) {
        let standing = self.get(id).is_some_and(|member| member.seat.is_none());
        if standing && !self.queue.iter().any(|waiting| waiting == id) {
            self.queue.push(id.into());
        }
    }

    /// Gives up a seat, or a place in the queue.
    pub fn stand(&mut self, id: &str) {
        self.queue.retain(|waiting| waiting != id);
        if let Some(member) = self.get_mut(id) {
            member.seat = None;
        }
    }

    /// The places in the queue of those who are connected. The others keep theirs for later.
    fn ready_places(&self) -> impl Iterator<Item = usize> {
        let connected = |id: &String| self.get(id).and_then(Member::connection).is_some();
        self.queue.iter().enumerate().filter(move |(_, id)| connected(id)).map(|(place, _)| place)
    }

    pub fn seat_the_queue(&mut self, seats: u8) {
        for _ in 0..self.queue.len() {
            let Some(place) = self.ready_places().next() else { return };
            let Some(seat) = self.free_seat(seats).or_else(|| self.displace_bot()) else { return };
            let id = self.queue.remove(place);
            if let Some(member) = self.get_mut(&id) {
                member.seat = Some(seat);
            }
        }
    }

    fn displace_bot(&mut self) -> Option<Seat> {
        let newest = self.members.iter().rposition(Member::is_bot)?;
        self.members.remove(newest).seat
    }

    /// After a change of game or options. Bots go first, then people head the queue.
    pub fn fit_seats(&mut self, seats: u8) {
        while self.seated().count() > seats.into() && self.displace_bot().is_some() {}
        self.close_gaps();
        let mut unseated: Vec<_> = self
            .members
            .iter_mut()
            .filter_map(|member| Some((member.seat.take_if(|seat| *seat >= seats)?, member)))
            .collect();
        unseated.sort_by_key(|&(seat, _)| seat);
        self.queue.splice(..0, unseated.into_iter().map(|(_, member)| member.person.id.clone()));
    }

    /// Numbers the seats from 0, in their order.
    pub fn close_gaps(&mut self) {
        let mut seats: Vec<_> = self.members.iter_mut().filter_map(|m| m.seat.as_mut()).collect();
        seats.sort();
        for (number, seat) in (0..).zip(seats) {
            *seat = number;
        }
    }

    /// Everyone moves one seat on, so that a duel swaps sides.
    pub fn rotate_seats(&mut self) {
        let count = self.seated().count() as u8;
        for seat in self.members.iter_mut().filter_map(|member| member.seat.as_mut()) {
            *seat = (*seat + 1) % count;
        }
    }

    /// After a match, as many losers as it takes to seat those who wait go to the back of the queue.
    pub fn make_way(&mut self, seats: u8, losers: &[PlayerId]) {
        self.seat_the_queue(seats);
        // After a restart everyone is away, and those in the queue are expected back with the rest.
        let waiting = if self.connections().next().is_some() {
            self.ready_places().count()
        } else {
            self.queue.len()
        };
        let seated = |id: &&PlayerId| self.get(id).is_some_and(|member| member.seat.is_some());
        let leaving: Vec<_> = losers.iter().filter(seated).take(waiting).collect();
        for id in leaving {
            self.stand(id);
            self.ask_for_seat(id);
        }
    }
}
