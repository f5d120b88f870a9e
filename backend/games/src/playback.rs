//! Playing a log: a closed one to its result, or an open one to where the match goes on.

use crate::bytes::Reader;
use crate::log::{DamagedLog, Entry, Log, Record, judge, read};
use crate::{
    Game, Keys, Outcome, RealtimeGame, RealtimeView, Reason, Rules, Setup, TurnGame, Visitor,
};

/// A match as far as its log has been played.
pub struct Resumed<G> {
    pub state: G,
    pub log: Log,
    /// Ticks or actions.
    pub steps: u64,
    /// In a realtime game, each seat's keys in the last tick.
    pub keys: Vec<Keys>,
    end: Option<Reason>,
}

impl<G: Rules> Resumed<G> {
    pub fn start(setup: &Setup) -> Self {
        let keys = vec![Keys::NONE; setup.seats.into()];
        Resumed { state: G::start(setup), log: Log::new(setup.seats), steps: 0, keys, end: None }
    }

    /// `apply` does what a record means to the game. Nothing may follow an end.
    fn play(
        mut self,
        records: Vec<Record>,
        mut apply: impl FnMut(&mut Self, &Record) -> Option<()>,
    ) -> Result<Self, DamagedLog> {
        for record in records {
            self.end.is_none().then(|| apply(&mut self, &record)).flatten().ok_or(DamagedLog)?;
            if let Entry::End(reason) = record.entry {
                self.end = Some(reason);
            }
            self.log.push(record.step, record.seat, record.entry);
        }
        Ok(self)
    }

    fn outcome(&self) -> Result<Outcome, DamagedLog> {
        Ok(judge(&self.state, self.log.quit(), self.end.ok_or(DamagedLog)?))
    }
}

impl<G: RealtimeGame> Resumed<G> {
    fn run_until(&mut self, step: u64, watch: &mut impl FnMut(&G)) {
        while self.steps < step {
            self.state.step(&self.keys);
            self.steps += 1;
            watch(&self.state);
        }
    }

    fn play_ticks(
        setup: &Setup,
        records: Vec<Record>,
        mut watch: impl FnMut(&G),
    ) -> Result<Self, DamagedLog> {
        Self::start(setup).play(records, |played, record| {
            played.run_until(record.step, &mut watch);
            match &record.entry {
                Entry::Keys(keys) => *played.keys.get_mut(usize::from(record.seat))? = *keys,
                Entry::Touch(view) => {
                    played.state.take_ball(&G::View::unpack(&mut Reader::new(view))?)
                }
                Entry::Quit | Entry::End(_) => {}
                Entry::Action { .. } => return None,
            }
            Some(())
        })
    }
}

impl<G: TurnGame> Resumed<G> {
    fn play_turns(
        setup: &Setup,
        records: Vec<Record>,
        mut watch: impl FnMut(&G),
    ) -> Result<Self, DamagedLog> {
        Self::start(setup).play(records, |played, record| {
            match record.entry {
                Entry::Action { place, .. } if played.state.to_move() == Some(record.seat) => {
                    let action = played.state.legal().into_iter().nth(place.into())?;
                    played.state.apply(&action).ok()?;
                    played.steps += 1;
                    watch(&played.state);
                }
                Entry::Quit | Entry::End(_) => {}
                _ => return None,
            }
            (record.step <= played.steps).then_some(())
        })
    }
}

/// Plays a closed log of a realtime game, and shows `watch` the state after each tick.
pub fn replay_ticks<G: RealtimeGame>(
    setup: &Setup,
    records: Vec<Record>,
    watch: impl FnMut(&G),
) -> Result<Outcome, DamagedLog> {
    Resumed::play_ticks(setup, records, watch)?.outcome()
}

/// Plays a closed log of a turn game, and shows `watch` the state after each action.
pub fn replay_turns<G: TurnGame>(
    setup: &Setup,
    records: Vec<Record>,
    watch: impl FnMut(&G),
) -> Result<Outcome, DamagedLog> {
    Resumed::play_turns(setup, records, watch)?.outcome()
}

/// Plays an open log that covers `steps` ticks. Its last records may be older, if no key changed.
pub fn resume_ticks<G: RealtimeGame>(
    setup: &Setup,
    log: &[u8],
    steps: u64,
) -> Result<Resumed<G>, DamagedLog> {
    let mut played = Resumed::play_ticks(setup, read(log, setup.seats)?, |_| {})?;
    played.run_until(steps.min(crate::log::MAX_STEPS), &mut |_| {});
    Ok(played)
}

pub fn resume_turns<G: TurnGame>(setup: &Setup, log: &[u8]) -> Result<Resumed<G>, DamagedLog> {
    Resumed::play_turns(setup, read(log, setup.seats)?, |_| {})
}

/// Plays a closed log to its result.
pub fn replay(game: Game, setup: &Setup, log: &[u8]) -> Result<Outcome, DamagedLog> {
    game.visit(Replay { setup, records: read(log, setup.seats)? })
}

struct Replay<'a> {
    setup: &'a Setup,
    records: Vec<Record>,
}

impl Visitor for Replay<'_> {
    type Output = Result<Outcome, DamagedLog>;

    fn realtime<G: RealtimeGame>(self) -> Self::Output {
        replay_ticks::<G>(self.setup, self.records, |_| {})
    }

    fn turns<G: TurnGame>(self) -> Self::Output {
        replay_turns::<G>(self.setup, self.records, |_| {})
    }
}
