//! Who is on which team, between matches. A pick is never undone for another's sake, and everyone
//! else goes where there is most need.

use std::collections::BTreeMap;

use kickabout_game::Team;
use kickabout_protocol::{Refusal, Teams};

use super::{Capacity, Seating};
use crate::PlayerId;
use crate::roster::{Member, Roster};

impl Capacity {
    /// Before an event, teams are only picked. The event then draws the rest.
    fn seated_teams(self) -> Option<Teams> {
        self.teams.filter(|_| !self.is_for_event)
    }
}

impl Seating {
    fn size_of(&self, team: Team) -> usize {
        self.seats.values().filter(|occupant| occupant.team == Some(team)).count()
    }

    pub(super) fn smallest_team(&self, capacity: Capacity) -> Option<Team> {
        (0..capacity.seated_teams()?.count).min_by_key(|&team| self.size_of(team))
    }

    pub(super) fn is_one_team(&self) -> bool {
        let first = self.seats.values().next().and_then(|occupant| occupant.team);
        first.is_some_and(|team| self.size_of(team) == self.seats.len())
    }

    /// False if all who could play have picked one team.
    pub(super) fn has_opponents(&self, roster: &Roster) -> bool {
        let here = self.seated(roster).filter(|(_, member)| !member.presence.is_absent());
        let picks: Vec<_> = here.filter_map(|(_, it)| self.picks.get(&it.person.id)).collect();
        picks.len() < self.ready_to_play(roster) || picks.windows(2).any(|two| two[0] != two[1])
    }

    /// A spectator takes a seat too, and a bot gives way.
    pub fn join_team(
        &mut self,
        id: &str,
        team: Team,
        capacity: Capacity,
        roster: &mut Roster,
    ) -> Result<(), Refusal> {
        let mut picks = self.picks.clone();
        picks.insert(id.into(), team);
        let is_bot = |id: &PlayerId| roster.get(id).is_some_and(Member::is_bot);
        if check(&picks, capacity).is_err() {
            picks.extract_if(.., |id, picked| *picked == team && is_bot(id)).next();
        }
        check(&picks, capacity)?;
        let finds_a_place = capacity.is_for_event
            || self.free_seat(capacity).is_some()
            || self.seats.values().any(|it| it.player == id || is_bot(&it.player));
        finds_a_place.then_some(()).ok_or_else(Refusal::no_free_seat)?;
        self.picks = picks;
        self.ask_for_seat(id);
        self.settle(capacity, roster);
        Ok(())
    }

    /// `None` takes a pick back.
    pub fn set_teams(
        &mut self,
        changes: BTreeMap<PlayerId, Option<Team>>,
        capacity: Capacity,
    ) -> Result<(), Refusal> {
        let mut picks = self.picks.clone();
        for (id, team) in changes {
            self.may_pick(&id, capacity).then_some(()).ok_or_else(Refusal::not_seated)?;
            picks.remove(&id);
            picks.extend(team.map(|team| (id, team)));
        }
        check(&picks, capacity).map(|()| self.picks = picks)
    }

    fn may_pick(&self, id: &str, capacity: Capacity) -> bool {
        self.seat_of(id).is_some() || (capacity.is_for_event && self.includes(id))
    }

    /// Puts everyone on the team that they picked. From one that is then too large, bots move first.
    pub(super) fn honour_picks(&mut self, capacity: Capacity, roster: &Roster) {
        let mut picks = std::mem::take(&mut self.picks);
        picks.retain(|id, _| self.may_pick(id, capacity));
        self.picks = picks;
        let Some(Teams { size, .. }) = capacity.seated_teams() else { return };
        for occupant in self.seats.values_mut() {
            occupant.team = self.picks.get(&occupant.player).copied().or(occupant.team);
        }
        let unpicked =
            self.seated(roster).filter(|(_, it)| !self.picks.contains_key(&it.person.id));
        let mut movers: Vec<_> = unpicked.map(|(seat, member)| (member.is_bot(), seat)).collect();
        movers.sort();
        for (_, seat) in movers.into_iter().rev() {
            if self.team_of(seat).is_some_and(|team| self.size_of(team) > size.into()) {
                let smallest = self.smallest_team(capacity);
                self.seats.entry(seat).and_modify(|occupant| occupant.team = smallest);
            }
        }
    }

    /// Whether all the teams that there are have a player, everyone has one, and none is too large.
    pub(super) fn teams_stand(&self, capacity: Capacity) -> bool {
        let Teams { count, size } = capacity.seated_teams().unwrap_or(Teams { count: 0, size: 0 });
        let is_sound = |team: Option<Team>| team.map_or(count == 0, |team| team < count);
        (0..count).all(|team| (1..=size.into()).contains(&self.size_of(team)))
            && self.seats.values().all(|occupant| is_sound(occupant.team))
            && (self.picks.is_empty() || check(&self.picks, capacity).is_ok())
    }

    /// Deals everyone a team anew, and keeps the picks if they still fit.
    pub(super) fn deal_teams(&mut self, capacity: Capacity) {
        if check(&self.picks, capacity).is_err() {
            self.picks.clear();
        }
        for occupant in self.seats.values_mut() {
            occupant.team = capacity.seated_teams().and(self.picks.get(&occupant.player).copied());
        }
        for seat in self.seats.keys().copied().collect::<Vec<_>>() {
            let team = self.team_of(seat).or(self.smallest_team(capacity));
            self.seats.entry(seat).and_modify(|occupant| occupant.team = team);
        }
    }
}

fn check(picks: &BTreeMap<PlayerId, Team>, capacity: Capacity) -> Result<(), Refusal> {
    let Teams { count, size } = capacity.teams.ok_or_else(Refusal::no_teams)?;
    picks.values().try_for_each(|team| match picks.values().filter(|it| *it == team).count() {
        _ if *team >= count => Err(Refusal::unknown_team(count - 1)),
        picked if picked > size.into() => Err(Refusal::team_full(size)),
        _ => Ok(()),
    })
}
