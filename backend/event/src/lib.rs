//! An event: who meets whom next, and the standings. Results and the time go in, and pairings come
//! out. It knows nothing of rooms, tables or games. An entrant is one player, or a team that stays
//! together.

mod arena;
mod draw;
mod entrant;
mod format;
mod knockout;
mod round_robin;
mod standings;
#[cfg(test)]
mod tests;

use kickabout_protocol::{Format, FormatSettings, MatchOver};
use serde::{Deserialize, Serialize};

pub use self::draw::{Side, sides};
pub use self::entrant::{Availability, GRACE_MS, Player};
use self::entrant::{Entrant, Placing};
pub use self::format::{FormatChoice, Shape};
use self::knockout::Bracket;
use self::round_robin::CrossTable;
pub use self::standings::Outlook;

pub const MAX_STARTERS: usize = 128;
/// An arena keeps those who have left, and takes others in their place.
const MAX_ENTRANTS: usize = 2 * MAX_STARTERS;

/// Since the event began.
pub type Millis = i64;
type PlayerId = String;
/// An entrant's index, which is also their seeding.
type Entry = usize;

/// A match that is arranged, or in play.
#[derive(Clone, Serialize, Deserialize)]
struct Meeting {
    /// By seat.
    players: Vec<Entry>,
    has_begun: bool,
}

