//! A table: its seats, and at most one match. Every member who is at it without a seat watches.

mod seating;
mod tables;
mod teams;

use kickabout_game::{Game, Judging, LeftBy, Options, Reason, Seat, Setup};
use kickabout_protocol::{MatchOver, MatchPlayer, Refusal, ServerMessage, TableId, Teams};

pub use self::seating::{Capacity, Occupant, Seating};
pub use self::tables::{LOBBY, Tables};
use crate::effect::{Context, Now};
use crate::play::{Match, Occasion, Terms, Viewer};
use crate::records::MatchKey;
use crate::roster::{Member, Presence, Roster};
use crate::{ConnectionId, RoomCode};

/// Longer than it takes to notice that a socket is dead.
const UNDELIVERED_MS: f64 = 20_000.0;

#[derive(Default)]
pub struct Table {
    pub id: TableId,
    pub seating: Seating,
    /// From its start until its result is announced.
    pub running: Option<Match>,
    pub last_result: Option<MatchOver>,
    concluded_ms: Option<f64>,
}

impl Capacity {
    pub fn of(game: Game, options: &Options) -> Capacity {
        let (seats, count) = (*game.seats(options).end(), game.teams(options));
        let teams = (count > 0).then(|| Teams { count, size: seats.div_ceil(count) });
        Capacity { seats, teams, is_for_event: false }
    }
}

impl Table {
    pub fn require_lobby(&self) -> Result<(), Refusal> {
        self.running.is_none().then_some(()).ok_or_else(Refusal::match_running)
    }

    pub fn require_match(&mut self) -> Result<&mut Match, Refusal> {
        self.running.as_mut().filter(|it| it.result().is_none()).ok_or_else(Refusal::no_match)
    }

    pub fn start(
        &mut self,
        room: RoomCode,
        (game, options, judging, occasion): (Game, &Options, Judging, Occasion),
        roster: &mut Roster,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (capacity, needed) = (Capacity::of(game, options), *game.seats(options).start());
        if self.seating.ready_to_play(roster) < needed.into() {
            return Err(Refusal::not_enough_players(needed));
        }
        if !self.seating.has_opponents(roster) {
            return Err(Refusal::one_team());
        }
        self.seating.replace(Presence::is_absent, capacity, roster);
        self.seating.close_up();
        if self.seating.is_one_team() {
            self.seating.deal_teams(capacity);
        }
        if self.is_rematch(game) {
            self.seating.rotate();
        }
        self.begin(room, (game, options, judging, occasion), roster, cx);
        Ok(())
    }

    /// Starts a match between those who are seated.
    pub fn begin(
        &mut self,
        room: RoomCode,
        (game, options, judging, occasion): (Game, &Options, Judging, Occasion),
        roster: &Roster,
        cx: &mut Context,
    ) {
        let teams = self.seating.seats.values().filter_map(|occupant| occupant.team).collect();
        let seats = self.seating.seats.len() as u8;
        let setup = Setup::new(cx.seed(), options.clone(), seats).with_teams(teams);
        let player = |(seat, member): (Seat, &Member)| MatchPlayer {
            player: member.person.id.clone(),
            name: member.person.name.clone(),
            bot: member.is_bot(),
            program: member.person.program,
            team: self.seating.team_of(seat),
            ..MatchPlayer::default()
        };
        let players = self.seating.seated(roster).map(player).collect();
        let key = MatchKey { room, id: cx.random_id() };
        let terms = Terms { game, judging, setup, occasion };
        self.running = Some(Match::start(key, terms, players, cx.now));
    }

    /// The same game, with the same players in the same seats.
    fn is_rematch(&self, game: Game) -> bool {
        let sitting = self.seating.seats.values().map(|occupant| &occupant.player);
        self.last_result.as_ref().is_some_and(|last| {
            last.game == game.id() && sitting.eq(last.players.iter().map(|known| &known.player))
        })
    }

