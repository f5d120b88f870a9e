//! Runs an event in its room: tells it who is there, and gives its pairings tables.

use kickabout_event::{
    Availability, Event, GRACE_MS, MAX_STARTERS, Millis, Player, Shape, Side, sides,
};
use kickabout_game::{Judging, Level, Reason, Rng};
use kickabout_protocol::{EventState, MatchOver, Progress, Refusal, TableId};

use super::Room;
use super::bulletin::Bulletin;
use crate::PlayerId;
use crate::effect::{Context, Now};
use crate::records::{EventRecord, RoomChange};
use crate::roster::Member;
use crate::table::{LOBBY, Occupant};

/// The event that is running, or the last one until something else starts.
pub struct HostedEvent {
    pub id: String,
    pub event: Event,
    pub game: String,
    pub judging: Judging,
    pub started_at: i64,
    /// Its start by the steady clock, in whole milliseconds so that deadlines convert exactly.
    pub origin_ms: Millis,
    pub bulletin: Bulletin,
    pub last_stored: Option<EventState>,
}

impl HostedEvent {
    pub fn elapsed(&self, now: Now) -> Millis {
        now.ms as Millis - self.origin_ms
    }

    pub fn deadline_ms(&self) -> Option<f64> {
        Some((self.origin_ms + self.event.deadline()?) as f64)
    }

    /// Less what changes with time alone: its tables and its clock.
    pub fn state(&self) -> EventState {
        let (standings, bracket) = self.event.standings();
        EventState {
            id: self.id.clone(),
            format: self.event.format(),
            game: self.game.clone(),
            state: if self.event.is_over() { Progress::Over } else { Progress::Running },
            standings,
            tables: Vec::new(),
            bracket,
            ends_in_ms: None,
            grace_seconds: (GRACE_MS / 1000) as u32,
        }
    }
}

impl Room {
    pub(super) fn running_event(&self) -> Option<&HostedEvent> {
        self.event.as_deref().filter(|hosted| !hosted.event.is_over())
    }

    pub(super) fn running_event_mut(&mut self) -> Option<&mut HostedEvent> {
        self.event.as_deref_mut().filter(|hosted| !hosted.event.is_over())
    }

    /// Those who have a seat in the lobby or want one, and are here.
    pub(super) fn sign_ups(&self) -> impl Iterator<Item = &Member> {
        let wants = |member: &&Member| self.tables.lobby.seating.includes(&member.person.id);
        self.roster.members.iter().filter(|member| !member.presence.is_absent()).filter(wants)
    }

    pub(super) fn shape(&self) -> Result<Shape, Refusal> {
        self.format.shape(self.game.seats(&self.options), self.game.teams(&self.options))
    }

    fn draw(&self, team_size: u8, rng: &mut Rng) -> Vec<Side> {
        let pick =
            |member: &Member| self.tables.lobby.seating.picks.get(&member.person.id).copied();
        let mut players: Vec<_> = self.sign_ups().map(|it| (entered(it), pick(it))).collect();
        rng.shuffle(&mut players);
        let mut sides = sides(players, team_size);
        if team_size > 1 {
            rng.shuffle(&mut sides);
        }
        sides
    }

    /// The places that bots would fill in an event's teams. No draw changes their number.
    pub(super) fn short_places(&self) -> usize {
        let shape = self.shape().ok().filter(|_| self.format.is_event());
        shape.map_or(0, |Shape { team_size, .. }| {
            let sides = self.draw(team_size, &mut Rng::from_number(0));
            sides.iter().map(|side| usize::from(team_size).saturating_sub(side.players.len())).sum()
        })
    }

    pub(super) fn start_event(
        &mut self,
        judging: Judging,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (settings, shape) =
            (self.format.settings(self.game.seats(&self.options)), self.shape()?);
        let entrants = self.draw(shape.team_size, &mut Rng::new(cx.seed()));
        if entrants.len() < shape.fewest.into() {
            let too_few = if shape.team_size > 1 {
                Refusal::not_enough_teams
            } else {
                Refusal::not_enough_entrants
            };
            return Err(too_few(shape.fewest));
        } else if entrants.len() * usize::from(shape.team_size) > MAX_STARTERS {
            return Err(Refusal::too_many_entrants(MAX_STARTERS));
        }
        let bulletin = self.retire_event(cx);
        self.tables.lobby.seating.queue_everyone();
        self.tables.lobby.last_result = None;
        self.event = Some(Box::new(HostedEvent {
            id: cx.random_id(),
            event: Event::new(settings, shape, entrants),
            game: self.game.id().into(),
            judging,
            started_at: cx.now.utc_ms,
            origin_ms: cx.now.ms as Millis,
            bulletin,
            last_stored: None,
        }));
        Ok(())
    }

    /// Matches in play are abandoned.
    pub(super) fn end_event(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.running_event_mut().ok_or_else(Refusal::no_event)?.event.close();
        self.tables.matches_mut().for_each(|running| running.end(Reason::Abandoned, cx));
        Ok(())
    }

