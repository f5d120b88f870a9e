//! Nobody gains by removing another, and nobody is credited for a bot's play. It goes by what
//! clients sent and were shown, not by what the log says of the seats.

use std::collections::BTreeMap;

use kickabout_core::PlayerId;
use kickabout_game::{LeftBy, Seat};
use kickabout_protocol::MatchOver;

use crate::tally::Tally;

/// The last ticks of a match are in no piece of its log.
const UNSEEN_TICKS: u64 = 45;

struct Spell {
    until_step: u64,
    seat: Seat,
    steps: u64,
    by_person: bool,
}

#[derive(Default)]
pub struct Credit {
    /// By player, the host who last asked for their removal.
    removers: BTreeMap<PlayerId, PlayerId>,
    spells: Vec<Spell>,
}

impl Credit {
    pub fn see_removal(&mut self, host: &str, player: &str) {
        self.removers.insert(player.into(), host.into());
    }

    pub fn see_play(&mut self, seat: Seat, (from, until_step): (u64, u64), by_person: bool) {
        self.spells.push(Spell { until_step, seat, steps: until_step - from, by_person });
    }

    pub fn go_back_to(&mut self, steps: u64) {
        self.spells.retain(|spell| spell.until_step <= steps);
    }

    /// `by_removal` if a host's `REMOVE_MEMBER` is what ended it.
    pub fn check(
        &self,
        result: &MatchOver,
        stand_ins: &[Seat],
        (has_turns, by_removal): (bool, bool),
        tally: &mut Tally,
    ) {
        let removed = result.players.iter().filter(|it| it.left_by == Some(LeftBy::Removed));
        let removers: Vec<_> = removed.map(|player| &self.removers[&player.player]).collect();
        let best = result.scores.iter().max();
        for (seat, player) in (0..).zip(&result.players).filter(|(_, player)| !player.bot) {
            let played = |by_person: bool| -> u64 {
                let own =
                    self.spells.iter().filter(|it| (it.seat, it.by_person) == (seat, by_person));
                own.map(|spell| spell.steps).sum()
            };
            let slack = if has_turns { 0 } else { UNSEEN_TICKS };
            let leads = result.scores.get(usize::from(seat)) == best;
            let bars = [
                ("withheld from a remover", removers.contains(&&player.player)),
                ("withheld from a stand-in", stand_ins.contains(&seat)),
                ("withheld for too little play", played(false) > played(true) + slack),
                ("withheld from one who left", player.left_by.is_some()),
                ("withheld after a removal from one who was behind", by_removal && !leads),
            ];
            for (what, _) in bars.into_iter().filter(|&(_, applies)| applies) {
                assert!(!result.winners.contains(&seat), "a win was not {what}: {result:?}");
                tally.count("credit", what);
            }
            player.left_by.into_iter().for_each(|by| tally.count("players out as", by.as_str()));
            player.earlier.iter().for_each(|_| tally.count("seats", "changed hands"));
        }
    }
}
