//! Whether a game keeps the promises that the engine relies on.

mod examine;
mod fingerprint;
mod step;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::Command;

use self::examine::{examine, require};
pub use self::fingerprint::fingerprint;
use self::step::{Bots, Step};
use crate::any::State;
use crate::log::Log;
use crate::{Game, MAX_ACTIONS, Options, Playback, Rng, Setup, TICKS_PER_SECOND, is_game_id};

const MOST_SEATS: u8 = 64;
const RANDOM_SETUPS: u64 = 3;
const RANDOM_STEPS: u64 = 1_500;
const MOST_TICKS: u64 = 2 * 60 * 60 * TICKS_PER_SECOND as u64;
/// Bots' matches are long, so only one step in this many is examined.
const EXAMINE_EVERY: u64 = 17;
const SEEDS: [u32; 3] = [1, 2, 4_000_000_000];

/// Plays every version of the game, with random input and with bots. An error names the first fault.
pub fn rules(game: Game) -> Result<(), String> {
    require!(is_game_id(game.id()), "{:?} cannot be a game's id", game.id());
    for game in game.versions() {
        for (seed, setup) in (0..).zip(setups(game)?) {
            for by_bots in [false, true] {
                let mut trial = Trial { game, setup: &setup, by_bots, steps: 0 };
                let verdict = catch_unwind(AssertUnwindSafe(|| trial.run(Rng::from_number(seed))));
                verdict.unwrap_or(Err("it panicked".into())).map_err(|fault| trial.tell(&fault))?;
            }
        }
    }
    Ok(())
}

/// Has Node run the `rules.js` in `folder`, and compares `steps` of seeded play with this build's.
pub fn webassembly(game: Game, folder: &Path, steps: u32) -> Result<(), String> {
    for game in game.versions() {
        let numbers = [game.rules_version().into(), steps].into_iter().chain(SEEDS);
        let output = Command::new("node")
            .current_dir(folder)
            .args(["--input-type=module", "--eval", include_str!("fingerprint.mjs")])
            .args(numbers.map(|number| number.to_string()))
            .output()
            .map_err(|error| format!("Node.js cannot be run in {}: {error}", folder.display()))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        require!(output.status.success(), "the WebAssembly of {game:?} failed:\n{errors}");
        let native = SEEDS.map(|seed| fingerprint(game, seed.into(), steps).to_string());
        require!(
            String::from_utf8_lossy(&output.stdout).lines().eq(&native),
            "{game:?} disagrees with its WebAssembly. Does it use sin, cos or powf, or let a usize \
             overflow 32 bits?"
        );
    }
    Ok(())
}

/// The usual options with the fewest seats and the most, and then seeded ones.
fn setups(game: Game) -> Result<Vec<Setup>, String> {
    let (mut rng, mut setups) = (Rng::from_number(0), Vec::new());
    for number in 0..2 + RANDOM_SETUPS {
        let options = match number {
            0 | 1 => game.default_options(),
            _ => Options::random(&game.options(), &mut rng),
        };
        let (fewest, most) = game.seats(&options).into_inner();
        require!(
            (2..=most).contains(&fewest) && most <= MOST_SEATS && game.teams(&options) <= 4,
            "{game:?} must have 2 to {MOST_SEATS} seats, and at most 4 teams"
        );
        let seats = if number % 2 == 0 { fewest } else { most };
        setups.push(game.setup(rng.seed(), options, seats));
    }
    Ok(setups)
}

struct Trial<'a> {
    game: Game,
    setup: &'a Setup,
    by_bots: bool,
    /// How far it has come.
    steps: u64,
}

impl Trial<'_> {
    fn run(&mut self, rng: Rng) -> Result<(), String> {
        let (log, hashes) = self.play(rng)?;
        let damaged = |_| "it does not replay: a logged action is no longer legal";
        let mut playback = Playback::new(self.game, self.setup, log.bytes()).map_err(damaged)?;
        for (steps, hash) in (0..).zip(hashes) {
            self.steps = steps;
            playback.play_until(steps).map_err(damaged)?;
            require!(
                playback.state.state_hash() == hash,
                "it does not replay to the same state. Does it use a HashMap, a clock, a static, or \
                 randomness that is not the seed's?"
            );
        }
        Ok(())
    }

    /// Gives the log, and the hash before the first step and after each.
    fn play(&mut self, mut rng: Rng) -> Result<(Log, Vec<u64>), String> {
        let (seats, mut state) = (self.setup.seats, self.game.start(self.setup));
        let (mut log, mut hashes) = (Log::new(seats), vec![state.state_hash()]);
        let (mut bots, mut inputs) = (Bots::default(), vec![0; seats.into()]);
        let most_steps = if self.game.as_realtime().is_some() { MOST_TICKS } else { MAX_ACTIONS };
        loop {
            let is_over = state.winners().is_some();
            let is_examined = !self.by_bots || self.steps.is_multiple_of(EXAMINE_EVERY);
            if is_examined || is_over {
                examine(&state, rng.below(seats.into()) as u8, seats)?;
            }
            if is_over || (!self.by_bots && self.steps == RANDOM_STEPS) {
                return Ok((log, hashes));
            }
            require!(self.steps < most_steps, "it does not end");
            let step = match self.by_bots {
                true => bots.step(&state, seats, &mut rng),
                false => Step::random(&state, &mut inputs, &mut rng),
            };
            let step = step.ok_or("it is stuck: nobody can move, and it is not over")?;
            let copy = is_examined.then(|| (state.clone(), state.state_hash()));
            require!(step.apply(&mut state), "it is stuck: it has no such legal action");
            copy.map(|copy| goes_on_alike(copy, &step, &state)).transpose()?;
            step.write(&mut log, self.steps);
            hashes.push(state.state_hash());
            self.steps += 1;
        }
    }

    fn tell(&self, fault: &str) -> String {
        let Trial { game, setup, steps, .. } = self;
        let players = if self.by_bots { "bots" } else { "players with random input" };
        let options = serde_json::json!(setup.options);
        format!(
            "{game:?}: {fault}\nThat was after {steps} steps of {} {players}, with {options}.",
            setup.seats
        )
    }
}

/// Rollback, replays and bots all go on from a copy that was saved before a step.
fn goes_on_alike((mut copy, hash): (State, u64), step: &Step, after: &State) -> Result<(), String> {
    let is_intact = copy.state_hash() == hash;
    require!(
        is_intact && step.apply(&mut copy) && copy.state_hash() == after.state_hash(),
        "it does not survive being saved: a copy of the state does not go on as the state does. Does \
         it share an Arc, or use a HashMap, a clock or a static?"
    );
    Ok(())
}