    /// For one who leaves the room. `remover` is the member who put them out, if one did.
    pub fn vacate(&mut self, id: &str, by: LeftBy, remover: Option<&str>, cx: &mut Context) {
        if let Some((seat, running)) = self.seating.stand(id).zip(self.running.as_mut()) {
            running.quit(seat, by, remover, cx);
        }
    }

    /// For the friend who comes back on another device, and so as another player.
    pub fn give_seat(&mut self, giver: &Member, taker: &Member) -> Result<(), Refusal> {
        let possible = giver.presence.is_absent()
            && taker.connection().is_some()
            && self.seating.seat_of(&taker.person.id).is_none();
        let seat = self.seating.seat_of(&giver.person.id).filter(|_| possible);
        let seat = seat.ok_or_else(Refusal::cannot_give_seat)?;
        if let Some(running) = &mut self.running {
            running.hand_over(seat, taker)?;
        }
        self.seating.hand_over(seat, &taker.person.id);
        Ok(())
    }

    /// Takes up any change to the members: fills free seats, or tells the match how its players are.
    pub fn settle(&mut self, capacity: Capacity, roster: &mut Roster, now: Now) {
        match &mut self.running {
            Some(running) => running.refresh(self.seating.seated(roster), now),
            None => self.seating.settle(capacity, roster),
        }
    }

    /// Tells the match who sees it. `arrival` has just joined, perhaps on the same connection.
    pub fn brief(&mut self, roster: &Roster, arrival: Option<ConnectionId>, cx: &mut Context) {
        if let Some(running) = &mut self.running {
            let viewer = |member: &Member| {
                let (seat, plain) = (self.seating.seat_of(&member.person.id), member.person.plain);
                Some(Viewer { connection: member.connection()?, seat, plain })
            };
            let viewers = roster.at(self.id).filter_map(viewer);
            running.attend(viewers, roster.is_attended(), arrival, cx);
        }
    }

    /// The store has the match's result. Gives it if its announcement was waiting for that.
    pub fn stored(&mut self, key: &MatchKey, cx: &mut Context) -> Option<MatchOver> {
        if let Some(late) = self.last_result.as_mut().filter(|result| result.id == key.id) {
            late.stored = true;
        }
        let running = self.running.as_mut().filter(|running| running.key == *key)?;
        running.logged(usize::MAX, cx);
        Some(MatchOver { stored: true, ..running.result()?.clone() })
    }

    /// Whether a connection that has died may never have been told of the last result.
    pub fn has_recent_result(&self, now: Now) -> bool {
        self.concluded_ms.is_some_and(|ms| now.ms - ms < UNDELIVERED_MS)
    }

    /// Announces the result, and makes way for those who wait.
    pub fn conclude(
        &mut self,
        result: MatchOver,
        capacity: Capacity,
        roster: &mut Roster,
        cx: &mut Context,
    ) {
        (self.running, self.concluded_ms) = (None, Some(cx.now.ms));
        let mut losers = Vec::new();
        for ((seat, player), score) in (0..).zip(&result.players).zip(&result.scores) {
            match roster.get_mut(&player.player) {
                Some(member) if result.winners.contains(&seat) => member.wins += 1,
                _ => losers.push((score, player.player.clone())),
            }
        }
        if self.id != LOBBY {
            self.seating = Seating::default();
        } else if result.reason != Reason::Abandoned {
            losers.sort_by_key(|&(score, _)| score);
            let worst_first: Vec<_> = losers.into_iter().map(|(_, id)| id).collect();
            self.seating.make_way(&worst_first, capacity, roster);
        }
        for member in roster.members.iter_mut().filter(|member| member.table == self.id) {
            member.missed_result = member.presence.is_absent();
        }
        let readers = roster.at(self.id).filter_map(Member::connection);
        cx.broadcast(readers, &ServerMessage::MatchOver(result.clone()));
        self.last_result = Some(result);
    }
}
