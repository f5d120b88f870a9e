//! The seam between a room and its game. There is one driver for each kind of game, and it knows
//! nothing of names, hosts or results.

use kickabout_games::{Game, Outcome, RealtimeGame, Reason, Seat, Setup, Visitor};
use kickabout_protocol::Refusal;

use super::realtime::RealtimeDriver;
use super::roster::Presence;
use crate::effect::{ConnectionId, Context, Now};

pub struct Attendance {
    /// By seat. A bot plays on for anyone who has quit.
    pub seats: Vec<Presence>,
    /// Everyone who is connected, with the seat that they play.
    pub viewers: Vec<(ConnectionId, Option<Seat>)>,
}

pub trait Driver: Send {
    /// Called at the start, and whenever the attendance may have changed.
    fn attend(&mut self, attendance: Attendance, cx: &mut Context);

    /// Whether play stops while a player is away, who then forfeits unless they return.
    fn waits_for_absent(&self) -> bool;

    fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal>;

    fn needs_ticks(&self) -> bool;

    fn tick(&mut self, tick: u64, cx: &mut Context);

    /// Notes in the log that the seat can no longer win.
    fn quit(&mut self, seat: Seat);

    /// Set once play has come to its end by itself.
    fn ending(&self) -> Option<Reason>;

    /// The result, and the log that replays to it.
    fn end(&mut self, reason: Reason) -> (Outcome, Vec<u8>);
}

pub fn start(game: Game, setup: &Setup) -> Box<dyn Driver> {
    game.visit(Start(setup))
}

struct Start<'a>(&'a Setup);

impl Visitor for Start<'_> {
    type Output = Box<dyn Driver>;

    fn realtime<G: RealtimeGame>(self) -> Self::Output {
        Box::new(RealtimeDriver::<G>::new(self.0))
    }
}
