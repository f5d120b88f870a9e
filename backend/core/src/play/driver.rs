//! The seam between a match and its game. There is one driver for each kind of game, and it knows
//! nothing of names, hosts or results.

use std::any::Any;

use kickabout_game::any::{AnyState, State};
use kickabout_game::log::{Entry, Log};
use kickabout_game::{Playback, PlayerText, Reason, Seat, Setup};
use kickabout_netcode::{Flags, Simulation};
use kickabout_protocol::Refusal;
use serde_json::Value;

use super::realtime::RealtimeDriver;
use super::turns::TurnDriver;
use crate::ConnectionId;
use crate::effect::{Context, Now};
use crate::records::MatchKey;
use crate::roster::Presence;

/// Someone at the table who is connected.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewer {
    pub connection: ConnectionId,
    pub seat: Option<Seat>,
    /// They get and send maps in place of snapshots and inputs.
    pub plain: bool,
}

#[derive(Default)]
pub struct Attendance {
    /// By seat. A bot plays for anyone who has quit or is gone.
    pub seats: Vec<Presence>,
    pub viewers: Vec<Viewer>,
    /// The viewer who has just joined, perhaps again on the same connection.
    pub arrival: Option<ConnectionId>,
    pub room_is_attended: bool,
    /// An event cannot go on until the match is over.
    pub others_wait: bool,
    pub paused: bool,
}

impl Attendance {
    /// Clocks and bots wait, rather than play a match out with nobody there.
    pub fn is_still(&self) -> bool {
        self.paused || !self.room_is_attended
    }
}

/// The methods with a body belong to one kind of game, and the other kind leaves them be.
pub trait Driver: Send {
    /// Called at the start, and whenever the attendance may have changed.
    fn attend(&mut self, attendance: Attendance, cx: &mut Context);

    /// Logs something that is not play, after all that has been played.
    fn note(&mut self, seat: Seat, entry: Entry);

    /// The log so far, and the ticks or actions that it covers.
    fn log(&self) -> (&Log, u64);

    /// Set once play has come to its end by itself.
    fn ending(&self) -> Option<Reason>;

    fn state(&self) -> &dyn AnyState;

    /// Takes the result of a search that this driver asked for.
    fn searched(&mut self, found: Box<dyn Any + Send>);

    /// Whether play stops while a player is away, who then forfeits unless they return.
    fn waits_for_absent(&self) -> bool {
        false
    }

    /// Whether what it sends must wait until the log that led to it is stored.
    fn waits_for_store(&self) -> bool {
        false
    }

    /// After a restart, gives players time to come back.
    fn regroup(&mut self) {}

    /// Logs whatever it was keeping open.
    fn flush(&mut self) {}

    /// The touches of a rally that has just ended.
    fn take_rally(&mut self) -> Option<u32> {
        None
    }

    fn input(&mut self, _from: ConnectionId, _payload: &[u8], _now: Now) -> Result<(), Refusal> {
        Ok(())
    }

    fn plain_input(&mut self, _from: ConnectionId, _input: Value) -> Result<(), Refusal> {
        Ok(())
    }

    /// `seat` is one of the match's.
    fn follow(&mut self, _from: ConnectionId, _seat: Seat) {}

    fn needs_ticks(&self) -> bool {
        false
    }

    fn tick(&mut self, _tick: u64, _flags: Flags, _cx: &mut Context) {}

    fn act(
        &mut self,
        _sender: (Seat, &str),
        _turn: u64,
        _action: Value,
        _cx: &mut Context,
    ) -> Result<(), Refusal> {
        Err(Refusal::takes_no_actions())
    }

    /// What players have written, by rising index.
    fn texts(&self) -> &[PlayerText] {
        &[]
    }

    fn erase_texts(&mut self, _player: &str, _cx: &mut Context) {}

    /// When `wake` is next needed.
    fn deadline_ms(&self) -> Option<f64> {
        None
    }

    fn wake(&mut self, _cx: &mut Context) {}
}

/// Goes on from where `playback` stands, which is the end of `log`.
pub fn new(
    key: &MatchKey,
    setup: &Setup,
    playback: Playback,
    log: Log,
    texts: Vec<PlayerText>,
) -> Box<dyn Driver> {
    let (Playback { state, steps, inputs, .. }, key) = (playback, key.clone());
    match state {
        State::Realtime(state) => {
            Box::new(RealtimeDriver::new(key, setup, Simulation::new(state, log, steps, inputs)))
        }
        State::Turns(turns) => Box::new(TurnDriver::new(key, setup, turns, log, texts)),
    }
}
