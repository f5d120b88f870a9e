//! A match as it is saved with its room, and how it is taken up again.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context as _, Result, anyhow};
use kickabout_game::{Game, Judging, Options, Playback, Reason, Seed, Setup};
use kickabout_protocol::{MatchOver, MatchPlayer, first_version};
use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::{Match, Occasion, Terms, driver};
use crate::effect::{Context, Now};
use crate::records::{MatchKey, NetcodeFigures, StoredLog};
use crate::{PlayerId, RoomCode};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedPlay {
    Running(SavedMatch),
    /// The result is stored together with this, but may not have been announced.
    Ended(MatchOver),
}

/// Its game and options are its room's.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedMatch {
    pub id: String,
    pub rules_version: u16,
    #[serde(default = "first_version")]
    judging_version: u16,
    seed: Seed,
    started_at: i64,
    players: Vec<MatchPlayer>,
    figures: NetcodeFigures,
    #[serde(default)]
    removers: Vec<PlayerId>,
    #[serde(default)]
    attended_ms: f64,
    #[serde(default)]
    occasion: Occasion,
}

/// A saved match, with what its room knows of it.
pub struct Interrupted<'a> {
    pub saved: SavedMatch,
    pub room: RoomCode,
    /// In the saved rules version or a later one.
    pub game: Game,
    pub options: &'a Options,
}

impl Match {
    pub fn saved(&self) -> SavedPlay {
        self.result().cloned().map(SavedPlay::Ended).unwrap_or_else(|| {
            SavedPlay::Running(SavedMatch {
                id: self.key.id.clone(),
                rules_version: self.terms.game.rules_version(),
                judging_version: self.terms.judging.version(),
                seed: self.terms.setup.seed,
                started_at: self.started.utc_ms,
                players: self.players.clone(),
                figures: self.figures.clone(),
                removers: self.removers.clone(),
                attended_ms: self.attended_ms,
                occasion: self.terms.occasion.clone(),
            })
        })
    }

    /// The absent are waited for from now.
    pub fn taken_up(self, now: Now) -> Match {
        Match { started: Now { ms: now.ms, ..self.started }, ..self }
    }

    /// After a panic the game's state may be half changed, so the result comes from the log alone.
    pub fn salvage(self, cx: &mut Context) {
        let SavedPlay::Running(saved) = self.saved() else { return };
        let Terms { game, setup, .. } = &self.terms;
        let interrupted =
            Interrupted { saved, room: self.key.room, game: *game, options: &setup.options };
        let (log, steps) = self.driver.log();
        let (bytes, texts) = (log.bytes().into(), self.driver.texts().into());
        match interrupted.resume(StoredLog { bytes, steps, texts }) {
            Some(mut replayed) => replayed.end(Reason::Abandoned, cx),
            None => _ = interrupted.abandon_unplayed(cx),
        }
    }
}

impl Interrupted<'_> {
    /// `None` if the log is damaged, was played by unknown rules, or makes the rules panic.
    pub fn resume(&self, log: StoredLog) -> Option<Match> {
        catch_unwind(AssertUnwindSafe(|| self.replay(log)))
            .unwrap_or_else(|_| Err(anyhow!("the rules panicked")))
            .inspect_err(|error| {
                tracing::error!(%error, room = %self.room, "a match's log cannot be played");
            })
            .ok()
    }

    fn replay(&self, StoredLog { bytes, steps, texts }: StoredLog) -> Result<Match> {
        let SavedMatch { id, rules_version, judging_version, seed, started_at, players, .. } =
            self.saved.clone();
        let game = self.game.version(rules_version).context("its rules are unknown")?;
        let judging = Judging::of_version(judging_version).context("its judging is unknown")?;
        let teams = players.iter().filter_map(|player| player.team).collect();
        let setup = Setup::new(seed, self.options.clone(), players.len() as u8).with_teams(teams);
        game.check(&setup).map_err(|fault| anyhow!("no match can start so: {fault:?}"))?;
        let mut playback = Playback::new(game, &setup, &bytes)?;
        let log = playback.play_all()?;
        if game.as_realtime().is_some() {
            playback.play_until(steps)?;
        }
        let key = MatchKey { room: self.room, id };
        let SavedMatch { figures, removers, attended_ms, occasion, .. } = self.saved.clone();
        let terms = Terms { game, judging, setup, occasion };
        let mut driver = driver::new(&key, &terms.setup, playback, log, texts);
        driver.regroup();
        let (journal, started) = (Journal::resuming(&*driver), Now { utc_ms: started_at, ms: 0.0 });
        Ok(Match {
            journal,
            figures,
            removers,
            attended_ms,
            ..Match::with_driver(key, terms, players, started, driver)
        })
    }

    /// Stores who played and when, as a match abandoned at its start: that much still replays.
    pub fn abandon_unplayed(self, cx: &mut Context) -> Option<MatchOver> {
        let (rules_version, judging_version) = (self.game.rules_version(), first_version());
        let saved = SavedMatch { rules_version, judging_version, ..self.saved };
        let options = &self.options.carried_over(&self.game.options());
        let mut unplayed = Interrupted { saved, options, ..self }.resume(StoredLog::default())?;
        unplayed.end(Reason::Abandoned, cx);
        unplayed.result().cloned()
    }
}
