//! What is kept of a room that panicked, or of a match that cannot be resumed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use kickabout_games::Reason;
use kickabout_protocol::{ErrorCode, MatchOver};

use super::Room;
use super::running::RunningMatch;
use super::saved::{SavedMatch, SavedPlay};
use crate::effect::Context;

impl Room {
    /// The game's state may be half changed, so its result comes from the log alone.
    pub fn wreck(&mut self, cx: &mut Context) {
        let why = "A fault in the server ended this room. You can make another.";
        for connection in self.roster.connections() {
            cx.refuse(connection, ErrorCode::RoomClosed.because(why));
        }
        let Some(running) = self.running.take() else { return };
        if let SavedPlay::Running(saved) = running.saved() {
            let (log, steps) = running.log();
            if let Some(mut replayed) = self.replay(&saved, log, steps, cx) {
                replayed.end(Reason::Abandoned, cx);
            } else {
                self.abandon_unplayed(saved, cx);
            }
        }
    }

    /// `None` if the log is damaged, was played by other rules, or makes the rules panic.
    pub(super) fn replay(
        &self,
        saved: &SavedMatch,
        log: &[u8],
        steps: u64,
        cx: &Context,
    ) -> Option<RunningMatch> {
        let resume = || RunningMatch::resume(self, saved.clone(), log, steps, cx.now);
        catch_unwind(AssertUnwindSafe(resume))
            .unwrap_or_else(|_| Err(anyhow::anyhow!("the rules panicked")))
            .inspect_err(|error| {
                tracing::error!(%error, room = %self.code, "a match's log cannot be played");
            })
            .ok()
    }

    /// Stores who played and when, as a match abandoned at its start: that much still replays.
    pub(super) fn abandon_unplayed(
        &self,
        saved: SavedMatch,
        cx: &mut Context,
    ) -> Option<MatchOver> {
        let saved = SavedMatch { rules_version: self.game.info().rules_version, ..saved };
        let mut unplayed = self.replay(&saved, &[], 0, cx)?;
        unplayed.end(Reason::Abandoned, cx);
        unplayed.result().cloned()
    }
}
