//! The seam between a room and its game. There is one driver for each kind of game, and it knows
//! nothing of names, hosts or results.

use kickabout_games::log::{self, DamagedLog, Resumed};
use kickabout_games::{Game, Outcome, RealtimeGame, Reason, Seat, Setup, TurnGame, Visitor};
use kickabout_netcode::Flags;
use kickabout_protocol::{ErrorCode, Refusal};
use serde_json::Value;

use super::realtime::RealtimeDriver;
use super::roster::Presence;
use super::turns::TurnDriver;
use crate::effect::{ConnectionId, Context, MatchKey, Now, Thought};

#[derive(Default)]
pub struct Attendance {
    /// By seat. A bot plays for anyone who has quit, or has been away for long.
    pub seats: Vec<Presence>,
    /// Everyone who is connected, with the seat that they play.
    pub viewers: Vec<(ConnectionId, Option<Seat>)>,
    /// The viewer who has just joined, perhaps again on the same connection.
    pub arrival: Option<ConnectionId>,
}

/// The methods with a body belong to one kind of game, and the other kind leaves them be.
pub trait Driver: Send {
    /// Called at the start, and whenever the attendance may have changed.
    fn attend(&mut self, attendance: Attendance, cx: &mut Context);

    /// Notes in the log that the seat can no longer win.
    fn quit(&mut self, seat: Seat);

    /// The log so far, and the ticks or actions that it covers.
    fn log(&self) -> (&[u8], u64);

    /// Set once play has come to its end by itself.
    fn ending(&self) -> Option<Reason>;

    /// The result, and the log that replays to it.
    fn end(&mut self, reason: Reason) -> (Outcome, Vec<u8>);

    /// Takes the result of a search that this driver asked for.
    fn thought(&mut self, thought: Thought);

    /// Whether play stops while a player is away, who then forfeits unless they return.
    fn waits_for_absent(&self) -> bool {
        false
    }

    /// Whether what it sends must wait until the log that led to it is stored.
    fn waits_for_store(&self) -> bool {
        false
    }

    /// Logs whatever it was keeping open.
    fn flush(&mut self) {}

    /// The touches of a rally that has just ended.
    fn take_rally(&mut self) -> Option<u32> {
        None
    }

    fn input(&mut self, _from: ConnectionId, _payload: &[u8], _now: Now) -> Result<(), Refusal> {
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
        _seat: Seat,
        _turn: u64,
        _action: Value,
        _cx: &mut Context,
    ) -> Result<(), Refusal> {
        Err(ErrorCode::IllegalAction.because("This game is played with INPUT, not ACTION."))
    }

    /// When `wake` is next needed.
    fn deadline_ms(&self) -> Option<f64> {
        None
    }

    fn wake(&mut self, _cx: &mut Context) {}
}

pub fn start(game: Game, key: &MatchKey, setup: &Setup) -> Box<dyn Driver> {
    game.visit(Start(key.clone(), setup))
}

/// The driver, and the seats that have quit.
pub type Resumption = Result<(Box<dyn Driver>, Vec<Seat>), DamagedLog>;

pub fn resume(game: Game, key: &MatchKey, setup: &Setup, log: &[u8], steps: u64) -> Resumption {
    game.visit(Resume(key.clone(), setup, log, steps))
}

struct Start<'a>(MatchKey, &'a Setup);

impl Visitor for Start<'_> {
    type Output = Box<dyn Driver>;

    fn realtime<G: RealtimeGame>(self) -> Self::Output {
        Box::new(RealtimeDriver::<G>::new(self.0, self.1, Resumed::start(self.1)))
    }

    fn turns<G: TurnGame>(self) -> Self::Output {
        Box::new(TurnDriver::<G>::new(self.0, self.1, Resumed::start(self.1)))
    }
}

struct Resume<'a>(MatchKey, &'a Setup, &'a [u8], u64);

impl Visitor for Resume<'_> {
    type Output = Resumption;

    fn realtime<G: RealtimeGame>(self) -> Resumption {
        let Resume(key, setup, log, steps) = self;
        let played = log::resume_ticks::<G>(setup, log, steps)?;
        let quit = played.log.quit().to_vec();
        Ok((Box::new(RealtimeDriver::new(key, setup, played).after_a_restart()), quit))
    }

    fn turns<G: TurnGame>(self) -> Resumption {
        let Resume(key, setup, log, _) = self;
        let played = log::resume_turns::<G>(setup, log)?;
        let quit = played.log.quit().to_vec();
        Ok((Box::new(TurnDriver::new(key, setup, played)), quit))
    }
}