    pub(super) fn count_in_event(&mut self, result: &MatchOver, now: Now) {
        if let Some(hosted) = self.running_event_mut() {
            hosted.event.record(result, hosted.elapsed(now));
        }
    }

    pub(super) fn watch(&mut self, id: &str, table: TableId) -> Result<(), Refusal> {
        let own = self.tables.get(self.roster.table_of(id));
        if own.id != LOBBY && own.id != table && own.seating.seat_of(id).is_some() {
            return Err(Refusal::at_own_table());
        }
        let found = self.tables.get(table);
        if found.id != table || (table != LOBBY && found.running.is_none()) {
            return Err(Refusal::unknown_table());
        }
        self.send_to(id, table);
        Ok(())
    }

    fn send_to(&mut self, id: &str, table: TableId) {
        let Some(member) = self.roster.get_mut(id).filter(|it| it.table != table) else { return };
        let left = self.tables.get_mut(std::mem::replace(&mut member.table, table));
        if let Some((running, connection)) = left.running.as_mut().zip(member.connection()) {
            running.stop_showing(connection);
        }
        (member.has_moved, member.missed_result) = (true, false);
    }

    /// Follows every change, and the event's own deadline.
    pub(super) fn advance_event(&mut self, cx: &mut Context) {
        // A bot that filled a place in a team goes with its match.
        self.roster.members.retain(|it| {
            let has_a_part = self.tables.get(it.table).running.is_some()
                || self.tables.lobby.seating.includes(&it.person.id);
            !it.is_bot() || it.table == LOBBY || has_a_part
        });
        for sides in self.pairings(cx.now) {
            self.seat_pairing(sides, cx);
        }
        if self.running_event().is_none() {
            for member in self.roster.members.iter_mut().filter(|member| member.table != LOBBY) {
                (member.table, member.has_moved, member.missed_result) = (LOBBY, true, false);
            }
        }
        self.tables.clear_away(&self.roster);
    }

    /// With nobody there it waits, and afterwards everyone has their grace to come back.
    fn pairings(&mut self, now: Now) -> Vec<Vec<Vec<PlayerId>>> {
        let Some(hosted) = self.event.as_mut().filter(|it| !it.event.is_over()) else {
            return Vec::new();
        };
        if !self.roster.is_attended() {
            hosted.event.regroup();
            return Vec::new();
        }
        let seating = &self.tables.lobby.seating;
        let is_here = |it: &Member| !it.presence.is_absent() && seating.includes(&it.person.id);
        for member in self.roster.people() {
            if !hosted.event.rename(&member.person.id, &member.person.name) && is_here(member) {
                hosted.event.enter(entered(member));
            }
        }
        hosted.event.advance(hosted.elapsed(now), |id| match self.roster.get(id) {
            Some(member) if is_here(member) => Availability::Here,
            Some(_) => Availability::Away,
            None => Availability::Left,
        })
    }

    fn seat_pairing(&mut self, mut sides: Vec<Vec<PlayerId>>, cx: &mut Context) {
        let Some(hosted) = &self.event else { return };
        let (judging, team_size) = (hosted.judging, usize::from(hosted.event.team_size));
        let (id, teams) = (self.tables.last_id + 1, self.game.teams(&self.options));
        // Those who entered alone get new partners.
        if (1..sides.len()).contains(&teams.into()) {
            Rng::new(cx.seed()).shuffle(&mut sides);
        }
        let mut occupants = Vec::new();
        for (index, mut players) in (0_u8..).zip(sides) {
            players.retain(|player| self.tables.lobby.seating.includes(player));
            players.resize_with(team_size, || self.make_bot(Level::Normal, cx));
            players.iter().for_each(|player| self.send_to(player, id));
            let team = index.checked_rem(teams);
            occupants.extend(players.into_iter().map(|player| Occupant { player, team }));
        }
        let (occasion, table) = (self.occasion(cx.now), self.tables.add(id));
        table.seating.seats = (0..).zip(occupants).collect();
        table.begin(self.code, (self.game, &self.options, judging, occasion), &self.roster, cx);
    }

    /// Does nothing unless the standings have changed.
    pub(super) fn store_event(&mut self, cx: &mut Context) {
        let club = self.club().map(|club| club.id.clone());
        let Some(hosted) = &mut self.event else { return };
        let state = hosted.state();
        if hosted.last_stored.as_ref() != Some(&state) {
            let (started_at, changed_at) = (hosted.started_at, cx.now.utc_ms);
            let record = EventRecord { club, state: state.clone(), started_at, changed_at };
            cx.save(self.code, RoomChange::Event(Box::new(record)));
            hosted.last_stored = Some(state);
        }
    }
}

fn entered(member: &Member) -> Player {
    Player { id: member.person.id.clone(), name: member.person.name.clone(), bot: member.is_bot() }
}
