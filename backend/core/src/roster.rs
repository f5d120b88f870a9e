//! Who is in a room, whether they are connected, and who is host.

use kickabout_game::Level;
use kickabout_protocol::LinkReport;

use crate::{ConnectionId, Person, PlayerId};

const HOST_AWAY_MS: f64 = 60_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Connected(ConnectionId),
    Away { since_ms: f64 },
    Bot(Level),
}

pub struct Member {
    pub person: Person,
    pub presence: Presence,
    pub wins: u32,
    /// They were away when the last result was announced.
    pub missed_result: bool,
    /// Their last report, and when it came.
    pub link: Option<(LinkReport, f64)>,
}

impl Member {
    pub fn new(person: Person, presence: Presence) -> Member {
        Member { person, presence, wins: 0, missed_result: false, link: None }
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        match self.presence {
            Presence::Connected(connection) => Some(connection),
            _ => None,
        }
    }

    pub fn away_since_ms(&self) -> Option<f64> {
        match self.presence {
            Presence::Away { since_ms } => Some(since_ms),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self.presence {
            Presence::Bot(level) => Some(level),
            _ => None,
        }
    }

    pub fn is_bot(&self) -> bool {
        self.level().is_some()
    }
}

#[derive(Default)]
pub struct Roster {
    /// In the order in which they came.
    pub members: Vec<Member>,
    pub host: PlayerId,
}

impl Roster {
    pub fn get(&self, id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.person.id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.person.id == id)
    }

    pub fn on_connection(&mut self, connection: ConnectionId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.connection() == Some(connection))
    }

    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_bot())
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.members.iter().filter_map(Member::connection)
    }

    pub fn remove(&mut self, id: &str) -> Option<Member> {
        let index = self.members.iter().position(|member| member.person.id == id)?;
        Some(self.members.remove(index))
    }

    /// When the last person dropped, if nobody is connected.
    pub fn deserted_since_ms(&self) -> Option<f64> {
        self.people().try_fold(0.0, |latest: f64, member| Some(latest.max(member.away_since_ms()?)))
    }

    /// When an absent host loses the role, if anyone is there to take it.
    pub fn host_deadline_ms(&self) -> Option<f64> {
        let since_ms = self.get(&self.host)?.away_since_ms()?;
        self.connections().next().map(|_| since_ms + HOST_AWAY_MS)
    }

    /// Passes the role on if the host has left or been away too long. Gives whether it did.
    pub fn review_host(&mut self, now_ms: f64) -> bool {
        let overdue = self.host_deadline_ms().is_some_and(|deadline_ms| deadline_ms <= now_ms);
        if self.get(&self.host).is_some() && !overdue {
            return false;
        }
        let heir = self.people().min_by_key(|member| member.connection().is_none());
        self.host = heir.map(|member| member.person.id.clone()).unwrap_or_default();
        true
    }
}
