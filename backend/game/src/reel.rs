//! A closed log that can be wound to any step, from the nearest keyframe before it.

use crate::any::State;
use crate::log::DamagedLog;
use crate::{Game, Playback, Setup};

/// Bounds the memory. A longer match has its keyframes further apart.
const MAX_KEYFRAMES: u64 = 256;
const MIN_STEPS_A_KEYFRAME: u64 = 16;

pub struct Reel {
    /// At step 0, and at each multiple of `every`.
    keyframes: Vec<Playback>,
    every: u64,
    current: Playback,
}

impl Reel {
    /// Plays the whole log once, and refuses it unless it ends in `scores`.
    pub fn new(game: Game, setup: &Setup, log: &[u8], scores: &[u32]) -> Result<Reel, DamagedLog> {
        let mut current = Playback::new(game, setup, log)?;
        let every = (current.length() / MAX_KEYFRAMES + 1).max(MIN_STEPS_A_KEYFRAME);
        let mut keyframes = Vec::new();
        for step in (0..=current.length()).step_by(every as usize) {
            current.play_until(step)?;
            keyframes.push(current.clone());
        }
        current.play_all()?;
        let is_sound = current.reason().is_some() && current.state.scores() == scores;
        is_sound.then_some(Reel { keyframes, every, current }).ok_or(DamagedLog)
    }

    pub fn length(&self) -> u64 {
        self.current.length()
    }

    /// The state after `step` steps, and the one a step later, which at the end is the same.
    pub fn seek(&mut self, step: u64) -> (&State, State) {
        let step = step.min(self.length());
        let keyframe = &self.keyframes[(step / self.every) as usize];
        if !(keyframe.steps..=step).contains(&self.current.steps) {
            self.current = keyframe.clone();
        }
        // Neither can fail, since all has been played once.
        let _ = self.current.play_until(step);
        let mut next = self.current.clone();
        let _ = next.play_until(self.length().min(step + 1));
        (&self.current.state, next.state)
    }

    pub fn keyframes(&self) -> usize {
        self.keyframes.len()
    }
}
