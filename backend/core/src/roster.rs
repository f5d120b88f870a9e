//! Who is in a room, whether they are really there, and who is host.

use std::collections::VecDeque;

use kickabout_game::Level;
use kickabout_protocol::{LinkReport, Notice, NoticeKind, TableId};

use crate::table::LOBBY;
use crate::{ConnectionId, Person, PlayerId};

const GONE_AFTER_MS: f64 = 60_000.0;
/// How long guests who want to start wait for a host who does nothing.
const HOST_PATIENCE_MS: f64 = 120_000.0;
/// Past this, whoever was removed first may come back.
const MAX_BARRED: usize = 256;
const SCREEN_PREFIX: &str = "screen-";

/// A screen has an id of its own, so that it gets none of its player's seat, role or secrets.
pub fn screen_id(player: &str) -> PlayerId {
    format!("{SCREEN_PREFIX}{player}")
}

/// Seats, the queue, stand-ins, the host's role and the room's capacity all follow from this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Connected(ConnectionId),
    /// Expected back: they keep what they have, but nothing starts with them.
    Away {
        since_ms: f64,
    },
    /// No longer waited for.
    Gone {
        since_ms: f64,
    },
    Bot(Level),
}

impl Presence {
    pub fn absent_since_ms(self) -> Option<f64> {
        match self {
            Presence::Away { since_ms } | Presence::Gone { since_ms } => Some(since_ms),
            Presence::Connected(_) | Presence::Bot(_) => None,
        }
    }

    pub fn is_absent(self) -> bool {
        self.absent_since_ms().is_some()
    }

    pub fn is_gone(self) -> bool {
        matches!(self, Presence::Gone { .. })
    }
}

pub struct Member {
    pub person: Person,
    pub presence: Presence,
    /// Where they sit or watch.
    pub table: TableId,
    /// They have yet to be told of that table.
    pub has_moved: bool,
    pub wins: u32,
    /// They were absent when the last result was announced.
    pub missed_result: bool,
    /// Their last report, and when it came.
    pub link: Option<(LinkReport, f64)>,
}

impl Member {
    pub fn new(person: Person, presence: Presence) -> Member {
        let (has_moved, wins, missed_result, link) = Default::default();
        Member { person, presence, table: LOBBY, has_moved, wins, missed_result, link }
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        match self.presence {
            Presence::Connected(connection) => Some(connection),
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

    /// A shared screen is sent what a spectator is, and counts for nothing.
    pub fn is_screen(&self) -> bool {
        self.person.id.starts_with(SCREEN_PREFIX)
    }

    pub fn is_person(&self) -> bool {
        !self.is_bot() && !self.is_screen()
    }

    pub fn notice(&self, kind: NoticeKind) -> Notice {
        let Person { id, name, .. } = self.person.clone();
        Notice { kind, player: Some(id), name: Some(name) }
    }
}

#[derive(Default)]
pub struct Roster {
    /// In the order in which they came.
    pub members: Vec<Member>,
    pub host: PlayerId,
    /// Those who were removed, and stay out until the host lets them in.
    pub barred: VecDeque<Person>,
    /// What the members have yet to be told.
    pub news: Vec<Notice>,
    /// The guest who first asked to start since the host last did anything, and when.
    asked: Option<(PlayerId, f64)>,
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
        self.members.iter().filter(|member| member.is_person())
    }

    pub fn screens(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_screen())
    }

    /// A person or a bot.
    pub fn player(&self, id: &str) -> Option<&Member> {
        self.get(id).filter(|member| !member.is_screen())
    }

    pub fn table_of(&self, id: &str) -> TableId {
        self.get(id).map_or(LOBBY, |member| member.table)
    }

    pub fn at(&self, table: TableId) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.table == table)
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.members.iter().filter_map(Member::connection)
    }

    pub fn is_attended(&self) -> bool {
        self.people().any(|person| person.connection().is_some())
    }

    pub fn remove(&mut self, id: &str) -> Option<Member> {
        let index = self.members.iter().position(|member| member.person.id == id)?;
        Some(self.members.remove(index))
    }

    pub fn bar(&mut self, person: Person) {
        if self.barred.len() >= MAX_BARRED {
            self.barred.pop_front();
        }
        self.barred.push_back(person);
    }

    pub fn is_barred(&self, id: &str) -> bool {
        self.barred.iter().any(|person| person.id == id)
    }

    /// When the last person dropped, if nobody is connected.
    pub fn deserted_since_ms(&self) -> Option<f64> {
        let later = |latest: f64, it: &Member| Some(latest.max(it.presence.absent_since_ms()?));
        self.people().try_fold(0.0, later)
    }

    pub fn make_host(&mut self, id: PlayerId) {
        if id != self.host {
            self.news.extend(self.get(&id).map(|heir| heir.notice(NoticeKind::Host)));
            (self.host, self.asked) = (id, None);
        }
    }

    pub fn ask_host(&mut self, id: &str, now_ms: f64) {
        if self.asked.is_none() {
            self.asked = Some((id.into(), now_ms));
            self.news.extend(self.get(id).map(|guest| guest.notice(NoticeKind::Asked)));
        }
    }

    /// The member has done something on purpose.
    pub fn heard_from(&mut self, id: &str) {
        self.asked.take_if(|_| id == self.host);
    }

    /// When `review` next has work. With nobody there to wait, nobody is given up.
    pub fn deadline_ms(&self) -> Option<f64> {
        let gone_ms = self.people().filter_map(|member| match member.presence {
            Presence::Away { since_ms } => Some(since_ms + GONE_AFTER_MS),
            _ => None,
        });
        let asked_ms = self.asked.as_ref().map(|(_, at_ms)| at_ms + HOST_PATIENCE_MS);
        gone_ms.chain(asked_ms).reduce(f64::min).filter(|_| self.is_attended())
    }

    /// Gives up on those who have been away for long, and finds a host if one is needed.
    pub fn review(&mut self, now_ms: f64) {
        let attended = self.is_attended();
        for member in self.members.iter_mut().filter(|it| attended && it.is_person()) {
            if let Presence::Away { since_ms } = member.presence
                && since_ms + GONE_AFTER_MS <= now_ms
            {
                member.presence = Presence::Gone { since_ms };
                self.news.push(member.notice(NoticeKind::Gone));
            }
        }
        let unanswered = self.asked.take_if(|(_, at_ms)| *at_ms + HOST_PATIENCE_MS <= now_ms);
        let asker = unanswered.and_then(|(id, _)| self.get(&id));
        let earliest = || self.people().min_by_key(|member| member.connection().is_none());
        let heir = match self.get(&self.host) {
            None => earliest(),
            Some(host) if attended && host.presence.is_gone() => earliest(),
            Some(_) => asker.filter(|asker| asker.connection().is_some()),
        };
        if let Some(heir) = heir {
            self.make_host(heir.person.id.clone());
        }
    }
}
