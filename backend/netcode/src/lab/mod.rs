//! The snapshot lab: a wandering crowd, sent and drawn by the games' own netcode. See `docs/play/lab.md`.

mod crowd;
mod figures;
mod settings;
mod trial;

use std::collections::VecDeque;

use kickabout_game::{Point, Rng, TICK_MS};
use serde::Serialize;
use ts_rs::TS;

use self::crowd::Crowd;
pub use self::figures::LabFigures;
use self::figures::Tally;
pub use self::settings::{BadSettings, LabLink, LabMode, LabSettings, LabSetup};
use self::trial::Trial;

/// Time passes in fixed steps of about a millisecond, so no figure depends on the frame rate.
const STEPS_PER_TICK: u64 = 16;
const STEP_MS: f64 = TICK_MS / STEPS_PER_TICK as f64;
/// A longer gap between frames, as in a background tab, counts as this long.
const MAX_ADVANCE_MS: f64 = 250.0;
/// The past that new settings are run over, so that they start with a settled clock and buffer.
const REPLAY_TICKS: u64 = 180;

/// Both are by player.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LabPicture {
    pub drawn: Vec<Point>,
    pub truth: Vec<Point>,
}

pub struct Lab {
    crowd_rng: Rng,
    link_rng: Rng,
    crowd: Crowd,
    /// The crowd at each of the `REPLAY_TICKS` before this one, oldest first.
    past: VecDeque<Crowd>,
    trial: Trial,
    /// The last step taken.
    step: u64,
    unspent_ms: f64,
}

impl Lab {
    pub fn new(seed: u64) -> Lab {
        let mut crowd_rng = Rng::from_number(seed);
        let mut link_rng = Rng::new(crowd_rng.seed());
        let mut lab = Lab {
            crowd: Crowd::new(&mut crowd_rng),
            past: VecDeque::new(),
            trial: Trial::new(LabSettings::default(), &mut link_rng),
            step: 0,
            unspent_ms: 0.0,
            crowd_rng,
            link_rng,
        };
        (0..REPLAY_TICKS * STEPS_PER_TICK).for_each(|_| lab.take_step());
        lab.trial.tally = Tally::default();
        lab
    }

    /// A change restarts the figures. The crowd walks on undisturbed.
    pub fn set(&mut self, settings: LabSettings) -> Result<(), BadSettings> {
        if settings.checked()? == self.trial.settings {
            return Ok(());
        }
        self.trial = Trial::new(settings, &mut self.link_rng);
        let first_tick = self.step / STEPS_PER_TICK - REPLAY_TICKS;
        for step in first_tick * STEPS_PER_TICK..=self.step {
            let crowd = self.past.get((step / STEPS_PER_TICK - first_tick) as usize);
            self.trial.step(step, crowd.unwrap_or(&self.crowd));
        }
        self.trial.tally = Tally::default();
        Ok(())
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        // The comparison also turns away NaN.
        if elapsed_ms > 0.0 {
            self.unspent_ms += elapsed_ms.min(MAX_ADVANCE_MS);
        }
        while self.unspent_ms >= STEP_MS {
            self.unspent_ms -= STEP_MS;
            self.take_step();
        }
    }

    pub fn picture(&self) -> LabPicture {
        let fraction = (self.step % STEPS_PER_TICK) as f32 / STEPS_PER_TICK as f32;
        LabPicture { drawn: self.trial.drawn(), truth: self.crowd.positions(fraction) }
    }

    pub fn figures(&self) -> LabFigures {
        self.trial.tally.figures(self.trial.settings.rate)
    }

    fn take_step(&mut self) {
        self.step += 1;
        if self.step.is_multiple_of(STEPS_PER_TICK) {
            if self.past.len() as u64 == REPLAY_TICKS {
                self.past.pop_front();
            }
            self.past.push_back(self.crowd);
            self.crowd.step(&mut self.crowd_rng);
        }
        self.trial.step(self.step, &self.crowd);
    }
}
