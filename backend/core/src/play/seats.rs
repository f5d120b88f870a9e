//! What becomes of a match's seats: who holds each, who is stood in for, and who has left.

use kickabout_game::log::{Entry, SeatEvent};
use kickabout_game::{Judging, LeftBy, Reason, Seat, Shares};
use kickabout_protocol::{EarlierHolder, MatchPlayer, Refusal};

use super::Match;
use crate::effect::{Context, Now};
use crate::identity::ERASED_NAME;
use crate::roster::{Member, Presence};

const FORFEIT_AFTER_MS: f64 = 30_000.0;
/// A team in a realtime game would lose the match before its player counted as gone.
const RELIEF_AFTER_MS: f64 = 10_000.0;
const MAX_EARLIER_HOLDERS: usize = 16;

impl Match {
    pub(super) fn has_quit(&self, seat: Seat) -> bool {
        self.driver.log().0.quit().contains(&seat)
    }

    /// The seat, if its player may still act.
    pub fn require_playing(&self, seat: Option<Seat>) -> Result<Seat, Refusal> {
        seat.filter(|&seat| !self.has_quit(seat)).ok_or_else(Refusal::not_playing)
    }

    pub(super) fn still_in(&self) -> impl Iterator<Item = (Seat, &MatchPlayer)> {
        (0..).zip(&self.players).filter(|(seat, _)| !self.has_quit(*seat))
    }

    fn note(&mut self, seat: Seat, event: SeatEvent) {
        // A pod that knows only the first judging could not read it.
        if self.terms.judging != Judging::V1 && self.ended.is_none() {
            self.driver.note(seat, Entry::Seat(event));
        }
    }

