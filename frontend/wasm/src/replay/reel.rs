//! A closed log that can be wound to any step, from the nearest keyframe before it.

use kickabout_games::bytes::Reader;
use kickabout_games::log::{DamagedLog, Entry, Record, replay_ticks, replay_turns};
use kickabout_games::{Keys, Outcome, RealtimeGame, RealtimeView, Rules, Setup, TurnGame};

/// Bounds the memory. A longer match has its keyframes further apart.
const MAX_KEYFRAMES: usize = 256;

/// Plays one step, given its records. They have been played once, so all are sound.
type Advance<G> = fn(&mut G, &mut [Keys], &[Record]);

pub struct Reel<G> {
    records: Vec<Record>,
    keyframes: Keyframes<G>,
    advance: Advance<G>,
    step: u64,
    state: G,
    keys: Vec<Keys>,
}

impl<G: RealtimeGame> Reel<G> {
    pub fn of_ticks(
        setup: &Setup,
        records: Vec<Record>,
        scores: &[u32],
    ) -> Result<Self, DamagedLog> {
        let mut keyframes = Keyframes::from(G::start(setup));
        check(replay_ticks(setup, records.clone(), |state| keyframes.offer(state))?, scores)?;
        Ok(Reel::new(setup, records, keyframes, |state, keys, records| {
            hold_keys(keys, records);
            for record in records {
                let Entry::Touch(view) = &record.entry else { continue };
                if let Some(view) = G::View::unpack(&mut Reader::new(view)) {
                    state.take_ball(&view);
                }
            }
            state.step(keys);
        }))
    }
}

impl<G: TurnGame> Reel<G> {
    pub fn of_turns(
        setup: &Setup,
        mut records: Vec<Record>,
        scores: &[u32],
    ) -> Result<Self, DamagedLog> {
        let mut keyframes = Keyframes::from(G::start(setup));
        check(replay_turns(setup, records.clone(), |state| keyframes.offer(state))?, scores)?;
        records.retain(|record| matches!(record.entry, Entry::Action { .. }));
        (0..).zip(&mut records).for_each(|(step, record)| record.step = step);
        Ok(Reel::new(setup, records, keyframes, |state, _, records| {
            for record in records {
                let Entry::Action { place, .. } = record.entry else { continue };
                if let Some(action) = state.legal().get(usize::from(place)) {
                    _ = state.apply(action);
                }
            }
        }))
    }
}

impl<G: Rules> Reel<G> {
    fn new(
        setup: &Setup,
        records: Vec<Record>,
        keyframes: Keyframes<G>,
        advance: Advance<G>,
    ) -> Self {
        let keys = vec![Keys::NONE; setup.seats.into()];
        Reel { records, keyframes, advance, step: 0, state: G::start(setup), keys }
    }

    pub fn steps(&self) -> u64 {
        self.keyframes.steps
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// The state a step later, or at the end the same one.
    pub fn next_state(&self) -> G {
        let mut state = self.state.clone();
        if self.step < self.steps() {
            (self.advance)(
                &mut state,
                &mut self.keys.clone(),
                records_at(&self.records, self.step),
            );
        }
        state
    }

    pub fn seek(&mut self, step: u64) {
        let step = step.min(self.steps());
        let (start, keyframe) = self.keyframes.at_or_before(step);
        if !(start..=step).contains(&self.step) {
            (self.step, self.state) = (start, keyframe.clone());
            let earlier = self.records.partition_point(|record| record.step < start);
            self.keys.fill(Keys::NONE);
            hold_keys(&mut self.keys, &self.records[..earlier]);
        }
        while self.step < step {
            (self.advance)(&mut self.state, &mut self.keys, records_at(&self.records, self.step));
            self.step += 1;
        }
    }
}

fn check(outcome: Outcome, scores: &[u32]) -> Result<(), DamagedLog> {
    if outcome.scores == scores { Ok(()) } else { Err(DamagedLog) }
}

fn records_at(records: &[Record], step: u64) -> &[Record] {
    let before = |step| records.partition_point(|record| record.step < step);
    &records[before(step)..before(step + 1)]
}

fn hold_keys(keys: &mut [Keys], records: &[Record]) {
    for record in records {
        if let (Entry::Keys(held), Some(keys)) =
            (&record.entry, keys.get_mut(usize::from(record.seat)))
        {
            *keys = *held;
        }
    }
}

/// The state at step 0 and at each multiple of `every`, up to `steps`.
struct Keyframes<G> {
    states: Vec<G>,
    every: u64,
    steps: u64,
}

impl<G: Clone> Keyframes<G> {
    fn from(start: G) -> Self {
        Keyframes { states: vec![start], every: 16, steps: 0 }
    }