/// What all formats work on.
#[derive(Clone, Serialize, Deserialize)]
struct Field {
    entrants: Vec<Entrant>,
    meetings: Vec<Meeting>,
    /// The smallest table that the game can be played at, and the size that is wanted.
    seats: (usize, usize),
    now: Millis,
    /// When something is next due by time alone.
    #[serde(skip)]
    deadline: Option<Millis>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Plan {
    Arena { length: Millis },
    RoundRobin(CrossTable),
    Knockout(Bracket),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Event {
    field: Field,
    plan: Plan,
    /// How many players an entrant fields.
    pub team_size: u8,
    break_ms: Millis,
    /// No more matches begin.
    closed: bool,
}

impl Event {
    /// `entrants` are in the order of their seeding.
    pub fn new(settings: FormatSettings, shape: Shape, entrants: Vec<Side>) -> Event {
        let (count, size) = (entrants.len(), shape.table.into());
        let entrants = entrants.into_iter().map(Entrant::new).collect();
        let seats = (shape.fewest.into(), size);
        Event {
            team_size: shape.team_size,
            field: Field { entrants, meetings: Vec::new(), seats, now: 0, deadline: None },
            plan: match settings.format {
                Format::RoundRobin => Plan::RoundRobin(CrossTable::new(count)),
                Format::Knockout => Plan::Knockout(Bracket::new(count, size)),
                _ => Plan::Arena { length: Millis::from(settings.minutes) * 60_000 },
            },
            // Never 0, since clients expect the lobby between one match and the next.
            break_ms: (Millis::from(settings.break_seconds) * 1000).max(1),
            closed: false,
        }
    }

    pub fn format(&self) -> Format {
        match self.plan {
            Plan::Arena { .. } => Format::Arena,
            Plan::RoundRobin(_) => Format::RoundRobin,
            Plan::Knockout(_) => Format::Knockout,
        }
    }

    fn has_entrant(&self, id: &str) -> bool {
        self.field.find(id).is_some()
    }

    /// How many more may enter.
    pub fn free_places(&self) -> usize {
        let is_open = matches!(self.plan, Plan::Arena { .. }) && !self.closed;
        if is_open { MAX_ENTRANTS.saturating_sub(self.field.entrants.len()) } else { 0 }
    }

    /// Does nothing for an entrant, or if there is no place.
    pub fn enter(&mut self, player: Player) {
        if self.free_places() > 0 && !self.has_entrant(&player.id) {
            self.field.entrants.push(Entrant::new(Side { team: None, players: vec![player] }));
        }
    }

    /// Gives whether they are an entrant.
    pub fn rename(&mut self, id: &str, name: &str) -> bool {
        self.field.player_mut(id).map(|player| player.name = name.into()).is_some()
    }

    /// `old` has become the same player as `new`. Gives whether `new` has taken their place, which
    /// they cannot if they have their own, or in mid-match.
    pub fn merge(&mut self, old: &str, new: &str) -> bool {
        let is_playing =
            |&entry: &Entry| self.field.meeting_of(entry).is_some_and(|it| it.has_begun);
        let may = !self.field.find(old).is_some_and(|it| is_playing(&it)) && !self.has_entrant(new);
        self.field.player_mut(old).filter(|_| may).map(|player| player.id = new.into()).is_some()
    }

    /// The remover then cannot gain by it.
    pub fn note_removal(&mut self, id: &str, remover: &str) {
        if let Some(entry) = self.field.find(id) {
            self.field.entrants[entry].removed_by = self.field.find(remover);
        }
    }

    /// It is over once the matches that have begun are recorded.
    pub fn close(&mut self) {
        self.closed = true;
        self.field.meetings.retain(|meeting| meeting.has_begun);
    }

    pub fn is_over(&self) -> bool {
        self.closed && self.field.meetings.is_empty()
    }

    /// When `advance` is next needed, if nothing else happens.
    pub fn deadline(&self) -> Option<Millis> {
        self.field.deadline
    }

    /// When an arena closes.
    pub fn closes_at(&self) -> Option<Millis> {
        if let Plan::Arena { length } = self.plan { Some(length) } else { None }
    }

    /// Gives the matches that must begin now, each with the players of each of its entrants.
    pub fn advance(
        &mut self,
        now: Millis,
        availability: impl Fn(&str) -> Availability,
    ) -> Vec<Vec<Vec<PlayerId>>> {
        (self.field.now, self.field.deadline) = (now, None);
        for entrant in &mut self.field.entrants {
            entrant.set_availability(&availability, now);
        }
        if self.closed || self.closes_at().is_some_and(|end| self.field.has_come(end)) {
            self.close();
            return Vec::new();
        }
        self.field.call_off_meetings();
        self.closed = match &mut self.plan {
            Plan::Arena { .. } => arena::arrange(&mut self.field),
            Plan::RoundRobin(table) => table.arrange(&mut self.field),
            Plan::Knockout(bracket) => bracket.arrange(&mut self.field),
        };
        self.field.begin_meetings()
    }

    /// Counts the result of a match that `advance` gave.
    pub fn record(&mut self, result: &MatchOver, now: Millis) {
        let first = result.players.iter().find_map(|player| self.field.find(&player.player));
        let is_it =
            |it: &mut Meeting| it.has_begun && first.is_some_and(|own| it.players.contains(&own));
        let Some(meeting) = self.field.meetings.extract_if(.., is_it).next() else { return };
        let placings = Placing::all(&meeting.players, result, &self.field.entrants);
        for placing in &placings {
            self.field.entrants[placing.entry].count(placing, &placings, now + self.break_ms);
        }
        match &mut self.plan {
            Plan::Arena { .. } => self.field.give_points(&placings),
            Plan::RoundRobin(table) => table.record(&placings, &mut self.field),
            Plan::Knockout(bracket) => bracket.record(&placings, &mut self.field),
        }
    }

    /// After a restart, the absent get their whole grace again.
    pub fn regroup(&mut self) {
        self.field.entrants.iter_mut().for_each(|entrant| entrant.awaited_since = None);
    }
}

impl Field {
    fn find(&self, id: &str) -> Option<Entry> {
        self.entrants.iter().position(|entrant| entrant.has(id))
    }

    fn player_mut(&mut self, id: &str) -> Option<&mut Player> {
        self.entrants.iter_mut().flat_map(|it| &mut it.side.players).find(|player| player.id == id)
    }

    fn meeting_of(&self, entry: Entry) -> Option<&Meeting> {
        self.meetings.iter().find(|meeting| meeting.players.contains(&entry))
    }

    fn is_here(&self, entry: Entry) -> bool {
        self.entrants[entry].availability == Availability::Here
    }

    /// Those who could be given a match.
    fn free(&self) -> Vec<Entry> {
        let is_free = |&entry: &Entry| self.is_here(entry) && self.meeting_of(entry).is_none();
        (0..self.entrants.len()).filter(is_free).collect()
    }

    /// If it has not, `advance` is needed then.
    fn has_come(&mut self, time: Millis) -> bool {
        if time > self.now {
            self.deadline = Some(self.deadline.map_or(time, |deadline| deadline.min(time)));
        }
        time <= self.now
    }

    /// For one who is absent while others wait. The first call starts their grace.
    fn is_given_up(&mut self, entry: Entry) -> bool {
        let entrant = &mut self.entrants[entry];
        if entrant.availability == Availability::Left {
            return true;
        }
        let since = *entrant.awaited_since.get_or_insert(self.now);
        self.has_come(since + GRACE_MS)
    }

    /// When the last of them has had their break.
    fn start_time(&self, players: &[Entry]) -> Millis {
        players.iter().map(|&entry| self.entrants[entry].rested_at).max().unwrap_or(0)
    }

    fn arrange(&mut self, players: Vec<Entry>) {
        self.meetings.push(Meeting { players, has_begun: false });
    }

    /// Whoever has least often had the first seat gets it.
    fn arrange_with_fair_sides(&mut self, mut players: Vec<Entry>) {
        players.sort_by_key(|&entry| self.entrants[entry].first_seats);
        self.arrange(players);
    }

    /// One who is only reloading keeps their match, if they are back in time.
    fn call_off_meetings(&mut self) {
        let mut meetings = std::mem::take(&mut self.meetings);
        meetings.retain(|Meeting { players, has_begun }| {
            let stands = |&entry: &Entry| match self.entrants[entry].availability {
                Availability::Here => true,
                Availability::Away => self.now < self.start_time(players),
                Availability::Left => false,
            };
            *has_begun || players.iter().all(stands)
        });
        self.meetings = meetings;
    }

    fn begin_meetings(&mut self) -> Vec<Vec<Vec<PlayerId>>> {
        let (mut meetings, mut begun) = (std::mem::take(&mut self.meetings), Vec::new());
        for Meeting { players, has_begun } in meetings.iter_mut().filter(|it| !it.has_begun) {
            *has_begun = self.has_come(self.start_time(players));
            begun.extend(has_begun.then(|| players.iter().map(|&it| self.ids(&[it])).collect()));
        }
        self.meetings = meetings;
        begun
    }

    fn ids(&self, entries: &[Entry]) -> Vec<PlayerId> {
        let players = entries.iter().flat_map(|&entry| &self.entrants[entry].side.players);
        players.map(|player| player.id.clone()).collect()
    }

    fn give_points(&mut self, placings: &[Placing]) {
        for placing in placings {
            self.entrants[placing.entry].points += placing.verdict.points();
        }
    }
}
