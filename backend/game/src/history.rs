//! What has happened to each seat of a match, and so who played how much of it.

use crate::Seat;
use crate::log::{Entry, SeatEvent};

/// Play is counted in the seat's own actions, or in a realtime game in ticks.
#[derive(Clone, Debug, Default)]
pub struct SeatHistory {
    pub has_quit: bool,
    pub has_removed_another: bool,
    pub has_stand_in: bool,
    by_earlier_holders: Vec<u64>,
    by_holder: u64,
    /// By a stand-in or the clock.
    by_server: u64,
}

/// Percentages of a seat's play. All of it is its holder's while there has been none.
pub struct Shares {
    /// Oldest first.
    pub earlier: Vec<u8>,
    pub holder: u8,
    pub server: u8,
}

impl SeatHistory {
    fn add_play(&mut self, steps: u64, timed_out: bool) {
        if timed_out || self.has_quit || self.has_stand_in {
            self.by_server += steps;
        } else {
            self.by_holder += steps;
        }
    }

    fn by_holders(&self) -> u64 {
        self.by_earlier_holders.iter().sum::<u64>() + self.by_holder
    }

    /// Whether the server has the seat now, or made most of its play.
    pub fn is_the_servers(&self) -> bool {
        self.has_quit || self.has_stand_in || self.by_server > self.by_holders()
    }

    pub fn may_be_credited(&self) -> bool {
        !self.is_the_servers() && !self.has_removed_another
    }

    pub fn shares(&self) -> Shares {
        let all = self.by_holders() + self.by_server;
        let share = |part: u64| (part * 100 + all / 2).checked_div(all).map(|it| it as u8);
        Shares {
            earlier: self.by_earlier_holders.iter().map(|&it| share(it).unwrap_or(0)).collect(),
            holder: share(self.by_holder).unwrap_or(100),
            server: share(self.by_server).unwrap_or(0),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    pub seats: Vec<SeatHistory>,
    has_actions: bool,
    counted_ticks: u64,
}

impl History {
    pub fn new(seats: u8) -> History {
        let seats = vec![SeatHistory::default(); seats.into()];
        History { seats, has_actions: false, counted_ticks: 0 }
    }

    pub fn follow(&mut self, step: u64, seat: Seat, entry: &Entry) {
        if !self.has_actions && matches!(entry, Entry::Quit | Entry::Seat(_) | Entry::End(_)) {
            let ticks = step - std::mem::replace(&mut self.counted_ticks, step);
            self.seats.iter_mut().for_each(|seat| seat.add_play(ticks, false));
        }
        let Some(seat) = self.seats.get_mut(usize::from(seat)) else { return };
        match *entry {
            Entry::Action { timed_out, .. } => {
                self.has_actions = true;
                seat.add_play(1, timed_out);
            }
            Entry::Quit => seat.has_quit = true,
            Entry::Seat(SeatEvent::Removes) => seat.has_removed_another = true,
            Entry::Seat(SeatEvent::StandIn) => seat.has_stand_in = true,
            Entry::Seat(SeatEvent::Return) => seat.has_stand_in = false,
            Entry::Seat(SeatEvent::HandOver) => {
                seat.by_earlier_holders.push(std::mem::take(&mut seat.by_holder));
            }
            Entry::Input(_) | Entry::Fills(_) | Entry::Touch(_) | Entry::Hurry | Entry::End(_) => {}
        }
    }
}