    /// Takes the state after each step in turn.
    fn offer(&mut self, state: &G) {
        self.steps += 1;
        if self.steps == self.every * self.states.len() as u64 {
            self.states.push(state.clone());
        }
        if self.states.len() > MAX_KEYFRAMES {
            self.states = self.states.drain(..).step_by(2).collect();
            self.every *= 2;
        }
    }

    fn at_or_before(&self, step: u64) -> (u64, &G) {
        let place = step / self.every;
        (place * self.every, &self.states[place as usize])
    }
}

#[cfg(test)]
mod tests {
    use kickabout_games::log::{Log, read};
    use kickabout_games::{Game, Options, Reason, Rng, Visitor};

    use super::*;

    /// Plays at random, then winds the reel to and fro and compares each state with the first play.
    struct WindAbout(Rng);

    impl WindAbout {
        fn setup<G: Rules>(&mut self) -> Setup {
            Setup { seed: self.0.seed(), options: Options::defaults(G::INFO.options), seats: 2 }
        }

        fn compare<G: Rules>(mut self, mut reel: Reel<G>, hashes: &[u64]) {
            let last = hashes.len() - 1;
            assert_eq!(reel.steps(), last as u64);
            assert!(reel.keyframes.states.len() <= MAX_KEYFRAMES);
            let jumps = (0..100).map(|_| self.0.below(last as u32) as usize);
            for step in jumps.chain([last, 0]).chain(0..last.min(200)) {
                reel.seek(step as u64);
                assert_eq!(reel.state().state_hash(), hashes[step], "{} {step}", G::INFO.id);
                assert_eq!(reel.next_state().state_hash(), hashes[last.min(step + 1)]);
            }
        }
    }

    impl Visitor for WindAbout {
        type Output = ();

        fn realtime<G: RealtimeGame>(mut self) {
            const TICKS: u64 = 9000;
            let setup = self.setup::<G>();
            let (mut state, mut log, mut keys) = (G::start(&setup), Log::new(2), [Keys::NONE; 2]);
            let mut hashes = vec![state.state_hash()];
            let mut earlier = state.view(0);
            for tick in 0..TICKS {
                if self.0.below(20) == 0 {
                    let seat = self.0.below(2) as usize;
                    keys[seat] = Keys::from_bits(self.0.below(16) as u8);
                    log.push(tick, seat as u8, Entry::Keys(keys[seat]));
                }
                if G::View::HAS_BALL && tick % 7 == 0 {
                    let mut packed = Vec::new();
                    earlier.pack(&mut packed);
                    log.push(tick, 0, Entry::Touch(packed));
                    state.take_ball(&earlier);
                }
                earlier = state.view(0);
                state.step(&keys);
                hashes.push(state.state_hash());
            }
            let scores = log.end(TICKS, &state, Reason::Abandoned).scores;
            let records = read(log.bytes(), 2).unwrap();
            assert!(Reel::<G>::of_ticks(&setup, records.clone(), &[99, 99]).is_err());
            self.compare(Reel::<G>::of_ticks(&setup, records, &scores).unwrap(), &hashes);
        }

        fn turns<G: TurnGame>(mut self) {
            let setup = self.setup::<G>();
            let (mut state, mut log, mut step) = (G::start(&setup), Log::new(2), 0);
            let mut hashes = vec![state.state_hash()];
            while let Some(seat) = state.to_move().filter(|_| step < 500) {
                let legal = state.legal();
                let place = self.0.below(legal.len() as u32) as u8;
                log.push(step, seat, Entry::Action { place, timed_out: false });
                state.apply(&legal[usize::from(place)]).unwrap();
                hashes.push(state.state_hash());
                step += 1;
            }
            let scores = log.end(step, &state, Reason::Abandoned).scores;
            let records = read(log.bytes(), 2).unwrap();
            self.compare(Reel::<G>::of_turns(&setup, records, &scores).unwrap(), &hashes);
        }
    }

    #[test]
    fn every_game_seeks_to_the_states_that_were_played() {
        for game in Game::ALL {
            game.visit(WindAbout(Rng::from_number(1)));
        }
    }
}