    /// Takes up any change of name or of presence.
    pub fn refresh<'a>(&mut self, seated: impl Iterator<Item = (Seat, &'a Member)>, now: Now) {
        self.presence.fill(None);
        for (seat, member) in seated {
            let Some(player) = self.players.get_mut(usize::from(seat)) else { continue };
            player.name.clone_from(&member.person.name);
            player.program |= member.person.program;
            self.presence[usize::from(seat)] = Some(member.presence);
        }
        let needs_one = |&seat: &Seat| {
            // After a restart, those who were gone are only known to be away.
            let had_one = self.stand_ins.contains(&seat);
            had_one
                || self.needs_relief(seat, now)
                || self.presence[usize::from(seat)].is_some_and(Presence::is_gone)
        };
        let absent = self.absent().filter(|_| !self.driver.waits_for_absent());
        let stand_ins: Vec<_> = absent.map(|(seat, _)| seat).filter(needs_one).collect();
        for seat in 0..self.terms.setup.seats {
            match (self.stand_ins.contains(&seat), stand_ins.contains(&seat)) {
                (false, true) => self.note(seat, SeatEvent::StandIn),
                (true, false) => self.note(seat, SeatEvent::Return),
                _ => {}
            }
        }
        self.stand_ins = stand_ins;
    }

    /// When an absent player of a team gets a stand-in.
    pub(super) fn relief_ms(&self, seat: Seat) -> Option<f64> {
        let since_ms = self.presence[usize::from(seat)]?.absent_since_ms()?;
        let is_missed = !self.terms.setup.teams.is_empty()
            && self.needs_ticks()
            && self.attended_since_ms.is_some()
            && !self.driver.waits_for_absent()
            && !self.has_quit(seat)
            && !self.stand_ins.contains(&seat);
        is_missed.then_some(since_ms.max(self.resumed_ms) + RELIEF_AFTER_MS)
    }

    pub(super) fn needs_relief(&self, seat: Seat, now: Now) -> bool {
        self.relief_ms(seat).is_some_and(|at_ms| at_ms <= now.ms)
    }

    pub fn hand_over(&mut self, seat: Seat, taker: &Member) -> Result<(), Refusal> {
        let (id, index) = (&taker.person.id, usize::from(seat));
        if self.has_quit(seat) || self.players[index].earlier.len() >= MAX_EARLIER_HOLDERS {
            return Err(Refusal::cannot_give_seat());
        }
        if self.players.iter().any(|known| known.player == *id) {
            return Err(Refusal::taker_has_left());
        }
        let MatchPlayer { player, name, earlier, .. } = &mut self.players[index];
        let player = std::mem::replace(player, id.clone());
        earlier.push(EarlierHolder { player, name: name.clone(), played_pct: 0 });
        self.note(seat, SeatEvent::HandOver);
        if self.removers.contains(id) {
            self.note(seat, SeatEvent::Removes);
        }
        Ok(())
    }

    /// The match goes on, with a bot in the seat, while two sides and a person are left.
    /// `remover` is the member who put the player out, if one did.
    pub fn quit(&mut self, seat: Seat, by: LeftBy, remover: Option<&str>, cx: &mut Context) {
        if self.ended.is_some() || self.has_quit(seat) {
            return;
        }
        self.players[usize::from(seat)].left_by = Some(by);
        self.driver.note(seat, Entry::Quit);
        if let Some(remover) = remover {
            self.removers.push(remover.into());
            if let Some(own) = self.players.iter().position(|known| known.player == remover) {
                self.note(own as Seat, SeatEvent::Removes);
            }
        }
        let seats = self.still_in().map(|(seat, _)| seat);
        if self.terms.setup.is_one_side(seats) || self.still_in().all(|(_, it)| it.bot) {
            let reason = match by {
                LeftBy::Resigned => Reason::Resigned,
                _ if remover.is_some() && !self.forfeit_goes_to_a_leader() => Reason::Abandoned,
                _ => Reason::Forfeit,
            };
            self.end(reason, cx);
        }
        self.flush(cx);
    }

    /// A removal must not take a win from one who was ahead, nor give one to a friend who was behind.
    fn forfeit_goes_to_a_leader(&self) -> bool {
        let (scores, best) = (self.outcome(Reason::Forfeit), |it: &[u32]| it.iter().copied().max());
        let leads =
            |&seat: &Seat| scores.scores.get(usize::from(seat)).copied() == best(&scores.scores);
        self.terms.judging != Judging::V1 && scores.winners.iter().any(leads)
    }

    /// The seat that play has waited for longest, and when it is forfeit.
    pub(super) fn forfeit(&self) -> Option<(Seat, f64)> {
        if self.ended.is_some() || !self.driver.waits_for_absent() {
            return None;
        }
        let (seat, since_ms) = self.absent().min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((seat, since_ms.max(self.started.ms) + FORFEIT_AFTER_MS))
    }

    /// The seats whose players are absent but have not quit, each with the time that they dropped.
    fn absent(&self) -> impl Iterator<Item = (Seat, f64)> {
        let since_ms =
            |seat: Seat| self.presence[usize::from(seat)].and_then(Presence::absent_since_ms);
        self.still_in().filter_map(move |(seat, _)| Some((seat, since_ms(seat)?)))
    }

    /// The players, with what became of each seat. Call once the log has its end.
    pub(super) fn final_players(&self) -> Vec<MatchPlayer> {
        let mut players = self.players.clone();
        for (player, history) in players.iter_mut().zip(self.driver.log().0.seats()) {
            let Shares { earlier, holder, server } = history.shares();
            (player.played_pct, player.stand_in_pct) = (holder, server);
            player.earlier.iter_mut().zip(earlier).for_each(|(it, share)| it.played_pct = share);
            player.left_by = player.left_by.or(history.has_stand_in.then_some(LeftBy::Absent));
        }
        players
    }

    /// Gives whether they had played in it.
    pub fn erase(&mut self, id: &str, cx: &mut Context) -> bool {
        self.drive(cx, |driver, cx| driver.erase_texts(id, cx));
        let announced = self.ended.as_mut().is_some_and(|(it, _)| erase(&mut it.players, id));
        erase(&mut self.players, id) || announced
    }
}

/// Gives whether they were among the players.
pub fn erase(players: &mut [MatchPlayer], id: &str) -> bool {
    let holders = players.iter_mut().flat_map(|MatchPlayer { player, name, earlier, .. }| {
        earlier.iter_mut().map(|it| (&it.player, &mut it.name)).chain([(&*player, name)])
    });
    let theirs = holders.filter(|(player, _)| *player == id);
    theirs.map(|(_, name)| *name = ERASED_NAME.into()).count() > 0
}
