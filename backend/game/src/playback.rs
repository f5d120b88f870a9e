//! Playing a log: to verify a result, to show a replay, or to go on with a match.

use std::sync::Arc;

use crate::any::{Move, State};
use crate::bytes::Reader;
use crate::log::{self, DamagedLog, Entry, Log, MAX_STEPS, Record};
use crate::{Game, InputBits, Judging, Outcome, Reason, Setup};

/// A match as far as its log has been played. A copy is cheap, and can be played on by itself.
#[derive(Clone)]
pub struct Playback {
    pub state: State,
    /// Ticks or actions.
    pub steps: u64,
    /// In a realtime game, each seat's input in the last tick.
    pub inputs: Vec<InputBits>,
    records: Arc<[Record]>,
    /// How many of them have been applied.
    applied: usize,
}

impl Playback {
    /// At the start. `log` may be open, or empty.
    pub fn new(game: Game, setup: &Setup, log: &[u8]) -> Result<Playback, DamagedLog> {
        let records = log::read(log, setup.seats)?;
        if records.iter().rev().skip(1).any(|record| matches!(record.entry, Entry::End(_))) {
            return Err(DamagedLog);
        }
        Ok(Playback { records: records.into(), ..Playback::start(game, setup) })
    }

    pub fn start(game: Game, setup: &Setup) -> Playback {
        let inputs = vec![0; setup.seats.into()];
        Playback { state: game.start(setup), steps: 0, inputs, records: Arc::new([]), applied: 0 }
    }

    /// The steps that the records tell of.
    pub fn length(&self) -> u64 {
        let is_action = |record: &Record| matches!(record.entry, Entry::Action { .. });
        self.records.last().map_or(0, |last| last.step + u64::from(is_action(last)))
    }

    /// Plays on until `steps` have been played. Past the last record, ticks keep their inputs.
    pub fn play_until(&mut self, steps: u64) -> Result<(), DamagedLog> {
        while self.steps < steps.min(MAX_STEPS) {
            let acted = self.apply_due_records().ok_or(DamagedLog)?;
            match &mut self.state {
                State::Realtime(state) => state.step(&self.inputs),
                State::Turns(_) if acted => {}
                State::Turns(_) => return Err(DamagedLog),
            }
            self.steps += 1;
        }
        Ok(())
    }

    /// Plays all the records, and gives the log to add to.
    pub fn play_all(&mut self) -> Result<Log, DamagedLog> {
        self.play_until(self.length())?;
        if self.apply_due_records() != Some(false) {
            return Err(DamagedLog);
        }
        let mut log = Log::new(self.inputs.len() as u8);
        for Record { step, seat, entry } in self.records.iter().cloned() {
            log.push(step, seat, entry);
        }
        Ok(log)
    }

    /// `None` while the log is open.
    pub fn reason(&self) -> Option<Reason> {
        match self.records.last()?.entry {
            Entry::End(reason) => Some(reason),
            _ => None,
        }
    }

    /// Stops after an action, and gives whether there was one. `None` if a record does not fit.
    fn apply_due_records(&mut self) -> Option<bool> {
        let mut fills = Vec::new();
        while let Some(record) = self.records.get(self.applied).filter(|r| r.step <= self.steps) {
            self.applied += 1;
            match (&record.entry, &mut self.state) {
                (&Entry::Input(bits), State::Realtime(state))
                    if bits <= state.game().input.mask() =>
                {
                    *self.inputs.get_mut(usize::from(record.seat))? = bits;
                }
                (Entry::Touch(view), State::Realtime(state)) => {
                    state.take_ball(&(state.game().unpack)(&mut Reader::new(view))?);
                }
                (Entry::Hurry, State::Realtime(state)) => state.hurry().then_some(())?,
                (Entry::Fills(values), State::Turns(_)) => fills.clone_from(values),
                (&Entry::Action { place, .. }, State::Turns(turns)) => {
                    return turns.play(record.seat, &Move { place, fills }).ok().map(|()| true);
                }
                (Entry::Quit | Entry::Seat(_) | Entry::End(_), _) => {}
                _ => return None,
            }
        }
        Some(false)
    }
}

/// Plays a closed log to its result.
pub fn replay(
    game: Game,
    judging: Judging,
    setup: &Setup,
    log: &[u8],
) -> Result<Outcome, DamagedLog> {
    let mut playback = Playback::new(game, setup, log)?;
    let log = playback.play_all()?;
    Ok(judging.judge(&*playback.state, setup, &log, playback.reason().ok_or(DamagedLog)?))
}
